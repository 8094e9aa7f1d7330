//! Solves one shark or pacman case, rightly or with the named mistakes.
//!
//! Usage: `shark [shark|pacman [MISTAKE...]] < CASE`

/// Clockwise from left, as in shark's input.
const DIRS: [Spot; 8] = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];
const LEFT: usize = 0;
const UP: usize = 2;
const RIGHT: usize = 4;
const DOWN: usize = 6;

type Spot = (i32, i32);
type Sea = [[u128; 8]; 16];
type Has<'a> = &'a dyn Fn(&str) -> bool;

fn cell((r, c): Spot) -> Option<usize> {
    ((0..4).contains(&r) && (0..4).contains(&c)).then_some((r * 4 + c) as usize)
}

fn step((r, c): Spot, d: usize) -> Spot {
    (r + DIRS[d].0, c + DIRS[d].1)
}

fn walk(start: Spot, dirs: [usize; 3]) -> Option<[usize; 3]> {
    let a = step(start, dirs[0]);
    let b = step(a, dirs[1]);
    Some([cell(a)?, cell(b)?, cell(step(b, dirs[2]))?])
}

fn add(sea: &mut Sea, more: &Sea) {
    for (to, from) in sea.iter_mut().flatten().zip(more.iter().flatten()) {
        *to += from;
    }
}

fn swim(sea: &Sea, smell: &[u32; 16], shark: Spot, has: Has) -> Sea {
    let open = |&p: &usize| {
        (Some(p) != cell(shark) || has("fish-ignore-shark"))
            && (smell[p] == 0 || has("smell-ignored"))
    };
    let mut moved = [[0; 8]; 16];
    for (p, d) in (0..128).map(|at| (at / 8, at % 8)).filter(|&(p, d)| sea[p][d] > 0) {
        let tries = if has("seven-directions") { 7 } else { 8 };
        let mut facing = d;
        let target = (0..tries).find_map(|i| {
            facing = match () {
                () if has("turns-clockwise") => (d + i) % 8,
                () if has("turns-accumulate") => (facing + 8 - i) % 8,
                () => (d + 8 - i) % 8,
            };
            cell(step((p as i32 / 4, p as i32 % 4), facing)).filter(open)
        });
        let (to, facing) = match target {
            Some(to) if has("direction-not-kept") => (to, d),
            Some(to) => (to, facing),
            None if has("stuck-fish-vanishes") => continue,
            None if has("stuck-fish-turns:left") => (p, (d + 7) % 8),
            None if has("stuck-fish-turns:right") => (p, (d + 1) % 8),
            None => (p, d),
        };
        moved[to][facing] += sea[p][d];
    }
    moved
}

/// The best path's score and its three directions.
fn choose(sea: &Sea, shark: Spot, has: Has) -> Option<(u128, [usize; 3])> {
    let order = match () {
        () if has("ties-up-down-left-right") => [UP, DOWN, LEFT, RIGHT],
        () if has("ties-up-right-down-left") => [UP, RIGHT, DOWN, LEFT],
        () if has("ties-left-up-right-down") => [LEFT, UP, RIGHT, DOWN],
        () => [UP, LEFT, DOWN, RIGHT],
    };
    let (mut best, start) = (None, cell(shark).unwrap_or(16));
    for code in 0..64 {
        let dirs = [order[code / 16], order[code / 4 % 4], order[code % 4]];
        let Some(path) = walk(shark, dirs) else { continue };
        let revisits = path[0] == path[2];
        if has("no-revisits") && revisits
            || has("no-revisits-or-start") && (revisits || path.contains(&start))
        {
            continue;
        }
        let counted = match revisits {
            true if has("revisits-count-nothing") => 0,
            true if !has("revisit-counted-twice") => 2,
            _ => 3,
        };
        let score: u128 = path[..counted]
            .iter()
            .filter(|&&p| p != start || !has("start-cell-visited"))
            .flat_map(|&p| sea[p])
            .sum();
        match best {
            Some((most, _)) if score < most || score == most && !has("last-tie-wins") => {}
            _ => best = Some((score, dirs)),
        }
    }
    best
}

