## The gradebook. Every message that starts with book- is given to its script.

verdict-on = { $case }에서 { $verdict }
answer-and-found = 정답은 { $answer }, 출력은 { $found }
book-title = 채점표
book-partial = 일부만 채점됨: 모든 케이스를 실행하기 전에 채점이 중단되었습니다.
book-scores = 점수 분포
book-causes = 원인
book-marks = 성적
book-help = 열 제목을 누르면 정렬하고, 이름이나 결과를 누르면 자세히 보여 줍니다.
book-every-case = 모든 케이스
book-details = 자세히
book-student = 학생
book-solution = 풀이
book-id = 학번
book-tool = 실행 도구
book-verdicts = 결과
book-passed = 통과
book-score = 점수
book-slowest = 최대 시간
book-memory = 메모리
book-cause = 원인
book-first-failure = 첫 실패
book-failures = 실패 수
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
