//! Solves one tail case, rightly or with one named mistake.
//!
//! Usage: `tail [MISTAKE] < CASE`

use std::collections::VecDeque;

/// The mistakes that take no parameter.
const PLAIN: &str = "full-team-stands full-team-stops-later-teams full-rank-shorter-way \
    full-tail-ranked-2 short-sides one-lap-only second-lap-from-2 round-4n-skipped \
    miss-turns-last-team throw-before-move no-turning all-teams-turn rank-after-turning \
    rank-from-0 rank-not-squared everyone-scores";

struct Team {
    /// The whole rail, from the head through the team and on round the loop.
    rail: VecDeque<usize>,
    size: usize,
}

impl Team {
    fn full(&self) -> bool {
        self.size == self.rail.len()
    }

    fn turn(&mut self) {
        self.rail.make_contiguous().reverse();
        self.rail.rotate_right(self.size);
    }

    /// The points for hitting whoever of this team stands on `cell`.
    fn points(&self, cell: usize, bug: &str) -> Option<usize> {
        let i = self.rail.iter().take(self.size).position(|&p| p == cell)?;
        let rank = match bug {
            "full-rank-shorter-way" if self.full() => i.min(self.size - i) + 1,
            "full-tail-ranked-2" if self.full() && i == self.size - 1 => 2,
            "rank-after-turning" => self.size - i,
            "rank-from-0" => i,
            _ => i + 1,
        };
        Some(if bug == "rank-not-squared" { rank } else { rank * rank })
    }
}

/// Splits a mistake into its name and its parameter, and panics if it is unknown.
fn parse(mistake: &str) -> (&str, &str) {
    let (name, param) = mistake.split_once(':').unwrap_or((mistake, ""));
    let known = match name {
        "full-team-as-two" => param.len() == 4 && "udlr".chars().all(|c| param.contains(c)),
        "lines-reversed" | "ball-reversed" | "first-cell-only" => {
            !param.is_empty() && param.chars().all(|c| "1234".contains(c))
        }
        _ => PLAIN.split(' ').any(|plain| plain == mistake),
    };
    assert!(known, "unknown mistake {mistake}");
    (name, param)
}

fn trace(grid: &[usize], n: usize, head: usize, bug: &str, param: &str) -> Team {
    let as_two = bug == "full-team-as-two";
    let order = if as_two { param } else { "udlr" };
    let links = |p: usize| {
        let beside = move |letter| match letter {
            'u' => (p >= n).then(|| p - n),
            'd' => (p / n < n - 1).then(|| p + n),
            'l' => (p % n > 0).then(|| p - 1),
            _ => (p % n < n - 1).then(|| p + 1),
        };
        order.chars().filter_map(beside).filter(|&q| grid[q] != 0)
    };
    let second = links(head).find(|&q| grid[q] == 2 || as_two && grid[q] == 3);
    // A legal head has a 2 beside it; in a team of two it has only the tail.
    let mut at = second.or_else(|| links(head).find(|&q| grid[q] == 3)).unwrap();
    let mut rail = VecDeque::from([head]);
    while at != head {
        let from = rail[rail.len() - 1];
        rail.push_back(at);
        at = links(at).find(|&q| q != from).unwrap();
    }
    let size = rail.iter().position(|&p| grid[p] == 3).unwrap() + 1;
    Team { rail, size }
}

/// The cells that the ball crosses in a round, counted from 0.
fn throw(round: usize, n: usize, bug: &str, param: &str) -> Vec<usize> {
    let lap = 4 * n;
    let (index, lines) = match bug {
        "one-lap-only" if round >= lap => return vec![],
        "round-4n-skipped" if (round + 1) % lap == 0 => return vec![],
        "second-lap-from-2" if round >= lap => (1 + (round - lap) % (lap - 1), n),
        "short-sides" => (round, n - 1),
        _ => (round, n),
    };
    let side = index / lines % 4;
    let here = |name| bug == name && param.as_bytes().contains(&b"1234"[side]);
    let i = if here("lines-reversed") { n - 1 - index % lines } else { index % lines };
    let reach = if here("first-cell-only") { 1 } else { n };
    (0..reach)
        .map(|j| if here("ball-reversed") { n - 1 - j } else { j })
        .map(|j| [(i, j), (n - 1 - j, i), (n - 1 - i, n - 1 - j), (j, n - 1 - i)][side])
        .map(|(r, c)| r * n + c)
        .collect()
}

fn advance(teams: &mut [Team], bug: &str) {
    for team in teams {
        if !(team.full() && bug == "full-team-stands") {
            team.rail.rotate_right(1);
        }
        if team.full() && bug == "full-team-stops-later-teams" {
            break;
        }
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (bug, param) = match &args[..] {
        [] => ("", ""),
        [mistake] => parse(mistake),
        _ => panic!("usage: tail [MISTAKE]"),
    };

    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k, grid) = (v[0], v[2], &v[3..]);
    let mut teams: Vec<Team> =
        (0..n * n).filter(|&p| grid[p] == 1).map(|p| trace(grid, n, p, bug, param)).collect();

    let mut score = 0;
    let mut last_hit = None;
    for round in 0..k {
        if bug != "throw-before-move" {
            advance(&mut teams, bug);
        }
        let mut hit = None;
        for cell in throw(round, n, bug, param) {
            for (t, team) in teams.iter().enumerate() {
                if let Some(points) = team.points(cell, bug) {
                    score += points;
                    hit = hit.or(Some(t));
                }
            }
            if hit.is_some() && bug != "everyone-scores" {
                break;
            }
        }
        last_hit = hit.or(last_hit);
        match (if bug == "miss-turns-last-team" { last_hit } else { hit }, bug) {
            (None, _) | (_, "no-turning") => {}
            (_, "all-teams-turn") => teams.iter_mut().for_each(Team::turn),
            (Some(t), _) => teams[t].turn(),
        }
        if bug == "throw-before-move" {
            advance(&mut teams, bug);
        }
    }
    println!("{score}");
}
