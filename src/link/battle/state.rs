//! A battle in play: every board, and what a move or an item does.

use super::{Attack, Fighter, Item, MOST_PLAYERS, Standings, Strength, hardest_pair};
use crate::Millis;
use crate::link::{Board, Move, Refusal, Shift};
use crate::random::Random;

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Takes a pair.
    Link(Move),
    /// Uses the item in this slot.
    Use(usize),
}

/// An action that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// From the battle's start.
    pub at: Millis,
    /// Who took it.
    pub player: usize,
    /// What they did.
    pub action: Action,
}

/// The same events give the same battle. It ends when one board is clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    seed: u64,
    /// `None` for a person.
    strengths: Vec<Option<Strength>>,
    boards: Vec<Board>,
    standings: Standings,
    has_items: bool,
    /// When the latest event was.
    time: Millis,
    /// What a computer will do next. It is asked for far more often than it changes.
    planned: Option<Event>,
}

/// Keeps one use of the seed apart from another.
#[derive(Clone, Copy)]
enum Chance {
    Item,
    Search,
    Form,
}

impl Battle {
    /// A player for each of `strengths`, with `None` for a person. The result is `None` unless there are two to six,
    /// and `board` has two tiles each of faces up to 64, and no shift.
    pub fn new(board: &Board, strengths: Vec<Option<Strength>>, seed: u64) -> Option<Self> {
        let counts = board.face_counts();
        let is_safe = board.shift() == Shift::None
            && board.tiles().all(|(_, face)| {
                face.number() <= Fighter::MOST_FACES && counts[usize::from(face.number())] == 2
            });
        if !is_safe || !(2..=MOST_PLAYERS).contains(&strengths.len()) {
            return None;
        }
        let mut battle = Self {
            seed,
            boards: vec![board.clone(); strengths.len()],
            standings: Standings::new(strengths.len()),
            strengths,
            has_items: true,
            time: 0,
            planned: None,
        };
        battle.plan();
        Some(battle)
    }

    /// The same battle as a plain race, to see what items change.
    #[must_use]
    pub fn without_items(self) -> Self {
        Self { has_items: false, ..self }
    }

    /// A player's board as it stands.
    pub fn board(&self, player: usize) -> &Board {
        &self.boards[player]
    }

    /// Everyone's pairs, items and attacks.
    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// Who cleared their board, and when.
    pub fn winner(&self) -> Option<(usize, Millis)> {
        self.boards.iter().position(Board::is_cleared).map(|player| (player, self.time))
    }

    /// What a computer will do next, unless a person acts first. Pass it to [`Self::act`] when its time has come.
    pub fn planned(&self) -> Option<Event> {
        self.planned
    }

    /// A refused action changes nothing. One that is dated before the last counts as at the same time.
    pub fn act(&mut self, Event { at, player, action }: Event) -> Result<(), Refusal> {
        if self.winner().is_some() || self.standings.0.get(player).is_none_or(|fighter| fighter.is_out) {
            return Err(Refusal::NotPlaying);
        }
        let at = at.max(self.time);
        match action {
            Action::Link(pair) => {
                self.take(player, pair)?;
                self.reward(player, at);
            }
            Action::Use(slot) => self.use_item(player, slot, at).ok_or(Refusal::NoneLeft)?,
        }
        self.time = at;
        self.plan();
        Ok(())
    }

    /// Takes a player out. Nobody attacks them, or is behind them, from now on.
    pub fn withdraw(&mut self, player: usize) {
        self.standings.0[player].is_out = true;
        self.plan();
    }

    fn take(&mut self, player: usize, pair: Move) -> Result<(), Refusal> {
        let face = self.boards[player].face(pair.cells()[0]);
        self.boards[player].play(pair)?;
        if let Some(face) = face {
            self.standings.0[player].clear(face);
        }
        Ok(())
    }

    /// With every slot full, the item is lost.
    fn reward(&mut self, player: usize, at: Millis) {
        let needed = self.standings.pairs_for_item(player);
        let item = Item::draw(self.standings.is_behind(player), &mut self.random(Chance::Item, player));
        let fighter = &mut self.standings.0[player];
        fighter.note_find(at);
        if fighter.combo >= needed {
            fighter.combo = 0;
            if let Some(slot) = fighter.items.iter_mut().find(|slot| slot.is_none() && self.has_items) {
                *slot = Some((item, at));
            }
        }
    }

    fn use_item(&mut self, player: usize, slot: usize, at: Millis) -> Option<()> {
        let (item, _) = (*self.standings.0[player].items.get(slot)?)?;
        self.standings.usable_from(player, item).filter(|&from| from <= at)?;
        match item {
            Item::Bomb => self.take(player, hardest_pair(&self.boards[player])?).ok()?,
            Item::Shield => self.standings.0[player].has_shield = true,
            _ => {
                let target = self.standings.target(player)?;
                let target = &mut self.standings.0[target];
                let was_stopped = std::mem::take(&mut target.has_shield);
                target.attack = Some(Attack { item, from: player, at, was_stopped });
            }
        }
        self.standings.0[player].items[slot] = None;
        Some(())
    }

    fn plan(&mut self) {
        let plan = |(player, strength): (usize, &Option<Strength>)| {
            let strength = strength.filter(|_| !self.standings.0[player].is_out)?;
            let mut random = self.random(Chance::Search, player);
            // Like a person, it has better and worse days.
            let form =
                80 + Random::for_part(self.seed, [Chance::Form as u8, player as u8, 0]).below(41) as u64;
            let (at, action) =
                strength.plan(player, &self.boards[player], &self.standings, form, &mut random)?;
            Some(Event { at: at.max(self.time), player, action })
        };
        let plans = self.strengths.iter().enumerate().filter_map(plan);
        self.planned = plans.min_by_key(|event| event.at).filter(|_| self.winner().is_none());
    }

    /// It changes with each pair of the player's.
    fn random(&self, chance: Chance, player: usize) -> Random {
        let pairs = self.standings.0[player].pairs();
        Random::for_part(self.seed, [chance as u8, player as u8, pairs as u8])
    }
}
