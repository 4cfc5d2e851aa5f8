//! The themes at hand, and how far each has loaded.

use std::collections::HashMap;
use std::rc::Rc;

use super::id::ThemeId;
use crate::fault::Fault;
use crate::picture::Picture;

const STICKERS: usize = 18;

/// Built-in themes have no name here: each language has its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    pub id: ThemeId,
    pub name: Option<String>,
}

pub type Loaded = Result<Rc<[Picture]>, Fault>;

pub struct Shelf {
    edition: Option<String>,
    /// The player's own; `None` until the database has answered.
    own: Option<Result<Vec<Theme>, Fault>>,
    /// `None` while a theme loads.
    loads: HashMap<ThemeId, Option<Loaded>>,
}

impl Shelf {
    pub(crate) fn new(edition: Option<String>) -> Self {
        Self { edition, own: None, loads: HashMap::from([(ThemeId::Numbers, Some(Ok(Rc::default())))]) }
    }

    pub fn all(&self) -> Vec<Theme> {
        let edition = self.edition.clone().map(|name| Theme { id: ThemeId::Edition, name: Some(name) });
        let built_in = ThemeId::BUILT_IN.map(|id| Theme { id, name: None });
        edition.into_iter().chain(built_in).chain(self.own.iter().flatten().flatten().cloned()).collect()
    }

    /// Why the player's own themes are missing from `all`.
    pub fn fault(&self) -> Option<Fault> {
        self.own.as_ref()?.as_ref().err().copied()
    }

    pub fn loaded(&self, id: &ThemeId) -> Option<&Loaded> {
        self.loads.get(id)?.as_ref()
    }

    /// The player's choice, else the site's edition, else the first built-in set that has faces enough.
    /// `None` until it is known whether the choice still exists.
    pub fn theme_for(&self, choice: Option<&ThemeId>, faces: usize) -> Option<ThemeId> {
        Some(match choice {
            Some(ThemeId::Own(_)) if self.own.is_none() => return None,
            Some(id) if self.all().iter().any(|theme| theme.id == *id) => id.clone(),
            _ if self.edition.is_some() => ThemeId::Edition,
            _ if faces <= STICKERS => ThemeId::Stickers,
            _ => ThemeId::Nature,
        })
    }

    /// Whether the theme has yet to be asked for. From then on it counts as loading.
    pub(crate) fn begin_loading(&mut self, id: &ThemeId) -> bool {
        !self.loads.contains_key(id) && self.loads.insert(id.clone(), None).is_none()
    }

    pub(crate) fn finish_loading(&mut self, id: ThemeId, loaded: Loaded) {
        self.loads.insert(id, Some(loaded));
    }

    pub(crate) fn forget(&mut self, id: &ThemeId) {
        self.loads.remove(id);
    }

    pub(crate) fn forget_failures(&mut self) {
        self.loads.retain(|_, load| !matches!(load, Some(Err(_))));
    }

    pub(crate) fn set_own(&mut self, own: Option<Result<Vec<Theme>, Fault>>) {
        self.own = own;
    }
}
