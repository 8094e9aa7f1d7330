## What a program with each mistake does. It follows "Likely bug:".

## shark and pacman

mistake-start-cell-visited = 경로를 비교할 때 { shark }의 출발 칸에 있는 { fish }를 세지 않습니다
mistake-stays-when-hungry = 먹을 { fish }가 없으면 { ko-shark-subject } 제자리에 있습니다
mistake-repeats-path-when-hungry = 먹을 { fish }가 없으면 { ko-shark-subject } 지난번 이동을 되풀이합니다
mistake-no-revisits = { ko-shark-subject } 같은 칸을 두 번 지나지 못합니다
mistake-no-revisits-or-start = { ko-shark-subject } 같은 칸을 두 번 지나지 못하고 출발 칸으로 돌아오지도 못합니다
mistake-revisits-count-nothing = 먹을 것이 있을 때는 같은 칸을 두 번 지나는 경로를 후보에서 뺍니다
mistake-revisit-counted-twice = 두 번 지나는 칸의 { fish }를 두 번 셉니다
mistake-eats-start-cell = { ko-shark-subject } 움직이기 전에 자기 칸의 { fish }를 먹습니다
mistake-ties-up-down-left-right = 경로가 동점일 때 상, 하, 좌, 우 순서로 고릅니다
mistake-ties-up-right-down-left = 경로가 동점일 때 상, 우, 하, 좌 순서로 고릅니다
mistake-last-tie-wins = 동점인 경로 중 마지막 것을 고릅니다
mistake-smell-one-round = { smell }가 한 라운드만 남습니다
mistake-smell-three-rounds = { smell }가 세 라운드 동안 남습니다
mistake-smell-never-fades = { smell }가 사라지지 않습니다
mistake-smell-ignored = { fish }가 { smell }가 있는 칸으로 들어갑니다
mistake-smell-on-empty-cells = { ko-shark-subject } 지나간 칸에는 빈칸이어도 { smell }가 남습니다
mistake-smell-adds-up = { smell }가 남는 시간({ $value })을 덮어쓰지 않고 기존 값에 더합니다
mistake-smell-not-refreshed = { smell }가 아직 남은 칸에서 먹으면 남는 시간({ $value })을 새로 정하지 않습니다
mistake-turns-clockwise = 길이 막힌 { fish }가 시계 방향으로 회전합니다
mistake-turns-accumulate = { fish }의 회전 각도가 돌 때마다 45°씩 커집니다
mistake-seven-directions = { fish }가 일곱 방향만 살펴봅니다
mistake-direction-not-kept = 회전해서 이동한 { fish }가 예전 방향을 그대로 가집니다
mistake-fish-ignore-shark = { fish }가 { ko-shark-subject } 있는 칸으로 들어갑니다
mistake-stuck-fish-vanishes = 이동할 수 없는 { fish }가 사라집니다
mistake-stuck-fish-turns = 이동할 수 없는 { fish }의 방향이 45° 바뀝니다({ $value })
mistake-copies-before-shark = { ko-shark-subject } 움직이기 전에 복제가 완료됩니다
mistake-copy-on-shark-lost = { ko-shark-subject } 있는 칸에는 복제된 { fish }가 생기지 않습니다
mistake-other-judges-directions = 방향 번호를 다른 채점 사이트의 순서로 읽습니다
mistake-rows-columns-swapped = 위치를 열, 행 순서로 읽습니다
mistake-leaves-grid-when-hungry = 먹을 { fish }가 없으면 { ko-shark-subject } 격자를 벗어나더라도 상, 상, 상으로 갑니다
mistake-eats-last-cell-only = { ko-shark-subject } 경로의 마지막 칸에서만 먹습니다
mistake-ties-left-up-right-down = 경로가 동점일 때 좌, 상, 우, 하 순서로 고릅니다
mistake-copies-after-move = { fish }가 이동한 뒤의 위치와 방향으로 복제됩니다
mistake-twins-read-as-one = 처음에 칸과 방향이 같은 { fish } 두 마리를 한 마리로 셉니다
mistake-twins-kept-as-one = 칸과 방향이 같은 { fish }를 집합처럼 늘 한 마리로 셉니다
mistake-shark-off-by-one = { shark }의 시작 위치가 행과 열 모두 1씩 큽니다
mistake-directions-off-by-one = 입력의 방향을 번호가 하나 큰 방향으로 읽습니다

