
## What is wrong with an input

on-line = { $line }번째 줄: { $cause }
then = { $first }. { $second }
unread-lines = { $first }~{ $last }번째 줄은 다음 케이스의 시작을 알 수 없어 읽지 않았습니다. 이 오류를 고치거나 케이스 사이에 빈 줄을 넣으세요
no-case = 파일에 케이스가 없습니다
several-cases = 케이스가 하나가 아니라 { $count }개입니다
binary = 압축 파일 같은 바이너리 파일이거나 BOM이 없는 UTF-16입니다. 압축을 풀거나 UTF-8로 저장하세요
line-too-long = 한 줄이 1 MiB 제한보다 길어서 파일의 나머지를 읽지 않았습니다
case-too-large = 케이스 하나가 32 MiB 제한보다 큽니다
wrong-case-count = 적힌 케이스 수는 { $written }개인데 실제로는 { $found }개입니다
text-and-numbers = 한 줄에 글자와 숫자가 섞여 있습니다. 따옴표나 소수점 없이 정수만 쓰세요
stray-numbers = 어느 케이스에도 속하지 않는 숫자가 있습니다
no-header = 숫자가 { $found }개인데, { $problem }케이스의 첫 줄에는 { $wanted }개가 있어야 합니다
or = { $first }~{ $second }
size-too-small = 크기가 너무 작습니다
ends-before = { $line } 정보가 나오기 전에 입력이 끝났습니다
text-in-place-of = { $line } 정보에 숫자가 아닌 값이 있습니다
wrong-value-count = { $line } 정보에는 값이 { $wanted }개 있어야 하는데 { $found }개입니다
extra-row = 격자의 행이 하나 더 있습니다
numbers-left-over = 케이스 뒤에 숫자가 남습니다
or-broken-case = { $first }. 아니면 잘못된 케이스의 시작입니다({ $error })
out-of-range = { $name } 값은 { $least } 이상 { $most } 이하여야 하는데 { $written }입니다
too-many-moves = m × k가 { $limit } 제한을 넘습니다
bad-grid-value = { $cell }의 값이 0~4가 아닙니다
wrong-team-count = m은 { $written }인데 격자의 머리사람은 { $heads }명입니다
lone-rail = { $cell }의 이동 선이 어디에도 이어지지 않습니다
open-rail = 이동 선이 { $cell }에서 끊깁니다. 이동 선은 끝이 이어져 있어야 합니다
branching-rail = { $cell }에 이웃한 이동 선이 { $count }칸입니다. 이동 선은 갈라지거나 서로 닿을 수 없습니다
no-head = { $cell }의 팀에 머리사람이 없습니다
no-tail = { $cell }의 팀에 꼬리사람이 없습니다
two-heads = 한 이동 선에 머리사람이 둘 있습니다({ $first }, { $second })
team-out-of-order = { $head }의 팀은 1, 2…, 3 순서여야 하는데 { $cell }에서 어긋납니다
position = { $row }행 { $column }열
the-row = 행
the-column = 열
the-direction = 방향
fish-line = { $number }번째 물고기(전체 { $of }마리)
shark-line = 상어의 위치
monster-line = { $number }번째 몬스터(전체 { $of }마리)
pacman-line = 팩맨의 위치
grid-line = 격자의 { $number }번째 행(전체 { $of }행)
size-may-be-small = { $size } 값이 너무 작은 것 같습니다
size-may-be-large = { $size } 값이 너무 큰 것 같습니다

## Text that was skipped

skipped = 건너뛴 부분: { $what }
skipped-both = { $first }, { $second }
text-line = 숫자가 아닌 { $line }번째 줄
text-lines = { $line }번째 줄부터 숫자가 아닌 줄 { $count }개
noted-answer = { $line }번째 줄에 적힌 답
noted-answer-differs = { $line }번째 줄에 적힌 답({ $noted })이 정답({ $answer })과 다릅니다

## The judges' limits

