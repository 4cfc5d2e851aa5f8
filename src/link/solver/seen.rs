//! A bounded memory of positions. When it is full it forgets, which costs time but never truth.

/// Two 64-bit hashes of a position: a mix-up is too unlikely to ever happen.
pub(super) type Key = [u64; 2];

const VACANT: Key = [0; 2];
const WAYS: usize = 4;
/// 16 MB.
const MOST_BUCKETS: usize = 1 << 18;

#[inline]
pub(super) fn key(faces: &[u8]) -> Key {
    let mut state: Key = [0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344];
    let mut absorb = |word: u64| {
        let [a, b] = [state[0] ^ word, state[1].wrapping_add(word)];
        let [a, b] = [a.wrapping_mul(0x9e37_79b9_7f4a_7c15), b.wrapping_mul(0xbf58_476d_1ce4_e5b9)];
        state = [a.rotate_left(29).wrapping_add(b), b ^ b >> 32 ^ a >> 17];
    };
    let (words, rest) = faces.as_chunks::<8>();
    for word in words.iter() {
        absorb(u64::from_le_bytes(*word));
    }
    absorb(rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
    absorb(0);
    state
}

pub(super) struct Seen {
    buckets: Vec<[Key; WAYS]>,
    inserted: usize,
}

impl Default for Seen {
    fn default() -> Self {
        Self::with_buckets(64)
    }
}

impl Seen {
    fn with_buckets(count: usize) -> Self {
        Self { buckets: vec![[VACANT; WAYS]; count], inserted: 0 }
    }

    #[inline]
    pub fn contains(&self, key: Key) -> bool {
        self.buckets[self.bucket(key)].contains(&key)
    }

    /// The bucket's oldest key makes way.
    pub fn insert(&mut self, key: Key) {
        if self.inserted == self.buckets.len() * WAYS / 2 && self.buckets.len() < MOST_BUCKETS {
            let smaller = std::mem::replace(self, Self::with_buckets(self.buckets.len() * 8));
            for key in smaller.buckets.into_iter().flatten().filter(|&key| key != VACANT) {
                self.insert(key);
            }
        }
        let at = self.bucket(key);
        let bucket = &mut self.buckets[at];
        *bucket = [key, bucket[0], bucket[1], bucket[2]];
        self.inserted = self.inserted.saturating_add(1);
    }

    #[inline]
    fn bucket(&self, key: Key) -> usize {
        (key[0] >> 32) as usize & (self.buckets.len() - 1)
    }
}
