//! One sorting routine for the whole library. Each further type that `sort` is used with would add
//! kilobytes to the page.

/// A stable sort by a key.
pub(crate) fn sorted_by<T: Copy>(items: &[T], key: impl Fn(T) -> u32) -> Vec<T> {
    let mut words: Vec<u64> = (0..).zip(items).map(|(at, &item)| u64::from(key(item)) << 32 | at).collect();
    words.sort_unstable();
    words.iter().map(|&word| items[word as u32 as usize]).collect()
}
