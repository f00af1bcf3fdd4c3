from pykkar import *

while not is_painted():
    if is_box():
        push()
    else:
        step()
