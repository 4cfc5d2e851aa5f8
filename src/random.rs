//! Seeded randomness that is the same on every platform.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// One of many that a seed gives, each unlike the others and unlike that of `new`.
    pub fn for_part(seed: u64, part: [u8; 3]) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..11].copy_from_slice(&part);
        key[11] = 1;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A seed for something else.
    pub fn seed(&mut self) -> u64 {
        u64::from(self.word()) << 32 | u64::from(self.word())
    }

    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A uniform number below `bound` (Lemire's method). Only 32-bit words are drawn.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let wide = u64::from(self.word()) * u64::from(bound);
            if wide as u32 >= bound || wide as u32 >= bound.wrapping_neg() % bound {
                return (wide >> 32) as usize;
            }
        }
    }

    pub fn percent(&mut self, chance: u8) -> bool {
        self.below(100) < usize::from(chance)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    #[test]
    fn the_shuffle_is_unbiased() {
        let mut random = super::Random::new(1);
        let mut counts = HashMap::new();
        for _ in 0..48_000 {
            let mut items = [0, 1, 2, 3];
            random.shuffle(&mut items);
            *counts.entry(items).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len(), 24);
        let chi_squared: f64 = counts.values().map(|n: &f64| (n - 2000.0).powi(2) / 2000.0).sum();
        assert!(chi_squared < 49.7, "{chi_squared} is past p = 0.001 for 23 degrees of freedom");
    }
}
