//! The rules of a program that has two mistakes.

use std::cmp::Ordering;

use crate::engine::shark::case::{Cell, Direction};
use crate::engine::shark::reference::{Cells, Path, Phase, Place, RightRules, Rules};
use crate::grader::games::together::together;

together! {
    fn read_cell(cell: Cell) -> Cell;
    fn read_shark(place: Place) -> Place;
    fn reads_twins() -> bool;
    fn keeps_twins() -> bool;
    fn read_direction(direction: Direction) -> Direction;
    fn phases() -> [Phase; 3];
    fn direction_to_try(facing: Direction, turns: usize) -> Option<Direction>;
    fn swims(direction: Direction) -> Option<Direction>;
    fn blocks_fish(has_shark: bool, smells: bool) -> bool;
    fn facing_after_move(before: Direction, moved_in: Direction) -> Direction;
    fn facing_when_stuck(facing: Direction) -> Option<Direction>;
    fn step_order() -> [Direction; 4];
    fn allows(path: &Path) -> bool;
    fn scored_cells(path: &Path) -> Cells;
    fn replaces_best(comparison: Ordering) -> bool;
    fn path_when_hungry(start: Place, first: Option<Path>, previous: Option<Path>) -> Option<Path>;
    fn eaten_cells(path: &Path) -> Cells;
    fn leaves_smell(had_fish: bool) -> bool;
    fn next_smell(rounds_left: u32, is_fresh: bool) -> u32;
    fn records_first() -> bool;
    fn copy_appears(has_shark: bool) -> bool;
}
