from pykkar import *


def to_wall():
    while not is_wall():
        step()


to_wall()
paint()
right()
right()
to_wall()
