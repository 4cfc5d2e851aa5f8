//! A room's code: six digits, which can be read aloud in any language and typed on any keypad.

use std::fmt;

const DIGITS: usize = 6;
const LOWEST: u32 = 100_000;
const COUNT: u32 = 900_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Code(u32);

impl Code {
    pub fn random(roll: u64) -> Self {
        Self(LOWEST + (roll % u64::from(COUNT)) as u32)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let is_plain = text.len() == DIGITS && text.bytes().all(|byte| byte.is_ascii_digit());
        text.parse().ok().filter(|_| is_plain).map(Self)
    }

    /// In two groups, for reading.
    pub fn spaced(self) -> String {
        format!("{:03}\u{a0}{:03}", self.0 / 1000, self.0 % 1000)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0DIGITS$}", self.0)
    }
}
