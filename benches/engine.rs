//! Each kernel on each back end, from text in memory, and a whole batch from disk.

use std::hint::black_box;
use std::process::Command;

use criterion::{Criterion, Throughput};
use sharktail::{Backend, Solver};

const CASES: u64 = 4096;

fn sharktail(arguments: &str, last: impl AsRef<std::ffi::OsStr>) -> Vec<u8> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sharktail"));
    let output = command.args(arguments.split(' ')).arg(last).output().expect("the binary runs");
    assert!(output.status.success(), "{}", output.stderr.escape_ascii());
    output.stdout
}

fn kernels(criterion: &mut Criterion) {
    for (problem, profile) in [
        ("shark", "max"),
        ("shark", "mixed"),
        ("shark", "beyond"),
        ("tail", "max"),
        ("tail", "mixed"),
    ] {
        let text = sharktail(
            &format!("gen {problem} --seed 0 --profile {profile} --count {CASES} -o"),
            "-",
        );
        let mut group = criterion.benchmark_group(format!("{problem}-{profile}"));
        group.throughput(Throughput::Elements(CASES)).sample_size(20);
        for backend in Backend::available() {
            let mut solver = Solver::with_backend(backend).expect("it is available");
            group.bench_function(backend.to_string(), |bencher| {
                bencher.iter(|| solver.solve_all(black_box(&text)))
            });
        }
    }
}

fn batch(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    for problem in ["shark", "tail"] {
        sharktail(
            &format!("gen {problem} --seed 0 --profile max --count {CASES} -o"),
            folder.path().join(problem),
        );
    }
    let mut group = criterion.benchmark_group("batch");
    group.throughput(Throughput::Elements(2 * CASES)).sample_size(20);
    for command in ["run", "check"] {
        group.bench_function(command, |bencher| bencher.iter(|| sharktail(command, folder.path())));
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    kernels(&mut criterion);
    batch(&mut criterion);
    criterion.final_summary();
}
