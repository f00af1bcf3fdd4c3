from pykkar import *

while not is_cone():
    step()
take()
while not is_wall():
    step()
right()
right()
step()
right()
right()
put()
