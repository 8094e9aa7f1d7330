## Notes on a run

no-answer-found = 이 케이스의 답을 찾지 못했습니다
ambiguous-answer = 답일 수 있는 파일이 여럿이고 내용이 서로 다릅니다: { $files }
given-up = 시간 초과가 { $count ->
   *[other] { $count }
}번 나서 실행하지 않았습니다. --max-timeouts 0을 주면 모두 실행합니다
given-up-for-student = 시간 초과가 너무 많아 실행하지 않았습니다
beyond-not-run = 문제의 제한을 벗어납니다({ $limit }). --include-beyond를 주면 실행합니다
output-too-long = 출력이 1 MiB를 넘습니다
files-too-large = 파일을 { $limit } MiB보다 많이 썼습니다
over-memory = 메모리를 { $limit } MB보다 많이 썼습니다
over-time = CPU 시간이 { $seconds }초를 넘었습니다
asleep = { $seconds }초가 지나도 대기 중이었습니다
killed-by = { $signal } 시그널로 종료되었습니다
exit-code = 종료 코드 { $code }
right-but-exit-code = 답은 맞지만 종료 코드가 { $code }입니다. `int main`의 `return 0`처럼 0으로 끝내세요
right-but-fails = 답은 맞지만 종료 코드가 0이 아닙니다. `int main`의 `return 0`처럼 0으로 끝내세요
forbidden = 채점기가 금지한 동작을 시도했습니다. 프로그램은 네트워크를 쓸 수 없고, 자기 파일만 쓸 수 있습니다
forbidden-file = 채점기가 { $file } 파일의 사용을 금지했습니다. 파일은 현재 폴더와 TMPDIR에만 둘 수 있습니다
no-output = 아무것도 출력하지 않았습니다
wrote-file-instead = 아무것도 출력하지 않고 { $file } 파일에 썼습니다. 채점기는 표준 출력만 읽습니다
debug-prints = 정답이 다른 출력과 섞여 있습니다. 디버그 출력을 지우세요
token-count = 값을 { $wanted ->
   *[other] { $wanted }
}개가 아니라 { $found ->
   *[other] { $found }
}개 출력했습니다
no-numbered-line = #{ $number } 형식으로 시작하는 줄이 출력에 없습니다
in-group = 이 실행에는 케이스가 { $count }개 있었습니다
too-many-processes = 프로세스를 64개보다, 또는 스레드를 1,024개보다 많이 만들었습니다
borderline = 제한에 가까움: { $milliseconds } ms가 걸려 단독으로 다시 실행했습니다
second-tool = { $first }에서 오류가 나서 { $second }에서 실행했습니다
line = { $number }번째 줄
line-of = { $file }의 { $number }번째 줄
swea-style = SWEA 방식
with-helpers = { $files } 포함
class-found = { $place }에서 학생 { $count }명을 찾았습니다(--names { $names })
upload-column = 업로드 파일의 { $column } 열에 { $maximum } 만점으로 성적을 넣습니다
removed-pages = 이제 반에 없는 학생의 페이지 { $count }개를 지웠습니다
compiler-stopped = 컴파일러의 시간이나 메모리가 모자랐습니다
compiler-out-of-room = 컴파일러가 임시 폴더의 한도보다 많은 파일을 썼습니다
source-too-large = 소스가 16 MiB 제한보다 큽니다
bad-notebook = 노트북이 셀 목록이 있는 올바른 JSON이 아닙니다
no-main-class = main 메서드가 있는 클래스가 없습니다
names-supplied-file = 소스에 파일 이름({ $file })이 있습니다. 여기서는 각 케이스를 그 파일로도 주지만, 채점 사이트는 표준 입력만 줍니다
names-missing-file = 소스에 파일 이름({ $file })이 있습니다. 여기서는 그 파일을 줄 수 없고, 채점 사이트도 표준 입력만 줍니다

## Hints

hint-interrupted = 일부만 채점됨: 채점이 중단되었습니다
hint-best-of = 프로그램 { $count }개 중 가장 좋은 것
hint-fixed = 담당자가 점수를 { $percent }%로 정했습니다: { $reason }
hint-off-roster = 이 제출물은 명단의 어느 학생과도 맞지 않습니다
absent = 제출물을 찾지 못했습니다
hint-unsupported = { $file } 파일은 실행하지 않았습니다. 확장자나 언어가 { $languages } 중 어느 것도 아닙니다
hint-opens-file = { $file } 파일을 읽습니다. 채점 사이트는 표준 입력만 주므로 표준 입력을 읽도록 고치세요
hint-failures = { $verdict } { $count }개: { $cause }
hint-elsewhere = 테스트에 없는 입력에서: { $cause }
hint-extra-output = 답 말고 다른 것도 출력하고, 그 안에 정답도 없습니다. 디버그 출력을 지운 다음 버그를 찾으세요
hint-unknown = 원인을 찾지 못했습니다
hint-given-up = 건너뜀 { $count }개: 시간 초과 때문에 실행하지 않았습니다
hint-crash = 런타임 에러: { $line }
hint-crash-for-student = 런타임 에러: { $error }
hint-stopped = 중단될 때 실행 중이던 곳: { $line }
hint-likely = 유력한 버그: { $symptom } [{ $names }]
hint-leftover = 앞 케이스의 상태가 남아 있습니다
hint-not-your-fault = 채점하지 못했습니다. 제출한 코드의 잘못이 아닙니다
error-at = { $line }에서 { $error }
an-error = 오류
undefined-behaviour = 정의되지 않은 동작
tool-executable = 실행 파일
tool-command = 명령
only-when = { $clauses }만 { $verdict ->
    [RE] 런타임 에러가 납니다
    [TLE] 평소보다 훨씬 오래 걸립니다
    [MLE] 메모리가 모자랍니다
   *[WA] 틀립니다
}
both = { $first }, 그중에서도 { $second }
condition-counts = { $condition }(그런 케이스 { $with }개 중 { $failures }개가 실패했고, 나머지 { $without }개는 모두 정상)
too-large-to-grade = 채점하지 않음: 압축을 풀면 256 MiB나 파일 20,000개를 넘습니다
empty-hand-in = 채점할 것이 없음: 제출물이 비어 있습니다
nothing-usable = 채점할 파일이 없습니다: { $files }
and-more = { $list } 외 { $count }개

## Causes, by which the gradebook groups students

cause-ungradable = 채점할 것이 없음
cause-compile = 컴파일 오류
cause-not-judged = 채점하지 못함
cause-debug-prints = 디버그 출력
cause-exit-code = 답은 맞지만 종료 코드가 0이 아님
cause-forbidden = 채점기가 금지한 동작을 시도함
cause-opens-file = 표준 입력 대신 파일을 읽음
cause-unknown = { $verdict }, 원인 모름

