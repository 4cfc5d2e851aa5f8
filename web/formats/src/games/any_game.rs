//! A game of any kind.

use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use lianlian::{CodeError, link, matching, memory};

use super::stored_game::StoredGame;
use crate::game_kind::GameKind;

type Loader = fn(&str) -> Result<AnyGame, CodeError>;

#[derive(Clone)]
pub struct AnyGame(Rc<dyn StoredGame>);

impl AnyGame {
    pub fn load(code: &str) -> Result<Self, CodeError> {
        let loaders = GameKind::all().flat_map(|kind| -> &[Loader] {
            match kind {
                GameKind::Link => &[
                    |code| link::Game::load(code).map(Self::from),
                    |code| link::battle::Game::load(code).map(Self::from),
                    |code| link::endless::Run::load(code).map(Self::from),
                ],
                GameKind::Memory => &[|code| memory::Game::load(code).map(Self::from)],
                GameKind::Match => &[|code| matching::Game::load(code).map(Self::from)],
            }
        });
        loaders
            .map(|load| load(code))
            .find(|loaded| !matches!(loaded, Err(CodeError::OtherGame)))
            .unwrap_or(Err(CodeError::OtherGame))
    }

    pub fn kind(&self) -> GameKind {
        self.ranking().game()
    }

    /// `None` if it is another game.
    pub fn downcast<G: StoredGame + Clone>(self) -> Option<G> {
        let game: Rc<dyn Any> = self.0;
        game.downcast().ok().map(Rc::unwrap_or_clone)
    }
}

impl<G: StoredGame> From<G> for AnyGame {
    fn from(game: G) -> Self {
        Self(Rc::new(game))
    }
}

impl Deref for AnyGame {
    type Target = dyn StoredGame;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// A game is its record.
impl PartialEq for AnyGame {
    fn eq(&self, other: &Self) -> bool {
        self.save(0) == other.save(0)
    }
}

impl Eq for AnyGame {}

impl fmt::Debug for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("AnyGame").field(&self.save(0)).finish()
    }
}
