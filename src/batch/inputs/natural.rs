//! The order in which 2 comes before 10.

use std::cmp::Ordering;

use rayon::prelude::*;

const NAMES_IN_TASK: usize = 4096;

/// Bytes whose plain order is the natural order of the name. A run of digits becomes `0`, its
/// length without leading zeros, and those digits.
fn key_bytes(name: &[u8]) -> impl Iterator<Item = u8> {
    name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).flat_map(|run| {
        let is_number = run[0].is_ascii_digit();
        let zeros = run.iter().take_while(|&&byte| byte == b'0').count();
        let length = u8::try_from(run.len() - zeros).unwrap_or(u8::MAX);
        let mark = [b'0', length].into_iter().take(if is_number { 2 } else { 0 });
        mark.chain(run[zeros..].iter().copied())
    })
}

/// The indexes of the names, in natural order.
///
/// It sorts numbers that hold the start of each name's key, and so seldom looks at a name again.
pub fn order<'a>(
    count: usize,
    name: impl Fn(usize) -> &'a [u8] + Sync,
) -> impl Iterator<Item = usize> {
    let mut shared = if count > 0 { name(0) } else { &[] };
    for index in 1..count {
        shared = &shared[..shared_length(shared, name(index))];
    }
    let from = start_of_difference(shared);
    let index_of = |key: u128| key as u32 as usize;
    let key = |index: usize| key_start(&name(index)[from..]) | index as u128;
    let mut keys: Vec<u128> =
        (0..count).into_par_iter().with_min_len(NAMES_IN_TASK).map(key).collect();
    keys.par_sort_unstable();
    for tied in
        keys.chunk_by_mut(|a, b| a >> u32::BITS == b >> u32::BITS).filter(|tied| tied.len() > 1)
    {
        tied.par_sort_unstable_by(|&a, &b| compare(name(index_of(a)), name(index_of(b))));
    }
    keys.into_iter().map(index_of)
}

/// The first twelve of `key_bytes`, in the high bytes.
fn key_start(name: &[u8]) -> u128 {
    let (mut start, mut length) = ([0; 16], 0);
    key_bytes(name).for_each(|byte| {
        start[length.min(15)] = byte;
        length += 1;
    });
    u128::from_be_bytes(start) >> u32::BITS << u32::BITS
}

fn shared_length(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// What names share cannot decide their order, except for the digits of a number in which they differ.
fn start_of_difference(shared: &[u8]) -> usize {
    shared.iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |at| at + 1)
}

pub fn compare(a: &[u8], b: &[u8]) -> Ordering {
    let from = start_of_difference(&a[..shared_length(a, b)]);
    key_bytes(&a[from..]).cmp(key_bytes(&b[from..])).then_with(|| a.cmp(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_ordered_by_value() {
        let names =
            ["-x", "0.in", "01.in", "1.in", "2", "2.in", "10.in", "B", "a2b9", "a2b10", "a10"];
        for pair in names.map(str::as_bytes).windows(2) {
            assert_eq!(compare(pair[0], pair[1]), Ordering::Less, "{pair:?}");
        }
        let long = names.map(|name| format!("set-{name}-with-a-long-end"));
        for mut names in [names.map(str::to_owned), long] {
            names.sort_by(|a, b| compare(b.as_bytes(), a.as_bytes()));
            assert!(order(names.len(), |index| names[index].as_bytes()).eq((0..names.len()).rev()));
        }
    }
}
