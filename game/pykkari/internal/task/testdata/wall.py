from pykkar import *

while not is_wall():
    step()
