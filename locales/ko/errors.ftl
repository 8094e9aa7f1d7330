
## Finding, building and running programs

UnclosedQuote = 명령의 따옴표가 닫히지 않았습니다
EmptyCommand = 명령이 비어 있습니다
NoSuchProgram = { $name } 프로그램이 현재 폴더에도 PATH에도 없습니다
NoTool = PATH에 없습니다: { $names }
NoJavaKit = PATH의 javac가 어느 JDK에도 속하지 않습니다
NotPython3 = { $program } 프로그램은 Python 3가 아닙니다
BrokenTool = { $program } 프로그램이 동작하지 않습니다: { $said }
BrokenCompiler = 빈 { $language } 프로그램조차 빌드되지 않습니다: { $said }
BrokenConfinedCompiler = 빈 { $language } 프로그램조차 빌드되지 않습니다(직접 빌드하면 될 때는 --no-confine을 써 보세요): { $said }
ScratchDiskFull = 임시 폴더의 디스크가 가득 찼습니다. 공간을 비우거나 TMPDIR을 지정하세요
NoScratchFolder = 임시 폴더를 만들 수 없습니다: { $cause }
CannotStart = 시작할 수 없습니다: { $cause }
LostSupervisor = 프로그램을 감시하는 프로세스가 멈췄습니다({ $cause })
Interrupted = 중단되었습니다
CannotRunProgram = 프로그램을 실행할 수 없습니다: { $cause }
FailureLost = 찾았던 실패가 다시 나오지 않습니다
StaleCache = 캐시의 기록과 달리 빌드되지 않습니다. 캐시를 지우세요
UnusableCache = { $folder } 폴더를 캐시로 쓸 수 없습니다: { $cause }
TestInNoGroup = { $file } 파일이 --points의 어느 그룹에도 없습니다. 그 폴더에 0점이라도 배점을 주세요
EmptyGroup = --points에 { $group } 그룹이 있지만 그 이름의 폴더에 테스트가 없습니다
GroupTwice = --points에 { $group } 그룹이 두 번 있습니다
NoPoints = --points가 모든 그룹에 0점을 주어 점수를 낼 수 없습니다
either = { $first } 또는 { $second }
about-file = { $file }: { $cause }
left-out = { $note }. 이 케이스는 뺍니다
LinkOrSpecialFile = 링크이거나 특수 파일입니다
NestedTooDeeply = 폴더나 zip이 너무 깊이 겹쳐 있습니다
UnpacksTooLarge = 압축을 풀면 256 MiB 또는 파일 20,000개를 넘습니다
NotAProgram = { $file }: 실행 파일도, { $languages } 소스 코드도 아닙니다. --command로 실행하세요
NoSolutions = { $place }에서 풀이를 찾지 못했습니다
OnlyOtherLanguages = { $place }에서 풀이를 찾지 못했습니다: { $file } 파일은 { $languages } 코드가 아닙니다. 직접 빌드해서 --command로 실행하세요
OnlyUnreadable = { $place }에서 풀이를 찾지 못했습니다: { $file } 파일을 읽을 수 없습니다: { $cause }
NoHandIns = { $place }에 제출물이 없습니다
CannotUnpackClass = 제출물의 압축을 풀 수 없습니다: { $cause }
ClassTooLarge = 제출물 전체가 압축을 풀면 한도인 8 GiB를 넘습니다
CannotRun = 실행할 수 없습니다: { $name }: { $cause }
no-answer-written = { $cause }; 정답 파일을 쓰지 않았습니다

## Writing files

CannotWrite = 쓸 수 없습니다: { $file }: { $cause }
CannotPrint = 표준 출력에 쓸 수 없습니다: { $cause }
NamedTwice = { $file } 파일이 두 보고서에 지정되었습니다
NotOurs = { $file } 파일이 이미 있고, 같은 종류의 이전 결과가 아닙니다 (표라면 첫 줄에 sharktail의 열만 있어야 합니다). 다른 이름을 쓰거나 --force로 덮어쓰세요
NeverReplaced = { $file } 파일은 덮어쓰지 않습니다: { $reason }
NotRegularFile = 일반 파일이 아닙니다
IsInput = 입력 파일입니다
IsAnswerFile = 정답 파일입니다
IsSolution = 풀이입니다
IsHandIn = 제출물입니다
HoldsACase = 테스트 케이스가 들어 있습니다
HoldsNoAnswers = 정답이 아닌 내용이 들어 있습니다
never-replaced = 덮어쓰지 않습니다: { $reason }

## Usage errors and warnings

NoSuchBackend = 이 CPU에서는 { $backend } 백엔드를 쓸 수 없습니다. 쓸 수 있는 것: { $available }
NoInputs = { $places }에서 입력을 찾지 못했습니다 (건너뛴 파일 { $count }개)
    입력은 1.in, input1.txt, in/1.txt 같은 이름으로 찾습니다. 다른 이름은 --glob을 쓰거나 파일을 직접 지정하세요.{ $advice }
