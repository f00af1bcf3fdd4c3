from pykkar import *


def left():
    for _ in range(3):
        right()


row = 0
while True:
    if row % 2 == 0:
        paint()
        while not is_wall():
            step()
            paint()
        right()
        right()
        while not is_wall():
            step()
        left()
    if is_wall():
        break
    step()
    row += 1
    if row % 2 == 0:
        left()
