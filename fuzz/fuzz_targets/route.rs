//! The page's addresses, and the options of a numbered game in them.
#![no_main]

use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Ranking;
use lianlian_model::games::recipe::Recipe;
use lianlian_model::navigation::route::Route;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let route = Route::parse(text);
    assert!(route == Route::NoGame || Route::parse(&route.to_string()) == route, "{route:?}");
    for game in [GameKind::Link, GameKind::Memory] {
        if let Some(recipe) = Recipe::stored(game, text) {
            let address = recipe.route(None).to_string();
            assert_eq!(Recipe::stored(game, address.split_once('?').unwrap().1), Some(recipe));
        }
    }
    if let Some(ranking) = Ranking::parse(text) {
        assert_eq!(Ranking::parse(&ranking.to_string()), Some(ranking));
    }
});