limit-no-fish = M 값이 1보다 작습니다
limit-many-fish = M 값이 10보다 큽니다
limit-no-shark-rounds = S 값이 1보다 작습니다
limit-many-shark-rounds = S 값이 100보다 큽니다
limit-no-m = m 값이 1보다 작습니다
limit-many-monsters = m 값이 10보다 큽니다
limit-no-pacman-rounds = t 값이 1보다 작습니다
limit-many-pacman-rounds = t 값이 25보다 큽니다
limit-small-grid = n 값이 3보다 작습니다
limit-large-grid = n 값이 20보다 큽니다
limit-many-teams = m 값이 5보다 큽니다
limit-no-tail-rounds = k 값이 1보다 작습니다
limit-many-tail-rounds = k 값이 1,000보다 큽니다
limit-population = 물고기가 1,000,000마리를 넘습니다
limit-small-team = 세 명이 안 되는 팀이 있습니다
limit-rail-without-team = 팀이 없는 이동 선이 있습니다

## Sizes that no case can have

size-unknown = 이 문제에는 { $name } 크기가 없습니다. 쓸 수 있는 것: { $known }
size-repeated = { $name } 값을 두 번 주었습니다
size-out-of-range = { $name } 값은 { $least } 이상 { $most } 이하여야 합니다
size-beyond-judge = 채점 사이트에서 { $name } 값은 { $least } 이상 { $most } 이하입니다. 그 밖의 값은 --profile beyond로 만드세요
size-teams-do-not-fit = n = { $width }이면 이동 선이 { $most }개까지만 들어갑니다

## The system's errors

system-error = 시스템 오류("{ $cause }")
no-such-file = 그런 파일이나 폴더가 없습니다
permission-denied = 권한이 없습니다
is-a-folder = 파일이 아니라 폴더입니다
not-a-folder = 폴더가 아닙니다
file-exists = 파일이 이미 있습니다
disk-full = 디스크에 남은 공간이 없습니다
name-too-long = 파일 이름이 너무 길거나 올바르지 않습니다
over-quota = 디스크 할당량을 넘었습니다
read-only-disk = 읽기 전용 디스크입니다

## Reading files and zips

CannotRead = 읽을 수 없습니다: { $file } ({ $cause })
CannotList = 목록을 읽을 수 없습니다: { $cause }
BadGlob = --glob 패턴이 올바르지 않습니다: { $pattern }. 괄호와 역슬래시를 확인하세요
StdinTwice = 표준 입력은 한 번만 읽을 수 있는데 -를 두 번 주었습니다
FileTooLarge = 파일이 1 GiB 제한보다 큽니다
NotAZip = 손상되었거나 zip 파일이 아닙니다
ZipCutShort = 손상되었습니다. 항목 목록이 중간에 끊겼습니다
EntryEncrypted = zip 항목에 암호가 걸려 있습니다. 먼저 압축을 푸세요
EntryNotDeflated = zip 항목이 deflate 방식이 아닙니다. 먼저 압축을 푸세요
EntryDamaged = zip 항목이 손상되었습니다
EntryHeader = zip 항목이 손상되었습니다. 목록에 적힌 위치에 헤더가 없습니다
EntryTooLong = zip 항목이 손상되었습니다. 풀린 크기가 적힌 크기보다 큽니다
EntryChecksum = zip 항목이 손상되었습니다. 체크섬이나 크기가 맞지 않습니다
EntryRepeated = 압축 파일에 이 이름의 항목이 여러 개 있습니다. 하나만 남기세요
EntryIsLink = 이 항목은 링크이거나 특수 파일입니다. 먼저 압축을 푸세요
OtherArchive = { $kind } 형식의 압축 파일입니다. zip, tar, gzip만 읽을 수 있으니 먼저 압축을 푸세요
ArchiveDamaged = 압축 파일이 손상되었거나 중간에 잘렸습니다
ArchiveCutShort = 압축 파일이 중간에 잘렸습니다
ArchiveTooLarge = 압축을 풀면 { $mebibytes } MiB 또는 항목 { $entries }개를 넘습니다. 먼저 압축을 푸세요
CannotSpool = 임시 폴더(TMPDIR)에 압축을 풀 수 없습니다: { $cause }