## tail

mistake-full-team-stands = 이동 선을 가득 채운 팀이 움직이지 않습니다
mistake-full-team-stops-later-teams = 이동 선을 가득 채운 팀 다음의 팀들이 움직이지 않습니다
mistake-full-rank-shorter-way = 팀이 이동 선을 가득 채우면 순번을 가까운 쪽으로 셉니다
mistake-full-tail-ranked-2 = 팀이 이동 선을 가득 채우면 꼬리사람의 순번을 2로 셉니다
mistake-full-team-as-two = 이동 선을 가득 채운 팀에서 { $order } 순서로 꼬리사람이 먼저 보이면, 머리사람에서 곧바로 꼬리사람으로 이어 두 명짜리 팀으로 봅니다
mistake-lines-reversed = { $sides }에서 공을 던지는 줄의 순서가 거꾸로입니다
mistake-ball-reversed = { $sides }에서 공이 반대쪽 끝에서 날아옵니다
mistake-first-cell-only = { $sides }에서 공이 첫 칸만 확인합니다
mistake-short-sides = 한 변에서 공을 n - 1라운드만 던집니다
mistake-one-lap-only = 4n라운드가 지나면 공을 던지지 않습니다
mistake-second-lap-from-2 = 두 번째 바퀴부터 둘째 줄에서 시작합니다
mistake-round-4n-skipped = 각 바퀴의 마지막인 4n라운드에 공을 던지지 않습니다
mistake-throw-before-move = 팀이 이동하기 전에 공을 던집니다
mistake-miss-turns-last-team = 공이 빗나가면 마지막에 맞은 팀이 방향을 바꿉니다
mistake-no-turning = 공에 맞은 팀이 방향을 바꾸지 않습니다
mistake-all-teams-turn = 공에 맞으면 모든 팀이 방향을 바꿉니다
mistake-rank-after-turning = 순번을 꼬리사람부터, 또는 방향을 바꾼 뒤에 셉니다
mistake-rank-from-0 = 머리사람의 순번을 0으로 셉니다
mistake-rank-not-squared = 순번을 제곱하지 않습니다
mistake-everyone-scores = 공이 지나는 줄의 모든 사람이 점수를 얻습니다
mistake-head-needs-a-4 = 머리사람이 4인 칸으로만 움직여서, 이동 선이 가득 차면 멈추고 팀이 한 명 줄어듭니다
mistake-full-head-painted-over = 팀이 이동 선을 가득 채우면, 머리사람이 들어간 뒤에 꼬리사람이 있던 칸을 지워서 공이 머리사람을 그냥 지나갑니다
mistake-full-team-backwards = 이동 선을 가득 채운 팀에서 { $order } 순서로 꼬리사람이 먼저 보이면, 머리사람에서 꼬리사람 쪽으로 팀을 거꾸로 따라갑니다
mistake-full-team-both-ways = 이동 선을 가득 채운 팀을 { $order } 순서의 BFS로 머리사람에서 양쪽으로 동시에 따라갑니다
mistake-full-tail-listed-second = 이동 선을 가득 채운 팀을 탐색 순서대로 저장해서, { $order } 순서로 꼬리사람이 먼저 보이면 꼬리사람이 둘째가 됩니다
mistake-full-rank-through-tail = 팀이 이동 선을 가득 채웠을 때 { $order } 순서로 꼬리사람이 먼저 보이면, 순번을 꼬리사람 쪽으로 셉니다
mistake-team-in-reading-order = 팀의 나머지 사람(2)을 이동 선이 아니라 좌표 순서로 저장합니다
mistake-ball-stops-short = { $sides }에서 공이 줄의 마지막 칸까지 가지 못합니다
mistake-ball-starts-late = { $sides }에서 공이 줄의 첫 칸을 건너뜁니다
mistake-second-cell-only = 공이 시작 칸에서 한 칸 간 곳만 확인합니다
mistake-sides-2-and-4-swapped = 2번째 변과 4번째 변이 서로 바뀌었습니다
mistake-stays-on-side-4 = 변 번호에서 4로 나눈 나머지를 구하지 않아, 4n라운드가 지나면 계속 4번째 변에서 공을 던집니다
mistake-wrong-lap = 공을 던지는 순서가 되풀이되는 주기가 틀렸습니다({ $value })
mistake-round-4n-on-side = 각 바퀴의 마지막인 4n라운드에 4번째 변이 아니라 앞의 변({ $value })에서 공을 던집니다
mistake-later-laps-skip-first = 4n+1라운드처럼 새 바퀴가 시작하는 라운드에 공을 던지지 않습니다
mistake-throws-start-at-2 = 공이 한 라운드씩 앞서 있어서 1라운드에 둘째 행으로 던집니다
mistake-each-team-scores = 공이 사람을 맞힌 뒤에도 계속 가서, 그 줄에 있는 팀마다 맞힙니다
mistake-head-hit-no-turning = 머리사람이 공에 맞으면 팀이 방향을 바꾸지 않습니다
mistake-only-ends-swap = 방향을 바꿀 때 머리사람과 꼬리사람만 맞바꾸고, 나머지 사람의 순서는 뒤집지 않습니다
mistake-rank-by-distance = 순번을 머리사람과의 맨해튼 거리로 구합니다
mistake-rank-is-team-size = 머리사람이 아니면 누구나 꼬리사람의 순번으로 셉니다

