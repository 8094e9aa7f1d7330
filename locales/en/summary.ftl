# What a batch that goes well says. This file is parsed on its own, so it can name no other message.

cases = { $count ->
    [one] 1 case
   *[other] { $count } cases
}
files = { $count ->
    [one] 1 file
   *[other] { $count } files
}
summary = { $cases } in { $files }{ $counts } ({ $seconds } s, { $rate } cases/s)
passed-over = passed over { $count ->
    [one] 1 other file
   *[other] { $count } other files
}
passed-over-such-as = { $files }, such as { $file } (to read it, name it or use --glob)
readme-holds-case = { $file } holds a case; to solve it, give that file by name.
more-failures = ... and { $count } more
score = score: { $right }/{ $all } ({ $percent }%)
progress = { $done } { $unit } { $detail } { $time } left
unit-files = files
unit-cases = cases
unit-runs = runs
unit-solutions = solutions
wrote-set = wrote { $count ->
    [one] 1 { $problem } case
   *[other] { $count } { $problem } cases
} with answers to { $folder } ({ $origin })
from-suite = the built-in suite
from-seed = seed { $seed }
removed-files = removed { $count ->
    [one] 1 file
   *[other] { $count } files
} of an earlier set
kept-backup = the earlier { $file } differs, so it is kept as { $backup }
packed = packed { $kept } of { $cases } into { $place }
count-of = { $count } { $what }
status-ok = ok
status-beyond = beyond
status-match = match
status-written = written
status-unchanged = unchanged
status-differ = differ
status-missing = missing
status-kept = kept
status-skipped = skipped
status-invalid = invalid
status-unreadable = unreadable
status-unwritable = unwritable
status-error = error
