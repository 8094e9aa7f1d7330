# The library prints the English of this file without Fluent. So a message here may use only its
# own variables, and a choice between [one] and [other].

## What is wrong with an input

on-line = line { $line }: { $cause }
then = { $first }; { $second }
unread-lines = lines { $first } to { $last } were not read, because it is not clear where the next case starts. Fix this error, or put a blank line before each case
no-case = the file holds no case
several-cases = the text holds { $count } cases, not one
binary = this is a binary file, such as an archive, or UTF-16 with no byte-order mark; unpack it, or save it as UTF-8
line-too-long = the line is longer than the limit of 1 MiB; the rest of the file was not read
case-too-large = one case takes more than the limit of 32 MiB
wrong-case-count = the count is { $written }, but the file has { $found ->
    [one] 1 case
   *[other] { $found } cases
}
text-and-numbers = text and numbers share a line; put plain whole numbers on a line of their own, with no quotes or decimal points
stray-numbers = stray numbers that begin no case
no-header = { $found ->
    [one] 1 stray number
   *[other] { $found } stray numbers
}, but a { $problem }case starts with a line of { $wanted }
or = { $first } or { $second }
size-too-small = the size is too small
ends-before = the input ends before { $line }
text-in-place-of = text where { $line } should be
wrong-value-count = { $found ->
    [one] 1 value
   *[other] { $found } values
}, but { $line } takes { $wanted }
extra-row = one grid row too many
numbers-left-over = numbers left over after the case
or-broken-case = { $first }, or they begin a broken case ({ $error })
out-of-range = { $name } is { $written }, outside the limit of { $least } to { $most }
too-many-moves = m times k is past the limit of { $limit }
bad-grid-value = the value at { $cell } is not 0 to 4
wrong-team-count = m is { $written }, but the grid has { $heads ->
    [one] 1 head
   *[other] { $heads } heads
}
lone-rail = { $cell } is a piece of rail on its own
open-rail = the rail ends at { $cell }, but rails must be closed
branching-rail = { $cell } has { $count } rail neighbours, but rails cannot branch or touch
no-head = the team at { $cell } has no head
no-tail = the team at { $cell } has no tail
two-heads = one rail has two heads, at { $first } and at { $second }
team-out-of-order = the team at { $head } must read 1, 2s, 3, which { $cell } breaks
position = row { $row }, column { $column }
the-row = the row
the-column = the column
the-direction = the direction
fish-line = fish { $number } of { $of }
shark-line = the shark's position
monster-line = monster { $number } of { $of }
pacman-line = pacman's position
grid-line = grid row { $number } of { $of }
size-may-be-small = { $size } may be too small
size-may-be-large = { $size } may be too large

## Text that was skipped

skipped = skipped { $what }
skipped-both = { $first } and { $second }
text-line = text on line { $line }
text-lines = { $count } lines of text from line { $line }
noted-answer = a noted answer on line { $line }
noted-answer-differs = the noted answer on line { $line }, { $noted }, differs from the right one, { $answer }

## The judges' limits

limit-no-fish = M is under 1
limit-many-fish = M is over 10
limit-no-shark-rounds = S is under 1
limit-many-shark-rounds = S is over 100
limit-no-m = m is under 1
limit-many-monsters = m is over 10
limit-no-pacman-rounds = t is under 1
limit-many-pacman-rounds = t is over 25
limit-small-grid = n is under 3
limit-large-grid = n is over 20
limit-many-teams = m is over 5
limit-no-tail-rounds = k is under 1
limit-many-tail-rounds = k is over 1,000
limit-population = more than 1,000,000 fish
limit-small-team = a team has fewer than 3 people
limit-rail-without-team = a rail has no team

## Sizes that no case can have

size-unknown = this problem has no size called { $name }; it has { $known }
size-repeated = { $name } is given twice
size-out-of-range = { $name } must be from { $least } to { $most }
size-beyond-judge = { $name } must be from { $least } to { $most } on the judge; --profile beyond allows more
size-teams-do-not-fit = with n = { $width } there is room for only { $most ->
    [one] 1 rail
   *[other] { $most } rails
}

## The system's errors

system-error = { $cause }
no-such-file = no such file or directory
permission-denied = permission denied
is-a-folder = is a directory
not-a-folder = not a directory
file-exists = file exists
disk-full = no space left on device
name-too-long = the file name is too long or not valid
over-quota = disk quota exceeded
read-only-disk = read-only file system

## Reading files and zips

CannotRead = cannot read { $file }: { $cause }
CannotList = cannot list it: { $cause }
BadGlob = --glob { $pattern } is not a valid pattern; check its brackets, braces and backslashes
StdinTwice = standard input can be read only once, but - is given twice
FileTooLarge = the file is larger than the limit of 1 GiB
NotAZip = it is damaged or not a zip
ZipCutShort = it is damaged: its list of entries is cut short
EntryEncrypted = the zip entry has a password; unpack the zip first
EntryNotDeflated = the zip entry is not packed with deflate; unpack the zip first
EntryDamaged = the zip entry is damaged
EntryHeader = the zip entry is damaged: its header is not where the directory says
EntryTooLong = the zip entry is damaged: it unpacks to more than it claims
EntryChecksum = the zip entry is damaged: its checksum or size is wrong
EntryRepeated = the archive has several entries of this name; keep only one
EntryIsLink = the entry is a link or a special file; unpack the archive first
OtherArchive = it is an archive in the { $kind } format, and only zip, tar and gzip are read; unpack it first
ArchiveDamaged = the archive is damaged or cut short
ArchiveCutShort = the archive is cut short
ArchiveTooLarge = the archive unpacks to more than { $mebibytes } MiB or { $entries } entries; unpack it first
CannotSpool = cannot unpack it into the temporary folder, which TMPDIR sets: { $cause }