## What a program was seen to do. It follows "Likely bug:" too.

observed-schedule = n = { $n }일 때 { $list }
observed-schedule-and-more = n = { $n }일 때 { $list }; 그 뒤에도 틀린 라운드가 있습니다
observed-throw = { $first }라운드의 공은 { $right } 가야 하는데 { $like }라운드처럼 { $way } 갑니다
observed-throws = { $first }~{ $last }라운드의 공은 { $right } 가야 하는데 { $way } 갑니다
observed-no-ball = { $first }라운드의 공은 { $right } 가야 하는데 아무도 맞히지 않습니다
observed-no-balls = { $first }~{ $last }라운드의 공은 { $right } 가야 하는데 아무도 맞히지 않습니다
ball-right-lines = { $line }행부터 { $to }행까지 오른쪽으로
ball-left-lines = { $line }행부터 { $to }행까지 왼쪽으로
ball-up-lines = { $line }열부터 { $to }열까지 위로
ball-down-lines = { $line }열부터 { $to }열까지 아래로
observed-ranks = { $size }명인 팀의 순번이 머리부터 꼬리까지 { $found } 순으로 나옵니다(올바른 값: { $right })
observed-points = { $size }명인 팀의 점수가 머리부터 꼬리까지 { $found } 순으로 나옵니다(올바른 값: { $right })
observed-turned = 팀이 방향을 바꾼 뒤의 순번이 틀립니다. { $table }
observed-full = 이동 선을 꽉 채운 팀을 읽거나 옮기거나 순번을 세는 부분이 틀립니다. { observed-winding }처음 이동한 뒤 { $table }
observed-full-turned = 이동 선을 꽉 채운 팀이 방향을 바꾸고 나면 틀립니다. { observed-winding }그다음 라운드에 { $table }
observed-winding = { $way ->
    [cw] 시계 방향으로 서 있었다면{ " " }
    [ccw] 반시계 방향으로 서 있었다면{ " " }
   *[either] { "" }
}
observed-directions = 방향 배열이나 방향 계산이 틀려 { fish }의 이동 방향이 다릅니다: { $list }
observed-swims = 방향 { $direction }에서 { $way } 쪽으로 갑니다
observed-stays = 방향 { $direction }에서 제자리에 있습니다
observed-shared = { $swims }. { shark }도 같은 배열로 움직입니다
observed-turns = 막힌 { fish }의 회전이 틀립니다: { $list }
observed-turn = 방향 { $direction } 다음에 { $right } 대신 { $way } 쪽을 봅니다
observed-ties = 동점인 경로를 { $steps } 순서로 고릅니다
observed-steps = { ko-shark-subject } 시도하는 네 방향이 { $steps }입니다
cause-throws = 공을 던지는 줄이 틀림
cause-points = 순번이나 점수가 틀림
cause-swims = { fish }의 이동 방향이 틀림
cause-reads = { fish }의 처음 방향이 틀림
cause-turns = 막힌 { fish }의 회전이 틀림
cause-steps = { shark }의 이동 방향이나 그 순서가 틀림

