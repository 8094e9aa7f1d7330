//! What repeated measurements say. It imports nothing, so `benches/grade.rs` can share it.

/// Each end of an interval may be wrong this often, which makes it a 95% interval.
const TAIL_CHANCE: f64 = 0.025;
/// Two medians this close are the same for any practical purpose.
const LEAST_DIFFERENCE: f64 = 0.02;
/// An interval wider than this share of its median says little.
const MOST_WIDTH: f64 = 0.25;
/// A time that rises by less than this factor over all sizes is flat.
const LEAST_RISE: f64 = 1.25;
const LEAST_RISE_TO_FIT: f64 = 2.5;
/// This share of a time may well be noise.
const NOISE: f64 = 0.05;
/// No sensible solution's time is a higher power of one size.
const MOST_POWER: f64 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub median: f64,
    /// Where the true median lies, with 95% confidence. With under six samples, it is the range.
    pub interval: [f64; 2],
    pub range: [f64; 2],
}

impl Estimate {
    /// There must be at least one sample.
    pub fn of(samples: impl IntoIterator<Item = f64>) -> Self {
        let mut sorted: Vec<f64> = samples.into_iter().collect();
        sorted.sort_by(f64::total_cmp);
        let (last, outside) = (sorted.len() - 1, outside_interval(sorted.len()));
        Self {
            median: f64::midpoint(sorted[last / 2], sorted[sorted.len() / 2]),
            interval: [sorted[outside], sorted[last - outside]],
            range: [sorted[0], sorted[last]],
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let overlaps =
            self.interval[0] <= other.interval[1] && other.interval[0] <= self.interval[1];
        overlaps || (self.median / other.median - 1.0).abs() < LEAST_DIFFERENCE
    }

    /// What it usually is, at the least: the start of its interval, or its median if that is only
    /// the range.
    pub fn usual(&self) -> f64 {
        if self.interval[0] > self.range[0] { self.interval[0] } else { self.median }
    }

    pub fn is_noisy(&self) -> bool {
        self.interval[1] - self.interval[0] > MOST_WIDTH * self.median
    }
}

/// How many samples lie outside the interval at each end. Each sample is below the true median
/// half of the time, whatever the shape of the noise, so the count below it is binomial.
fn outside_interval(count: usize) -> usize {
    let (mut log_chance, mut total) = (count as f64 * 0.5f64.ln(), 0.0);
    let is_too_likely = |&below: &usize| {
        total += log_chance.exp();
        log_chance += ((count - below) as f64 / (below + 1) as f64).ln();
        total > TAIL_CHANCE
    };
    (0..count).find(is_too_likely).unwrap_or(0).saturating_sub(1)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Growth {
    Flat,
    Power(f64),
    /// The time is multiplied by this for each step of the size.
    Exponential(f64),
}

impl Growth {
    /// From sizes and their times, smallest size first. It fits a fixed cost plus a power of the
    /// size, and takes a whole power if that fits as well as noise allows.
    pub fn of(points: &[(f64, f64)]) -> Option<Self> {
        let &[(first_size, first_time), .., (last_size, last_time)] = points else { return None };
        if last_time < LEAST_RISE * first_time {
            return Some(Self::Flat);
        }
        let best = if points.len() == 2 || last_time < LEAST_RISE_TO_FIT * first_time {
            // Two points cannot show a fixed cost, and noise can give a small rise any shape.
            (last_time / first_time).ln() / (last_size / first_size).ln()
        } else {
            let error = |power: f64| misfit(points, |size| (size / last_size).powf(power));
            let best = least_of((1..=100).map(|tenths| f64::from(tenths) / 10.0), error);
            let allowed = error(best) + points.len() as f64 * NOISE * NOISE;
            [1.0, 2.0, 3.0].into_iter().find(|&power| error(power) <= allowed).unwrap_or(best)
        };
        if best <= MOST_POWER {
            return Some(Self::Power(best));
        }
        let factors =
            (1..=400).map(|tenths| (f64::from(tenths) / 10.0 / (last_size - first_size)).exp());
        Some(Self::Exponential(least_of(factors, |factor| {
            misfit(points, |size| factor.powf(size - last_size))
        })))
    }
}

fn least_of(values: impl Iterator<Item = f64>, error: impl Fn(f64) -> f64) -> f64 {
    values.min_by(|&a, &b| error(a).total_cmp(&error(b))).unwrap_or_default()
}

/// The sum of squared relative errors that is left by the best `fixed + scale * shape(size)`.
fn misfit(points: &[(f64, f64)], shape: impl Fn(f64) -> f64) -> f64 {
    let weighted = |part: &dyn Fn(f64, f64) -> f64| -> f64 {
        points.iter().map(|&(size, time)| part(shape(size), time) / (time * time)).sum()
    };
    let total = weighted(&|_, _| 1.0);
    let (mean_shape, mean_time) =
        (weighted(&|shape, _| shape) / total, weighted(&|_, time| time) / total);
    let scale = weighted(&|shape, time| (shape - mean_shape) * (time - mean_time))
        / weighted(&|shape, _| (shape - mean_shape).powi(2));
    weighted(&|shape, time| (mean_time + scale * (shape - mean_shape) - time).powi(2))
}
