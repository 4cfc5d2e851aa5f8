//! A bounded memory of positions. When it is full it forgets, which costs time but never truth.

/// Two 64-bit hashes of a position: a mix-up is too unlikely to ever happen.
pub(super) type Key = [u64; 2];

const WAYS: usize = 4;

#[inline]
pub(super) fn key(faces: &[u8]) -> Key {
    let mut state: Key = [0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344];
    let mut absorb = |word: u64| {
        let [a, b] = [state[0] ^ word, state[1].wrapping_add(word)];
        let [a, b] = [a.wrapping_mul(0x9e37_79b9_7f4a_7c15), b.wrapping_mul(0xbf58_476d_1ce4_e5b9)];
        state = [a.rotate_left(29).wrapping_add(b), b ^ b >> 32 ^ a >> 17];
    };
    let (words, rest) = faces.as_chunks::<8>();
    words.iter().for_each(|word| absorb(u64::from_le_bytes(*word)));
    absorb(rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
    absorb(0);
    state
}

pub(super) struct Seen(Vec<[Key; WAYS]>);

impl Seen {
    pub fn with_room_for(keys: usize) -> Self {
        Self(vec![[[0; 2]; WAYS]; keys.div_ceil(WAYS).next_power_of_two()])
    }

    #[inline]
    pub fn contains(&self, key: Key) -> bool {
        self.0[self.bucket(key)].contains(&key)
    }

    /// False if the key was there already. The bucket's oldest key makes way.
    #[inline]
    pub fn insert(&mut self, key: Key) -> bool {
        let at = self.bucket(key);
        let bucket = &mut self.0[at];
        let is_new = !bucket.contains(&key);
        if is_new {
            *bucket = [key, bucket[0], bucket[1], bucket[2]];
        }
        is_new
    }

    #[inline]
    fn bucket(&self, key: Key) -> usize {
        (key[0] >> 32) as usize & (self.0.len() - 1)
    }
}
