## gen, coverage and pack

SeveralProblems = 프로그램은 한 문제만 푸는데, 이 케이스들에는 여러 문제가 섞여 있습니다
