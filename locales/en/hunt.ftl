## hunt, while it works

hunting = hunting { $name } ({ $tool }) on { problem-name }, seed { $seed }
hunt-failure = { $verdict } after { $count ->
    [one] 1 case
   *[other] { $count } cases
}; shrinking it and looking for the cause
hunt-earlier-passes = the input in { $file } now passes
hunt-no-failure = No failure in { $count ->
    [one] 1 case
   *[other] { $count } cases
} (seed { $seed }). --seconds and --seed try more.
hunt-interrupted = Interrupted before the cause was found. Your program gets { $verdict } on this input:
hunt-title = { $name } on { problem-name }

## The example

input-minimal = Input (no single step makes it smaller):
input-not-minimal = Input (smaller ones may fail too):
input-plain = Input:
right-answer = Right answer:
right-answer-to = Right answer to case { $case }:
your-program = Your program:
another-run = Another run:

## The first wrong round

first-round = Round { $round } is the first that differs.
first-total = Round { $round } is the first that differs in its total.
first-round-fails = Round { $round } is the first that it does not get through.
round-ball-hits = The ball goes { $way } and hits rank { $rank }, for { $points ->
    [one] 1 point
   *[other] { $points } points
}.
round-ball-misses = The ball goes { $way } and misses.
round-added-nothing = Your program added nothing, as if it missed.
round-added-square = Your program added { $added }, as if it hit rank { $rank }.
round-added = Your program added { $added }, which is not the square of a rank.
round-shark = It starts with { $before }, and { shark } goes { $steps } and eats { $eaten }. With the copies, that makes { $after }.
round-as-if-ate = Your program has { $found }, as if { shark } ate { $eaten }.
round-has = Your program has { $found }, which no meal of { shark } would leave.

## The cause

likely-bug = Likely bug: { $symptom }. [{ $names }]
another-bug = Another likely bug: { $symptom }. [{ $names }]
or-bug = Or, since no case told them apart: { $symptom }. [{ $names }]
evidence-exact = Evidence: { $bugs ->
    [one] this bug gives
   *[other] these bugs together give
} the same output as your program in all { $runs } runs ({ $wrong } were wrong answers).
evidence-isolated = Evidence: { $bugs ->
    [one] this bug
   *[other] these bugs
} predicted your program's output in all { $count } new cases that were built to test it.
stray-bug = Likely bug: on side { $side }, the ball is not thrown along its line. In round { $round } of this input, your program scores though no rail touches that line.
evidence-stray = Evidence: in { $count } new cases it scored on side { $side } though the line was empty. On side 1 it never did.
stray-not-all = That cannot explain round { $round }, so there is another bug too.
hint-stray = likely bug: on side { $side }, the ball is not thrown along its line
overflow-bug = Likely bug: a number overflows a type of { $bits } bits. Your answer is off by a multiple of { $span }. Keep counts and totals in a wider type.
round-too-many-bug = Likely bug: it plays one round too many. In every case that was tried, it printed the right answer for one more round.
round-too-few-bug = Likely bug: the last round does not count. In every case that was tried, it printed the right answer for one round fewer.
hint-rounds = likely bug: the number of rounds is off by one
hint-overflow = likely bug: a number overflows its type
varies = Likely bug: the output varies between runs on the same input. Look for uninitialised memory, an index out of range, or a dependence on hash order or time.
goes-wrong-at = It goes wrong at { $line }
stopped-at = It was still running at { $line } when it was stopped. Look there for a loop that cannot end, or for work that is too slow.
pattern = Pattern: it { $condition }.
no-cause = No known mistake matches its output, and no plain property sets its failures apart.
also-fails = On another input it gets { $result }
ran-short = The program is slow, so the diagnosis was cut short and may have missed something.
leftover-bug = Likely bug: state is left over from an earlier case.
leftover-evidence = Evidence: case { $case } is right when it is run alone.
leftover-next = Next step: reset every global array, list and counter at the start of each case.
file-bug = Before you submit: { $hint }.
next-fix = Next step: fix this, and hunt again (this was seed { $seed }). To watch the game:
next-speed = Next step: time your program on this input, and make that part faster (this was seed { $seed }). To watch the game:
next-compare = Next step: print your program's state after each round of this input, and compare it with the right game (this was seed { $seed }):

## Rules that a pattern can point to

rule-sizes = n can be 20, and one rail can have more than 200 cells.
rule-population = there can be 1,000,000 { fishes }. Keep a count for each cell and direction, in a type that is large enough, and not a list.
rule-own-tail = a team's tail is the 3 on its own rail, wherever that comes in the input.
other-problem = Likely bug: this is a solution to { problem-name }, whose input is laid out differently.
    Evidence: it gets the first { $count } cases of that problem right.
    Next step: run it again with --problem { $problem }, or change how it reads the input.
hint-other-problem = it solves { problem-name }, not this problem
parts-earlier = With this bug, the games already differ in round { $round }.

