from pykkar import *


def to_wall():
    while not is_wall():
        step()


def left():
    for _ in range(3):
        right()


to_wall()
while is_wall():
    right()
    step()
    left()
step()
step()
left()
to_wall()
right()
to_wall()
