//! The kernels against the references, and the generators against their promises.

use rayon::prelude::*;

use super::rng::Rng;
use super::simd::SimdLevel;
use super::text::FastParser;
use super::*;

const PROFILES: [Profile; 5] =
    [Profile::Mixed, Profile::Small, Profile::Max, Profile::Edge, Profile::Beyond];

fn parse(text: &str) -> Case {
    let (problem, _) = Problem::fast_shape(None, &mut FastParser::new(text.as_bytes())).unwrap();
    Case::parse(problem, text.as_bytes(), 1).unwrap()
}

#[test]
fn the_fast_door_takes_plain_cases() {
    for (problem, text) in [
        (Problem::Shark, "2 7\n1 2 5\n3 3 2\n4 1\n"),
        (Problem::Pacman, "2 7\n4 1\n1 2 7\n3 3 2\n"),
    ] {
        for level in SimdLevel::available() {
            assert!(
                CaseBatch::new(level)
                    .push_fast(problem, FastParser::new(text.as_bytes()))
                    .is_some(),
                "{problem}"
            );
        }
    }
}

/// Sends each case through both doors of the batch, on every back end.
fn assert_kernels_agree(cases: &[Case]) {
    let expected: Vec<Solved> = cases.iter().map(Case::reference).collect();
    let texts: Vec<String> = cases.iter().map(Case::to_string).collect();
    for level in SimdLevel::available() {
        let mut batch = CaseBatch::new(level);
        let mut case_ids = Vec::new();
        for (index, (case, text)) in cases.iter().zip(&texts).enumerate() {
            let text = FastParser::new(text.as_bytes());
            let packed = Problem::fast_shape(None, &mut { text })
                .and_then(|(problem, _)| batch.push_fast(problem, text));
            case_ids.extend(packed.map(|case_id| (index, case_id)));
            if packed.is_none() || index % 3 == 0 {
                case_ids.push((index, batch.push(case.clone())));
            }
        }
        batch.solve();
        for (index, case_id) in case_ids {
            assert_eq!(
                batch.result(case_id),
                &expected[index],
                "{} on\n{}",
                level.backend(),
                texts[index]
            );
        }
    }
}

#[test]
fn kernels_agree_on_ragged_shuffled_batches() {
    for (seed, size) in (0..).zip([0, 1, 2, 7, 15, 17, 33, 63, 65, 200, 900]) {
        let rng = &mut Rng::new(seed, 0);
        let draw =
            |index| Case::generate(rng.pick(&Problem::ALL), rng.pick(&PROFILES), seed, index);
        assert_kernels_agree(&(0..size).map(draw).collect::<Vec<_>>());
    }
}

#[test]
fn tail_kernel_agrees_on_full_and_ragged_vectors_of_one_size() {
    for count in [31, 64, 129] {
        let cases: Vec<Case> = (0..count)
            .map(|index| Case::generate(Problem::Tail, Profile::Max, count, index))
            .collect();
        assert_kernels_agree(&cases);
    }
}

#[test]
fn shark_counts_cross_every_integer_width() {
    let rng = &mut Rng::new(1, 0);
    let mut cases = Vec::new();
    for rounds in (0..260).chain([1000]) {
        let fish = rng.pick(&[0, 1, 10, 10, 10, 11, 3000]);
        let mut place = || format!("{} {}", rng.within(1..=4), rng.within(1..=4));
        let lines: String =
            (0..fish).map(|index| format!("{} {}\n", place(), index * 5 % 8 + 1)).collect();
        cases.push(parse(&format!("{fish} {rounds}\n{lines}{}\n", place())));
    }
    let digits: Vec<usize> =
        cases.iter().map(|case| case.reference().answer.to_string().len()).collect();
    // Around 2^15, 2^25, 2^32, 2^57, 2^64 and 2^128.
    for length in [4, 5, 6, 7, 8, 9, 10, 11, 17, 18, 19, 20, 21, 38, 39, 40] {
        assert!(digits.contains(&length), "no answer has {length} digits");
    }
    assert_kernels_agree(&cases);
}

