from pykkar import *


def turn(row):
    for _ in range(1 + row % 2 * 2):
        right()


while True:
    if (get_x() + get_y()) % 2 == 0:
        paint()
    if is_wall():
        row = get_y() - 1
        turn(row)
        if is_wall():
            break
        step()
        turn(row)
    else:
        step()
