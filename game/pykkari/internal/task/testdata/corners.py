from pykkar import *

for side in range(5):
    while not is_wall():
        step()
    if side > 0:
        paint()
    right()
