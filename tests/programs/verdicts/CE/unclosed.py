print(28
