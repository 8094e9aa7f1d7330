# The English help is written on the flags themselves. `ko-help-COMMAND-FLAG` is used where it
# exists, and otherwise `ko-help-FLAG`. `-h` shows only the first paragraph.

ko-usage = 사용법
ko-arguments = 인자
ko-options = 옵션
ko-options-for-every-command = 공통 옵션
ko-marks = 점수
ko-running-programs = 프로그램 실행
ko-example = 예
ko-values = [값: { $values }]
ko-default = [기본값: { $value }]
ko-exit-codes = 종료 코드: 0 모두 통과, 1 실패한 케이스가 있음, 2 작업을 할 수 없음, 130 중단됨

ko-solve-inputs = 입력 풀기
ko-grade = 채점
ko-debug-a-solution = 풀이 디버깅
ko-build-a-test-set = 테스트 만들기
ko-benchmark = 속도 측정
ko-set-up = 설정

## Commands

ko-about-sharktail = 코딩 테스트 문제 상어(shark), 팩맨(pacman), 꼬리잡기놀이(tail)를 풀고, 채점하고, 디버깅합니다
ko-about-run = 모든 케이스를 풀어 CSV에 한 줄씩 씁니다
ko-about-solve = 제출용 풀이처럼 정답만 출력합니다

    파이프로 받으면 케이스 뒤에 빈 줄이 오는 즉시 답합니다.
ko-about-answers = 입력마다 정답 파일을 씁니다
ko-about-check = 답 파일을 정답과 비교해 채점합니다
ko-about-gen = 입력과 정답을 만듭니다. 시드가 같으면 케이스도 같습니다
ko-about-pack = 채점 사이트에 올릴 테스트를 폴더나 zip으로 묶습니다
ko-about-coverage = 테스트가 어떤 실수와 틀린 풀이를 잡아내는지 알려 줍니다
ko-about-bench = 엔진이나 내 풀이의 속도를 잽니다
ko-about-grade = 프로그램을 케이스마다 실행해 채점합니다

    Linux에서 소스 파일은 격리되어 내 파일과 네트워크에 접근하지 못합니다. 실행 파일과 --command는 --confine을 주지 않으면 내 권한으로 실행됩니다.
ko-about-hunt = 프로그램이 틀리는 작은 반례와 그 원인을 찾습니다
ko-about-trace = 게임을 한 라운드씩 다시 보여 줍니다
ko-about-mistakes = 자주 하는 실수를 trace --mistake에 쓰는 이름과 함께 보여 줍니다
ko-about-completions = 셸의 자동 완성 스크립트를 출력합니다
ko-about-man = man 페이지를 출력합니다(영어)

## Flags that several commands take

ko-help-help = 도움말을 봅니다. --help는 모든 옵션을 보여 줍니다
ko-help-version = 버전을 봅니다
ko-help-jobs = 동시에 돌릴 스레드나 프로그램의 최대 개수 [기본값: 코어 수]
ko-help-backend = 사용할 벡터 명령어
ko-help-quiet = 진행 상황과 요약을 출력하지 않습니다
ko-help-lang = 메시지와 페이지의 언어 [기본값: 시스템 언어]

    표는 이 옵션을 줄 때만 한국어가 됩니다.
ko-help-paths = 입력 파일, 폴더, 압축 파일
ko-help-file = 입력 파일. 표준 입력은 -
ko-help-bare = 문제
ko-help-problem = 모든 케이스를 이 문제로 읽습니다

    23290, 상어, 팩맨, 꼬리잡기놀이라고 써도 됩니다.
ko-help-glob = 폴더나 압축 파일에서 입력으로 쓸 파일. 예: 'case*.dat', 'big/**'

    여러 번 줄 수 있고, '!패턴'은 파일을 뺍니다. 마지막에 맞는 패턴을 따릅니다.
ko-help-files_from = 이 파일에 한 줄에 하나씩 적힌 경로도 읽습니다. 표준 입력은 -
ko-help-null = --files-from의 경로가 find -print0처럼 NUL로 끝납니다
ko-help-shard = I번째 파일부터 N개마다 하나씩만 읽습니다
ko-help-output = 표를 이 파일에 씁니다
ko-help-format = 표의 형식 [기본값: 파일 이름을 따르고, 그 밖에는 csv]
ko-help-bom = 엑셀에서 한글이 깨지지 않도록 CSV 앞에 BOM을 붙입니다
ko-help-status = 이 상태의 행만 남깁니다. 예: invalid,unreadable

    요약과 종료 코드에는 모든 케이스가 들어갑니다.
