## The replay, on the terminal and as a page

replay-title = { problem-name }: { $file }, case { $case }
replay-answer = The answer is { $answer }.
replay-final-answer = After the last round, { $round }, the answer is { $answer }.
replay-mistake = The mistake: { $symptom }.
replay-parting = With it the answer would be { $answer }; the games first differ in round { $round }.
replay-parting-at-start = With it the answer would be { $answer }; the games differ from the start.
replay-no-parting = With it, every position of this game would be just the same.
replay-rule = Rule: { $rule }
ReplayTooLong = only { $count } rounds fit; choose others with --rounds
NoSuchRound = there is no round { $round }: the game has { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
NoSuchCase = there is no case { $case }: the file has { $count ->
    [one] 1 case
   *[other] { $count } cases
}
NoSuchMistake = { problem-name } has no mistake called { $name }; `sharktail mistakes { $problem }` lists them
NoSuchForm = { problem-name } has no mistake called { $name }; try { $list }
wrote-page = wrote { $file }; open it in a browser
right-rules = right rules
round-heading = Round { $round }
scene-start = start

## shark

fish-total = { fishes }: { $count }
fish-move = the { fishes } move
fish-move-some-stuck = the { fishes } move; { $count } cannot
group-moves = { $count } at { $from } facing { $facing }: goes to { $to }
group-turns = { $count } at { $from } facing { $facing }: blocked by { $obstacles }; turns to { $direction } and goes to { $to }
group-stuck = { $count } at { $from } facing { $facing }: blocked all round by { $obstacles }
edge = the edge
shark-stays = { shark } stays
shark-moves = { shark } goes { $steps } and eats { $count }
path-wins = This path counts { $count }. The next best ({ $rival }) counts { $other }.
path-ties = This path counts { $count }, and so does another ({ $rival }). Ties go by the order { $order }.
smell-fades = The { smell } at { $cells } is gone.
copies-appear = copies appear where the { fishes } were before they moved: +{ $count }
legend-shark = ↗2 two { fishes } facing ↗   @ { shark }   (1) its first step   ~2 a { smell } that blocks two more moves
key-fish = { fishes } and their number; the point is the way that they face
key-move = a move, from where and how they faced before; a bend is a turn
key-copy = has new copies
key-eaten = eaten
key-shark = { shark } and its path
key-rival = the next best path
key-blocked = blocked: by the edge, { shark } or a { smell }
key-smell = a { smell }, with the moves that it still blocks

## tail

score-total = score: { $score }
teams-move = the teams move
no-ball = no ball is thrown
ball-right = right along row { $line }
ball-left = left along row { $line }
ball-up = up column { $line }
ball-down = down column { $line }
ball-misses = the ball goes { $way } and misses
ball-hits = the ball goes { $way } and hits { $hits }
hit = team { $team } at rank { $rank }: +{ $points }
teams-turn = { $count ->
    [one] team { $teams } turns
   *[other] teams { $teams } turn
} round: head and tail swap
nobody-turns = no team turns
legend-tail = A1 the head of team A   A2 the next person   + free rail   > the ball   [A2] the person hit
key-head = a head, with its team; the point is the way that it faces
key-person = a person and their rank
key-rail = a rail
key-ball = the ball

## The player

lead-first-difference = The first difference is in round { $round }.
lead-from-start = The two games differ from the start.
lead-no-difference = There is no difference: the two games are the same in every round.
lead-rounds = This page holds rounds { $first } to { $last } of { $all }.
own-game = your program
player-parting = Show it
player-copy = Copy
player-copied = Copied
key-differs = differs from the right game
player-back = Step back
player-forward = Step forward
player-play = Play
player-pause = Pause
player-step = Step
player-round = Round
player-keys = Keys: ← → a step, ↑ ↓ a round, Home and End, Space to play.
needs-script = This page needs JavaScript.
path-ties-last = This path counts { $count }, and so does an earlier one ({ $rival }), which should have won.

