//! The order in which 2 comes before 10.

use std::cmp::Ordering;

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

/// Orders most names without a look at the names themselves. Where it ties, use `compare`.
pub fn sort_prefix(name: &[u8]) -> u128 {
    let (mut prefix, mut length) = ([0; 16], 0);
    key_bytes(name).for_each(|byte| {
        if let Some(slot) = prefix.get_mut(length) {
            *slot = byte;
        }
        length += 1;
    });
    u128::from_be_bytes(prefix)
}

pub fn compare(a: &[u8], b: &[u8]) -> Ordering {
    // What the names share cannot decide, except for the digits of a number in which they differ.
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let from = a[..shared].iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |at| at + 1);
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
            assert!(sort_prefix(pair[0]) <= sort_prefix(pair[1]), "{pair:?}");
        }
    }
}