ko-help-force = 같은 종류의 이전 결과가 아닌 파일도 덮어씁니다

    이번에 읽는 입력, 정답 파일, 풀이, 제출물은 덮어쓰지 않습니다.
ko-help-clean = 새 세트에 없는 이전 케이스를 지웁니다
ko-help-ext = 정답 파일의 확장자
ko-help-count = 케이스 개수
ko-help-profile = 만들 케이스의 종류

    mixed는 제한 안의 여러 크기, small은 손으로 따라갈 만한 크기, max는 최대 크기, edge는 특이한 경우, beyond는 제한 밖입니다.
ko-help-size = 케이스의 크기나 범위. 예: n=10,m=2,k=40..60 또는 fish=3,rounds=20

ko-help-solution = 소스 파일, 실행 파일, 또는 그것들이 든 폴더나 압축 파일
ko-help-command = 파일 대신 실행할 명령
ko-help-time_limit = 케이스당 CPU 시간. 모든 언어에 똑같이 적용됩니다 [기본값: 채점 사이트의 제한]
ko-help-memory_limit = 메모리. 모든 언어에 똑같이 적용됩니다 [기본값: 채점 사이트의 제한]
ko-help-python = 사용할 Python [기본값: pypy3, 비정상 종료하면 python3]
ko-help-confine = 소스 파일뿐 아니라 실행 파일과 --command도 격리합니다
ko-help-no_confine = 모든 프로그램을 내 권한으로 실행합니다
ko-help-style = 프로그램이 케이스를 받는 방식 [기본값: 실행해 보고 판단]

    boj는 한 번에 케이스 하나를 읽고 답만 출력합니다. swea는 T와 케이스 T개를 읽고 "#1 42"처럼 출력합니다.

ko-help-class = 학생마다 항목이 하나씩 든 폴더나 압축 파일. 예: Moodle에서 받은 것
ko-help-points = 하위 폴더별 배점. 예: small=30,large=70
ko-help-all_or_nothing = 그룹의 모든 케이스를 통과해야 그 그룹의 점수를 줍니다
ko-help-float_tolerance = --problem other에서 허용할 절대 오차 또는 상대 오차
ko-help-summary = 풀이나 학생마다 한 줄씩인 점수표도 씁니다
ko-help-html = 결과를 담은 페이지도 씁니다
ko-help-feedback = 학생마다 페이지를 하나씩 이 폴더에 씁니다
ko-help-reveal = 피드백에서 케이스를 보여 줘도 되는 그룹
ko-help-names = moodle, canvas, blackboard, plain, 또는 'hw_{"{"}id{"}"}_{"{"}name{"}"}.c' 같은 패턴

    패턴에는 {"{"}name{"}"}, {"{"}id{"}"}, {"{"}file{"}"}, *를 쓸 수 있습니다. 이 옵션이 없으면 모든 항목에 맞는 형식을 고릅니다.
ko-help-roster = Moodle의 채점 워크시트, Canvas의 성적부, 또는 이름과 학번이 있는 표
ko-help-upload = 성적을 채운 명단도 씁니다
ko-help-column = 명단에서 성적을 쓸 열
ko-help-overrides = 직접 정할 점수. 학번이나 이름, 점수(백분율), 사유가 있는 표
ko-help-student = 이 학생만 채점하고, 반 전체의 보고서는 그대로 둡니다

## Flags of one command

ko-help-run-details = 케이스의 크기를 열로 덧붙입니다
ko-help-answers-force = 내용이 틀린 정답 파일도 덮어씁니다

    입력, 소스 코드, 텍스트가 아닌 파일은 덮어쓰지 않습니다.
ko-help-answers-out_dir = 이 폴더의 같은 상대 경로에 씁니다. 압축 파일에는 꼭 필요합니다
ko-help-answers-numbered = SWEA처럼 번호를 붙입니다: #1 42
ko-help-answers-reference = --problem other에서 출력을 정답으로 삼을 풀이
ko-help-check-outputs = 입력 옆의 파일 대신 이 폴더나 압축 파일의 답 파일을 채점합니다
ko-help-check-strict = 입력이 채점 사이트에 올릴 수 있는 형식인지도 검사합니다

    제한 안의 크기, 파일당 케이스 하나, 공백 한 칸, LF, 마지막 줄바꿈이 필요합니다.
