//! What a benchmark measured. Times are milliseconds a case, and rates are cases a second.

use std::num::NonZeroUsize;

use super::race::{Lost, Timing};
use super::statistics::Estimate;
use super::workload::Set;
use crate::engine::enum_with_all;
use crate::engine::simd::Backend;
use crate::grader::programs::judge::Rejection;

/// What stands for the problem in a figure of the whole batch.
pub const ALL_PROBLEMS: &str = "all";

#[derive(Default)]
pub struct Results {
    pub machine: Machine,
    pub in_memory: Vec<InMemory>,
    pub from_disk: Vec<FromDisk>,
    pub races: Vec<Race>,
    /// The gauge's, over the whole run. Only a baseline of solutions needs it.
    pub pace: Option<Estimate>,
    /// Whether any back end or thread count gave other answers than the rest.
    pub disagrees: bool,
}

#[derive(Clone)]
pub struct Machine {
    pub cpu: String,
    pub cores: usize,
}

/// From text to answers.
pub struct InMemory {
    pub set: Set,
    pub timed: Timed,
    pub rate: Estimate,
    pub against_reference: Option<Estimate>,
    /// Only on one thread, for cases of given sizes.
    pub time: Option<Estimate>,
}

/// The whole of `run`.
pub struct FromDisk {
    pub timed: Timed,
    pub rate: Estimate,
    pub against_reading: Estimate,
    /// Percentages, in the order of `Phase::ALL`.
    pub shares: [Estimate; Phase::ALL.len()],
}

/// Solutions on one set of cases.
pub struct Race {
    pub set: Set,
    /// The engine's time on one thread, to stand beside theirs.
    pub engine: (Timed, Estimate),
    pub entries: Vec<Entry>,
    /// The solutions that are not ranked, and why.
    pub failures: Vec<(Vec<u8>, Failure)>,
    /// The gauge's, in the round when the machine was at its best.
    pub calmest_pace: f64,
}

pub struct Entry {
    pub name: Vec<u8>,
    pub tool: String,
    pub timing: Timing,
    pub start_up: Option<f64>,
    pub limit: f64,
}

pub enum Failure {
    DoesNotBuild(Rejection),
    Lost(Lost),
}

#[derive(Clone, PartialEq)]
pub enum Timed {
    Gauge,
    Reference,
    Engine { backend: Backend, jobs: usize },
    Solution(Vec<u8>),
}

enum_with_all! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Phase {
        Listing = "listing",
        Reading = "reading",
        Parsing = "parsing",
        Solving = "solving",
        Writing = "writing",
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Metric {
    CpuTime,
    WallTime,
    PeakMemory,
    Throughput,
    AgainstReference,
    AgainstReading,
    Share(Phase),
    Pace,
}

/// One measurement, as a table or a baseline has it.
pub struct Figure<'a> {
    /// `None` is the whole batch from disk.
    pub set: Option<&'a Set>,
    pub timed: Timed,
    pub metric: Metric,
    pub estimate: Estimate,
}

/// What is timed in a sweep.
pub struct Series<'a> {
    pub timed: Timed,
    /// Each value of the swept size at which it was right, and its time there.
    pub points: Vec<(f64, f64)>,
    /// The first size at which it failed.
    pub lost: Option<(f64, &'a Lost)>,
}

/// Where the system does not name the CPU, its architecture stands in.
impl Default for Machine {
    fn default() -> Self {
        #[cfg(target_os = "linux")]
        let model = <procfs::CpuInfo as procfs::Current>::current()
            .ok()
            .and_then(|info| info.model_name(0).map(String::from));
        #[cfg(not(target_os = "linux"))]
        let model = None;
        Self {
            cpu: model.unwrap_or(std::env::consts::ARCH.to_owned()),
            cores: std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
        }
    }
}

impl Timed {
    /// It is empty for a solution.
    pub fn backend(&self) -> String {
        match self {
            Self::Reference => "reference".to_owned(),
            Self::Engine { backend, .. } => backend.to_string(),
            Self::Gauge => "gauge".to_owned(),
            Self::Solution(_) => String::new(),
        }
    }

    pub fn jobs(&self) -> usize {
        if let Self::Engine { jobs, .. } = self { *jobs } else { 1 }
    }

    /// It is empty for the engine.
    pub fn solution(&self) -> &[u8] {
        if let Self::Solution(name) = self { name } else { b"" }
    }
}