/// A full comb-shaped rail on a 20×20 grid, with teeth of these depths.
fn comb(depths: [usize; 5], rounds: u32) -> (Case, usize) {
    let mut grid = [[b'0'; 20]; 20];
    grid[19][..19].fill(b'2');
    for (tooth, depth) in depths.into_iter().enumerate() {
        let (left, top) = (4 * tooth, 17 - depth);
        grid[top][left..left + 3].fill(b'2');
        for row in &mut grid[top..18] {
            (row[left], row[left + 2]) = (b'2', b'2');
        }
        grid[17][left + 3] = if tooth < 4 { b'2' } else { b'0' };
    }
    (grid[18][0], grid[18][18], grid[19][0]) = (b'1', b'2', b'3');
    let rows: String =
        grid.iter().map(|row| format!("{}\n", str::from_utf8(row).unwrap())).collect();
    let cells = grid.as_flattened().iter().filter(|&&value| value != b'0').count();
    (Case::parse(Problem::Tail, format!("20 1 {rounds}\n{rows}").as_bytes(), 1).unwrap(), cells)
}

#[test]
fn tail_places_and_scores_cross_their_widths() {
    let (long, cells) = comb([17; 5], 1_000_000);
    assert!(cells > 128);
    assert!(long.reference().answer.to_u128().unwrap() > u32::MAX.into());
    let mut cases = vec![long];
    cases.extend((5..=17).map(|depth| comb([depth, 9, depth, 8, depth], 65_530 + depth as u32).0));
    assert_kernels_agree(&cases);
}

/// One rail of this length, from 248 to 360: the border of the widest grid that the kernel takes,
/// with a notch in its top.
fn notched(length: usize, rng: &mut Rng) -> Case {
    use tail::case::{Cell, Team};
    let depth = (length - 244) / 2;
    let corners = [(0, 9), (depth, 9), (depth, 11), (0, 11), (0, 61), (61, 61), (61, 0), (0, 0)];
    let (mut rail, mut cell) = (Vec::new(), Cell { row: 0, column: 0 });
    for (row, column) in corners {
        while cell != (Cell { row, column }) {
            cell = cell.moved((row.cmp(&cell.row) as isize, column.cmp(&cell.column) as isize));
            rail.push(cell);
        }
    }
    assert_eq!(rail.len(), length);
    rail.rotate_left(rng.below(length));
    let any = rng.within(2..=length);
    let size = rng.pick(&[2, 3, 128, 129, length - 1, length, any, any]);
    Case::Tail(tail::Case::from_teams(62, &[Team { rail, size }], rng.below(2000) as u32).unwrap())
}

#[test]
fn rails_on_both_sides_of_254_cells_agree() {
    let rng = &mut Rng::new(5, 0);
    let cases: Vec<Case> = (0..200).map(|index| notched(250 + index % 5 * 2, rng)).collect();
    assert_kernels_agree(&cases);
}

#[test]
fn tail_grids_of_every_width_agree() {
    let square = |width: usize| {
        let value = |row: usize, column: usize| match (row, column) {
            (0, 0) => "1",
            (0, _) if column + 1 < width => "2",
            (0, _) => "3",
            _ if row + 1 == width || column == 0 || column + 1 == width => "4",
            _ => "0",
        };
        let row =
            |row| (0..width).map(|column| value(row, column)).collect::<Vec<_>>().join(" ") + "\n";
        parse(&format!("{width} 1 {}\n{}", 9 * width, (0..width).map(row).collect::<String>()))
    };
    assert_kernels_agree(&(2..70).chain([200]).map(square).collect::<Vec<_>>());
}

