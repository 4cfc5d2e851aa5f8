//! What to deal.

use super::{Deal, DealError, Dealer, Difficulty, Leeway, WORK_LIMIT};
use crate::link::board::checked_size;
use crate::link::{Board, BoardError, Shift, Slot};
use crate::random::Random;
use crate::{Cell, Face};

/// A description of deals. The ring starts on, with no shift, at normal difficulty.
///
/// ```
/// use lianlian::link::{DealOptions, Difficulty, Shift};
///
/// let deal = DealOptions::new(12, 6, 18).shift(Shift::Down).difficulty(Difficulty::Hard).deal(1)?;
/// assert_eq!(deal.solution.len(), 36);
/// # Ok::<(), lianlian::link::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealOptions {
    layout: Layout,
    faces: u8,
    ring: bool,
    shift: Shift,
    difficulty: Difficulty,
    ice: usize,
    veils: usize,
    work_limit: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Layout {
    Full { cols: usize, rows: usize },
    OneOf(Vec<Board>),
}

impl DealOptions {
    /// A full rectangle. Faces get even numbers of tiles, as equal as can be; an odd number of cells
    /// leaves one empty.
    pub fn new(cols: usize, rows: usize, faces: u8) -> Self {
        let layout = Layout::Full { cols, rows };
        Self {
            layout,
            faces,
            ring: true,
            shift: Shift::None,
            difficulty: Difficulty::Normal,
            ice: 0,
            veils: 0,
            work_limit: WORK_LIMIT,
        }
    }

    /// Tiles wherever `layout` has one, with its walls, ice, ring and shift.
    pub fn shaped(layout: Board, faces: u8) -> Self {
        Self { ring: layout.ring(), shift: layout.shift(), ..Self::one_of(vec![layout], faces) }
    }

    pub(crate) fn one_of(layouts: Vec<Board>, faces: u8) -> Self {
        Self { layout: Layout::OneOf(layouts), ..Self::new(0, 0, faces) }
    }

    /// Sets whether paths may use the lane around the board.
    #[must_use]
    pub fn ring(self, ring: bool) -> Self {
        Self { ring, ..self }
    }

    /// Sets how tiles slide.
    #[must_use]
    pub fn shift(self, shift: Shift) -> Self {
        Self { shift, ..self }
    }

    /// Stands a full rectangle upright, to suit a phone. Shapes stay as they are.
    #[must_use]
    pub fn upright(mut self) -> Self {
        if let Layout::Full { cols, rows } = &mut self.layout
            && cols > rows
        {
            std::mem::swap(cols, rows);
        }
        self
    }

    /// Sets the difficulty.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Sets how many tiles are frozen, counting those of a layout. Ice goes only with [`Shift::None`].
    #[must_use]
    pub fn ice(self, tiles: usize) -> Self {
        Self { ice: tiles, ..self }
    }

    /// Sets how many of the tiles that are not frozen lie face down, or all of them if they are fewer. The
    /// board and its solution stay as they would be without.
    #[must_use]
    pub fn veils(self, tiles: usize) -> Self {
        Self { veils: tiles, ..self }
    }

    /// Gives up on a hard shape after so many moves of trial play.
    pub(crate) fn work_limit(self, work_limit: usize) -> Self {
        Self { work_limit, ..self }
    }

    /// A deal that can be won. A seed gives the same deal on every platform and in every release.
    pub fn deal(&self, seed: u64) -> Result<Deal, DealError> {
        let mut dealer = self.dealer(seed)?;
        let mut deal = dealer.deal(self.difficulty)?;
        if self.veils > 0 {
            deal.veils
                .extend(deal.board.tiles().map(|(cell, _)| cell).filter(|&cell| !deal.board.ice.has(cell)));
            dealer.random.shuffle(&mut deal.veils);
            deal.veils.truncate(self.veils);
            deal.veils.sort_unstable();
        }
        Ok(deal)
    }

    /// The same tiles in uniformly random order, which may well be impossible to clear. Only a layout's own
    /// ice is kept.
    pub fn scatter(&self, seed: u64) -> Result<Board, DealError> {
        let Dealer { places: mut board, faces, mut random, .. } = self.dealer(seed)?;
        let mut tiles = faces.repeat(2);
        random.shuffle(&mut tiles);
        for (place, face) in board.faces.iter_mut().filter(|place| **place != 0).zip(tiles) {
            *place = face;
        }
        board.settle();
        Ok(board)
    }

    fn dealer(&self, seed: u64) -> Result<Dealer, DealError> {
        let has_ice = |layout: &Board| !layout.ice.is_none();
        let is_icy =
            self.ice > 0 || matches!(&self.layout, Layout::OneOf(layouts) if layouts.iter().any(has_ice));
        if is_icy && self.shift != Shift::None {
            return Err(BoardError::IceWithShift(self.shift).into());
        }
        let mut random = Random::new(seed);
        let mut places = match &self.layout {
            Layout::Full { cols, rows } => {
                let (cols, rows) = checked_size(*cols, *rows)?;
                let blank = Face::new(1).map_or(Slot::Empty, Slot::Tile);
                Board::from_fn(cols, rows, self.ring, self.shift, |_| blank)
            }
            Layout::OneOf(layouts) => layouts[random.below(layouts.len())].with_rules(self.ring, self.shift),
        };
        let pairs = places.tile_count() / 2;
        if !(1..=pairs).contains(&usize::from(self.faces)) {
            return Err(DealError::Faces { faces: self.faces, pairs });
        }
        let leeway = leave_odd_cell_empty(&mut places)?.map_or(Leeway::None, Leeway::MoveGap);
        let faces = (1..=self.faces).cycle().take(pairs).collect();
        Ok(Dealer {
            ice: self.ice,
            work_limit: self.work_limit,
            ..Dealer::new(places, faces, random, leeway)
        })
    }
}

/// Empties the middle cell of the one part with an odd number of tiles, if there is one.
fn leave_odd_cell_empty(places: &mut Board) -> Result<Option<Cell>, DealError> {
    if !places.has_walls() && places.tile_count().is_multiple_of(2) {
        return Ok(None);
    }
    let mut odd = places.regions();
    odd.retain(|region| region.len() % 2 == 1);
    match &odd[..] {
        [] => Ok(None),
        [region] => {
            let gap = region[region.len() / 2];
            places.faces[gap.index(places.frame.cols)] = 0;
            places.blocked.free(gap);
            places.ice.retain(|row| places.blocked.rows[row]);
            Ok(Some(gap))
        }
        [first, rest @ ..] => {
            let smallest = rest.iter().fold(first, |a, b| if b.len() < a.len() { b } else { a });
            Err(DealError::SealedOff(smallest[0]))
        }
    }
}
