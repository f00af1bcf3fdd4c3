from pykkar import *


def cross():
    count = 0
    while not is_wall():
        step()
        count += 1
    right()
    right()
    return count


for _ in range(2):
    cross()
    for _ in range(cross() // 2):
        step()
    right()
paint()
