## The gradebook. Every message that starts with book- is given to its script.

verdict-on = { $verdict } on { $case }
answer-and-found = the answer is { $answer }, found { $found }
book-title = Gradebook
book-partial = Partial: grading was interrupted before every case had run.
book-scores = Scores
book-causes = Causes
book-marks = Marks
book-help = Choose a heading to sort by it. Choose a name or a verdict to see the details.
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
