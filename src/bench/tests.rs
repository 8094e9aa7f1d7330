use super::statistics::*;

fn counting(count: u32) -> Estimate {
    Estimate::of((1..=count).rev().map(f64::from))
}

#[test]
fn intervals_match_the_sign_test_tables() {
    assert_eq!(counting(1), Estimate { median: 1.0, interval: [1.0; 2], range: [1.0; 2] });
    assert_eq!(counting(10), Estimate { median: 5.5, interval: [2.0, 9.0], range: [1.0, 10.0] });
    for (count, interval) in
        [(5, [1.0, 5.0]), (20, [6.0, 15.0]), (100, [40.0, 61.0]), (2000, [956.0, 1045.0])]
    {
        assert_eq!(counting(count).interval, interval);
    }
}

#[test]
fn overlapping_figures_are_alike_and_wide_ones_are_noisy() {
    let [steady, near, far, wild] =
        [[10.0, 10.1, 10.6], [10.5, 10.9, 11.0], [12.0, 12.1, 12.2], [8.0, 10.0, 14.0]]
            .map(Estimate::of);
    assert!(steady.is_like(&near) && !steady.is_like(&far));
    assert!(wild.is_noisy() && !steady.is_noisy());
}

#[test]
fn growth_is_named_through_a_fixed_cost() {
    let growth = |sizes: [f64; 3], time: fn(f64) -> f64| {
        Growth::of(&sizes.map(|size| (size, 1.0 + time(size)))).unwrap()
    };
    assert_eq!(growth([10.0, 100.0, 1000.0], |size| size / 1e4), Growth::Flat);
    assert!(matches!(growth([10.0, 100.0, 1000.0], |size| size * size), Growth::Power(1.99..2.01)));
    assert!(matches!(growth([5.0, 10.0, 15.0], f64::exp2), Growth::Exponential(1.98..2.02)));
    assert_eq!(growth([5.0, 15.0, 20.0], |size| size / 2.0), Growth::Power(1.0));
    assert!(matches!(
        growth([5.0, 15.0, 20.0], |size| 1.6f64.powf(size) / 5e3),
        Growth::Exponential(1.55..1.65)
    ));
    assert!(matches!(
        Growth::of(&[(10.0, 10.0), (990.0, 950.0), (1000.0, 1000.0)]),
        Some(Growth::Power(0.99..1.01))
    ));
    assert!(matches!(
        Growth::of(&[(2.0, 0.35), (4.0, 0.35), (6.0, 0.64)]),
        Some(Growth::Power(..1.0))
    ));
    let one_slow_spell = [(5.0, 0.58), (10.0, 1.0), (15.0, 1.3), (20.0, 1.35), (25.0, 2.14)];
    assert_eq!(Growth::of(&one_slow_spell), Some(Growth::Power(1.0)));
    assert_eq!(Growth::of(&[(1.0, 1.0)]), None);
}
