import os

fish, rounds = os.read(0, os.fstat(0).st_size).split()[:2]
print(2 * int(fish) * int(rounds))
