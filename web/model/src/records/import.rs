//! Merging a backup: what becomes of each deck, and the account that is given of it all.

use lianlian::deck::{Card, Deck};
use lianlian_formats::save::SavedDraft;
use lianlian_formats::stored_deck::{StoredDeck, StoredSide, name_of_copy};

use crate::common::digest::digest;
use crate::common::fault::Fault;

/// In an id, it parts the original's from what tells a copy.
const COPY_MARK: char = '~';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub added: usize,
    pub updated: usize,
    /// What was here already, as new or newer.
    pub left: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub results: Counts,
    pub games: Counts,
    pub decks: Counts,
    pub settings: Counts,
    pub answers: Counts,
    /// Whether some of it lasts only as long as the page.
    pub is_unsaved: bool,
}

/// What a backup would lack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Omission {
    /// The deck's name; `None` if it is not one deck that is missing.
    pub deck: Option<String>,
    pub fault: Fault,
}

/// What is on the device under one id.
#[derive(Clone, Debug)]
pub struct Relative {
    pub id: String,
    /// `None` if there is only a draft, or the deck cannot be read.
    pub stored: Option<StoredDeck>,
    pub has_draft: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merge {
    Leave,
    Add(StoredDeck),
    Update(StoredDeck),
}

/// Whether two ids are of one deck, or of copies of it that an import kept apart.
pub fn are_related(a: &str, b: &str) -> bool {
    original_id(a) == original_id(b)
}

/// A deck takes the place of another only if it grew from it. Two that were changed apart are both kept.
pub fn merge(theirs: StoredDeck, relatives: &[Relative]) -> Merge {
    let mut readable = relatives.iter().filter_map(|relative| relative.stored.as_ref());
    let copy_id = id_of_copy(&theirs.id, theirs.at, &theirs.deck.cards);
    if readable.any(|mine| mine.includes(&theirs) || mine.has_same_contents(&theirs) || mine.id == copy_id) {
        return Merge::Leave;
    }
    // Saving a draft of the earlier version would undo the update.
    let is_earlier = |relative: &&Relative| {
        !relative.has_draft && relative.stored.as_ref().is_some_and(|mine| theirs.includes(mine))
    };
    match relatives.iter().find(is_earlier) {
        Some(earlier) if earlier.id == theirs.id => Merge::Update(theirs),
        Some(earlier) => Merge::Update(copy_of(theirs, earlier.id.clone())),
        None if relatives.iter().all(|relative| relative.id != theirs.id) => Merge::Add(theirs),
        None => Merge::Add(copy_of(theirs, copy_id)),
    }
}

/// The id under which a backup's draft is kept; `None` if it is here already.
///
/// `base` is the backup's deck of that id. The draft stays a draft of that deck only where the device has the same
/// version, since saving it writes over whatever is there.
pub fn place_draft(
    draft: &SavedDraft,
    base: Option<&StoredDeck>,
    relatives: &[Relative],
    drafts: &[SavedDraft],
) -> Option<String> {
    let copy_id = id_of_copy(&draft.id, draft.at, &[]);
    let is_here = |mine: &SavedDraft| mine.id == draft.id && mine.at == draft.at;
    if drafts.iter().any(is_here) || relatives.iter().any(|relative| relative.id == copy_id) {
        return None;
    }
    let is_base = |mine: &StoredDeck| base.is_some_and(|base| mine.has_same_contents(base));
    let is_free = match relatives.iter().find(|relative| relative.id == draft.id) {
        Some(relative) => !relative.has_draft && relative.stored.as_ref().is_some_and(is_base),
        None => true,
    };
    Some(if is_free { draft.id.clone() } else { copy_id })
}

fn original_id(id: &str) -> &str {
    id.split_once(COPY_MARK).map_or(id, |(original, _)| original)
}

/// The same version gets the same id again, so a second import adds nothing.
fn id_of_copy(id: &str, at: u64, cards: &[Card<StoredSide>]) -> String {
    let names: Vec<&str> = cards.iter().flat_map(Card::sides).map(|side| &*side.name).collect();
    format!("{}{COPY_MARK}{at:x}-{:x}", original_id(id), digest(&names.join("\n")))
}

fn copy_of(original: StoredDeck, id: String) -> StoredDeck {
    let name = name_of_copy(&original.deck.name, 2);
    StoredDeck { id, deck: Deck { name, ..original.deck }, ..original }
}
