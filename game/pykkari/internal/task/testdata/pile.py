from pykkar import *

while is_cone():
    take()
    right()
    right()
    put()
    right()
    right()