fn fade(smell: &mut [u32; 16]) {
    for timer in smell {
        *timer = timer.saturating_sub(1);
    }
}

fn read(pacman: bool, has: Has) -> (Sea, Spot, usize) {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (fish_at, shark_at) = if pacman { (4, 2) } else { (2, 2 + 3 * v[0]) };
    let spot = |at: usize| {
        let (r, c) = (v[at] as i32 - 1, v[at + 1] as i32 - 1);
        if has("rows-columns-swapped") {
            (c, r)
        } else {
            (r, c)
        }
    };
    let from_up = pacman != has("other-judges-directions");
    let mut sea: Sea = [[0; 8]; 16];
    for at in (fish_at..).step_by(3).take(v[0]) {
        let d = if has("directions-off-by-one") { v[at + 2] % 8 + 1 } else { v[at + 2] };
        let count = &mut sea[cell(spot(at)).unwrap()][if from_up { (11 - d) % 8 } else { d - 1 }];
        *count = if has("twins-read-as-one") || has("twins-kept-as-one") { 1 } else { *count + 1 };
    }
    let ((r, c), extra) = (spot(shark_at), i32::from(has("shark-off-by-one")));
    (sea, (r + extra, c + extra), v[1])
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let has: Has = &|name| args.iter().skip(1).any(|bug| bug == name);
    let (mut sea, mut shark, rounds) = read(args.first().is_some_and(|game| game == "pacman"), has);

    let (mut smell, mut previous) = ([0; 16], None);
    let fades_last = has("smell-adds-up:3") || has("smell-not-refreshed:3");
    let fresh = match () {
        () if has("smell-one-round") => 1,
        () if has("smell-three-rounds") || fades_last => 3,
        () => 2,
    };
    for _ in 0..rounds {
        let moved = swim(&sea, &smell, shark, has);
        let mut copies = if has("copies-after-move") { moved } else { sea };
        sea = moved;
        if has("copies-before-shark") {
            add(&mut sea, &std::mem::take(&mut copies));
        }
        if !fades_last && !has("smell-never-fades") {
            fade(&mut smell);
        }

        let dirs = match choose(&sea, shark, has) {
            Some((1.., dirs)) => Some(dirs),
            _ if has("stays-when-hungry") => None,
            _ if has("leaves-grid-when-hungry") => Some([UP; 3]),
            _ if has("repeats-path-when-hungry") => {
                previous.filter(|&dirs| walk(shark, dirs).is_some())
            }
            first => first.map(|(_, dirs)| dirs),
        };
        previous = dirs;
        let mut eaten = Vec::from_iter(cell(shark).filter(|_| has("eats-start-cell")));
        for d in dirs.into_iter().flatten() {
            shark = step(shark, d);
            if has("eats-last-cell-only") {
                eaten.clear();
            }
            eaten.extend(cell(shark));
        }
        for p in eaten {
            if sea[p] != [0; 8] || has("smell-on-empty-cells") {
                let is_kept = has("smell-not-refreshed:2") || has("smell-not-refreshed:3");
                smell[p] = match smell[p] {
                    old if has("smell-adds-up:2") || has("smell-adds-up:3") => old + fresh,
                    old @ 1.. if is_kept => old,
                    _ => fresh,
                };
            }
            sea[p] = [0; 8];
        }

        if fades_last {
            fade(&mut smell);
        }
        if let Some(p) = cell(shark).filter(|_| has("copy-on-shark-lost")) {
            copies[p] = [0; 8];
        }
        add(&mut sea, &copies);
        if has("twins-kept-as-one") {
            sea = sea.map(|cell| cell.map(|count| count.min(1)));
        }
    }
    println!("{}", sea.iter().flatten().sum::<u128>());
}