impl Metric {
    pub fn name(self) -> &'static str {
        match self {
            Self::CpuTime => "cpu_time",
            Self::WallTime => "wall_time",
            Self::Pace => "pace",
            Self::PeakMemory => "peak_memory",
            Self::Throughput => "throughput",
            Self::AgainstReference => "against_reference",
            Self::AgainstReading => "against_reading",
            Self::Share(phase) => phase.name(),
        }
    }

    pub fn unit(self) -> &'static str {
        match self {
            Self::CpuTime | Self::WallTime | Self::Pace => "ms",
            Self::PeakMemory => "KiB",
            Self::Throughput => "cases/s",
            Self::AgainstReference | Self::AgainstReading => "x",
            Self::Share(_) => "%",
        }
    }

    pub fn is_time(self) -> bool {
        matches!(self, Self::CpuTime | Self::WallTime | Self::Pace)
    }
}

impl Figure<'_> {
    pub fn problem(&self) -> &'static str {
        self.set.map_or(ALL_PROBLEMS, |set| set.problem.name())
    }

    pub fn size(&self) -> String {
        self.set.map(Set::size).unwrap_or_default()
    }
}

impl Results {
    pub fn has_failures(&self) -> bool {
        self.races.iter().any(|race| !race.failures.is_empty())
    }

    pub fn figures(&self) -> Vec<Figure<'_>> {
        let mut all = Vec::new();
        let mut add = |set, timed: &Timed, metric, estimate: &Estimate| {
            all.push(Figure { set, timed: timed.clone(), metric, estimate: *estimate })
        };
        for InMemory { set, timed, rate, against_reference, time } in &self.in_memory {
            add(Some(set), timed, Metric::Throughput, rate);
            against_reference
                .inspect(|ratio| add(Some(set), timed, Metric::AgainstReference, ratio));
            time.inspect(|time| add(Some(set), timed, Metric::WallTime, time));
        }
        for FromDisk { timed, rate, against_reading, shares } in &self.from_disk {
            add(None, timed, Metric::Throughput, rate);
            add(None, timed, Metric::AgainstReading, against_reading);
            for (phase, share) in Phase::ALL.into_iter().zip(shares) {
                add(None, timed, Metric::Share(phase), share);
            }
        }
        for Race { set, engine, entries, .. } in &self.races {
            for Entry { name, timing, .. } in entries {
                let timed = Timed::Solution(name.clone());
                add(Some(set), &timed, Metric::CpuTime, &timing.cpu);
                add(Some(set), &timed, Metric::WallTime, &timing.wall);
                add(Some(set), &timed, Metric::PeakMemory, &timing.peak_kib);
            }
            add(Some(set), &engine.0, Metric::WallTime, &engine.1);
        }
        if let Some((race, pace)) = self.races.last().zip(self.pace) {
            add(Some(&race.set), &Timed::Gauge, Metric::Pace, &pace);
        }
        all
    }

    /// Of the whole batch from disk.
    pub fn digest(&self) -> u64 {
        let in_memory = self.in_memory.iter().filter(|run| run.timed == Timed::Reference);
        Set::digest_of_all(in_memory.map(|run| &run.set))
    }

    /// The size that was swept, and how each time followed it.
    pub fn sweep(&self) -> Option<(&str, Vec<Series<'_>>)> {
        let (mut key, mut all) = (None, Vec::new());
        for Figure { set, timed, metric, estimate } in self.figures() {
            let wanted =
                if let Timed::Solution(_) = timed { Metric::CpuTime } else { Metric::WallTime };
            if let Some((name, size)) =
                set.and_then(|set| set.swept.as_ref()).filter(|_| metric == wanted)
            {
                key = Some(&**name);
                series_of(&mut all, timed).points.push((f64::from(*size), estimate.median));
            }
        }
        for Race { set, failures, .. } in &self.races {
            for (name, failure) in failures {
                if let (Some((_, size)), Failure::Lost(lost)) = (&set.swept, failure) {
                    let series = series_of(&mut all, Timed::Solution(name.clone()));
                    series.lost.get_or_insert((f64::from(*size), lost));
                }
            }
        }
        all.sort_by_key(|series| series.timed.solution().is_empty());
        all.iter().any(|series| series.points.len() > 1).then_some((key?, all))
    }
}

fn series_of<'a, 'b>(all: &'a mut Vec<Series<'b>>, timed: Timed) -> &'a mut Series<'b> {
    let at = all.iter().position(|known| known.timed == timed).unwrap_or(all.len());
    if at == all.len() {
        all.push(Series { timed, points: Vec::new(), lost: None });
    }
    &mut all[at]
}

impl Race {
    /// Fastest first.
    pub fn ranked(&self) -> Vec<&Entry> {
        let mut entries = Vec::from_iter(&self.entries);
        entries.sort_by(|a, b| a.timing.cpu.median.total_cmp(&b.timing.cpu.median));
        entries
    }
}
