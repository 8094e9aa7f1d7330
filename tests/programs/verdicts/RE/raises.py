fish = [28]
print(fish[len(input())])
