//! The envelope of a game code: a version, a kind, the game's bytes and a checksum, in base64url.
//! `docs/formats.md` describes it.

use crate::cause::OrLog;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::clock::{LONGEST, Millis};

const MAX_LENGTH: usize = 1 << 20;

/// Why a game code could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// Characters are missing or were changed.
    #[error("the code is cut off or damaged")]
    Damaged,
    /// A later release wrote it.
    #[error("the code comes from a newer version of Lianlian")]
    Newer,
    /// It is of another kind than was expected, such as a Link code in place of a Memory code.
    #[error("the code belongs to the other game")]
    OtherGame,
    /// It arrived whole, but its game breaks the rules or the limits.
    #[error("the game in the code breaks the rules")]
    Illegal,
}

/// Each game is written in its latest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Version {
    First = 1,
    /// Link, with a place for ice and veils.
    Covers = 2,
}

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Link = 1,
    Memory = 2,
    Battle = 3,
    Endless = 4,
    Drawing = 5,
    Match = 6,
}

pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub fn new(version: Version, kind: Kind) -> Self {
        Self(vec![version as u8, kind as u8])
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    /// LEB128.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn finish(mut self) -> String {
        let checksum = adler2::adler32_slice(&self.0);
        self.0.extend(checksum.to_le_bytes());
        URL_SAFE_NO_PAD.encode(self.0)
    }
}

pub(crate) struct Reader {
    version: Version,
    rest: std::vec::IntoIter<u8>,
}

impl Reader {
    pub fn open(code: &str, kind: Kind) -> Result<Self, CodeError> {
        if code.len() > MAX_LENGTH {
            return Err(CodeError::Illegal);
        }
        let mut bytes = URL_SAFE_NO_PAD.decode(code).or_log(CodeError::Damaged)?;
        let checksum = bytes.split_off(bytes.len().saturating_sub(4));
        if checksum != adler2::adler32_slice(&bytes).to_le_bytes() {
            return Err(CodeError::Damaged);
        }
        let mut rest = bytes.into_iter();
        let (version, found) = match rest.next().zip(rest.next()) {
            Some((1, found @ 1..=6)) => (Version::First, found),
            Some((2, found @ 1)) => (Version::Covers, found),
            Some((2.., _) | (1, 7..)) => return Err(CodeError::Newer),
            _ => return Err(CodeError::Damaged),
        };
        if found == kind as u8 { Ok(Self { version, rest }) } else { Err(CodeError::OtherGame) }
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn byte(&mut self) -> Result<u8, CodeError> {
        self.rest.next().ok_or(CodeError::Damaged)
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], CodeError> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.byte()?;
        }
        Ok(bytes)
    }

    pub fn number(&mut self) -> Result<u64, CodeError> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(CodeError::Damaged)
    }

    pub fn below(&mut self, bound: u64) -> Result<u64, CodeError> {
        Some(self.number()?).filter(|&number| number < bound).ok_or(CodeError::Illegal)
    }

    /// A time that was written as its distance from `earlier`.
    pub fn time_after(&mut self, earlier: Millis) -> Result<Millis, CodeError> {
        Ok(earlier + self.below(LONGEST - earlier + 1)?)
    }

    pub fn choice<T: Copy>(&mut self, choices: &[T]) -> Result<T, CodeError> {
        choices.get(usize::from(self.byte()?)).copied().ok_or(CodeError::Illegal)
    }

    pub fn finish(self) -> Result<(), CodeError> {
        if self.rest.len() == 0 { Ok(()) } else { Err(CodeError::Damaged) }
    }
}
