//! One game, open in two tabs.

use lianlian_formats::any_game::Phase;

use super::{Session, open, save};
use crate::app::App;
use crate::browser::{document, fresh_id};
use crate::memory;

/// Another tab wrote or removed a key. If that concerns this very game, this tab follows, unless it is being
/// played here too: then the two part ways. Either way, what this tab shows is what a reload brings back.
pub fn follow_other_tab(app: &mut App, key: &str) {
    app.store.refresh(key);
    let Some(session) = &mut app.session else { return };
    let (id, saved) = (&session.saved.id, &app.store.saved);
    let has_ended = key.split_once(".result.").is_some_and(|(_, result)| result.starts_with(&**id));
    if !has_ended && !key.ends_with(&**id) || session.outcome.is_some() {
        return;
    }
    if session.game.phase(app.now) == Phase::Playing && !document().hidden() {
        session.saved.id = fresh_id();
        save(app);
    } else if has_ended {
        let slot = session.saved.slot.clone();
        app.store.remove_game(id);
        open(app, &slot);
    } else if let Some(theirs) = saved.games.iter().find(|game| game.id == *id).and_then(Session::resume) {
        *session = theirs;
        memory::schedule(app);
    } else if session.game.phase(app.now) != Phase::Ready {
        // The other tab dealt afresh. That is no reason to lose the game here.
        save(app);
    }
}
