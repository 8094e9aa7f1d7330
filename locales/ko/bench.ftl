## bench

NothingToTime = 입력에 시간을 잴 올바른 케이스가 없습니다
NoWorkload = PATH, --problem, 크기 중 하나를 지정하세요. 크기는 tail이 n, m, k이고 shark가 fish, rounds입니다
NoCaseOfSize = 크기가 { $size }인 케이스는 없습니다: { $cause }
BenchOfStdin = bench는 입력을 여러 번 읽기 때문에 표준 입력을 쓸 수 없습니다
NoFolderForCases = 만든 케이스를 둘 폴더를 만들 수 없습니다: { $cause }
BadBaseline = { $file } 파일을 기준으로 쓸 수 없습니다: { $cause }
NotABenchTable = bench -o가 쓴 CSV가 아닙니다
BadFigure = { $line }번째 줄: 값이 측정값이 아닙니다
