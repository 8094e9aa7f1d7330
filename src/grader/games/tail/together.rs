//! The rules of a program that has two mistakes.

use crate::engine::tail::case::{Cell, Team};
use crate::engine::tail::reference::{Hit, Lineup, People, Phase, Reach, RightRules, Rules, Throw};
use crate::grader::games::together::together;

together! {
    fn line_up(team: &Team) -> People;
    fn phases() -> [Phase; 2];
    fn moves(team: usize, teams: &[Team]) -> bool;
    fn head_follows_tail() -> bool;
    fn throw(round: usize, n: usize) -> Option<Throw>;
    fn aim(throw: Throw, n: usize) -> Throw;
    fn ball(throw: Throw, distance: usize, n: usize) -> Option<Cell>;
    fn can_be_hit(place: usize, team: &Team) -> bool;
    fn reach() -> Reach;
    fn rank(place: usize, people: &dyn Lineup, team: &Team) -> usize;
    fn points(rank: usize, team: &Team) -> u64;
    fn turns(team: usize, hits: &[Hit], last_hit: Option<usize>) -> bool;
    fn turns_middle() -> bool;
}
