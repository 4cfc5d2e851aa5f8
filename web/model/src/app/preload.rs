//! The decks that a screen shows besides a game's.

use lianlian_formats::game_kind::GameKind;

use crate::decks::id::DeckId;
use crate::navigation::route::Route;
use crate::platform::context::Context;
use crate::platform::effect::Effect;
use crate::records::chapter::Chapter;

pub(super) fn load_decks(route: &Route, cx: &mut Context) {
    let decks: Vec<DeckId> = match route {
        Route::Decks => cx.library.all().into_iter().map(|title| title.id).collect(),
        Route::Home | Route::Setup(GameKind::Memory) => vec![DeckId::Stickers],
        Route::Journey => Chapter::all().map(Chapter::deck).collect(),
        Route::Deck(id, None) => std::iter::once(id.clone()).chain(cx.library.kept_copy(id)).collect(),
        Route::Deck(id, Some(_)) => vec![id.clone()],
        _ => Vec::new(),
    };
    for id in &decks {
        cx.need_deck(id);
    }
}

pub(super) fn list_deleted(route: &Route, cx: &mut Context) {
    if *route == Route::Decks {
        cx.out.push_effect(Effect::ListDeleted);
    }
}
