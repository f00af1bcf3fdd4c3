from pykkar import *


def left():
    for _ in range(3):
        right()


for _ in range(3):
    while not is_wall():
        step()
    left()
