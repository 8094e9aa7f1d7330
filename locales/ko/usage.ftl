## A command line that cannot be read

UsageHelp = { $cause }
    도움말: { $command } -h
MissingFlags = { $flags } 인자가 필요합니다
MissingValue = { $flag } 옵션에는 값이 필요합니다
BadValue = { $flag }에 쓸 수 없는 값입니다: "{ $value }"
UnknownArgument = 이 명령에 없는 옵션이나 인자입니다: "{ $argument }"
FlagTwice = { $flag } 옵션은 한 번만 줄 수 있습니다
FlagsConflict = 함께 쓸 수 없습니다: { $flag }, { $others }
ArgumentNotText = 글자로 읽을 수 없는 인자가 있습니다
did-you-mean = 비슷한 이름: { $similar }
choices = { $values } 중에서 고르세요
expected-whole-number = 음수가 아닌 정수를 쓰세요
expected-above-0 = 1 이상의 정수를 쓰세요
number-too-large = 수가 너무 큽니다
expected-points = 폴더 이름과 배점을 쓰세요. 예: large=70
expected-size = 크기나 범위를 쓰세요. 예: n=10, k=40..60
expected-sweep = 크기의 이름과 1 이상의 값들을 쓰세요. 예: k=10,100,1000
expected-tolerance = 0 이상 1 미만의 수를 쓰세요. 예: 1e-6
expected-percent = 백분율을 쓰세요. 예: 10
expected-shard = I/N 형식으로 쓰세요. I는 1 이상 N 이하입니다. 예: 2/8
expected-extension = 글자나 숫자만 쓰세요. 예: ans
expected-seconds = 0.001 이상 1000000 이하의 초를 쓰세요. 예: 2, 0.5
expected-rounds = 1 이상의 라운드나 범위를 쓰세요. 예: 7, 3-5, 990-
expected-naming = moodle, canvas, blackboard, plain 중 하나나, {"{"}name{"}"} 또는 {"{"}id{"}"}가 든 패턴을 쓰세요. {"{"}file{"}"}, *도 쓸 수 있습니다. 예: 'hw_{"{"}id{"}"}_{"{"}name{"}"}.c'
pattern-has-slash = 패턴은 맨 위 항목의 이름이므로 /는 끝에만 올 수 있습니다
