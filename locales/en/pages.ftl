## The gradebook. Every message that starts with book- is given to its script.

verdict-on = { $verdict } on { $case }
answer-and-found = the answer is { $answer }, found { $found }
book-title = Gradebook
book-partial = Partial: grading was interrupted before every case had run.
book-scores = Scores
book-causes = Causes
book-marks = Marks
book-help = Choose a heading to sort by it. Choose a name or a verdict to see the details. In a table, the arrow keys move and Enter chooses.
book-every-case = Every case
book-details = Details
book-student = Student
book-solution = Solution
book-id = Id
book-tool = Run with
book-verdicts = Verdicts
book-passed = Passed
book-score = Score
book-slowest = Slowest
book-memory = Memory
book-cause = Cause
book-first-failure = First failure
book-failures = Failures
book-most-failed = Most failed:
book-no-score = no score
book-nobody-failed = Nobody failed.
book-input = Input
book-answer = Answer
book-output = Output
book-note = Note
book-hint = Hint
book-nothing = (nothing)
book-close = Close

## A student's page

feedback-title = Feedback for { $name }
feedback-score = Your score is
feedback-tool = Run with { $tool }.
feedback-cases = Cases
feedback-passed = { $passed } of { $total } passed
feedback-points = { $earned } of { $worth } points
feedback-output = Your output
feedback-lost = { $failed } of { $total } cases did not pass. The key below says what happened, and what to try.
feedback-ungraded = There is nothing here that could be graded. Hand in your own files as the assignment asks, or ask your teacher.
feedback-key = What the verdicts mean
rule-cases = Each case is worth the same.
rule-points = A group's points are shared equally by its cases.
rule-all-or-nothing = A group scores only if all of its cases pass.
score-is-a-share = Your score is your share of all the points, rounded down.
allowed-error = A number may be off by { $error }, or by that share of the right number.
key-AC = Accepted: the answer is right.
key-WA = Wrong answer: the program ended, but its output is not the right answer. Read the rules again, print only the answer, and try the smallest and largest inputs.
key-TLE = Time limit exceeded: the program did not end in time. Look for a loop that never ends, and time it on the largest input.
key-MLE = Memory limit exceeded: the program needed too much memory. Look for a list that keeps growing, or recursion that never ends.
key-OLE = Output limit exceeded: the program wrote too much. Remove the debug prints, and look for a loop that keeps printing.
key-RE = Runtime error: the program crashed, or its exit code is not 0. Check the sizes of your arrays and each index, and try the largest input.
key-CE = Compile error: the program could not be built, so no case was run. Fix the first error above, and check that you handed in every file.
key-match = Your answer is right.
key-differ = Your answer is not the right one. Check that each answer file belongs to its input, and solve that case again.
key-missing = No answer to this case was found. Hand in one answer file for each input, named after it.
key-skipped = This case was not run. After too many time-outs it counts as failed; otherwise it does not count.
key-invalid = This test is faulty, and does not count.
key-unreadable = This test could not be read, and does not count.
key-error = The grader failed. This is not your fault; ask your teacher to grade it again.

## The notes of check

no-answer-file = no answer file { $file }
answer-not-text = the answer file is not text
answer-empty = the answer file is empty
answer-ends-early = the answer file ends before this case's answer
answer-after-gap = not paired with an answer, as lines before it were not read
answer-misnumbered = it is numbered { $label }, not #{ $number }
answer-extra = extra tokens follow the last answer, from "{ $first }"
unfit-beyond = outside the judge's limits: { $limit }
unfit-not-alone = a judge's input holds one case and nothing else; only an input.txt may hold a count and that many cases
unfit-not-plain = it is UTF-16 or padded; a judge's input is plain ASCII, with nothing but the case
unfit-final-newline = the final newline is missing
unfit-carriage-return = lines must end in LF, not CR or CRLF
unfit-byte-order-mark = there is a byte-order mark
unfit-trailing-text = something follows the case
unfit-spacing = a line must be plain numbers with one space between them, and nothing else
file-and-case = { $file }, case { $case }

## Errors that stop a command

label-error = error:
label-warning = warning:

excerpt-cut = cut: { $bytes } bytes in all
