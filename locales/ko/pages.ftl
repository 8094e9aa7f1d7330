## The gradebook. Every message that starts with book- is given to its script.

verdict-on = { $case }에서 { $verdict }
answer-and-found = 정답은 { $answer }, 출력은 { $found }
book-title = 채점표
book-partial = 일부만 채점됨: 모든 케이스를 실행하기 전에 채점이 중단되었습니다.
book-scores = 점수 분포
book-causes = 원인
book-marks = 성적
book-help = 열 제목을 누르면 정렬하고, 이름이나 결과를 누르면 자세히 보여 줍니다. 표 안에서는 화살표 키로 움직이고 Enter 키로 고릅니다.
book-every-case = 모든 케이스
book-details = 자세히
book-student = 학생
book-solution = 풀이
book-id = 번호
book-tool = 실행 도구
book-verdicts = 결과
book-passed = 통과
book-score = 점수
book-slowest = 최대 시간
book-memory = 메모리
book-cause = 원인
book-first-failure = 첫 실패
book-failures = 실패 수
book-most-failed = 가장 많이 틀린 케이스:
book-no-score = 점수 없음
book-nobody-failed = 틀린 사람이 없습니다.
book-input = 입력
book-answer = 정답
book-output = 출력
book-note = 비고
book-hint = 힌트
book-nothing = (없음)
book-close = 닫기

## A student's page

feedback-title = { $name } 님의 채점 결과
feedback-score = 점수:
feedback-tool = 실행 도구: { $tool }
feedback-cases = 케이스
feedback-passed = { $total }개 중 { $passed }개 통과
feedback-points = { $worth }점 중 { $earned }점
feedback-output = 내 출력
feedback-lost = 케이스 { $total }개 중 { $failed }개를 통과하지 못했습니다. 아래에 무슨 일이 있었는지와 해 볼 것이 있습니다.
feedback-ungraded = 채점할 수 있는 것이 없습니다. 과제에서 요구한 대로 파일을 제출하거나 담당자에게 문의하세요.
feedback-key = 결과의 뜻
rule-cases = 모든 케이스의 배점은 같습니다.
rule-points = 그룹의 배점은 그 그룹의 케이스에 똑같이 나뉩니다.
rule-all-or-nothing = 그룹의 케이스를 모두 통과해야 그 그룹의 점수를 받습니다.
score-is-a-share = 점수는 전체 배점 중 얻은 점수의 백분율이며, 버림합니다.
allowed-error = 절대 오차나 상대 오차는 { $error }까지 허용합니다.
key-AC = 맞았습니다.
key-WA = 틀렸습니다. 프로그램은 끝났지만 출력이 정답이 아닙니다. 규칙을 다시 읽고, 답만 출력하는지 확인하고, 가장 작은 입력과 가장 큰 입력을 넣어 보세요.
key-TLE = 시간 초과입니다. 프로그램이 제한 시간 안에 끝나지 않았습니다. 끝나지 않는 반복문이 있는지 찾고, 가장 큰 입력으로 시간을 재 보세요.
key-MLE = 메모리 초과입니다. 계속 커지는 목록이나 끝나지 않는 재귀가 있는지 찾아보세요.
key-OLE = 출력 초과입니다. 디버그 출력을 지우고, 계속 출력하는 반복문이 있는지 찾아보세요.
key-RE = 런타임 에러입니다. 프로그램이 비정상 종료했거나 종료 코드가 0이 아닙니다. 배열의 크기와 인덱스를 확인하고, 가장 큰 입력을 넣어 보세요.
key-CE = 컴파일 오류입니다. 빌드하지 못해서 어느 케이스도 실행하지 않았습니다. 위의 첫 오류를 고치고, 파일을 모두 제출했는지 확인하세요.
key-match = 답이 맞습니다.
key-differ = 답이 정답과 다릅니다. 답 파일이 맞는 입력의 것인지 확인하고 그 케이스를 다시 풀어 보세요.
key-missing = 이 케이스의 답을 찾지 못했습니다. 입력마다 같은 이름의 답 파일을 하나씩 제출하세요.
key-skipped = 실행하지 않은 케이스입니다. 시간 초과가 너무 많아서라면 틀린 것으로 치고, 그 밖에는 점수에 넣지 않습니다.
key-invalid = 테스트가 잘못되어 점수에 넣지 않습니다.
key-unreadable = 테스트를 읽지 못해 점수에 넣지 않습니다.
key-error = 채점기의 오류이며 제출한 코드의 잘못이 아닙니다. 담당자에게 재채점을 요청하세요.

## The notes of check

no-answer-file = 답 파일이 없습니다: { $file }
answer-not-text = 답 파일이 텍스트가 아닙니다
answer-empty = 답 파일이 비어 있습니다
answer-ends-early = 이 케이스의 답이 나오기 전에 답 파일이 끝납니다
answer-after-gap = 앞에 읽지 못한 줄이 있어서 답과 짝지을 수 없습니다
answer-misnumbered = 번호가 #{ $number }이어야 하는데 { $label }입니다
answer-extra = 마지막 답 뒤에 값이 더 있습니다("{ $first }"부터)
unfit-beyond = 문제의 제한을 벗어납니다: { $limit }
unfit-not-alone = 채점용 입력에는 케이스 하나만 있어야 합니다. 케이스 수와 여러 케이스는 input.txt에만 쓸 수 있습니다
unfit-not-plain = UTF-16이거나 군더더기가 있습니다. 채점용 입력은 케이스만 담은 ASCII 텍스트여야 합니다
unfit-final-newline = 마지막 줄바꿈이 없습니다
unfit-carriage-return = 줄은 CR이나 CRLF가 아니라 LF로 끝나야 합니다
unfit-byte-order-mark = BOM이 있습니다
unfit-trailing-text = 케이스 뒤에 다른 내용이 있습니다
unfit-spacing = 한 줄에는 공백 하나로 구분한 숫자만 있어야 합니다
file-and-case = { $file }, { $case }번째 케이스

## Errors that stop a command

label-error = 오류:
label-warning = 경고:

excerpt-cut = 생략: 전체 { $bytes }바이트
