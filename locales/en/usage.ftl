## A command line that cannot be read

UsageHelp = { $cause }
    For help, run: { $command } -h
MissingFlags = this also needs { $flags }
MissingValue = { $flag } needs a value
BadValue = "{ $value }" is not a valid value for { $flag }
UnknownArgument = this command does not take "{ $argument }"
FlagTwice = { $flag } can be given only once
FlagsConflict = { $flag } cannot be used with { $others }
ArgumentNotText = an argument is not valid text
did-you-mean = did you mean { $similar }?
choices = the choices are { $values }
expected-whole-number = expected a whole number
expected-above-0 = expected a number above 0
number-too-large = the number is too large
expected-points = expected a folder's name and its points, such as large=70
expected-size = expected a size or a rising range, such as n=10 or k=40..60
expected-sweep = expected a size and its values from 1, such as k=10,100,1000
expected-tolerance = expected a number from 0 to below 1, such as 1e-6
expected-percent = expected a percentage, such as 10
expected-shard = expected I/N with I from 1 to N, such as 2/8
expected-extension = expected letters or digits, such as ans
expected-seconds = expected seconds from 0.001 to 1000000, such as 2 or 0.5
expected-rounds = expected a round or a range of rounds from 1, such as 7, 3-5 or 990-
expected-naming = expected moodle, canvas, blackboard, plain, or a pattern with {"{"}name{"}"} or {"{"}id{"}"}, and perhaps {"{"}file{"}"} and *, such as 'hw_{"{"}id{"}"}_{"{"}name{"}"}.c'
pattern-has-slash = a pattern is for the entries at the top, so a slash can only end it
