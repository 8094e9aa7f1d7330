//! The known wrong ways to play shark. Each overrides one decision of the reference.

use std::cmp::Ordering;

use crate::engine::shark::Format;
use crate::engine::shark::case::{Cell, DIRECTIONS, Direction, WIDTH};
use crate::engine::shark::reference::{
    Cells, DOWN, LEFT, Path, Phase, Place, RIGHT, RightRules, Rules, UP,
};
use crate::grader::games::mistake::{Mistake, Variant, mistake};

pub fn mistakes() -> Vec<Mistake> {
    [paths(), ties(), smells(), fish(), copies_and_input()].into_iter().flatten().collect()
}

fn paths() -> Vec<Mistake> {
    const REVISITS: &str =
        "The shark may enter a cell twice or come back to its start, and each fish counts once.";
    const HUNGRY: &str = "The shark always takes three steps; with nothing to eat it takes the first path in dictionary order.";
    vec![
        mistake!(
            Shark,
            "start-cell-visited",
            "fish on the shark's start cell did not count when paths are compared",
            "Fish on the start cell count if the shark comes back to it, so do not mark it as visited.",
            fn scored_cells(&self, path: &Path) -> Cells {
                path.distinct_cells()
                    .into_iter()
                    .filter(|&cell| Place::of(cell) != path.start)
                    .collect()
            }
        ),
        mistake!(
            Shark,
            "stays-when-hungry",
            "the shark stayed put when no path has fish",
            HUNGRY,
            fn path_when_hungry(&self, _: Place, _: Option<Path>, _: Option<Path>) -> Option<Path> {
                None
            }
        ),
        mistake!(
            Shark,
            "repeats-path-when-hungry",
            "the shark repeated its last steps when no path has fish",
            HUNGRY,
            fn path_when_hungry(
                &self,
                start: Place,
                _: Option<Path>,
                previous: Option<Path>,
            ) -> Option<Path> {
                Some(Path::new(start, previous?.steps)).filter(Path::is_on_grid)
            }
        ),
        mistake!(
            Shark,
            "no-revisits",
            "the shark could not enter a cell twice",
            REVISITS,
            fn allows(&self, path: &Path) -> bool {
                !path.revisits()
            }
        ),
        mistake!(
            Shark,
            "no-revisits-or-start",
            "the shark could neither enter a cell twice nor return to its start",
            REVISITS,
            fn allows(&self, path: &Path) -> bool {
                !path.revisits() && !path.returns_to_start()
            }
        ),
        mistake!(
            Shark,
            "revisit-counted-twice",
            "fish in a cell entered twice counted twice",
            REVISITS,
            fn scored_cells(&self, path: &Path) -> Cells {
                path.places.iter().filter_map(|place| place.cell()).collect()
            }
        ),
        mistake!(
            Shark,
            "eats-start-cell",
            "the shark ate the fish on its own cell before moving",
            "The shark eats only in the cells that it steps into.",
            fn eaten_cells(&self, path: &Path) -> Cells {
                let mut cells = path.distinct_cells();
                if !path.returns_to_start() {
                    cells.extend(path.start.cell());
                }
                cells
            }
        ),
    ]
}

fn ties() -> Vec<Mistake> {
    const TIES: &str =
        "Ties go to the first path in dictionary order, with up < left < down < right.";
    let ordered = |names: &str, order: [Direction; 4]| {
        mistake!(Shark, format!("ties-{}", names.replace(", ", "-")), format!("ties were settled in the order {names}"), TIES,
            with order: [Direction; 4],
            fn step_order(&self) -> [Direction; 4] {
                self.0
            }
        )
    };
    vec![
        ordered("up, down, left, right", [UP, DOWN, LEFT, RIGHT]),
        ordered("up, right, down, left", [UP, RIGHT, DOWN, LEFT]),
        mistake!(
            Shark,
            "last-tie-wins",
            "the last of tied paths won",
            TIES,
            fn replaces_best(&self, comparison: Ordering) -> bool {
                comparison.is_ge()
            }
        ),
    ]
}

