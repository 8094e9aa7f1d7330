//! Shark cases packed for the kernel, and their way through ever wider counts.

use fearless_simd::Simd;

use super::Format;
use super::case::{self, Case, Cell, DIRECTIONS, ENGINE_ROUNDS, JUDGE_FISH, WIDTH};
use super::lanes::{self, Exit, Start};
use super::paths::is_white;
use super::scalar::State;
use crate::engine::answer::{Answer, Beyond, Solved};
use crate::engine::simd::{Kernel, SimdLevel};
use crate::engine::text::FastParser;

/// Cases waiting to be solved. Each has an id: its index in the slice of results.
#[derive(Default)]
pub struct CaseBatch {
    narrow: Vec<SmallCase>,
    wide: Vec<WideCase>,
}

/// A case with few fish, which starts in 16-bit lanes.
#[derive(Clone, Copy)]
struct SmallCase {
    case_id: u32,
    rounds: u16,
    shark: u8,
    count: u8,
    /// Each is `cell * 8 + direction`.
    fish: [u8; JUDGE_FISH],
}

/// A game with many fish, for 64-bit lanes.
struct WideCase {
    case_id: u32,
    state: State<u64>,
}

impl CaseBatch {
    /// Adds a case that `fast_shape` accepted, unless it has a bad value or many fish.
    #[inline]
    pub fn push_fast(
        &mut self,
        format: Format,
        mut text: FastParser<'_>,
        case_id: u32,
    ) -> Option<Beyond> {
        let ([count, rounds, _], _) = text.header()?;
        if rounds > ENGINE_ROUNDS {
            return None;
        }
        let mut small = SmallCase::new(case_id, rounds, count as usize)?;
        // From 0, a row, a column and half a direction are each valid if they are under 4.
        let mut seen = 0;
        let mut cell = |row: u8, column: u8, direction: u8| {
            let (row, column) = (row.wrapping_sub(1), column.wrapping_sub(1));
            seen |= row | column | (direction.wrapping_sub(1) / 2);
            row % 4 * WIDTH as u8 + column % 4
        };
        if format == Format::Pacman {
            let [row, column] = text.digits()?;
            small.shark = cell(row, column, 1);
        }
        for slot in &mut small.fish[..count as usize] {
            let [row, column, written] = text.digits()?;
            let direction = format.convert(usize::from(written.wrapping_sub(1)) % DIRECTIONS);
            *slot = cell(row, column, written) * DIRECTIONS as u8 + direction as u8;
        }
        if format == Format::Shark {
            let [row, column] = text.digits()?;
            small.shark = cell(row, column, 1);
        }
        if seen >= 4 {
            return None;
        }
        self.narrow.push(small);
        Some(case::beyond(format, count as usize, rounds))
    }

    pub fn push(&mut self, case: &Case, case_id: u32) -> Beyond {
        if let Some(mut small) = SmallCase::new(case_id, case.rounds, case.fish.len()) {
            small.shark = case.shark as u8;
            for (slot, fish) in small.fish.iter_mut().zip(&case.fish) {
                *slot = (fish.cell * DIRECTIONS + fish.direction) as u8;
            }
            self.narrow.push(small);
        } else {
            self.wide.push(WideCase { case_id, state: State::new(case) });
        }
        case.beyond()
    }

    pub fn clear(&mut self) {
        self.narrow.clear();
        self.wide.clear();
    }

    /// Fills in the answer of every case, and empties the batch.
    pub fn solve(&mut self, level: SimdLevel, results: &mut [Solved]) {
        // Games that share a vector last as long as its longest, so like goes with like.
        self.narrow.sort_unstable_by_key(|game| {
            u16::from(is_white(game.shark.into())) << 15 | game.rounds
        });
        level.run(Narrow { games: &self.narrow, results, wide: &mut self.wide });
        self.narrow.clear();
        self.wide.sort_by_cached_key(|game| (is_white(game.state.shark), game.state.rounds_left));
        level.run(Wide { games: &self.wide, results });
        self.wide.clear();
    }
}

impl SmallCase {
    #[inline]
    fn new(case_id: u32, rounds: u32, count: usize) -> Option<Self> {
        let (rounds, fish) = (rounds as u16, [0; JUDGE_FISH]);
        (count <= JUDGE_FISH).then_some(Self {
            case_id,
            rounds,
            shark: 0,
            count: count as u8,
            fish,
        })
    }
}

impl Start for SmallCase {
    fn shark(&self) -> Cell {
        self.shark.into()
    }
    fn smells(&self) -> [u16; 2] {
        [0; 2]
    }
    fn rounds(&self) -> u32 {
        self.rounds.into()
    }
    fn fish(&self) -> impl Iterator<Item = (usize, u64)> {
        // A loop of fixed length that adds zeros is cheaper than a mispredicted one.
        (0..).zip(self.fish).map(|(index, slot)| (slot.into(), (index < self.count).into()))
    }
}

impl Start for WideCase {
    fn shark(&self) -> Cell {
        self.state.shark
    }
    fn smells(&self) -> [u16; 2] {
        self.state.smells
    }
    fn rounds(&self) -> u32 {
        self.state.rounds_left
    }
    fn fish(&self) -> impl Iterator<Item = (usize, u64)> {
        self.state.fish.as_flattened().iter().copied().enumerate()
    }
}

struct Narrow<'a> {
    games: &'a [SmallCase],
    results: &'a mut [Solved],
    wide: &'a mut Vec<WideCase>,
}

impl Kernel for Narrow<'_> {
    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) {
        lanes::play_small(simd, self.games, &mut self);
    }
}

impl Exit<SmallCase> for Narrow<'_> {
    fn finished(&mut self, game: &SmallCase, population: u64) {
        record(&mut self.results[game.case_id as usize], Answer::small(population.into()));
    }
    fn outgrown(&mut self, game: &SmallCase, state: State<u64>) {
        self.wide.push(WideCase { case_id: game.case_id, state });
    }
}

struct Wide<'a> {
    games: &'a [WideCase],
    results: &'a mut [Solved],
}

impl Kernel for Wide<'_> {
    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) {
        lanes::play_wide(simd, self.games, &mut self);
    }
}

impl Exit<WideCase> for Wide<'_> {
    fn finished(&mut self, game: &WideCase, population: u64) {
        record(&mut self.results[game.case_id as usize], Answer::small(population.into()));
    }
    fn outgrown(&mut self, game: &WideCase, state: State<u64>) {
        record(&mut self.results[game.case_id as usize], state.finish());
    }
}

#[inline]
fn record(result: &mut Solved, answer: Answer) {
    *result = case::solved(answer, result.beyond);
}
