# A message with a capital letter is a variant of a `typed_messages!` enum.

## Finding, building and running programs

UnclosedQuote = the command has an unclosed quote
EmptyCommand = the command is empty
NoSuchProgram = { $name } is not a program here or on PATH
NoTool = { $names } is not on PATH
NoJavaKit = the javac on PATH belongs to no Java kit
NotPython3 = { $program } is not Python 3
BrokenTool = { $program } does not work: { $said }
BrokenCompiler = even an empty { $language } program does not build: { $said }
BrokenConfinedCompiler = even an empty { $language } program does not build (if it works by hand, try --no-confine): { $said }
ScratchDiskFull = the disk of the temporary folder has too little room; free some space, or set TMPDIR
NoScratchFolder = cannot make a scratch folder: { $cause }
CannotStart = cannot start it: { $cause }
LostSupervisor = the process that watches programs stopped ({ $cause })
Interrupted = interrupted
FailureLost = the failure was lost
StaleCache = it no longer builds as the cache says; remove the cache
UnusableCache = cannot use { $folder } as a cache: { $cause }
TestInNoGroup = { $file } is in no group of --points; give its folder points, even 0
EmptyGroup = --points names { $group }, but no test is in a folder of that name
GroupScoresNothing = no case in the group { $group } can score: each is invalid, or beyond the judge's limits and needs --include-beyond
GroupTwice = --points names { $group } twice
NoPoints = --points gives every group 0, so there could be no score
either = { $first } or { $second }
about-file = { $file }: { $cause }
left-out = { $note }; it is left out
LinkOrSpecialFile = it is a link or a special file
NestedTooDeeply = it is nested too deeply
UnpacksTooLarge = it unpacks to more than 256 MiB or 20,000 files
NotAProgram = { $file } is neither executable nor source code in { $languages }; run it with --command
NoSolutions = no solutions found in { $place }
OnlyOtherLanguages = no solutions found in { $place }: { $file } is not in { $languages }; build it yourself and run it with --command
OnlyUnreadable = no solutions found in { $place }: cannot read { $file }: { $cause }
NoHandIns = { $place } holds no hand-ins
MixedNames = { $file } has a name from { $names }, but { $other } does not. Say how the students are named: --names { $names }, --names plain, or a pattern
UnlikelyNames = names such as { $file } look like those from { $names }, but they do not tell the students apart. Give --names a pattern such as 'hw_1_{"{"}id{"}"}_{"{"}name{"}"}.c', or give --names { $names } or --names plain
NothingFitsNames = no entry fits --names { $names }; one of them is { $file }
OneStudent = the download comes out as one student, { $name } ({ $file }). If that is right, confirm it with --names or --roster. If not, give --class the folder or archive that holds the hand-ins, or give --names a pattern
SeveralClasses = { $file } seems to hold the work of several students. Grade it alone with --class, or give --names plain if it is one student's
NotASheet = { $file } is not a text table of at most 64 MiB; save it as CSV
NotARoster = { $file } lists no students: a roster is Moodle's grading worksheet, Canvas's gradebook, or a table with the columns name and id
NotOverrides = { $file } needs the columns score and reason, and id or student
InSheet = { $file }, line { $line }: { $cause }
BrokenRow = the row does not fit the { $count } columns of the header; put quotes around a cell that holds the separator, and close each quote
StudentTwice = { $name } is listed twice
NoSuchStudent = no student of this class is "{ $name }"
SeveralStudents = { $count } students are called { $name }; give the id
NotAPercentage = the score "{ $cell }" is not a percentage from 0 to 100
NoMaximum = the maximum grade "{ $cell }" is not a number above 0; check --column, and that the assignment is graded in points
WhichColumn = say with --column which column of { $file } takes the grade: { $columns }
IdOfAnother = the hand-in of { $name } has the id { $id }, but on the roster that is { $other }; check that the roster is for this assignment
TwoHandIns = both { $file } and { $other } belong to { $name } on the roster; put them in one folder, or remove one
CannotUnpackClass = cannot unpack the class: { $cause }
ClassTooLarge = the class unpacks to more than the limit of 8 GiB
CannotRun = cannot run { $name }: { $cause }
no-answer-written = { $cause }; no answer file was written

