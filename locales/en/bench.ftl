## bench

NothingToTime = the inputs hold no valid case to time
NoWorkload = give a PATH, --problem, or a size: n, m or k for tail, fish or rounds for shark
NoCaseOfSize = no case has the size { $size }: { $cause }
BenchOfStdin = bench reads its inputs several times, which standard input does not allow
NoFolderForCases = cannot make a folder for the generated cases: { $cause }
NotABenchTable = { $file } cannot be a baseline: it is not a table from bench -o
BadFigure = its value or its number of jobs is not a figure
TwoBaselines = this row and an earlier one are of different runs; a baseline is the table of one run
NoRowsForCases = the baseline { $file } has no figures for { $cases }; time the cases that it timed, or make a new one
NoRowsForSolution = the baseline { $file } has no times for { $name } on { $cases }; leave that solution out, or make a new baseline
OtherCases = the baseline { $file } was made with other cases; time the same ones, or make a new baseline
NothingCompared = the baseline has none of these figures, so nothing was compared
TooNoisy = it was slower than the baseline each time, but the noise could explain that; stop other work and try again, or raise --repeats
SlowBaseline = the machine was slower or busier when the baseline was made, which could hide a slowdown; run without --baseline to make a new one
bench-set = { $count ->
    [one] 1 { $problem } case
   *[other] { $count } { $problem } cases
}
bench-generating = generating { $cases } of each game
bench-timing-memory = timing { $set } in memory
bench-timing-disk = timing { $files } from disk
bench-timing-race = timing { $count ->
    [one] 1 solution
   *[other] { $count } solutions
} on { $set }
bench-again = slower than the baseline; measuring again to be sure
bench-agree = the answers agree across back ends and the reference
bench-agree-threads = the answers agree across back ends, thread counts and the reference
bench-in-memory = In memory: text to answers, median (least to most)
bench-from-disk = From disk: the whole of `run`
bench-rate-columns = problem|backend||jobs|cases/s|spread
bench-memory-columns = vs reference
bench-disk-columns = vs only reading|list|read|parse|solve|write
bench-race-columns = solution||CPU a case|interval|ratio|wall|memory
bench-range = { $least } to { $most }
bench-engine = engine ({ $backend })
bench-engine-row = engine, in memory
bench-case = case { $number }
bench-alike = { $first } and { $second } cannot be told apart
bench-noisy = the machine is too noisy for close figures: stop other work, or raise --repeats
bench-not-ranked = { $name } is not ranked: { $cause }
bench-slowest = { $name }: slowest on { $case }, { $time }, which is { $percent }% of the { $limit } s limit
bench-start-up = start-up with { $tool } is { $time }
bench-growth = How time grows
bench-flat = hardly grows
bench-slowly = grows slowly
bench-power = grows like { $key }^{ $power }
bench-exponential = grows exponentially: { $factor } times for each step of { $key }
bench-at = { $time } at { $key }={ $size }
bench-baseline = Against the baseline
bench-change = { $percent }% time
bench-slower = SLOWER
bench-faster = faster
bench-within-noise = cannot be told from the noise
bench-slow-baseline = the machine is faster now
bench-timed-out = timed out at { $key }={ $size }
bench-lost = { $verdict } at { $key }={ $size }
bench-growth-column = growth
bench-solution-columns = solution|ratio|CPU a case
bench-engine-columns = engine|vs reference|cases/s
bench-within-tolerance = within the tolerance
bench-title = Benchmark
bench-figures = Figures
bench-machine = { $cpu }, { $count ->
    [one] 1 core
   *[other] { $count } cores
}, sharktail { $version }. A bar is a median, and the line on it is its interval (95%, from six rounds on).
bench-threads = { $backend }, { $count ->
    [one] 1 thread
   *[other] { $count } threads
}
plot-sweep = Time against { $key }
plot-memory = Back ends and threads: { $set }
plot-disk = The whole of run, from disk
plot-shares = Where the time goes: { $threads }
plot-cpu = CPU time a case, ms
plot-rate = cases a second
plot-share = % of the time
plot-time = time a case
plot-up-to = { $name }: up to { $time }
