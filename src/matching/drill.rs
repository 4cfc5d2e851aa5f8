//! Match with no last board: the cards go round and round, and a missed one comes back soon.

use std::collections::VecDeque;

use super::board::{Board, MAX_FRONTS};
use super::deal::{DealError, backs_for};
use super::game::{Game, Try};
use crate::random::Random;
use crate::{Face, Millis};

/// Of a board's fronts, one in so many may be a missed card. More would leave a weak player only what they do not know.
const RETURNING_SHARE: usize = 3;

/// What a [`Drill`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillOptions {
    /// They have the faces from 1 to this.
    pub cards: usize,
    /// The most fronts on a board, from 1 to 12.
    pub per_board: usize,
    /// A card that has been answered rightly this often is asked again only to fill a board.
    pub goal: Option<usize>,
}

/// Board after board, for as long as the player goes on. A right [answer](Try::is_answer) is a point, and a miss takes
/// one off, down to none.
///
/// The same options, seed and tries give the same boards, in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// Of the board in play alone.
    game: Game,
    dealer: Dealer,
    /// The front and the back of each answer.
    answers: Vec<(Face, Face)>,
    pairs: usize,
    misses: usize,
    score: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Dealer {
    options: DrillOptions,
    seed: u64,
    boards: usize,
    /// By face from 1.
    counts: Vec<Counts>,
    /// Missed, and not asked since.
    returning: VecDeque<Face>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Counts {
    asked: u32,
    right: u32,
}

impl Drill {
    /// With fewer, a guess would be right too often.
    pub const FEWEST_CARDS: usize = 4;
    /// As many as there are faces.
    pub const MOST_CARDS: usize = u8::MAX as usize;

    /// It is in play at once, from time 0.
    pub fn deal(options: DrillOptions, seed: u64) -> Result<Self, DealError> {
        if options.cards < Self::FEWEST_CARDS {
            return Err(DealError::TooFewCards);
        }
        if options.cards > Self::MOST_CARDS {
            return Err(DealError::TooManyCards);
        }
        if !(1..=MAX_FRONTS).contains(&options.per_board) {
            return Err(DealError::BoardSize);
        }
        let counts = vec![Counts::default(); options.cards];
        let mut dealer = Dealer { options, seed, boards: 0, counts, returning: VecDeque::new() };
        Ok(Self { game: dealer.next_game(), dealer, answers: Vec::new(), pairs: 0, misses: 0, score: 0 })
    }

    /// As [`Game::try_pair`]. A board's last pair brings the next board.
    pub fn try_pair(&mut self, front: Face, back: Face, now: Millis) -> Option<Try> {
        let outcome = self.game.try_pair(front, back, now)?;
        if outcome.is_answer {
            self.answers.push((front, back));
            self.dealer.note_answer(front, outcome.is_right);
        }
        if outcome.is_right {
            self.pairs += 1;
            self.score += usize::from(outcome.is_answer);
        } else {
            self.misses += 1;
            self.score = self.score.saturating_sub(1);
        }
        if self.game.board().is_none() {
            self.game = self.dealer.next_game();
        }
        Some(outcome)
    }

    /// A try that was made earlier, or elsewhere, where the wait after a miss has been kept already.
    pub fn replay(&mut self, front: Face, back: Face) -> Option<Try> {
        let outcome = self.try_pair(front, back, 0)?;
        self.game.skip_lock();
        Some(outcome)
    }

    /// A game whose only board is the one in play.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What it was dealt with.
    pub fn options(&self) -> DrillOptions {
        self.dealer.options
    }

    /// How many boards have been cleared.
    pub fn boards_cleared(&self) -> usize {
        self.dealer.boards - 1
    }

    /// The front and the back of each [answer](Try::is_answer), in order. They are the same face in a right one.
    pub fn answers(&self) -> &[(Face, Face)] {
        &self.answers
    }

    /// Every right pair, be it an answer or not.
    pub fn pairs(&self) -> usize {
        self.pairs
    }

    /// Every wrong pair.
    pub fn misses(&self) -> usize {
        self.misses
    }

    /// The points.
    pub fn score(&self) -> usize {
        self.score
    }

    /// How many right answers are still needed for every card to reach the goal. `None` without one.
    pub fn answers_left(&self) -> Option<usize> {
        let goal = self.dealer.options.goal?;
        Some(self.dealer.counts.iter().map(|counts| goal.saturating_sub(counts.right as usize)).sum())
    }
}

impl Dealer {
    fn note_answer(&mut self, front: Face, is_right: bool) {
        if is_right {
            self.counts[index_of(front)].right += 1;
        } else {
            self.returning.push_back(front);
        }
    }

    fn next_game(&mut self) -> Game {
        let [a, b, c, _] = (self.boards as u32).to_le_bytes();
        let mut random = Random::for_part(self.seed, [a, b, c]);
        // One card is kept back, so that the last pair is a choice too.
        let size = self.options.per_board.min(self.options.cards - 1);
        let mut fronts: Vec<Face> =
            self.returning.iter().copied().take(size.div_ceil(RETURNING_SHARE)).collect();
        let mut others: Vec<Face> = (1..=u8::MAX).filter_map(Face::new).take(self.options.cards).collect();
        others.retain(|face| !fronts.contains(face));
        random.shuffle(&mut others);
        others.sort_by_key(|&face| {
            let Counts { asked, right } = self.counts[index_of(face)];
            (self.options.goal.is_some_and(|goal| right as usize >= goal), asked)
        });
        fronts.extend(others.drain(..size - fronts.len()));
        random.shuffle(&mut others);
        let backs = fronts.iter().chain(&others).copied().take(backs_for(size)).collect();

        self.boards += 1;
        self.returning.retain(|face| !fronts.contains(face));
        for &face in &fronts {
            self.counts[index_of(face)].asked += 1;
        }
        let mut game = Game::on(vec![Board::new(fronts, backs).shuffled(&mut random)]);
        game.start(0);
        game
    }
}

fn index_of(face: Face) -> usize {
    usize::from(face.number()) - 1
}
