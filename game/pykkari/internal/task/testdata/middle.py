from pykkar import *

count = 0
while not is_wall():
    step()
    count += 1
right()
right()
for _ in range(count // 2):
    step()
paint()
