from pykkar import *

paint()
while not is_wall():
    step()
    paint()
