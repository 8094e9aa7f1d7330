//! The known wrong ways to play shark. Each overrides one decision of the reference.

use std::array::from_fn;
use std::cmp::Ordering;

use crate::engine::shark::Format;
use crate::engine::shark::case::{Cell, DIRECTIONS, Direction, WIDTH};
use crate::engine::shark::reference::{
    Cells, DOWN, LEFT, Path, Phase, Place, RIGHT, RightRules, Rules, UP,
};
use crate::grader::games::mistake::{Mistake, Parameter, Variant, mistake};
use crate::grader::games::observed::Observed;

pub fn mistakes(format: Format) -> Vec<Mistake> {
    [paths(), ties(), smells(), fish(), copies(), input(format)].concat()
}

fn paths() -> Vec<Mistake> {
    vec![
        mistake!(Shark, "start-cell-visited", "start-cell", {
            fn scored_cells(&self, path: &Path) -> Cells {
                path.distinct_cells()
                    .into_iter()
                    .filter(|&cell| Place::of(cell) != path.start)
                    .collect()
            }
        }),
        mistake!(Shark, "stays-when-hungry", "hungry", {
            fn path_when_hungry(&self, _: Place, _: Option<Path>, _: Option<Path>) -> Option<Path> {
                None
            }
        }),
        mistake!(Shark, "repeats-path-when-hungry", "hungry", {
            fn path_when_hungry(
                &self,
                start: Place,
                _: Option<Path>,
                previous: Option<Path>,
            ) -> Option<Path> {
                Some(Path::new(start, previous?.steps)).filter(Path::is_on_grid)
            }
        }),
        mistake!(Shark, "leaves-grid-when-hungry", "hungry", {
            fn path_when_hungry(
                &self,
                start: Place,
                _: Option<Path>,
                _: Option<Path>,
            ) -> Option<Path> {
                Some(Path::new(start, [UP; 3]))
            }
        }),
        mistake!(Shark, "no-revisits", "revisits", {
            fn allows(&self, path: &Path) -> bool {
                !path.revisits()
            }
        }),
        mistake!(Shark, "no-revisits-or-start", "revisits", {
            fn allows(&self, path: &Path) -> bool {
                !path.revisits() && !path.returns_to_start()
            }
        }),
        mistake!(Shark, "revisits-count-nothing", "revisits", {
            fn scored_cells(&self, path: &Path) -> Cells {
                if path.revisits() { Cells::new() } else { path.distinct_cells() }
            }
        }),
        mistake!(Shark, "revisit-counted-twice", "revisits", {
            fn scored_cells(&self, path: &Path) -> Cells {
                path.places.iter().filter_map(|place| place.cell()).collect()
            }
        }),
        mistake!(Shark, "eats-start-cell", "eating", {
            fn eaten_cells(&self, path: &Path) -> Cells {
                let mut cells = path.distinct_cells();
                if !path.returns_to_start() {
                    cells.extend(path.start.cell());
                }
                cells
            }
        }),
        mistake!(Shark, "eats-last-cell-only", "eating", {
            fn eaten_cells(&self, path: &Path) -> Cells {
                path.places[2].cell().into_iter().collect()
            }
        }),
    ]
}

fn ties() -> Vec<Mistake> {
    let ordered = |family, order| Mistake::named(family, Observed::Steps(order));
    vec![
        ordered("ties-up-down-left-right", [UP, DOWN, LEFT, RIGHT]),
        ordered("ties-up-right-down-left", [UP, RIGHT, DOWN, LEFT]),
        ordered("ties-left-up-right-down", [LEFT, UP, RIGHT, DOWN]),
        mistake!(Shark, "last-tie-wins", "ties", {
            fn replaces_best(&self, comparison: Ordering) -> bool {
                comparison.is_ge()
            }
        }),
    ]
}

