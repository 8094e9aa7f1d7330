## The replay, on the terminal and as a page

replay-title = { problem-name }: { $file }, { $case }번째 케이스
replay-answer = 정답: { $answer }
replay-final-answer = 마지막 { $round }라운드가 끝난 뒤의 정답: { $answer }
replay-mistake = 실수: { $symptom }.
replay-parting = 이 실수가 있으면 출력은 { $answer }이고, 두 게임은 { $round }라운드에서 갈라집니다.
replay-parting-at-start = 이 실수가 있으면 출력은 { $answer }이고, 두 게임은 처음부터 다릅니다.
replay-no-parting = 이 입력에서는 이 실수가 있어도 모든 상태가 똑같습니다.
replay-rule = 규칙: { $rule }
ReplayTooLong = { $count }라운드까지만 보여 줄 수 있습니다. 다른 라운드는 --rounds로 고르세요
NoSuchRound = { $round }라운드는 없습니다. 이 게임은 { $count }라운드입니다
NoSuchCase = { $case }번째 케이스는 없습니다. 이 파일의 케이스는 { $count }개입니다
NoSuchMistake = { problem-name } 문제에는 그런 이름의 실수가 없습니다({ $name }). `sharktail mistakes { $problem }` 명령으로 목록을 보세요
NoSuchForm = { problem-name } 문제에는 그런 이름의 실수가 없습니다({ $name }). 다음 중에서 고르세요: { $list }
wrote-page = { $file } 파일을 만들었습니다. 브라우저로 여세요
right-rules = 올바른 규칙
round-heading = { $round }라운드
scene-start = 시작

## shark

fish-total = { fishes }: { $count }마리
fish-move = { fishes }가 이동합니다
fish-move-some-stuck = { fishes }가 이동합니다. { $count }마리는 움직이지 못합니다
group-moves = { $from }의 { $facing } { $count }마리: { $to } 칸으로
group-turns = { $from }의 { $facing } { $count }마리: { $obstacles }에 막혀 { $direction } 방향으로 회전, { $to } 칸으로
group-stuck = { $from }의 { $facing } { $count }마리: { $obstacles }에 모두 막힘
edge = 격자 끝
shark-stays = { ko-shark-subject } 제자리에 있습니다
shark-moves = { ko-shark-subject } { $steps } 순서로 움직여 { $count }마리를 먹습니다
path-wins = 이 경로는 { $count }마리이고, 그다음으로 많은 경로({ $rival })는 { $other }마리입니다.
path-ties = 이 경로와 { $rival } 경로가 { $count }마리로 동점입니다. 동점이면 { $order } 순서로 고릅니다.
smell-fades = { $cells }의 { smell }가 사라집니다.
copies-appear = 이동하기 전 자리에 복제된 { fishes }가 생깁니다(+{ $count }마리)
legend-shark = ↗2: ↗ 방향 { fishes } 두 마리   @: { shark }   (1): 첫 번째 이동   ~2: 2라운드 더 남는 { smell }
key-fish = { fishes }와 그 수. 뾰족한 쪽이 방향입니다
key-move = 이동. 작은 표시는 원래 위치와 방향이고, 꺾인 곳은 회전입니다
key-copy = 새로 복제된 { fishes }가 있음
key-eaten = 먹힘
key-shark = { shark }, 그리고 그 경로
key-rival = 그다음으로 좋은 경로
key-blocked = 막힘: 격자 끝, { shark }, { smell }
key-smell = { smell }. 숫자는 앞으로 이동을 막는 횟수입니다

## tail

score-total = 점수: { $score }
teams-move = 팀이 이동합니다
no-ball = 공을 던지지 않습니다
ball-right = { $line }행을 따라 오른쪽으로
ball-left = { $line }행을 따라 왼쪽으로
ball-up = { $line }열을 따라 위로
ball-down = { $line }열을 따라 아래로
ball-misses = 공이 { $way } 날아가 빗나갑니다
ball-hits = 공이 { $way } 날아가 { $hits }을 맞힙니다
hit = { $team }팀의 { $rank }번째 사람(+{ $points }점)
teams-turn = { $count ->
   *[other] { $teams }팀
}이 방향을 바꿉니다. 머리사람과 꼬리사람이 바뀝니다
nobody-turns = 방향을 바꾸는 팀이 없습니다
legend-tail = A1: A팀의 머리사람   A2: 그다음 사람   +: 이동 선의 빈칸   >: 공   [A2]: 맞은 사람
key-head = 머리사람과 팀 이름. 뾰족한 쪽이 진행 방향입니다
key-person = 사람과 그 순번
key-rail = 이동 선
key-ball = 공

## The player

lead-first-difference = { $round }라운드에서 처음으로 달라집니다.
lead-from-start = 두 게임은 처음부터 다릅니다.
lead-no-difference = 차이가 없습니다. 두 게임은 모든 라운드에서 같습니다.
lead-rounds = 이 페이지에는 전체 { $all }라운드 중 { $first }~{ $last }라운드가 있습니다.
own-game = 내 프로그램
player-parting = 보기
player-copy = 복사
player-copied = 복사됨
key-differs = 올바른 게임과 다른 곳
player-back = 이전 단계
player-forward = 다음 단계
player-play = 재생
player-pause = 멈춤
player-step = 단계
player-round = 라운드
player-keys = 키: ← → 단계 이동, ↑ ↓ 라운드 이동, Home/End 처음/끝, Space 재생
needs-script = 이 페이지는 JavaScript가 필요합니다.
path-ties-last = 이 경로로는 { $count }마리를 먹어, 사전 순으로 더 앞선 경로({ $rival })와 동점입니다. 올바른 규칙이라면 그 경로를 고릅니다.

