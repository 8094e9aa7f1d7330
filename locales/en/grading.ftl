## Notes on a run

no-answer-found = no answer to it was found
ambiguous-answer = { $files } could each be the answer, and they differ
given-up = not run after { $count ->
    [one] 1 time-out
   *[other] { $count } time-outs
}; use --max-timeouts 0 to run every case
given-up-for-student = not run after too many time-outs
beyond-not-run = outside the judge's limits ({ $limit }); use --include-beyond to run it
output-too-long = it printed more than 1 MiB
files-too-large = it wrote more than { $limit } MiB of files
over-memory = it needed more than { $limit } MB
over-time = it used more than { $seconds } s of CPU time
asleep = it was still waiting or asleep after { $seconds } s
killed-by = killed by { $signal }
exit-code = exit code { $code }
right-but-exit-code = the answer is right, but the exit code is { $code }; end with 0, as `int main` with `return 0` does
right-but-fails = the answer is right, but the exit code is not 0; end with 0, as `int main` with `return 0` does
forbidden = the grader forbade something that it tried; a program gets no network, and only its own files
forbidden-file = the grader forbade it to use { $file }; a program may keep files only in its current folder and in TMPDIR
no-output = it printed nothing
wrote-file-instead = it printed nothing and wrote { $file }; a judge reads only standard output
debug-prints = the right answer is there among other output; remove the debug prints
token-count = it printed { $found ->
    [one] 1 token
   *[other] { $found } tokens
}, not { $wanted ->
    [one] one
   *[other] { $wanted }
}
no-numbered-line = no line of its output starts with #{ $number }
in-group = that run held { $count } cases
too-many-processes = it started more than 64 processes or 1,024 threads
borderline = borderline: run again alone after taking { $milliseconds } ms
second-tool = run with { $second }, after it crashed under { $first }
line = line { $number }
line-of = line { $number } of { $file }
swea-style = SWEA style
with-helpers = with { $files }
class-found = { $count ->
    [one] 1 student
   *[other] { $count } students
} in { $place }, by --names { $names }
upload-column = the upload's grades go in the column { $column }, out of { $maximum }
removed-pages = removed { $count ->
    [one] 1 page of a student who is
   *[other] { $count } pages of students who are
} no longer in the class
compiler-stopped = the compiler ran out of time or memory
compiler-out-of-room = the compiler wrote more than the scratch folder may hold
source-too-large = the source is larger than the limit of 16 MiB
bad-notebook = the notebook is not valid JSON with a list of cells
no-main-class = no class has a main method
names-supplied-file = it names the file { $file }: each case is supplied under that name, but a judge gives only standard input
names-missing-file = it names the file { $file }: it cannot be supplied here, and a judge gives only standard input

## Hints

hint-interrupted = partial: grading was interrupted
hint-best-of = the best of { $count } programs
hint-fixed = the teacher set the score to { $percent }%: { $reason }
hint-off-roster = this hand-in matches nobody on the roster
absent = no hand-in was found
hint-unsupported = { $file } was not run: its name or its language is none of { $languages }
hint-opens-file = it reads { $file }, but a judge gives only standard input; make it read standard input
hint-failures = { $count } { $verdict }: { $cause }
hint-elsewhere = on an input that is not among the tests: { $cause }
hint-extra-output = it prints extra output, and the right answer is not among it; remove the debug prints, and then look for the bug
hint-unknown = no cause was found
hint-given-up = { $count } skipped: not run because of the time-outs
hint-crash = crashes at { $line }
hint-crash-for-student = crashes with { $error }
hint-stopped = still running at { $line }
hint-likely = likely bug: { $symptom } [{ $names }]
hint-leftover = state is left over from an earlier case
hint-not-your-fault = it could not be judged; this is not your fault
error-at = { $error } at { $line }
an-error = an error
undefined-behaviour = undefined behaviour
tool-executable = executable
tool-command = command
only-when = { $verdict ->
    [RE] crashes
    [TLE] takes much longer than usual
    [MLE] runs out of memory
   *[WA] fails
} only when { $clauses }
both = { $first } and { $second }
condition-counts = { $condition }: on { $failures } of { $with ->
    [one] 1 such case
   *[other] { $with } such cases
}, and on 0 of { $without ->
    [one] 1 other
   *[other] { $without } others
}
too-large-to-grade = not graded: it unpacks to more than 256 MiB or 20,000 files
empty-hand-in = nothing to grade: the hand-in is empty
nothing-usable = nothing to grade among { $files }
and-more = { $list } and { $count } more

## Causes, by which the gradebook groups students

cause-ungradable = nothing to grade
cause-compile = does not compile
cause-not-judged = could not be judged
cause-debug-prints = debug prints
cause-exit-code = right answers, but a non-zero exit code
cause-forbidden = tries what the grader forbids
cause-opens-file = reads a file, not standard input
cause-unknown = { $verdict }, cause not known

