//! Calendar dates, for the daily games.

use std::fmt;

/// A day on the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(u32);

impl Date {
    /// The date this many days after 1 January 1970.
    pub const fn from_days(days: u32) -> Self {
        Self(days)
    }

    /// Days since 1 January 1970.
    pub const fn days(self) -> u32 {
        self.0
    }

    /// How many days in a row have been won, up to this one. A day not yet played breaks no streak.
    /// `first_attempt` says whether a date's first attempt was won, or `None` if there was none.
    pub fn streak(self, first_attempt: impl Fn(Date) -> Option<bool>) -> u32 {
        let still_open = usize::from(first_attempt(self).is_none());
        let days = (0..=self.0).rev().skip(still_open);
        days.take_while(|&day| first_attempt(Self(day)) == Some(true)).count() as u32
    }

    /// Far from the small seeds that people type.
    pub(crate) fn seed(self) -> u64 {
        0xDA11_0000_0000_0000 | u64::from(self.0)
    }
}

/// Writes `YYYY-MM-DD`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Years that start on 1 March put the leap day last. They repeat every 146,097 days.
        let days = u64::from(self.0) + 719_468;
        let in_era = days % 146_097;
        let year = (in_era - in_era / 1460 + in_era / 36_524 - in_era / 146_096) / 365;
        let in_year = in_era - (365 * year + year / 4 - year / 100);
        let from_march = (5 * in_year + 2) / 153;
        let year = year + days / 146_097 * 400 + u64::from(from_march >= 10);
        let month = (from_march + 2) % 12 + 1;
        let day = in_year - (153 * from_march + 2) / 5 + 1;
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn dates_print_as_the_calendar_has_them() {
        for (days, text) in [(0, "1970-01-01"), (19_782, "2024-02-29"), (20_812, "2026-12-25")] {
            assert_eq!(Date(days).to_string(), text);
        }
    }

    #[test]
    fn a_streak_waits_for_today_and_ends_at_a_gap_or_a_loss() {
        let attempts = |date: Date| match date.0 {
            5 | 7 | 8 => Some(true),
            9 => Some(false),
            _ => None,
        };
        assert_eq!([6, 8, 9, 10].map(|day| Date(day).streak(attempts)), [1, 2, 0, 0]);
    }
}