fn smells() -> Vec<Mistake> {
    let lasting = |family: &'static str, rounds: u32| {
        mistake!(Shark, family, "smell-lasts", rounds as u32, {
            fn next_smell(&self, rounds_left: u32, is_fresh: bool) -> u32 {
                if is_fresh { self.0 } else { rounds_left.saturating_sub(1) }
            }
        })
    };
    let mut mistakes = vec![
        lasting("smell-one-round", 1),
        lasting("smell-three-rounds", 3),
        lasting("smell-never-fades", u32::MAX),
        mistake!(Shark, "smell-ignored", "smell-lasts", {
            fn blocks_fish(&self, has_shark: bool, _: bool) -> bool {
                has_shark
            }
        }),
        mistake!(Shark, "smell-on-empty-cells", "smell-needs-meal", {
            fn leaves_smell(&self, _: bool) -> bool {
                true
            }
        }),
    ];
    // Programs set a timer to 2 after counting all timers down, or to 3 before doing so.
    for (timer, fades_first) in [("2", true), ("3", false)] {
        let adds_up = mistake!(Shark, "smell-adds-up", "smell-restarts", fades_first as bool, {
            fn next_smell(&self, rounds_left: u32, is_fresh: bool) -> u32 {
                let faded = rounds_left.saturating_sub(1);
                if is_fresh { 2 + if self.0 { faded } else { rounds_left } } else { faded }
            }
        });
        let not_refreshed =
            mistake!(Shark, "smell-not-refreshed", "smell-restarts", fades_first as bool, {
                fn next_smell(&self, rounds_left: u32, is_fresh: bool) -> u32 {
                    let still_smells = rounds_left > u32::from(self.0);
                    RightRules.next_smell(rounds_left, is_fresh && !still_smells)
                }
            });
        mistakes
            .extend([adds_up, not_refreshed].map(|mistake| mistake.with(Parameter::Value(timer))));
    }
    mistakes
}

fn fish() -> Vec<Mistake> {
    let stuck_turned = |turns: usize| {
        mistake!(Shark, "stuck-fish-turns", "stuck", turns as usize, {
            fn facing_when_stuck(&self, facing: Direction) -> Option<Direction> {
                RightRules.direction_to_try(facing, self.0)
            }
        })
    };
    vec![
        Mistake::named("turns-clockwise", Observed::Turns(from_fn(|way| (way + 1) % DIRECTIONS))),
        mistake!(Shark, "turns-accumulate", "turning", {
            fn direction_to_try(&self, facing: Direction, turns: usize) -> Option<Direction> {
                let turned = turns * (turns + 1) / 2 % DIRECTIONS;
                RightRules.direction_to_try(facing, turned).filter(|_| turns < DIRECTIONS)
            }
        }),
        mistake!(Shark, "seven-directions", "turning", {
            fn direction_to_try(&self, facing: Direction, turns: usize) -> Option<Direction> {
                RightRules.direction_to_try(facing, turns).filter(|_| turns < DIRECTIONS - 1)
            }
        }),
        mistake!(Shark, "direction-not-kept", "turning", {
            fn facing_after_move(&self, before: Direction, _: Direction) -> Direction {
                before
            }
        }),
        mistake!(Shark, "fish-ignore-shark", "blocking", {
            fn blocks_fish(&self, _: bool, smells: bool) -> bool {
                smells
            }
        }),
        mistake!(Shark, "stuck-fish-vanishes", "stuck", {
            fn facing_when_stuck(&self, _: Direction) -> Option<Direction> {
                None
            }
        }),
        stuck_turned(1).with(Parameter::Value("left")),
        stuck_turned(DIRECTIONS - 1).with(Parameter::Value("right")),
    ]
}

fn copies() -> Vec<Mistake> {
    vec![
        mistake!(Shark, "copies-before-shark", "copies", {
            fn phases(&self) -> [Phase; 3] {
                [Phase::FishMove, Phase::CopiesAppear, Phase::SharkMoves]
            }
        }),
        mistake!(Shark, "copies-after-move", "copies", {
            fn records_first(&self) -> bool {
                false
            }
        }),
        mistake!(Shark, "copy-on-shark-lost", "copies", {
            fn copy_appears(&self, has_shark: bool) -> bool {
                !has_shark
            }
        }),
        mistake!(Shark, "twins-kept-as-one", "twins", {
            fn reads_twins(&self) -> bool {
                false
            }
            fn keeps_twins(&self) -> bool {
                false
            }
        }),
    ]
}

fn input(format: Format) -> Vec<Mistake> {
    let next = |way| format.convert((format.convert(way) + 1) % DIRECTIONS);
    vec![
        Mistake::named(
            "other-judges-directions",
            Observed::Reads(from_fn(|way| Format::Pacman.convert(way))),
        ),
        Mistake::named("directions-off-by-one", Observed::Reads(from_fn(next))),
        mistake!(Shark, "rows-columns-swapped", "positions", {
            fn read_cell(&self, cell: Cell) -> Cell {
                cell % WIDTH * WIDTH + cell / WIDTH
            }
        }),
        mistake!(Shark, "shark-off-by-one", "positions", {
            fn read_shark(&self, place: Place) -> Place {
                place.step(DOWN).step(RIGHT)
            }
        }),
        mistake!(Shark, "twins-read-as-one", "twins", {
            fn reads_twins(&self) -> bool {
                false
            }
        }),
    ]
}
