## What a program with each mistake does. It follows "Likely bug:".

## shark and pacman

mistake-start-cell-visited = { fishes } on the cell where { shark } starts do not count when paths are compared
mistake-stays-when-hungry = { shark } stays where it is when no path has { fishes }
mistake-repeats-path-when-hungry = { shark } repeats its last steps when no path has { fishes }
mistake-no-revisits = { shark } cannot enter a cell twice
mistake-no-revisits-or-start = { shark } can neither enter a cell twice nor return to its start
mistake-revisits-count-nothing = a path that enters a cell twice is passed over, unless there is nothing to eat
mistake-revisit-counted-twice = { fishes } in a cell that is entered twice are counted twice
mistake-eats-start-cell = { shark } eats the { fishes } on its own cell before it moves
mistake-ties-up-down-left-right = ties between paths are settled in the order up, down, left, right
mistake-ties-up-right-down-left = ties between paths are settled in the order up, right, down, left
mistake-last-tie-wins = the last of the tied paths wins
mistake-smell-one-round = a { smell } lasts one round
mistake-smell-three-rounds = a { smell } lasts three rounds
mistake-smell-never-fades = a { smell } never goes away
mistake-smell-ignored = { fishes } can move into a cell with a { smell }
mistake-smell-on-empty-cells = { shark } leaves a { smell } in every cell of its path, even an empty one
mistake-smell-adds-up = a meal adds to the { smell } timer ({ $value }) instead of setting it
mistake-smell-not-refreshed = a meal sets the { smell } timer ({ $value }) only if it was 0
mistake-turns-clockwise = blocked { fishes } turn clockwise
mistake-turns-accumulate = each turn of a { fish } is one step wider than the last
mistake-seven-directions = { fishes } try only seven directions
mistake-direction-not-kept = a { fish } that turns to move keeps its old direction
mistake-fish-ignore-shark = { fishes } can move onto { shark }
mistake-stuck-fish-vanishes = a { fish } that cannot move disappears
mistake-stuck-fish-turns = a { fish } that cannot move ends up turned by 45° ({ $value })
mistake-copies-before-shark = copies appear before { shark } moves
mistake-copy-on-shark-lost = a copy is lost if { shark } is in its cell
mistake-other-judges-directions = directions are numbered as on the other judge
mistake-rows-columns-swapped = positions are read as column, then row
mistake-leaves-grid-when-hungry = when no path has { fishes }, { shark } goes up, up, up, even off the grid
mistake-eats-last-cell-only = { shark } eats only in the last cell of its path
mistake-ties-left-up-right-down = ties between paths are settled in the order left, up, right, down
mistake-copies-after-move = { fishes } are copied after they have moved
mistake-twins-read-as-one = two { fishes } that start in the same cell and direction count as one
mistake-twins-kept-as-one = { fishes } in the same cell and direction always count as one, as in a set
mistake-shark-off-by-one = { shark } starts one row and one column too far
mistake-directions-off-by-one = each direction in the input is read as the next one

## tail

mistake-full-team-stands = a team that fills its rail does not move
mistake-full-team-stops-later-teams = after a team that fills its rail, the other teams do not move
mistake-full-rank-shorter-way = when a team fills its rail, rank is counted in the shorter direction
mistake-full-tail-ranked-2 = when a team fills its rail, its tail gets rank 2
mistake-full-team-as-two = a team that fills its rail is traced from its head straight to its tail, as a team of two, when the tail comes first in the order { $order }
mistake-lines-reversed = on { $sides }, the lines are taken in reverse order
mistake-ball-reversed = on { $sides }, the ball comes from the other end
mistake-first-cell-only = on { $sides }, the ball looks only at its first cell
mistake-short-sides = each side lasts n - 1 rounds
mistake-one-lap-only = no ball is thrown after round 4n
mistake-second-lap-from-2 = each later lap starts at the second throw
mistake-round-4n-skipped = no ball is thrown in the last round of each lap, round 4n
mistake-throw-before-move = the ball is thrown before the teams move
mistake-miss-turns-last-team = a miss turns the team that was last hit
mistake-no-turning = a team that is hit does not turn round
mistake-all-teams-turn = a hit turns every team round
mistake-rank-after-turning = rank is counted from the tail, or after the team has turned round
mistake-rank-from-0 = the head has rank 0
mistake-rank-not-squared = rank is not squared
mistake-everyone-scores = everybody on the ball's line scores
mistake-head-needs-a-4 = a head moves only onto a 4, so on a full rail it stays behind and the team loses a person
mistake-full-head-painted-over = when a team fills its rail, the tail's old cell is cleared after the head has stepped into it, so the ball passes through the head
mistake-full-team-backwards = a team that fills its rail is traced backwards, from its head through its tail, when the tail comes first in the order { $order }
mistake-full-team-both-ways = a team that fills its rail is traced both ways from its head at once, by a breadth-first search in the order { $order }
mistake-full-tail-listed-second = a team that fills its rail is listed in the order of a search, with its tail second, when the tail comes first in the order { $order }
mistake-full-rank-through-tail = when a team fills its rail, rank is counted from the head through the tail, if the tail comes first in the order { $order }
mistake-team-in-reading-order = a team's 2s are listed by row and column, not along the rail
mistake-ball-stops-short = on { $sides }, the ball stops before the last cell of its line
mistake-ball-starts-late = on { $sides }, the ball skips the first cell of its line
mistake-second-cell-only = the ball takes one step from its start, and looks only there
mistake-sides-2-and-4-swapped = sides 2 and 4 are swapped
mistake-stays-on-side-4 = after round 4n, every ball is thrown from side 4, because the side is not taken modulo 4
mistake-wrong-lap = the throws repeat after the wrong number of rounds ({ $value })
mistake-round-4n-on-side = the last round of each lap, round 4n, is thrown from an earlier side ({ $value }) and not from side 4
mistake-later-laps-skip-first = no ball is thrown in the first round of each later lap, such as round 4n+1
mistake-throws-start-at-2 = every throw is one round ahead, so round 1 uses the second row
mistake-each-team-scores = the ball goes on after a hit, and hits each team on its line
mistake-head-hit-no-turning = a team does not turn round when its head is hit
mistake-only-ends-swap = a team that turns round swaps its head and tail, but its 2s stay in their old order
mistake-rank-by-distance = rank is taken from the distance to the head across the grid
mistake-rank-is-team-size = everybody but the head gets the tail's rank

