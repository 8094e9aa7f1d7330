//! Solves one tail case, rightly or with the named mistakes.
//!
//! Usage: `tail [MISTAKE...] < CASE`

use std::collections::VecDeque;

struct Bugs(Vec<String>);

impl Bugs {
    fn has(&self, name: &str) -> bool {
        self.0.iter().any(|bug| bug == name)
    }

    fn parameter(&self, family: &str) -> Option<&str> {
        self.0.iter().find_map(|bug| bug.strip_prefix(family)?.strip_prefix(':'))
    }

    fn on_side(&self, family: &str, side: usize) -> bool {
        self.parameter(family).is_some_and(|sides| sides.contains(&(side + 1).to_string()))
    }
}

struct Field {
    n: usize,
    grid: Vec<usize>,
}

struct Team {
    people: Vec<usize>,
    is_full: bool,
}

impl Field {
    /// The rail cells beside `p`, in an order such as `udlr`.
    fn links(&self, p: usize, order: &str) -> Vec<usize> {
        let n = self.n;
        let beside = |letter| match letter {
            'u' => (p >= n).then(|| p - n),
            'd' => (p / n < n - 1).then(|| p + n),
            'l' => (p % n > 0).then(|| p - 1),
            _ => (p % n < n - 1).then(|| p + 1),
        };
        order.chars().filter_map(beside).filter(|&q| self.grid[q] != 0).collect()
    }

    /// Depth first. It goes on from the tail only if `passes_tail`, and with `one_way` it never
    /// comes back to try another neighbour.
    fn follow(&self, list: &mut Vec<usize>, order: &str, passes_tail: bool, one_way: bool) {
        let p = list[list.len() - 1];
        for q in self.links(p, order) {
            if self.grid[q] != 4 && !list.contains(&q) {
                list.push(q);
                if self.grid[q] != 3 || passes_tail {
                    self.follow(list, order, passes_tail, one_way);
                }
                if one_way {
                    return;
                }
            }
        }
    }

    fn team(&self, head: usize, bugs: &Bugs) -> Team {
        let mut people = vec![head];
        if let Some(order) = bugs.parameter("full-team-as-two") {
            self.follow(&mut people, order, false, true);
        } else if let Some(order) = bugs.parameter("full-team-backwards") {
            self.follow(&mut people, order, true, true);
        } else if let Some(order) = bugs.parameter("full-tail-listed-second") {
            self.follow(&mut people, order, false, false);
        } else if let Some(order) = bugs.parameter("full-team-both-ways") {
            let mut queue = VecDeque::from([head]);
            while let Some(p) = queue.pop_front() {
                for q in self.links(p, order) {
                    if self.grid[q] != 4 && !people.contains(&q) {
                        people.push(q);
                        queue.push_back(q);
                    }
                }
            }
        } else {
            people.extend(self.links(head, "udlr").into_iter().find(|&q| self.grid[q] == 2));
            self.follow(&mut people, "udlr", false, true);
        }
        if bugs.has("team-in-reading-order") {
            let last = people.len() - 1;
            people[1..last].sort_unstable();
        }
        Team { people, is_full: self.links(head, "udlr").iter().any(|&q| self.grid[q] == 3) }
    }

    fn advance(&self, teams: &mut [Team], bugs: &Bugs) {
        for Team { people, is_full } in teams {
            if *is_full && bugs.has("full-team-stands") {
                continue;
            }
            let links = self.links(people[0], "ulrd");
            let free = links.iter().copied().find(|q| !people.contains(q));
            let left = people.pop().filter(|q| links.contains(q) && !bugs.has("head-needs-a-4"));
            if let Some(next) = free.or(left) {
                people.insert(0, next);
            }
            if *is_full && bugs.has("full-team-stops-later-teams") {
                break;
            }
        }
    }

    /// The rank of whoever of this team stands on `cell`.
    fn rank(&self, team: &Team, cell: usize, bugs: &Bugs) -> Option<usize> {
        let (people, size, n) = (&team.people, team.people.len(), self.n);
        let i = people.iter().position(|&p| p == cell)?;
        let through_tail = |order| self.links(people[0], order)[0] == people[size - 1];
        let full = |name| team.is_full && bugs.has(name);
        Some(match i {
            0 if full("full-head-painted-over") => return None,
            _ if full("full-rank-shorter-way") => i.min(size - i) + 1,
            _ if full("full-tail-ranked-2") && i == size - 1 => 2,
            1.. if bugs.parameter("full-rank-through-tail").is_some_and(through_tail) => {
                size - i + 1
            }
            _ if bugs.has("rank-by-distance") => {
                (cell / n).abs_diff(people[0] / n) + (cell % n).abs_diff(people[0] % n) + 1
            }
            1.. if bugs.has("rank-is-team-size") => size,
            _ if bugs.has("rank-after-turning") => size - i,
            _ if bugs.has("rank-from-0") => i,
            _ => i + 1,
        })
    }
}