## The right rules.

rule-start-cell = { ko-shark-subject } 출발 칸으로 돌아오면 그 칸의 { fish }도 먹습니다. 출발 칸을 방문한 것으로 표시하지 마세요.
rule-hungry = { ko-shark-topic } 언제나 격자 안에서 세 칸을 움직입니다. 먹을 것이 없으면 그중 사전 순으로 가장 앞선 경로로 가므로, 최댓값은 -1에서 시작하세요.
rule-revisits = { ko-shark-topic } 같은 칸을 두 번 지나거나 출발 칸으로 돌아올 수 있고, { fish }는 한 번만 셉니다.
rule-eating = { ko-shark-topic } 들어간 세 칸에서만, 그리고 그 세 칸 모두에서 먹습니다.
rule-ties = 동점이면 상 < 좌 < 하 < 우의 사전 순으로 가장 앞선 경로를 고릅니다.
rule-steps = { ko-shark-topic } 상, 좌, 하, 우로만 움직이고, 동점이면 이 순서를 따릅니다.
rule-smell-lasts = { smell }는 생긴 뒤 두 라운드 동안 { fish }의 이동을 막습니다.
rule-smell-needs-meal = { fish }가 먹힌 칸에만 { smell }가 남습니다.
rule-smell-restarts = { smell }가 남아 있는 칸에서 또 먹으면 그때부터 다시 두 라운드 동안 남습니다.
rule-turning = 길이 막힌 { fish }는 45°씩 반시계 방향으로 돌며 여덟 방향을 모두 살펴보고, 이동한 방향을 새 방향으로 가집니다.
rule-blocking = { fish }는 { ko-shark-subject } 있는 칸으로 이동할 수 없습니다.
rule-stuck = 이동할 칸이 없는 { fish }는 방향을 그대로 둔 채 제자리에 있습니다.
rule-copies = 복제는 이동하기 전의 위치와 방향으로 하고, 그 칸에 무엇이 있든 라운드의 맨 끝에 완료됩니다.
rule-twins = 칸과 방향이 같은 { fish }가 여러 마리 있을 수 있고, 모두 따로 셉니다.
rule-directions = 방향 1~8은 상어 문제에서는 ← ↖ ↑ ↗ → ↘ ↓ ↙, 팩맨 문제에서는 ↑ ↖ ← ↙ ↓ ↘ → ↗입니다.
rule-positions = 위치는 행, 열 순서이고 둘 다 1부터 셉니다.
rule-full-moves = 이동 선을 가득 채운 팀도 똑같이 움직입니다. 머리사람은 꼬리사람이 비운 칸으로 들어갑니다.
rule-tracing = 팀은 이동 선을 따라 머리사람(1), 나머지 사람(2), 꼬리사람(3) 순서입니다. 꼬리사람이 머리사람 바로 옆에 있어도 마찬가지입니다.
rule-full-order = 꼬리사람이 머리사람 바로 옆에 있어도 팀은 머리사람(1), 2들, 꼬리사람(3) 순서입니다. 이동할 때 머리사람은 꼬리사람이 떠난 칸으로 들어갑니다.
rule-rank = 순번은 이동 선을 따라 머리사람부터 나머지 사람을 거쳐 꼬리사람까지 셉니다. 머리사람과 꼬리사람이 붙어 있어도 마찬가지입니다.
rule-sides = 공은 위 행부터 오른쪽으로(1번째 변), 왼쪽 열부터 위로(2), 아래 행부터 왼쪽으로(3), 오른쪽 열부터 아래로(4) 던집니다.
rule-flight = 공은 줄의 처음부터 끝까지 날아가고, 처음 만난 사람에게서 멈춥니다.
rule-laps = 한 변에서 n라운드씩 던집니다. 1라운드는 맨 위 행이고, 4n+1라운드는 다시 1라운드처럼 던집니다.
rule-move-first = 각 라운드에는 팀이 먼저 이동하고, 그다음에 공을 던집니다.
rule-team-turns = 공에 맞은 팀만 전체 순서를 뒤집습니다. 빗나가면 아무것도 바뀌지 않습니다.
rule-score = 처음 맞은 사람이 순번의 제곱만큼 점수를 얻습니다. 순번은 방향을 바꾸기 전에 머리사람을 1로 하여 셉니다.

