from pykkar import *

while not is_wall():
    step()
paint()
for _ in range(5):
    right()
    while not is_wall():
        step()
        paint()
