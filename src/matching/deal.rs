//! Sharing cards out among boards.

use super::board::{Board, MAX_FRONTS};
use crate::Face;
use crate::random::Random;

/// With fewer, even a single front could be guessed too easily.
const FEWEST_BACKS: usize = 4;

/// Cards that may share a board, such as those of one deck. A game numbers its faces from 1, group by group: first the
/// cards that are asked for, then the spare ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// How many are asked for. They come in the order of their faces.
    pub asked: usize,
    /// How many more only lend a back that matches nothing. When they run out, other boards of the group lend one.
    pub spare: usize,
    /// The most fronts on a board, from 1 to 12. The boards come out even.
    pub per_board: usize,
}

/// Why Match could not be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// There is no group, or one asks for nothing.
    #[error("there is no card to ask for")]
    NoCards,
    /// A [`Drill`](super::Drill) has fewer than four cards.
    #[error("a drill needs at least 4 cards")]
    TooFewCards,
    /// The groups have more than 255 cards between them.
    #[error("a game has at most 255 cards")]
    TooManyCards,
    /// A group's `per_board` is not from 1 to 12.
    #[error("a board has from 1 to 12 fronts")]
    BoardSize,
}

impl Group {
    /// How many spare cards would give each board wrong backs of its own.
    pub fn spares_wanted(self) -> usize {
        self.board_sizes().map(|fronts| backs_for(fronts) - fronts).sum()
    }

    /// The rows of its largest board.
    pub fn rows(self) -> usize {
        self.board_sizes().next().map_or(0, backs_for).min(self.asked.saturating_add(self.spare))
    }

    /// The larger first.
    fn board_sizes(self) -> impl Iterator<Item = usize> {
        let boards = self.asked.div_ceil(self.per_board.max(1));
        (0..boards).map(move |board| (self.asked - board).div_ceil(boards))
    }
}

pub(super) fn deal(groups: &[Group], seed: u64) -> Result<Vec<Board>, DealError> {
    if groups.is_empty() || groups.iter().any(|group| group.asked == 0) {
        return Err(DealError::NoCards);
    }
    if groups.iter().any(|group| !(1..=MAX_FRONTS).contains(&group.per_board)) {
        return Err(DealError::BoardSize);
    }
    let mut faces = (1..=u8::MAX).filter_map(Face::new);
    let mut take = |count: usize| {
        let taken: Vec<Face> = faces.by_ref().take(count).collect();
        if taken.len() == count { Ok(taken) } else { Err(DealError::TooManyCards) }
    };
    let mut random = Random::new(seed);
    let mut boards = Vec::new();
    for &group in groups {
        let asked = take(group.asked)?;
        let spare = take(group.spare)?;
        boards.extend(boards_of(group, &asked, &spare, &mut random));
    }
    Ok(boards)
}

fn boards_of(group: Group, asked: &[Face], spare: &[Face], random: &mut Random) -> Vec<Board> {
    let mut boards = Vec::new();
    let mut dealt = 0;
    let mut lent = 0;
    for size in group.board_sizes() {
        let (earlier, rest) = asked.split_at(dealt);
        let (fronts, later) = rest.split_at(size);
        let (used, unused) = spare.split_at(lent.min(spare.len()));
        let mut seen = [used, earlier].concat();
        let mut later = later.to_vec();
        random.shuffle(&mut seen);
        random.shuffle(&mut later);
        // A back that the player has seen already is the easiest to rule out, so it comes last.
        let backs: Vec<Face> =
            [fronts, unused, &later, &seen].concat().into_iter().take(backs_for(size)).collect();
        dealt += size;
        lent += backs.len() - size;
        boards.push(Board::new(fronts.into(), backs).shuffled(random));
    }
    boards
}

pub(super) fn backs_for(fronts: usize) -> usize {
    FEWEST_BACKS.max(fronts.saturating_add(1))
}
