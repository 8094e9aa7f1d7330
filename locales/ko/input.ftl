## What is wrong with an input. The English is in src/engine/wording.rs, since the library prints it too.

ko-on-line = { $line }번째 줄: { $cause }
ko-unread-lines = { $first }~{ $last }번째 줄은 다음 케이스의 시작을 알 수 없어 읽지 않았습니다. 이 오류를 고치거나 케이스 사이에 빈 줄을 넣으세요
ko-unreadable = 읽을 수 없습니다({ $cause })
ko-no-case = 파일에 케이스가 없습니다
ko-several-cases = 케이스가 하나가 아니라 { $count }개입니다
ko-binary = 바이너리 파일이거나 BOM이 없는 UTF-16입니다. UTF-8로 저장하세요
ko-line-too-long = 한 줄이 1 MiB 제한보다 길어서 파일의 나머지를 읽지 않았습니다
ko-case-too-large = 케이스 하나가 32 MiB 제한보다 큽니다
ko-wrong-case-count = 적힌 케이스 수는 { $written }개인데 실제로는 { $found }개입니다
ko-text-and-numbers = 글자와 숫자가 한 줄에 있습니다. 숫자는 따로 한 줄에 쓰세요
ko-stray-numbers = 어느 케이스에도 속하지 않는 숫자가 있습니다
ko-no-header = 숫자가 { $found }개인데, { $problem }케이스의 첫 줄에는 { $wanted }개가 있어야 합니다
ko-size-too-small = 크기가 너무 작습니다
ko-ends-before = { $line } 정보가 나오기 전에 입력이 끝났습니다
ko-text-in-place-of = { $line } 정보에 숫자가 아닌 값이 있습니다
ko-wrong-value-count = { $line } 정보에는 값이 { $wanted }개 있어야 하는데 { $found }개입니다
ko-extra-row = 격자의 행이 하나 더 있습니다
ko-numbers-left-over = 케이스 뒤에 숫자가 남습니다
ko-or-broken-case = 아니면 잘못된 케이스의 시작입니다({ $error })
ko-out-of-range = { $name } 값은 { $least } 이상 { $most } 이하여야 하는데 { $written }입니다
ko-too-many-moves = m × k가 { $limit } 제한을 넘습니다
ko-bad-grid-value = { $cell }의 값이 0~4가 아닙니다
ko-wrong-team-count = m은 { $written }인데 격자의 머리사람은 { $heads }명입니다
ko-lone-rail = { $cell }의 이동 선이 어디에도 이어지지 않습니다
ko-open-rail = 이동 선이 { $cell }에서 끊깁니다. 이동 선은 끝이 이어져 있어야 합니다
ko-branching-rail = { $cell }에 이웃한 이동 선이 { $count }칸입니다. 이동 선은 갈라지거나 서로 닿을 수 없습니다
ko-no-head = { $cell }의 팀에 머리사람이 없습니다
ko-no-tail = { $cell }의 팀에 꼬리사람이 없습니다
ko-two-heads = 한 이동 선에 머리사람이 둘 있습니다({ $first }, { $second })
ko-team-out-of-order = { $head }의 팀은 1, 2…, 3 순서여야 하는데 { $cell }에서 어긋납니다

ko-position = { $row }행 { $column }열
ko-row = 행
ko-column = 열
ko-direction = 방향
ko-fish-line = { $number }번째 물고기(전체 { $of }마리)
ko-shark-line = 상어의 위치
ko-monster-line = { $number }번째 몬스터(전체 { $of }마리)
ko-pacman-line = 팩맨의 위치
ko-grid-line = 격자의 { $number }번째 행(전체 { $of }행)
ko-size-may-be-small = { $size } 값이 너무 작은 것 같습니다
ko-size-may-be-large = { $size } 값이 너무 큰 것 같습니다

ko-under = { $name } 값이 { $limit }보다 작습니다
ko-over = { $name } 값이 { $limit }보다 큽니다
ko-population = 물고기가 1,000,000마리를 넘습니다
ko-small-team = 세 명이 안 되는 팀이 있습니다
ko-rail-without-team = 팀이 없는 이동 선이 있습니다

ko-skipped-text = { $line }번째 줄부터 글자가 있는 줄 { $count }개를 건너뛰었습니다
ko-skipped-answer = { $line }번째 줄에 적힌 답을 건너뛰었습니다
ko-noted-answer-differs = { $line }번째 줄에 적힌 답({ $noted })이 정답({ $answer })과 다릅니다