GlobWithoutFolder = --glob은 폴더나 zip 안의 파일을 고르는데, 지정한 폴더나 zip이 없습니다
NoCasesNamed = 입력을 지정하거나, 내장 케이스를 쓰려면 --problem shark, pacman, tail 중 하나를 지정하세요
NoLegalCase = 채점기의 제한 안에 드는 케이스가 없습니다
BomInJson = --bom은 CSV에만 쓸 수 있습니다. JSON Lines는 BOM으로 시작하면 안 됩니다
TraceOfSeveral = trace는 파일 하나만 보여 주는데, 여기에는 입력이 { $count }개 있습니다
NeedsUnix = 프로그램 실행과 학급 채점에는 Linux나 macOS가 필요합니다. Windows에서는 WSL을 쓰세요 (wsl --install)
PythonWithoutSource = --python은 소스 파일에만 적용됩니다. --command에는 실행할 프로그램을 직접 적으세요
CannotConfineClass = 이 시스템에서는 학생들의 프로그램이 내 파일에 접근하는 것을 막을 수 없습니다. Landlock이 있는 Linux 5.13 이상이 필요합니다. --no-confine을 주면 내 권한으로 실행합니다
SeveralSolutions = 풀이는 하나만 받을 수 있는데, 그 폴더에는 여러 개가 있습니다. 폴더는 `sharktail grade -s`로 채점하세요
NotJudged = { $file } 파일은 채점하지 않습니다. 이름을 바꾸거나 --command로 실행하세요
NotSolutions = 건너뛴 파일: { $files }
SolutionHoldsCase = { $file }에 케이스가 있어서 입력으로 읽습니다. 실행하려면 앞에 -s를 따로 붙이세요
AboutProgram = { $name }: { $warning }
NotConfined = 이 시스템에서는 프로그램을 완전히 격리할 수 없습니다. 막지 못하는 것: { $gaps }
gap-files = 내 파일 읽기와 수정
gap-signals = 내 다른 프로세스에 시그널 보내기
gap-sockets = 네트워크 사용
gap-joint = ,
NothingToReplace = --force와 --clean은 폴더에 쓸 때만 쓸 수 있습니다. -o -는 폴더에 쓰지 않습니다
FewDifferentCases = 이 크기의 서로 다른 케이스는 { $count }개뿐이어서, 나머지는 반복됩니다
NothingToPack = 묶을 수 있는 케이스가 없어서 아무것도 쓰지 않았습니다
RepeatDropped = { $case } 케이스는 뺍니다. 같은 케이스: { $original }
MoreRepeats = 중복 케이스 { $count }개를 더 뺐습니다
GroupOfRepeats = { $group } 그룹은 케이스가 모두 중복이어서 빠집니다
ReferenceOrOther = --reference와 --problem other는 함께 써야 합니다. 아는 문제는 sharktail이 직접 풉니다
AnswersForStdin = 표준 입력에는 정답 파일이 없습니다. 정답을 출력하려면 `sharktail solve`를 쓰세요
AnswersIntoZip = 정답은 zip 안에 쓸 수 없습니다. --out-dir로 폴더를 지정하세요
SharedAnswerFile = { $first }, { $second } 두 입력의 정답 파일이 모두 { $file }입니다. 아무것도 쓰지 않았습니다
AnswersNotWritten = 정답 파일 { $count }개를 쓰지 못했습니다
answer-differs = 정답과 다릅니다. --force로 덮어쓸 수 있습니다
answer-unreadable = 읽을 수 없습니다: { $cause }
CannotExplain = 진단할 수 없습니다: { $name }: { $cause }
GroupNamedAsColumn = 요약 표에 같은 이름의 열이 있어서 그룹 이름으로 쓸 수 없습니다: { $group }. 폴더 이름을 바꾸세요
NotAllJudged = 채점하지 못한 풀이가 있습니다: { $cause }
PartialResults = 이전 파일은 그대로 두었습니다. 끝나지 않은 결과는 { $file }에 있습니다
EarlierFeedbackKept = { $folder }의 이전 페이지는 그대로 두었습니다
NothingToReveal = --reveal에 지정한 "{ $group }" 폴더에는 케이스가 없습니다
UnusableCases = 케이스 { $count }개를 쓸 수 없었습니다. 예: { $case }: { $cause }
GradingInterrupted = 중단되어 결과가 일부만 있습니다: 실행 { $count }번 중 { $done }번 완료
AllBeyond = 아무것도 실행하지 않았습니다. 모든 케이스가 채점기의 제한을 벗어나고, --include-beyond도 없습니다
NotForOther = { $flag } 옵션은 sharktail이 아는 문제에만 쓸 수 있어서 --problem other와 함께 쓸 수 없습니다
OtherNeedsClass = sharktail은 --problem other를 풀 수 없습니다. check에서는 --class와 함께만 쓸 수 있습니다
SharedOutput = { $first }, { $second } 두 입력은 --outputs 안에서 경로가 같습니다. 하나씩 채점하거나, 둘을 모두 담은 폴더를 지정하세요
UntidyAnswers = 정답 파일 { $count }개가 채점기의 형식이 아닙니다. 예: { $file }. 한 줄에 정답 하나만 쓰고 LF로 끝내야 합니다. `sharktail pack`이 그렇게 써 줍니다
NotGraded = { $file } 파일은 어느 입력의 정답 파일도 아니어서 채점하지 않았습니다
MoreNotGraded = 채점하지 않은 정답 파일이 { $count }개 더 있습니다
SourceAsInput = { $file } 파일을 입력으로 읽습니다. 시간을 재려면 앞에 -s를 붙이세요
NothingCompared = 기준에 이 측정값들이 없어서 아무것도 비교하지 않았습니다
BaselineKept = 이번 실행은 실패해서 기준 파일을 덮어쓰지 않습니다
AnswersDisagree = 답이 서로 다릅니다. sharktail의 버그이거나 파일이 바뀌었습니다
FlagNotTaken = { $command } 명령에는 --{ $flag } 옵션이 없습니다
NoSuchCommand = 그런 명령은 없습니다: { $name }
DoesNotCompile = { $name } 컴파일 오류:
    { $reason }
