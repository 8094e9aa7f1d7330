## bench

NothingToTime = the inputs hold no valid case to time
NoWorkload = give a PATH, --problem, or a size: n, m or k for tail, fish or rounds for shark
NoCaseOfSize = no case has the size { $size }: { $cause }
BenchOfStdin = bench reads its inputs several times, which standard input does not allow
NoFolderForCases = cannot make a folder for the generated cases: { $cause }
BadBaseline = cannot use { $file } as a baseline: { $cause }
NotABenchTable = it is not a CSV from bench -o
BadFigure = line { $line }: its value is not a figure
