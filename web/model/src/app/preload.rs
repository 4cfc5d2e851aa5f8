//! The decks that a screen shows besides a game's.

use lianlian_formats::game_kind::GameKind;

use crate::decks::id::DeckId;
use crate::navigation::route::Route;
use crate::platform::context::Context;
use crate::platform::effect::Effect;
use crate::records::chapter::Chapter;

pub(super) fn load_decks(route: &Route, cx: &mut Context) {
    match route {
        Route::Decks => {
            for title in cx.library.all() {
                cx.need_preview(title.id);
            }
        }
        Route::Journey => {
            for chapter in Chapter::all() {
                cx.need_preview(chapter.deck());
            }
        }
        Route::Home | Route::Setup(GameKind::Memory) => cx.need_deck(&DeckId::Stickers),
        Route::Deck(id, game) => {
            let copy = if game.is_none() { cx.library.kept_copy(id) } else { None };
            cx.need_deck(id);
            if let Some(copy) = copy {
                cx.need_deck(&copy);
            }
        }
        _ => {}
    }
}

pub(super) fn list_deleted(route: &Route, cx: &mut Context) {
    if *route == Route::Decks {
        cx.out.push_effect(Effect::ListDeleted);
    }
}
