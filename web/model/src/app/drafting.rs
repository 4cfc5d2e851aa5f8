//! Keeping drafts. What is typed goes to the shared storage at once, and the faces to the database.

use lianlian::deck::Languages;
use lianlian_formats::save::SavedDraft;
use lianlian_formats::stored_deck::StoredDeck;

use super::state::Model;
use crate::common::fault::Fault;
use crate::decks::draft::{Draft, DraftCard, Revision};
use crate::decks::id::DeckId;
use crate::decks::list::List;
use crate::platform::effect::Effect;
use crate::platform::notice::Speech;

impl Model {
    /// What is kept of the draft in the editor; `None` if it has no unsaved changes.
    pub fn kept_draft(&self) -> Option<&SavedDraft> {
        self.kept(self.draft.id.as_ref()?)
    }

    /// An editor that was reached by its address shows what this tab had in it, else the latest draft.
    pub(super) fn reopen_draft(&mut self) {
        if self.draft.id.is_none() {
            let latest = || DeckId::parse(&self.cx.store.drafts().max_by_key(|draft| draft.at)?.id);
            match self.cx.tab.edited().or_else(latest) {
                Some(id) => self.open_draft(id),
                None => self.draft.id = Some(DeckId::own(&self.cx.rng.id())),
            }
        }
        self.draft.id.iter().for_each(|id| self.cx.tab.set_edited(id));
    }

    pub(super) fn open_draft(&mut self, id: DeckId) {
        if self.kept(&id).is_none() || self.draft.id.as_ref() != Some(&id) {
            self.load_draft(id);
        }
    }

    fn load_draft(&mut self, id: DeckId) {
        let (kept, ticket) = (self.kept(&id).cloned(), self.cx.rng.next_u64());
        self.cx.out.push_effect(Effect::OpenDraft { id: id.clone(), is_kept: kept.is_some(), ticket });
        let (name, list) =
            kept.map(|kept| (kept.name, List::of(&kept.words, kept.choices))).unwrap_or_default();
        self.draft = Draft { id: Some(id), name, list, opening: Some(ticket), ..Draft::default() };
    }

    /// What is stored of the editor's deck has changed, so what the editor holds would write over that.
    pub(super) fn reload_draft(&mut self) {
        let Some(id) = self.draft.id.clone() else { return };
        if self.draft.progress.is_some() {
            // Files are still coming in, and nothing of them is stored. They go on as a deck of their own.
            self.draft.id = Some(DeckId::own(&self.cx.rng.id()));
            self.draft.are_faces_kept = false;
        } else {
            self.load_draft(id);
        }
    }

    /// Follows what another tab did to the kept draft, which was `before`.
    pub(super) fn follow_kept_draft(&mut self, before: Option<SavedDraft>) {
        match (before, self.kept_draft().cloned()) {
            (before, now) if before == now => {}
            // Only typing: a change of faces is announced when the database has it.
            (Some(_), Some(now)) if self.draft.progress.is_none() => {
                self.draft.name = now.name;
                self.draft.list = List::of(&now.words, now.choices);
                self.draft.is_changed_here = false;
            }
            _ => self.reload_draft(),
        }
    }

    pub(super) fn fill_draft(
        &mut self,
        ticket: u64,
        found: Result<Option<(String, Languages, Vec<DraftCard>)>, Fault>,
    ) -> Result<(), Fault> {
        if self.draft.opening != Some(ticket) {
            return Ok(());
        }
        self.draft.opening = None;
        let (name, languages, faces) =
            found.inspect_err(|_| self.draft = Draft::default())?.unwrap_or_default();
        let (is_kept, has_more) = (self.kept_draft().is_some(), !self.draft.faces.is_empty());
        self.draft.faces.splice(..0, faces);
        self.draft.are_faces_kept = is_kept && !has_more;
        self.draft.revise(Revision::Suggest(if is_kept { String::new() } else { name }, languages));
        self.keep_draft();
        Ok(())
    }

    pub(super) fn revise_draft(&mut self, revision: Revision) {
        if matches!(revision, Revision::Remove(_)) {
            self.dialog = None;
        }
        if matches!(revision, Revision::ListRead(_)) {
            self.is_list_out = false;
        } else {
            self.draft.is_changed_here = true;
        }
        let is_complete = matches!(revision, Revision::AddWords | Revision::Progress(None));
        self.draft.revise(revision);
        if is_complete {
            self.cx.out.announce(Speech::Faces(self.draft.faces.len()));
        }
        self.keep_draft();
    }

    pub(super) fn drop_draft(&mut self, id: &DeckId) {
        if self.kept(id).is_some() {
            self.cx.store.remove_draft(&id.to_string());
            self.cx.out.push_effect(Effect::DropDraft(id.clone()));
        }
        if self.draft.id.as_ref() == Some(id) && self.draft.progress.is_none() {
            self.draft = Draft::default();
        }
    }

    pub(super) fn drafted_theme(&self) -> Option<StoredDeck> {
        let Draft { id, name, languages, faces, .. } = &self.draft;
        let faces = faces.iter().map(|face| (*face.stored).clone()).collect();
        Some(StoredDeck::new(
            id.as_ref()?.to_string(),
            self.cx.now.wall,
            name.clone(),
            languages.clone(),
            faces,
        ))
    }

    fn kept(&self, id: &DeckId) -> Option<&SavedDraft> {
        self.cx.store.drafts().find(|draft| draft.id == id.to_string())
    }

    /// Not while files are being read: that would write all the faces again for each.
    fn keep_draft(&mut self) {
        let Draft {
            id: Some(id),
            name,
            list,
            faces,
            progress: None,
            opening: None,
            is_changed_here: true,
            ..
        } = &self.draft
        else {
            return;
        };
        if self.draft.is_empty() && name.is_empty() && self.kept(id).is_none() {
            return;
        }
        let (id, at) = (id.to_string(), self.cx.now.wall);
        self.cx.store.put_draft(SavedDraft {
            id,
            at,
            name: name.clone(),
            words: (*list.text).into(),
            choices: list.choices,
            faces: faces.len(),
            typed_cards: list.card_count(),
        });
        if !std::mem::replace(&mut self.draft.are_faces_kept, true) {
            self.cx.out.effects.extend(self.drafted_theme().map(Effect::KeepDraft));
        }
    }
}