## Writing files

CannotWrite = cannot write { $file }: { $cause }
CannotPrint = cannot write standard output: { $cause }
NamedTwice = { $file } is named for two reports
NotOurs = { $file } exists, and is not an earlier result of this kind (a table's first line must have sharktail's columns and no others); choose another name, or use --force to replace it
NeverReplaced = { $file } { $reason }, so it will not be replaced
FolderToStdout = this writes several files, so it needs a name for them, not -
NotRegularFile = it is not a regular file
IsInput = is an input
IsAnswerFile = is an answer file
IsSolution = is a solution
IsHandIn = is a hand-in
HoldsACase = holds a test case
HoldsNoAnswers = holds something other than answers
never-replaced = it { $reason }, so it is never replaced

## Usage errors and warnings

NoSuchBackend = this CPU cannot run the { $backend } back end; it has { $available }
NoInputs = no inputs found in { $places } ({ $count ->
    [one] 1 file
   *[other] { $count } files
} passed over)
    Inputs are found by name, such as 1.in, input1.txt or in/1.txt. For other names use --glob, or name the files themselves.{ $advice }
GlobWithoutFolder = --glob chooses among the files of a folder or archive, and none was given
NoCasesNamed = name some inputs, or --problem shark, pacman or tail to use a built-in suite
NoLegalCase = no case is within the judge's limits
BomInJson = --bom is for CSV; JSON Lines must not start with a byte-order mark
TraceOfSeveral = trace shows one file, but this holds { $count } inputs
NeedsUnix = running programs and marking a class need Linux or macOS; on Windows, use WSL (wsl --install)
PythonWithoutSource = --python is for source files; a --command names its own program
CannotConfineClass = this system cannot keep a class's programs away from your files and your terminal; that needs Linux 5.13 or later, with Landlock and seccomp. --no-confine runs them with your rights
SeveralSolutions = this takes one solution, but that folder holds several; `sharktail grade -s` takes a folder
NotJudged = { $file } is not judged: rename it, or run it with --command
NotHandIns = passed over, as reports or hidden files: { $files }
OffRoster = graded, but on no row of the roster, or under a name that several students have: { $files }
HalfMatches = check these matches, in which the name or the id differs from the roster's: { $files }
AppealBeside = --student replaces no report, so this student's is in { $file }
NobodysEntries = not graded, since the name does not fit --names { $names }: { $files }
MayBeOneStudent = the entries in { $place } were taken for { $count } students. If that folder is one student's, give --names '{"{"}name{"}"}/'
NotSolutions = passed over { $files }
SolutionHoldsCase = { $file } holds a case, so it is read as an input; to run it, give it its own -s
AboutProgram = { $name }: { $warning }
NotConfined = this system cannot confine programs fully: they can { $gaps }
ShortDisk = { $folder } has less than { $mebibytes } MiB free, or room for too few files, so programs run one at a time and may keep only { $room } MiB in files; set TMPDIR to a folder on a larger disk
NotCached = --cache keeps only the results of confined source files, since anything else could read any file; { $count ->
    [one] 1 program runs
   *[other] { $count } programs run
} each time
gap-files = read and change your files
gap-signals = signal your other processes
gap-calls = reach the network and your terminal, or damage your files
gap-joint = , and
NothingToReplace = --force and --clean are for a folder, and -o - writes none
FewDifferentCases = only { $count ->
    [one] 1 different case
   *[other] { $count } different cases
} of this size were found, so the rest repeat them
NothingToPack = no case can be packed, so nothing was written
RepeatDropped = { $case } is dropped: it is the same as { $original }
MoreRepeats = { $count ->
    [one] 1 more duplicate
   *[other] { $count } more duplicates
} dropped
ScoresMadeAnew = the cases are no longer those of the package's config, so its groups and points were made anew from the subfolders
DmojLimits = a DMOJ package has no place for limits; set them on the problem's page of the site
ReferenceOrOther = --reference and --problem other go together: sharktail solves its own problems itself
AnswersForStdin = standard input has no answer file; use `sharktail solve` to print its answers
AnswersIntoArchive = answers cannot be written into an archive; name a folder for them with --out-dir
SharedAnswerFile = { $first } and { $second } would share the answer file { $file }; nothing was written
AnswersNotWritten = { $count ->
    [one] 1 answer file
   *[other] { $count } answer files
} could not be written
answer-differs = it differs from the right answer; --force replaces it
answer-unreadable = it cannot be read: { $cause }
CannotExplain = cannot explain { $name }: { $cause }
GroupNamedAsColumn = a group cannot be called { $group }, since the summary has such a column; rename the folder
NotAllJudged = not every solution could be judged: { $cause }
PartialResults = the earlier file is kept; the partial results are in { $file }
EarlierFeedbackKept = the earlier pages in { $folder } are kept
NothingToReveal = --reveal names "{ $group }", but no case is in a folder of that name
UnusableCases = { $count ->
    [one] 1 case
   *[other] { $count } cases
} could not be used, such as { $case }: { $cause }
GradingInterrupted = interrupted, so the results are partial: { $done } of { $count ->
    [one] 1 run
   *[other] { $count } runs
} finished
AllBeyond = nothing was run: every case is outside the judge's limits, and --include-beyond was not given
NotForOther = { $flag } needs a problem that sharktail knows, so it does not go with --problem other
OtherNeedsClass = sharktail cannot solve --problem other, so check takes it only with --class
ToleranceNeedsOther = --float-tolerance needs --problem other, since the games' answers are exact
SharedOutput = { $first } and { $second } have the same path in --outputs; check them one at a time, or name the folder above both
UntidyAnswers = { $count ->
    [one] 1 answer file
   *[other] { $count } answer files
} not in a judge's form, such as { $file }: each line should be one answer, ending in LF. `sharktail pack` writes them so
NotGraded = { $file } was not graded: it is no input's answer file
MoreNotGraded = { $count ->
    [one] 1 more answer file
   *[other] { $count } more answer files
} not graded
SourceAsInput = { $file } is read as an input; to time it, put -s before it
BaselineWithoutDigest = this baseline does not say which cases it timed, so they were not checked; a new one will
BaselineKept = this run failed, so it does not replace the baseline
AnswersDisagree = the answers do not all agree; this is a bug in sharktail, or the files changed
FlagNotTaken = { $command } does not take --{ $flag }
NoSuchCommand = there is no command called { $name }
DoesNotCompile = { $name } does not compile:
    { $reason }
PerhapsOther = there are answer files, but no case of shark, pacman or tail; for a problem of your own, use --problem other with grade, check --class or answers --reference
TestsInClass = { $place } is inside the class's folder, where everything is somebody's hand-in; keep the tests elsewhere
OutputsNotAFolder = --outputs takes a folder or archive of answer files, and { $place } is neither; to write the table there, use -o
StoredAnswersDiffer = { $count ->
    [one] 1 stored answer file differs
   *[other] { $count } stored answer files differ
} from the right answer, such as { $file }; the marks use the right answers, and `sharktail check` shows the differences
EmptyList = no inputs found: { $file } lists no paths
ListNeedsNull = the names in { $file } are separated by NUL; add -0
OtherFormat = { $file } is named as a .{ $extension } file, but it would be { $written }; choose another name
kind-csv = a CSV table (.csv; JSON Lines is .jsonl)
kind-jsonl = a table in JSON Lines (.jsonl)
kind-page = an HTML page (.html)
kind-case = a plain input (.in)
kind-folder = a folder