/// The side and the line of the throw in a round, counted from 0.
fn throw(round: usize, n: usize, bugs: &Bugs) -> Option<(usize, usize)> {
    let lap = match bugs.parameter("wrong-lap") {
        None => 4 * n,
        Some("4n-1") => 4 * n - 1,
        Some("4n+1") => 4 * n + 1,
        Some("3n") => 3 * n,
        Some("n-squared") => n * n,
        Some(rounds) => rounds.parse().unwrap(),
    };
    let (is_later, is_last) = (round >= lap, (round + 1) % lap == 0);
    let index = match round % lap {
        _ if is_later && bugs.has("one-lap-only") || is_last && bugs.has("round-4n-skipped") => {
            return None
        }
        0 if is_later && bugs.has("later-laps-skip-first") => return None,
        _ if is_later && bugs.has("stays-on-side-4") => 3 * n + round % n,
        _ if is_later && bugs.has("second-lap-from-2") => 1 + (round - lap) % (lap - 1),
        _ if is_last && bugs.has("round-4n-on-side:1") => n - 1,
        _ if is_last && bugs.has("round-4n-on-side:2") => 2 * n - 1,
        _ if bugs.has("throws-start-at-2") => (round + 1) % lap,
        _ if bugs.has("short-sides") => return Some((round / (n - 1) % 4, round % (n - 1))),
        index => index,
    };
    (index < 4 * n).then_some((index / n, index % n))
}

/// The cells that the ball looks at.
fn flight((side, line): (usize, usize), n: usize, bugs: &Bugs) -> Vec<usize> {
    let side = if bugs.has("sides-2-and-4-swapped") { (4 - side) % 4 } else { side };
    let here = |family| bugs.on_side(family, side);
    let i = if here("lines-reversed") { n - 1 - line } else { line };
    let steps = match () {
        () if here("first-cell-only") => 0..1,
        () if bugs.has("second-cell-only") => 1..2,
        () => usize::from(here("ball-starts-late"))..n - usize::from(here("ball-stops-short")),
    };
    steps
        .map(|j| if here("ball-reversed") { n - 1 - j } else { j })
        .map(|j| [(i, j), (n - 1 - j, i), (n - 1 - i, n - 1 - j), (j, n - 1 - i)][side])
        .map(|(r, c)| r * n + c)
        .collect()
}

fn main() {
    let bugs = &Bugs(std::env::args().skip(1).collect());
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (v[0], v[2]);
    let field = Field { n, grid: v[3..].to_vec() };
    let mut teams: Vec<Team> =
        (0..n * n).filter(|&p| field.grid[p] == 1).map(|p| field.team(p, bugs)).collect();

    let (mut score, mut last_hit) = (0, None);
    for round in 0..k {
        if !bugs.has("throw-before-move") {
            field.advance(&mut teams, bugs);
        }
        let (mut hit, mut turning) = (Vec::new(), Vec::new());
        for cell in throw(round, n, bugs).map_or(Vec::new(), |throw| flight(throw, n, bugs)) {
            for (t, team) in teams.iter().enumerate() {
                let is_new = hit.is_empty() || bugs.has("each-team-scores") && !hit.contains(&t);
                let Some(rank) = field.rank(team, cell, bugs) else { continue };
                if is_new || bugs.has("everyone-scores") {
                    score += if bugs.has("rank-not-squared") { rank } else { rank * rank };
                    hit.push(t);
                }
                if is_new && !(team.people[0] == cell && bugs.has("head-hit-no-turning")) {
                    turning.push(t);
                }
            }
        }
        last_hit = hit.first().copied().or(last_hit);
        if bugs.has("miss-turns-last-team") {
            turning = Vec::from_iter(last_hit);
        } else if bugs.has("all-teams-turn") && !hit.is_empty() {
            turning = (0..teams.len()).collect();
        }
        for t in turning.into_iter().filter(|_| !bugs.has("no-turning")) {
            let (last, people) = (teams[t].people.len() - 1, &mut teams[t].people);
            if bugs.has("only-ends-swap") {
                people.swap(0, last);
            } else {
                people.reverse();
            }
        }
        if bugs.has("throw-before-move") {
            field.advance(&mut teams, bugs);
        }
    }
    println!("{score}");
}
