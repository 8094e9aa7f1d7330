# What a batch that goes well says. This file is parsed on its own, so it can name no other message.

cases = 케이스 { $count }개
files = 파일 { $count }개
summary = { $files }, { $cases }{ $counts } ({ $seconds }초, 초당 { $rate }개)
passed-over = 다른 파일 { $count }개는 건너뛰었습니다
passed-over-such-as = { $files }. 예: { $file } (읽으려면 직접 지정하거나 --glob을 쓰세요)
readme-holds-case = { $file }에 케이스가 있습니다. 풀려면 그 파일을 직접 지정하세요.
more-failures = ... 외 { $count }개
score = 점수: { $right }/{ $all } ({ $percent }%)
progress = { $unit } { $done } { $detail } 남은 시간 { $time }
unit-files = 파일
unit-cases = 케이스
unit-runs = 실행
unit-solutions = 풀이
wrote-set = { $problem ->
    [shark] 상어
    [pacman] 팩맨
    [tail] 꼬리잡기놀이
   *[other] { $problem }
} 케이스 { $count }개와 정답을 { $folder }에 썼습니다 ({ $origin })
from-suite = 내장 케이스
from-seed = 시드 { $seed }
removed-files = 이전 세트의 파일 { $count }개를 지웠습니다
kept-backup = 이전 { $file } 파일은 내용이 달라서 { $backup } 이름으로 남겨 두었습니다
packed = { $cases } 중 { $kept }개를 { $place }에 묶었습니다
count-of = { $what ->
    [shark] 상어
    [pacman] 팩맨
    [tail] 꼬리잡기놀이
   *[other] { $what }
} { $count }개
status-ok = 정상
status-beyond = 제한 초과
status-match = 일치
status-written = 새로 씀
status-unchanged = 그대로
status-differ = 불일치
status-missing = 답 없음
status-kept = 덮어쓰지 않음
status-skipped = 건너뜀
status-invalid = 잘못된 입력
status-unreadable = 읽지 못함
status-unwritable = 쓰지 못함
status-error = 채점 오류
