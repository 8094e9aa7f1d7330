//! Whether a run is slower than its baseline, or only seems so because of the machine.

use std::time::{Duration, Instant};

use super::baseline::Baseline;
use super::gauge::Steadiness;
use super::results::{Figure, Metric, Results, Timed};
use super::statistics::Estimate;

/// A slowdown must show in every measurement, in this many at least,
const LEAST_ATTEMPTS: usize = 3;
/// and stand out from the noise in this many.
const SURE_ATTEMPTS: usize = 2;
/// A busy spell lasts some seconds. The gate waits this long for it to pass.
const PATIENCE: Duration = Duration::from_secs(45);
const MOST_ATTEMPTS: usize = 60;
/// Sharing a core and its caches adds no more than this to a program's CPU time.
const MOST_CPU_NOISE: f64 = 3.0;
/// Waking its threads costs the gauge up to this much on an idle machine.
const IDLE_CROWDING: f64 = 1.05;
/// A machine that is this much faster than the baseline's is not just a little luckier.
const LEAST_SPEED_UP: f64 = 1.25;

/// From the least serious.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finding {
    Faster,
    WithinTolerance,
    /// It is past the tolerance, but the noise could explain that.
    Unsure,
    /// It passes only because the machine was slower when the baseline was made.
    SlowBaseline,
    Slower,
}

/// A figure against the same figure of the baseline, over all the measurements so far.
pub struct Change {
    /// Its problem and size, what was timed, and the metric.
    pub of: (&'static str, String, Timed, Metric),
    /// The least of the measurements. Above 1 is slower.
    pub factor: f64,
    pub finding: Finding,
    /// How many measurements found it `Slower`.
    sure: usize,
}

pub struct Gate {
    pub baseline: Baseline,
    pub changes: Vec<Change>,
    /// The factor that still passes.
    tolerance: f64,
    attempts: usize,
    first_ended: Option<Instant>,
}

impl Gate {
    pub fn new(baseline: Baseline, tolerance_percent: f64) -> Self {
        let tolerance = 1.0 + tolerance_percent / 100.0;
        Self { baseline, changes: Vec::new(), tolerance, attempts: 0, first_ended: None }
    }

    /// The most serious, or `None` if nothing was compared.
    pub fn finding(&self) -> Option<Finding> {
        self.changes.iter().map(|change| change.finding).max()
    }

    /// Takes in one more measurement, and tells whether another could change the finding.
    pub fn weigh(&mut self, results: &Results, now: &Steadiness) -> bool {
        self.attempts += 1;
        for figure in results.figures() {
            let Some(old) = self.baseline.estimate(&figure) else { continue };
            // The fastest round is no slower than the calmest. The engine has only medians.
            let race = results.races.iter().find(|race| Some(&race.set) == figure.set);
            let pace = race.map_or(now.pace.usual(), |race| race.calmest_pace);
            let Some((factor, finding)) = self.compare(&figure, &old, pace, now) else { continue };
            let of = (figure.problem(), figure.size(), figure.timed, figure.metric);
            let at = self.changes.iter().position(|change| change.of == of).unwrap_or_else(|| {
                self.changes.push(Change { of, factor, finding: Finding::Unsure, sure: 0 });
                self.changes.len() - 1
            });
            let change = &mut self.changes[at];
            if matches!(change.finding, Finding::Unsure | Finding::Slower) {
                change.factor = change.factor.min(factor);
                change.sure += usize::from(finding == Finding::Slower);
                let is_sure = change.sure >= SURE_ATTEMPTS && self.attempts >= LEAST_ATTEMPTS;
                change.finding = match finding {
                    Finding::Unsure | Finding::Slower if is_sure => Finding::Slower,
                    Finding::Slower => Finding::Unsure,
                    other => other,
                };
            }
        }
        let waited = self.first_ended.get_or_insert_with(Instant::now).elapsed();
        let has_patience =
            self.attempts < LEAST_ATTEMPTS || self.attempts < MOST_ATTEMPTS && waited < PATIENCE;
        has_patience && self.finding() == Some(Finding::Unsure)
    }

    /// What this one measurement says. `None` for a figure that is not compared.
    fn compare(
        &self,
        figure: &Figure<'_>,
        old: &Estimate,
        pace: f64,
        now: &Steadiness,
    ) -> Option<(f64, Finding)> {
        let new = &figure.estimate;
        // An engine's ratios hold on another machine, so the baseline's pace says nothing of them.
        let old_pace = self.baseline.pace().filter(|_| matches!(figure.timed, Timed::Solution(_)));
        let best_pace = old_pace.map_or(now.pace.range[0], |old| old.range[0]);
        // A program may suffer more than the gauge does. The square allows for that, and costs
        // little on a quiet machine.
        let machine = (pace / best_pace).max(now.crowding.usual() / IDLE_CROWDING).max(1.0).powi(2);
        let (factor, own_noise) = match (figure.metric, &figure.timed) {
            // Noise only adds to a time, so the fastest rounds are compared. The old one may have
            // been lucky, if the others were slower than the machine's own swings explain.
            (Metric::CpuTime | Metric::WallTime, Timed::Solution(_)) => {
                let swing = old_pace.map_or(1.0, |pace| pace.interval[1] / pace.range[0]);
                // Before 0.3 a solution could use several cores, and so take less than its CPU time.
                let cpu =
                    Figure { metric: Metric::CpuTime, timed: figure.timed.clone(), ..*figure };
                let least = self.baseline.estimate(&cpu).map_or(0.0, |cpu| cpu.range[0]);
                (new.range[0] / old.range[0].max(least), old.usual() / old.range[0] / swing)
            }
            (Metric::AgainstReading, _) => ratios(old, new),
            (Metric::AgainstReference, _) => ratios(new, old),
            _ => return None,
        };
        let machine =
            if figure.metric == Metric::CpuTime { machine.min(MOST_CPU_NOISE) } else { machine };
        let speed_up = best_pace / pace;
        let finding = if factor > self.tolerance.max(own_noise) * machine {
            Finding::Slower
        } else if factor > self.tolerance {
            Finding::Unsure
        } else if speed_up > LEAST_SPEED_UP && factor * speed_up > self.tolerance {
            Finding::SlowBaseline
        } else if factor < 1.0 / self.tolerance {
            Finding::Faster
        } else {
            Finding::WithinTolerance
        };
        factor.is_finite().then_some((factor, finding))
    }
}

/// Noise moves a ratio either way, so the medians are compared. Gives their quotient, and the one
/// at which the two ranges would just touch.
fn ratios(low: &Estimate, high: &Estimate) -> (f64, f64) {
    (high.median / low.median, low.range[1] / low.median * high.median / high.range[0])
}

#[cfg(test)]
mod tests;