ko-help-check-inputs_only = 입력만 검사합니다. 정답 파일은 없어도 됩니다
ko-help-gen-output = 0001.in, 0001.out 등을 쓸 폴더. 입력만 출력하려면 -
ko-help-gen-seed = 케이스를 정하는 시드 [기본값: 무작위로 골라 알려 줌]
ko-help-gen-suite = grade와 hunt가 쓰는 내장 케이스를 내보냅니다
ko-help-gen-force = 이름이 같은 파일을 덮어씁니다
ko-help-pack-output = 만들 폴더나 .zip
ko-help-pack-layout = 올릴 채점 시스템
ko-help-pack-smallest = 그룹마다 같은 실수를 모두 잡는 적은 수의 케이스만 남깁니다
ko-help-pack-force = { ko-help-gen-force }
ko-help-pack-solution = { ko-help-coverage-solution }
ko-help-pack-time_limit = 설정 파일과 -s에 쓸 케이스당 CPU 시간 [기본값: 채점 사이트의 제한]
ko-help-pack-memory_limit = 설정 파일과 -s에 쓸 메모리 [기본값: 채점 사이트의 제한]
ko-help-coverage-solution = 테스트가 잡아내야 하는 틀린 풀이, 또는 그런 풀이가 든 폴더
ko-help-bench-paths = { ko-help-paths } [기본값: 새로 만든 케이스]
ko-help-bench-solution = 엔진 대신 속도를 잴 프로그램, 또는 프로그램이 든 폴더
ko-help-bench-sweep = 이 크기들에서 시간이 어떻게 늘어나는지 봅니다. 예: k=10,100,1000
ko-help-bench-baseline = 이전 측정의 표와 비교하고, 느려졌으면 종료 코드 1로 끝납니다

    비교할 수 없거나 측정 잡음과 구별되지 않으면 2로 끝납니다.
ko-help-bench-tolerance = 이전 측정보다 몇 퍼센트까지 느려도 되는지
ko-help-bench-repeats = 예열 뒤에 측정할 횟수 [기본값: 5, 풀이는 9 이상]
ko-help-bench-count = 만들 케이스 개수

    기본값은 게임마다 5000개, 크기마다 256개, 풀이를 잴 때는 5개입니다.
ko-help-grade-paths = { ko-help-paths } [기본값: --problem의 내장 케이스]
ko-help-grade-include_beyond = 채점 사이트의 제한을 넘는 케이스도 실행해 점수에 넣습니다
ko-help-grade-max_timeouts = 시간 초과가 이만큼 나면 남은 케이스를 건너뜁니다. 0은 끝까지 실행 [기본값: 3, --class에서는 0]
ko-help-grade-explain = 틀린 풀이마다 반례와 원인을 찾아 힌트로 줍니다
ko-help-grade-cache = 실행 결과를 이 폴더에 저장해, 다시 채점할 때 바뀐 것만 실행합니다
ko-help-hunt-path = 소스 파일이나 실행 파일
ko-help-hunt-solution = { ko-help-hunt-path }. grade와 같은 표기입니다
ko-help-hunt-problem = 이 프로그램이 푸는 문제

    23290, 상어, 팩맨, 꼬리잡기놀이라고 써도 됩니다.
ko-help-hunt-output = 반례를 이 파일에 씁니다. 다시 실행하면 이 반례부터 확인합니다
ko-help-hunt-html = 진단과 반례, 게임 다시 보기를 담은 페이지도 씁니다
ko-help-hunt-seconds = 반례를 찾을 시간(초)

    내장 케이스는 항상 끝까지 실행합니다. 컴퓨터가 바쁘면 최대 여섯 배까지 걸립니다.
ko-help-hunt-seed = 새로 만들 케이스를 정하는 시드
ko-help-trace-case = 파일의 몇 번째 케이스인지
ko-help-trace-rounds = 볼 라운드. 예: 7, 3-5, 990- [기본값: 전부]
ko-help-trace-mistake = 이 실수를 한 프로그램의 게임을 나란히 보여 줍니다
ko-help-trace-html = 글 대신 브라우저에서 재생할 수 있는 페이지를 씁니다
ko-help-completions-shell = 자동 완성을 쓸 셸
ko-help-man-command = 페이지를 볼 명령 [기본값: 명령 목록]
