# What a batch that goes well says. This file is parsed on its own, so it can name no other message.

cases = 케이스 { $count }개
files = 파일 { $count }개
summary = { $files }, { $cases }{ $counts } ({ $seconds }초, 초당 { $rate }개)
passed-over = 다른 파일 { $count }개는 건너뛰었습니다
passed-over-such-as = { $files }. 예: { $file } (다른 이름은 --glob으로 고르세요)
readme-holds-case = { $file }에 케이스가 있습니다. 풀려면 그 파일을 직접 지정하세요.
more-failures = ... 외 { $count }개
score = 점수: { $right }/{ $all } ({ $percent }%)
progress = { $unit } { $done } { $detail } 남은 시간 { $time }
unit-files = 파일
unit-cases = 케이스
unit-runs = 실행
unit-solutions = 풀이