/// The packer has its own validation, which must never accept more than the general one.
#[test]
fn the_packer_accepts_only_valid_grids() {
    let (mut accepted, mut refused) = (0, 0);
    for index in 0..6000 {
        let rng = &mut Rng::new(2, index);
        let profile = match index % 20 {
            0 => Profile::Mixed,
            10 => Profile::Beyond,
            _ => Profile::Small,
        };
        let mut text = Case::generate(Problem::Tail, profile, 2, index).to_string().into_bytes();
        let grid = text.iter().position(|&byte| byte == b'\n').unwrap();
        let is_target =
            |at: &usize| text[*at].is_ascii_digit() && (text[*at] != b'0' || index % 4 == 0);
        let targets: Vec<usize> = (grid..text.len()).filter(is_target).collect();
        for _ in 0..rng.within(1..=2) {
            text[rng.pick(&targets)] = rng.pick(b"0112233445");
        }
        let parsed = Case::parse(Problem::Tail, &text, 1);
        for level in SimdLevel::available() {
            let mut batch = CaseBatch::new(level);
            let Some(case_id) = batch.push_fast(Problem::Tail, FastParser::new(&text)) else {
                refused += 1;
                continue;
            };
            batch.solve();
            let expected = parsed.as_ref().map(Case::reference);
            assert_eq!(Ok(batch.result(case_id).clone()), expected, "{}", text.escape_ascii());
            accepted += 1;
        }
    }
    assert!(accepted > 500 && refused > 500, "{accepted} accepted, {refused} refused");
}

#[test]
fn generated_cases_are_legal_unless_asked_otherwise() {
    for problem in Problem::ALL {
        for profile in PROFILES {
            for index in 0..60 {
                let case = Case::generate(problem, profile, 3, index);
                assert_eq!(
                    case.reference().beyond.is_some(),
                    profile == Profile::Beyond,
                    "{profile:?}\n{case}"
                );
                assert_eq!(parse(&case.to_string()), case);
            }
        }
    }
}

#[test]
fn sized_cases_have_the_sizes_that_were_asked_for() {
    let mut made = 0;
    for index in 0..1500 {
        let rng = &mut Rng::new(4, index);
        let (problem, profile) = (rng.pick(&Problem::ALL), rng.pick(&PROFILES));
        let mut sizes = Vec::new();
        for &name in problem.size_names() {
            let least = rng.pick(&[1, 2, 3, 4, 5, 6, 10, 20, 25, 100]);
            if !rng.one_in(3) {
                sizes.push((name.to_owned(), least..=least + rng.pick(&[0, 0, 3])));
            }
        }
        let Ok(sized) = SizedProfile::new(problem, profile, &sizes) else { continue };
        let case = sized.generate(1, index);
        for (name, size) in problem.size_names().iter().zip(case.sizes()) {
            assert!(
                sizes.iter().all(|(asked, range)| asked != name || range.contains(&size)),
                "{sizes:?}\n{case}"
            );
        }
        assert!(
            profile == Profile::Beyond || case.reference().beyond.is_none(),
            "{sizes:?}\n{case}"
        );
        assert_eq!(parse(&case.to_string()), case);
        made += 1;
    }
    assert!(made > 700);
}

/// Users keep generated sets by their seed. If this fails, mend the generator, not the hashes.
#[test]
fn a_seed_gives_the_same_cases_for_good() {
    let fnv = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    let hashes = Problem::ALL.map(|problem| {
        PROFILES.map(|profile| {
            let text: String = (0..100)
                .map(|index| Case::generate(problem, profile, 2024, index).to_string())
                .collect();
            text.bytes().fold(2_166_136_261, fnv)
        })
    });
    assert_eq!(
        hashes,
        [
            [1991049626, 649462006, 2682547063, 2865718009, 2302187771],
            [3800276672, 88384540, 822866431, 1619479728, 2275003431],
            [297229326, 1691524542, 2549084353, 886845695, 2455414086]
        ]
    );
}

#[test]
#[ignore = "it is slow; run it with --release"]
fn ten_million_cases_agree_on_every_back_end() {
    (0..2500).into_par_iter().for_each(|batch: u64| {
        let draw = |index: u64| {
            let problem =
                [Problem::Shark, Problem::Tail, Problem::Pacman, Problem::Tail][index as usize % 4];
            let profile = if index.is_multiple_of(41) { Profile::Beyond } else { Profile::Mixed };
            Case::generate(problem, profile, batch, index)
        };
        let (mut cases, rng): (Vec<Case>, _) = ((0..4000).map(draw).collect(), &mut Rng::new(6, batch));
        cases.extend([252, 254, 254, 256].map(|length| notched(length, rng)));
        let is_pair = |case: &Case| {
            matches!(case, Case::Tail(case) if case.teams().iter().any(|team| team.size == 2))
        };
        assert!(cases.iter().any(is_pair));
        assert_kernels_agree(&cases);
    });
}