fn smells() -> Vec<Mistake> {
    const LASTS: &str = "A smell made in round t blocks fish in rounds t+1 and t+2.";
    const RESTARTS: &str = "Eating in a cell that still smells restarts its two rounds.";
    let lasting = |name: &str, symptom: &str, rounds: u32| {
        mistake!(Shark, name, symptom, LASTS,
            with rounds: u32,
            fn next_smell(&self, rounds_left: u32, is_fresh: bool) -> u32 {
                if is_fresh { self.0 } else { rounds_left.saturating_sub(1) }
            }
        )
    };
    let mut mistakes = vec![
        lasting("smell-one-round", "a smell lasted one round", 1),
        lasting("smell-three-rounds", "a smell lasted three rounds", 3),
        lasting("smell-never-fades", "a smell never faded", u32::MAX),
        lasting("smell-ignored", "fish ignored smell", 0),
        mistake!(
            Shark,
            "smell-on-empty-cells",
            "every cell on the shark's path smelled",
            "Only a cell where fish were eaten smells.",
            fn leaves_smell(&self, _: bool) -> bool {
                true
            }
        ),
    ];
    // Programs set a timer to 2 after counting all timers down, or to 3 before doing so.
    for timer in [2, 3] {
        mistakes.push(mistake!(Shark, format!("smell-adds-up:{timer}"), format!("a meal added {timer} to the smell timer instead of setting it"), RESTARTS,
            with timer: u32,
            fn next_smell(&self, rounds_left: u32, is_fresh: bool) -> u32 {
                let faded = rounds_left.saturating_sub(1);
                if !is_fresh { faded } else if self.0 == 2 { faded + 2 } else { rounds_left + 2 }
            }
        ));
        mistakes.push(mistake!(Shark, format!("smell-not-refreshed:{timer}"), format!("a meal set the smell timer to {timer} only if it was 0"), RESTARTS,
            with timer: u32,
            fn next_smell(&self, rounds_left: u32, is_fresh: bool) -> u32 {
                let still_smells = rounds_left > u32::from(self.0 == 2);
                RightRules.next_smell(rounds_left, is_fresh && !still_smells)
            }
        ));
    }
    mistakes
}

fn fish() -> Vec<Mistake> {
    const TURNS: &str = "A blocked fish turns 45° counter-clockwise at a time, tries all eight directions, and keeps the one it moves in.";
    const STUCK: &str = "A fish with no open direction stays where it is, facing as before.";
    let stuck_turned = |side: &str, turns: usize| {
        mistake!(Shark, format!("stuck-fish-turns:{side}"), format!("a fish that cannot move ended up turned 45° to its {side}"), STUCK,
            with turns: usize,
            fn facing_when_stuck(&self, facing: Direction) -> Option<Direction> {
                RightRules.direction_to_try(facing, self.0)
            }
        )
    };
    vec![
        mistake!(
            Shark,
            "turns-clockwise",
            "fish turned clockwise",
            TURNS,
            fn direction_to_try(&self, facing: Direction, turns: usize) -> Option<Direction> {
                (turns < DIRECTIONS).then_some((facing + turns) % DIRECTIONS)
            }
        ),
        mistake!(
            Shark,
            "turns-accumulate",
            "each turn of a fish were one step wider than the last",
            TURNS,
            fn direction_to_try(&self, facing: Direction, turns: usize) -> Option<Direction> {
                RightRules
                    .direction_to_try(facing, turns * (turns + 1) / 2 % DIRECTIONS)
                    .filter(|_| turns < DIRECTIONS)
            }
        ),
        mistake!(
            Shark,
            "seven-directions",
            "fish tried only seven directions",
            TURNS,
            fn direction_to_try(&self, facing: Direction, turns: usize) -> Option<Direction> {
                RightRules.direction_to_try(facing, turns).filter(|_| turns < DIRECTIONS - 1)
            }
        ),
        mistake!(
            Shark,
            "direction-not-kept",
            "a fish kept its old direction after turning to move",
            TURNS,
            fn facing_after_move(&self, before: Direction, _: Direction) -> Direction {
                before
            }
        ),
        mistake!(
            Shark,
            "fish-ignore-shark",
            "fish could move onto the shark",
            "A fish cannot move into the shark's cell.",
            fn blocks_fish(&self, _: bool, smells: bool) -> bool {
                smells
            }
        ),
        mistake!(
            Shark,
            "stuck-fish-vanishes",
            "a fish that cannot move vanished",
            STUCK,
            fn facing_when_stuck(&self, _: Direction) -> Option<Direction> {
                None
            }
        ),
        stuck_turned("left", 1),
        stuck_turned("right", DIRECTIONS - 1),
    ]
}

fn copies_and_input() -> Vec<Mistake> {
    const COPIES: &str = "Copies appear at the very end of the round, whatever is in their cell.";
    vec![
        mistake!(
            Shark,
            "copies-before-shark",
            "copies appeared before the shark moves",
            COPIES,
            fn phases(&self) -> [Phase; 3] {
                [Phase::FishMove, Phase::CopiesAppear, Phase::SharkMoves]
            }
        ),
        mistake!(
            Shark,
            "copy-on-shark-lost",
            "a copy on the shark's cell were lost",
            COPIES,
            fn copy_appears(&self, has_shark: bool) -> bool {
                !has_shark
            }
        ),
        mistake!(
            Shark,
            "other-judges-directions",
            "directions were numbered as on the other judge",
            "Directions 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙ in shark, but ↑ ↖ ← ↙ ↓ ↘ → ↗ in pacman.",
            fn read_direction(&self, direction: Direction) -> Direction {
                Format::Pacman.convert(direction)
            }
        ),
        mistake!(
            Shark,
            "rows-columns-swapped",
            "positions were read as column, then row",
            "A position is its row, then its column.",
            fn read_cell(&self, cell: Cell) -> Cell {
                cell % WIDTH * WIDTH + cell / WIDTH
            }
        ),
    ]
}
