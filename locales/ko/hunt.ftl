## hunt, while it works

hunting = { $name }({ $tool })에서 { problem-name } 문제의 반례를 찾는 중입니다(시드 { $seed })
hunt-failure = { $count ->
   *[other] { $count }
}번째 케이스에서 { $verdict }. 입력을 줄이면서 원인을 찾는 중입니다
hunt-earlier-passes = { $file }의 입력은 이제 맞습니다
hunt-no-failure = 케이스 { $count ->
   *[other] { $count }
}개에서 틀린 곳이 없습니다(시드 { $seed }). --seconds와 --seed로 더 찾아볼 수 있습니다.
hunt-interrupted = 원인을 찾기 전에 중단했습니다. 이 입력에서 { $verdict }입니다:
hunt-title = { $name }, { problem-name } 문제

## The example

input-minimal = 반례(최대한 줄인 입력):
input-not-minimal = 반례(더 작은 것이 있을 수 있음):
input-plain = 입력:
right-answer = 정답:
right-answer-to = { $case }번째 케이스의 정답:
your-program = 내 출력:
another-run = 다시 실행:

## The first wrong round

first-round = { $round }라운드에서 처음으로 달라집니다.
first-total = 합계는 { $round }라운드에서 처음으로 달라집니다.
first-round-fails = { $round }라운드에서 처음 실패합니다.
round-ball-hits = 올바른 게임에서는 공이 { $way } 날아가 { $rank }번째 사람을 맞히므로 { $points }점입니다.
round-ball-misses = 올바른 게임에서는 공이 { $way } 날아가 빗나갑니다.
round-added-nothing = 내 프로그램은 공이 빗나간 것처럼 점수를 더하지 않았습니다.
round-added-square = 내 프로그램은 { $rank }번째 사람을 맞힌 것처럼 { $added }점을 더했습니다.
round-added = 내 프로그램은 { $added }점을 더했는데, 이 값은 순번의 제곱이 아닙니다.
round-shark = 올바른 게임에서는 { $before }마리로 시작해, { ko-shark-subject } { $steps } 순서로 움직이며 { $eaten ->
    [0] 한 마리도 먹지 못합니다
   *[other] { $eaten }마리를 먹습니다
}. 복제가 끝나면 { $after }마리입니다.
round-as-if-ate = 내 출력은 { $found }마리로, { ko-shark-subject } { $eaten }마리를 먹었을 때의 값입니다.
round-has = 내 출력은 { $found }마리인데, { ko-shark-subject } 몇 마리를 먹어도 나올 수 없는 값입니다.

## The cause

likely-bug = 유력한 버그: { $symptom }. [{ $names }]
another-bug = 또 다른 버그: { $symptom }. [{ $names }]
or-bug = 또는(구별되는 케이스가 없었음): { $symptom }. [{ $names }]
evidence-exact = 근거: { $bugs ->
    [1] 이 버그를
   *[other] 이 버그들을
} 가정하면 { $runs }번 실행한 결과가 모두 내 출력과 일치합니다(그중 오답 { $wrong }번).
evidence-isolated = 근거: { $bugs ->
    [1] 이 버그를
   *[other] 이 버그들을
} 확인하려고 새로 만든 케이스 { $count }개에서 내 출력을 모두 예측했습니다.
stray-bug = 유력한 버그: { $side }번째 변에서 공이 제 줄을 따라가지 않습니다. 이 입력의 { $round }라운드에서 그 줄에 이동 선이 없는데도 점수를 더합니다.
evidence-stray = 근거: 새 케이스 { $count }개에서 { $side }번째 변의 줄이 비어 있는데도 점수를 더했습니다. 1번째 변에서는 그런 적이 없습니다.
stray-not-all = 이것으로는 { $round }라운드를 설명할 수 없으므로 다른 버그도 있습니다.
hint-stray = 유력한 버그: { $side }번째 변에서 공이 제 줄을 따라가지 않음
overflow-bug = 유력한 버그: { $bits }비트 자료형에서 오버플로가 납니다. 내 출력은 정답과 { $span }의 배수만큼 다릅니다. 개수와 합계를 더 큰 자료형에 담으세요.
round-too-many-bug = 유력한 버그: 라운드를 한 번 더 진행합니다. 시험한 모든 케이스에서 한 라운드를 더 한 정답을 출력했습니다.
round-too-few-bug = 유력한 버그: 마지막 라운드가 반영되지 않습니다. 시험한 모든 케이스에서 한 라운드를 덜 한 정답을 출력했습니다.
hint-rounds = 유력한 버그: 라운드 수가 하나 어긋남
hint-overflow = 유력한 버그: 자료형 오버플로
varies = 유력한 버그: 같은 입력인데 실행할 때마다 출력이 달라집니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 해시 순서나 시간에 기대는 코드를 찾아보세요.
goes-wrong-at = 문제가 드러나는 곳: { $line }
stopped-at = 중단될 때 실행 중이던 곳: { $line }. 끝나지 않는 반복문이나 너무 느린 부분이 있는지 확인하세요.
pattern = 패턴: { $condition }.
no-cause = 출력과 들어맞는 알려진 실수가 없고, 틀리는 케이스에 뚜렷한 공통점도 없습니다.
also-fails = 다른 입력에서는 { $result }
ran-short = 프로그램이 느려서 진단을 도중에 멈췄습니다. 놓친 것이 있을 수 있습니다.
leftover-bug = 유력한 버그: 앞 케이스의 상태가 남아 있습니다.
leftover-evidence = 근거: { $case }번째 케이스만 따로 실행하면 맞습니다.
leftover-next = 다음 할 일: 케이스를 시작할 때마다 전역 배열, 리스트, 카운터를 모두 초기화하세요.
file-bug = 제출하기 전에: { $hint }.
next-fix = 다음 할 일: 이 부분을 고친 뒤 hunt를 다시 실행하세요(이번 시드는 { $seed }). 게임을 보려면:
next-speed = 다음 할 일: 이 입력으로 시간을 재 보고 그 부분을 더 빠르게 고치세요(이번 시드는 { $seed }). 게임을 보려면:
next-compare = 다음 할 일: 이 입력에서 라운드마다 내 프로그램의 상태를 출력해서 올바른 게임과 비교하세요(이번 시드는 { $seed }):

## Rules that a pattern can point to

rule-sizes = n은 20까지이고, 이동 선 하나가 200칸을 넘을 수 있습니다.
rule-population = { fish }는 1,000,000마리까지 늘어납니다. 리스트 대신 칸과 방향마다 마릿수를 충분히 큰 자료형으로 세세요.
rule-own-tail = 팀의 꼬리사람은 입력에 나오는 순서와 상관없이, 같은 이동 선 위에 있는 3입니다.
other-problem = 유력한 버그: 입력 형식이 다른 { problem-name } 문제의 풀이입니다.
    근거: 그 문제의 케이스는 처음 { $count }개를 모두 맞힙니다.
    다음 할 일: --problem { $problem } 옵션으로 다시 실행하거나, 입력을 읽는 부분을 고치세요.
hint-other-problem = 이 문제가 아니라 { problem-name } 문제의 풀이입니다
parts-earlier = 아래 버그가 있으면 게임은 이미 { $round }라운드에서 갈라집니다.

