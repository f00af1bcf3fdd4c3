from pykkar import *

while get_direction() != "W":
    right()
for _ in range(2):
    while not is_wall():
        step()
    right()
