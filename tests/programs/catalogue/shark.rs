//! Solves one shark or pacman case, rightly or with one named mistake.
//!
//! Usage: `shark shark|pacman [MISTAKE] < CASE`

const MISTAKES: &str = "start-cell-visited smell-adds-up:2 smell-adds-up:3 \
    smell-not-refreshed:2 smell-not-refreshed:3 stays-when-hungry repeats-path-when-hungry \
    no-revisits no-revisits-or-start revisit-counted-twice eats-start-cell \
    ties-up-down-left-right ties-up-right-down-left last-tie-wins smell-on-empty-cells \
    smell-one-round smell-three-rounds smell-never-fades smell-ignored turns-clockwise \
    turns-accumulate seven-directions direction-not-kept fish-ignore-shark stuck-fish-vanishes \
    stuck-fish-turns:left stuck-fish-turns:right copies-before-shark copy-on-shark-lost \
    other-judges-directions rows-columns-swapped";

/// Clockwise from left, as in shark's input.
const DIRS: [(i32, i32); 8] =
    [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];
const LEFT: usize = 0;
const UP: usize = 2;
const RIGHT: usize = 4;
const DOWN: usize = 6;

type Sea = [[u128; 8]; 16];

fn step(cell: usize, d: usize) -> Option<usize> {
    let (r, c) = (cell as i32 / 4 + DIRS[d].0, cell as i32 % 4 + DIRS[d].1);
    ((0..4).contains(&r) && (0..4).contains(&c)).then_some((r * 4 + c) as usize)
}

fn walk(start: usize, dirs: [usize; 3]) -> Option<[usize; 3]> {
    let a = step(start, dirs[0])?;
    let b = step(a, dirs[1])?;
    Some([a, b, step(b, dirs[2])?])
}

fn add(sea: &mut Sea, more: &Sea) {
    for (to, from) in sea.iter_mut().flatten().zip(more.iter().flatten()) {
        *to += from;
    }
}

fn swim(sea: &Sea, smell: &[u32; 16], shark: usize, bug: &str) -> Sea {
    let open = |&p: &usize| {
        (p != shark || bug == "fish-ignore-shark") && (smell[p] == 0 || bug == "smell-ignored")
    };
    let mut moved = [[0; 8]; 16];
    for p in 0..16 {
        for d in 0..8 {
            let tries = if bug == "seven-directions" { 7 } else { 8 };
            let mut facing = d;
            let target = (0..tries).find_map(|i| {
                facing = match bug {
                    "turns-clockwise" => (d + i) % 8,
                    "turns-accumulate" => (facing + 8 - i) % 8,
                    _ => (d + 8 - i) % 8,
                };
                step(p, facing).filter(open)
            });
            let (to, facing) = match (target, bug) {
                (Some(to), "direction-not-kept") => (to, d),
                (Some(to), _) => (to, facing),
                (None, "stuck-fish-vanishes") => continue,
                (None, "stuck-fish-turns:left") => (p, (d + 7) % 8),
                (None, "stuck-fish-turns:right") => (p, (d + 1) % 8),
                (None, _) => (p, d),
            };
            moved[to][facing] += sea[p][d];
        }
    }
    moved
}

/// The best path's score and its three directions.
fn choose(sea: &Sea, shark: usize, bug: &str) -> (u128, [usize; 3]) {
    let order = match bug {
        "ties-up-down-left-right" => [UP, DOWN, LEFT, RIGHT],
        "ties-up-right-down-left" => [UP, RIGHT, DOWN, LEFT],
        _ => [UP, LEFT, DOWN, RIGHT],
    };
    let mut best = None;
    for code in 0..64 {
        let dirs = [order[code / 16], order[code / 4 % 4], order[code % 4]];
        let Some(path) = walk(shark, dirs) else { continue };
        let revisits = path[0] == path[2];
        if bug == "no-revisits" && revisits
            || bug == "no-revisits-or-start" && (revisits || path.contains(&shark))
        {
            continue;
        }
        let counted = if revisits && bug != "revisit-counted-twice" { 2 } else { 3 };
        let score: u128 = path[..counted]
            .iter()
            .filter(|&&p| p != shark || bug != "start-cell-visited")
            .flat_map(|&p| sea[p])
            .sum();
        match best {
            Some((most, _)) if score < most || score == most && bug != "last-tie-wins" => {}
            _ => best = Some((score, dirs)),
        }
    }
    best.unwrap()
}

fn fade(smell: &mut [u32; 16]) {
    for timer in smell {
        *timer = timer.saturating_sub(1);
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (pacman, bug) = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [format @ ("shark" | "pacman")] => (format == "pacman", ""),
        [format @ ("shark" | "pacman"), bug] => {
            assert!(MISTAKES.split(' ').any(|name| name == bug), "unknown mistake {bug}");
            (format == "pacman", bug)
        }
        _ => panic!("usage: shark shark|pacman [MISTAKE]"),
    };

    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (m, rounds) = (v[0], v[1]);
    let (fish_at, shark_at) = if pacman { (4, 2) } else { (2, 2 + 3 * m) };
    let cell = |at: usize| match bug {
        "rows-columns-swapped" => (v[at + 1] - 1) * 4 + v[at] - 1,
        _ => (v[at] - 1) * 4 + v[at + 1] - 1,
    };
    let from_up = pacman != (bug == "other-judges-directions");
    let mut sea: Sea = [[0; 8]; 16];
    for at in (fish_at..).step_by(3).take(m) {
        let d = v[at + 2];
        sea[cell(at)][if from_up { (11 - d) % 8 } else { d - 1 }] += 1;
    }

    let mut shark = cell(shark_at);
    let mut smell = [0; 16];
    let mut previous = None;
    let fades_last = matches!(bug, "smell-adds-up:3" | "smell-not-refreshed:3");
    let fresh = match bug {
        "smell-one-round" => 1,
        "smell-three-rounds" => 3,
        _ if fades_last => 3,
        _ => 2,
    };
    for _ in 0..rounds {
        let mut copies = sea;
        sea = swim(&sea, &smell, shark, bug);
        if bug == "copies-before-shark" {
            add(&mut sea, &std::mem::take(&mut copies));
        }
        if !fades_last && bug != "smell-never-fades" {
            fade(&mut smell);
        }

        let dirs = match (choose(&sea, shark, bug), bug) {
            ((0, _), "stays-when-hungry") => None,
            ((0, _), "repeats-path-when-hungry") => previous,
            ((_, dirs), _) => Some(dirs),
        };
        let path = dirs.and_then(|dirs| walk(shark, dirs));
        previous = path.and(dirs);
        let start = (bug == "eats-start-cell").then_some(shark);
        for p in start.into_iter().chain(path.into_iter().flatten()) {
            if sea[p] != [0; 8] || bug == "smell-on-empty-cells" {
                smell[p] = match bug {
                    "smell-adds-up:2" | "smell-adds-up:3" => smell[p] + fresh,
                    "smell-not-refreshed:2" | "smell-not-refreshed:3" if smell[p] > 0 => smell[p],
                    _ => fresh,
                };
            }
            sea[p] = [0; 8];
            shark = p;
        }

        if fades_last {
            fade(&mut smell);
        }
        if bug == "copy-on-shark-lost" {
            copies[shark] = [0; 8];
        }
        add(&mut sea, &copies);
    }
    println!("{}", sea.iter().flatten().sum::<u128>());
}
