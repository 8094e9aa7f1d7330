use super::*;
use crate::bench::race::Timing;
use crate::bench::results::{Entry, FromDisk, InMemory, Race};
use crate::bench::workload::Set;
use crate::engine::Problem;
use crate::engine::simd::Backend;

const ENGINE: Timed = Timed::Engine { backend: Backend::Avx2, jobs: 1 };

fn set() -> Set {
    Set { problem: Problem::Tail, count: 1, swept: None, sizes: Vec::new(), digest: 0 }
}

fn gate(rows: &str) -> Gate {
    let table = format!("problem,backend,jobs,metric,value,solution\n{rows}");
    Gate::new(Baseline::parse("old.csv".as_ref(), table.as_bytes()).unwrap(), 10.0)
}

fn steadiness(pace: f64, crowding: f64) -> Steadiness {
    Steadiness { pace: Estimate::of([pace]), crowding: Estimate::of([crowding]) }
}

/// Each attempt is a solution's time, the pace and the crowding. The last one is repeated.
fn finding(old: &str, attempts: &[[f64; 3]]) -> (Option<Finding>, usize) {
    let mut gate = gate(old);
    gate.baseline.match_solutions(&[b"a"]);
    for count in 0.. {
        let [time, pace, crowding] = attempts[count.min(attempts.len() - 1)];
        let time = Estimate::of([time]);
        let slowest = (0.into(), 0.0);
        let timing = Timing { cpu: time, wall: time, peak_kib: time, slowest };
        let entry =
            Entry { name: b"a".into(), tool: String::new(), timing, start_up: None, limit: 1.0 };
        let race = Race {
            set: set(),
            engine: (ENGINE, time),
            entries: vec![entry],
            failures: vec![],
            calmest_pace: pace,
        };
        if !gate.weigh(
            &Results { races: vec![race], ..Results::default() },
            &steadiness(pace, crowding),
        ) {
            return (gate.finding(), count + 1);
        }
    }
    unreachable!()
}

#[test]
fn a_slowdown_must_pass_the_tolerance_and_the_noise() {
    use Finding::*;
    let old = "tail,,1,cpu_time,10,a\nall,,1,pace,1,\n";
    let (slow_spell, crowded, quiet) = ([17.0, 1.6, 1.0], [13.0, 1.0, 2.0], [13.0, 1.0, 1.0]);
    for (attempts, expected, count) in [
        (&[[10.5, 1.0, 1.0]][..], WithinTolerance, 1),
        (&[[5.0, 1.0, 1.0]], Faster, 1),
        (&[quiet], Slower, 3),
        (&[quiet, quiet, [10.0, 1.0, 1.0]], WithinTolerance, 3),
        (&[slow_spell], Unsure, MOST_ATTEMPTS),
        (&[quiet, crowded], Unsure, MOST_ATTEMPTS),
        (&[slow_spell, slow_spell, crowded, quiet], Slower, 5),
        (&[[700.0, 2.0, 9.0]], Slower, 3),
        (&[[8.0, 0.6, 1.0]], SlowBaseline, 1),
        (&[[6.0, 0.6, 1.0]], Faster, 1),
    ] {
        assert_eq!(finding(old, attempts), (Some(expected), count), "{attempts:?}");
    }
    let one_lucky_round = "tail,,1,cpu_time,10,a\ntail,,1,cpu_time_min,7,a\n";
    assert_eq!(finding(one_lucky_round, &[[10.0, 1.0, 1.0]]).0, Some(Unsure));
    let unsteady =
        format!("{one_lucky_round}all,,1,pace,2,\nall,,1,pace_min,1,\nall,,1,pace_low,1.05,\n");
    assert_eq!(finding(&unsteady, &[[9.1, 1.0, 1.0]]).0, Some(Slower));
    assert_eq!(finding("tail,,1,peak_memory,10,a\n", &[quiet]).0, None);
}

#[test]
fn the_engine_is_compared_by_its_ratios_alone() {
    let mut gate = gate(
        "tail,avx2,1,throughput,9,\ntail,avx2,1,against_reference,40,\n\
        all,avx2,1,against_reading,2,\ntail,avx512,1,against_reference,80,\n",
    );
    let one = Estimate::of([1.0]);
    let against_reference = Some(Estimate::of([20.0]));
    let results = Results {
        in_memory: vec![InMemory {
            set: set(),
            timed: ENGINE,
            rate: one,
            against_reference,
            time: None,
        }],
        from_disk: vec![FromDisk {
            timed: ENGINE,
            rate: one,
            against_reading: one,
            shares: [one; 5],
        }],
        ..Results::default()
    };
    while gate.weigh(&results, &steadiness(1.0, 1.0)) {}
    let found =
        gate.changes.iter().map(|change| (change.of.3.name(), change.factor, change.finding));
    assert!(found.eq([
        ("against_reference", 2.0, Finding::Slower),
        ("against_reading", 0.5, Finding::Faster)
    ]));
}
