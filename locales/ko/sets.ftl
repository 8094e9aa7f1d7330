## gen, coverage and pack

SeveralProblems = 프로그램은 한 문제만 푸는데, 이 케이스들에는 여러 문제가 섞여 있습니다
LeftOver = 이전 세트의 케이스가 남게 됩니다: { $files }. --clean으로 지우거나 다른 폴더를 쓰세요
Exists = { $file } 파일이 이미 있습니다. --force로 덮어쓰거나 다른 폴더를 쓰세요
GenToZip = gen은 zip이 아니라 폴더에 씁니다. 폴더를 지정한 뒤 `sharktail pack`으로 압축하세요
NoSuchSize = 그 --size에 맞는 케이스가 없습니다: { $cause }
