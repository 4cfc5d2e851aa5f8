//! Best play for two players with perfect memory, after Zwick and Paterson.

/// How many unseen cards a turn sets out to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Plan {
    /// Turn two known cards.
    Pass,
    /// Turn a new card and, unless its twin is known, waste the second flip on a known one.
    One,
    Two,
}

/// The expected lead of the player to move, by pairs left and unmatched cards known.
pub(super) struct Leads(Vec<Vec<f64>>);

impl Leads {
    pub fn up_to(pairs: usize) -> Self {
        let mut leads = Self(vec![vec![0.0; pairs + 3]; pairs + 1]);
        for left in 1..=pairs {
            leads.0[left][left] = left as f64;
            for known in (0..left).rev() {
                leads.0[left][known] = leads.best(left, known, true).1;
            }
        }
        leads
    }

    pub fn best(&self, pairs: usize, known: usize, may_pass: bool) -> (Plan, f64) {
        if known >= pairs {
            return (Plan::Two, pairs as f64);
        }
        let lead = |pairs: usize, known: usize| self.0[pairs][known];
        let k = known as f64;
        let unseen = (2 * pairs - known) as f64;
        let hit = k / unseen * (1.0 + lead(pairs - 1, known.saturating_sub(1)));
        let miss = 1.0 - k / unseen;
        // The second new card is the first one's twin, or hands the opponent a pair, or is new too.
        let second = (1.0 - k) * (1.0 + lead(pairs - 1, known)) - (unseen - 2.0 - k) * lead(pairs, known + 2);
        let mut best = (Plan::Two, hit + miss * second / (unseen - 1.0));
        let one = hit - miss * lead(pairs, known + 1);
        for (plan, value, allowed) in
            [(Plan::One, one, known >= 1), (Plan::Pass, 0.0, known >= 2 && may_pass)]
        {
            if allowed && value > best.1 + 1e-12 {
                best = (plan, value);
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_players_leads_are_the_known_values() {
        let leads = super::Leads::up_to(7);
        let known = [-2.0 / 3.0, -1.0 / 5.0, -4.0 / 35.0, -1.0 / 35.0, 2.0 / 1155.0, 61.0 / 1155.0];
        for (pairs, expected) in (2..).zip(known) {
            let lead = leads.best(pairs, 0, true).1;
            assert!((lead - expected).abs() < 1e-12, "{pairs} pairs: {lead}");
        }
    }
}