## What a program was seen to do. It follows "Likely bug:" too.

observed-schedule = with n = { $n }, { $list }
observed-schedule-and-more = with n = { $n }, { $list }; later rounds are wrong too
observed-throw = round { $first } is thrown like round { $like }, { $way }, but it should go { $right }
observed-throws = rounds { $first } to { $last } go { $way }, but they should go { $right }
observed-no-ball = the ball of round { $first } hits nobody, but it should go { $right }
observed-no-balls = the balls of rounds { $first } to { $last } hit nobody, but they should go { $right }
ball-right-lines = right along rows { $line } to { $to }
ball-left-lines = left along rows { $line } to { $to }
ball-up-lines = up columns { $line } to { $to }
ball-down-lines = down columns { $line } to { $to }
observed-ranks = from head to tail, a team of { $size } is ranked { $found }, and not { $right }
observed-points = from head to tail, a team of { $size } scores { $found }, and not { $right }
observed-turned = after a team has turned round, its ranks are wrong: { $table }
observed-full = a team that fills its rail is traced, moved or ranked wrongly. After the first move{ observed-winding }, { $table }
observed-full-turned = a team that fills its rail goes wrong once it has turned round. In the next round{ observed-winding }, { $table }
observed-winding = { $way ->
    [cw] , if it was lined up clockwise
    [ccw] , if it was lined up counter-clockwise
   *[either] { "" }
}
observed-directions = { fishes } set off the wrong way, by a slip in the direction table or in the sums on a direction: { $list }
observed-swims = direction { $direction } leads { $way }
observed-stays = direction { $direction } leads nowhere
observed-shared = { $swims }, and { shark } steps by the same table
observed-turns = a blocked { fish } turns wrongly: { $list }
observed-turn = after direction { $direction } it tries { $way } in place of { $right }
observed-ties = ties between paths are settled in the order { $steps }
observed-steps = the four steps that { shark } tries are { $steps }
cause-throws = the ball is thrown along the wrong line
cause-points = a person gets the wrong rank or points
cause-swims = a { fish } sets off the wrong way
cause-reads = a { fish } starts with the wrong direction
cause-turns = a blocked { fish } turns wrongly
cause-steps = { shark } tries the wrong steps, or in the wrong order

## The right rules.

rule-start-cell = { fishes } on the start cell count if { shark } comes back to it, so do not mark it as visited.
rule-hungry = { shark } always takes three steps inside the grid. With nothing to eat it takes the first such path in dictionary order, so start the best count at -1.
rule-revisits = { shark } may enter a cell twice or come back to its start, and each { fish } counts once.
rule-eating = { shark } eats in each of the three cells that it steps into, and nowhere else.
rule-ties = ties go to the first path in dictionary order, with up < left < down < right.
rule-steps = each step of { shark } is up, left, down or right, and ties go by that order.
rule-smell-lasts = a { smell } made in round t blocks { fishes } in rounds t+1 and t+2.
rule-smell-needs-meal = only a cell where { fishes } were eaten gets a { smell }.
rule-smell-restarts = eating in a cell that still has a { smell } restarts its two rounds.
rule-turning = a blocked { fish } turns 45° counter-clockwise at a time, tries all eight directions, and keeps the one that it moves in.
rule-blocking = a { fish } cannot move into the cell where { shark } is.
rule-stuck = a { fish } with no open direction stays where it is, facing as before.
rule-copies = { fishes } are recorded before they move. The copies appear at the very end of the round, whatever is in their cell.
rule-twins = several { fishes } can share a cell and a direction, and each one counts.
rule-directions = directions 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙ in shark, but ↑ ↖ ← ↙ ↓ ↘ → ↗ in pacman.
rule-positions = a position is its row, then its column, and both count from 1.
rule-full-moves = a team that fills its rail moves like any other: the head steps into the cell that the tail leaves.
rule-tracing = a team runs along its rail from the head (1) through the 2s to the tail (3), even if the tail is next to the head.
rule-full-order = a team runs from the head (1) through the 2s to the tail (3), even if the tail is next to the head. When it moves, the head steps into the cell that the tail leaves.
rule-rank = rank counts along the rail from the head through the 2s to the tail, even when the head touches the tail.
rule-sides = the ball goes right along rows from the top (side 1), up columns from the left (2), left along rows from the bottom (3), then down columns from the right (4).
rule-flight = the ball travels its whole line, and stops at the first person that it meets.
rule-laps = each side lasts n rounds. Round 1 goes along the top row, and round 4n+1 is thrown like round 1.
rule-move-first = in each round the teams move first, and then the ball is thrown.
rule-team-turns = the team that is hit, and only that team, reverses its whole order. A miss changes nothing.
rule-score = the first person hit scores their rank squared, counted from 1 at the head before the team turns.

