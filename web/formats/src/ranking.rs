//! The name of what a game is ranked with. Results store it, so its form is fixed.

use lianlian::{link, memory};

use crate::any_game::{AnyGame, face_count};

pub fn ranking(game: &AnyGame, challenge: bool) -> String {
    match game {
        AnyGame::Link(_) if challenge => "link/challenge".into(),
        AnyGame::Memory(_) if challenge => "memory/challenge".into(),
        AnyGame::Link(game) => link_ranking(game),
        AnyGame::Memory(game) => memory_ranking(game.settings()),
    }
}

fn link_ranking(game: &link::Game) -> String {
    let board = game.first_board();
    match game.settings().mode {
        link::Mode::Classic => "link/classic".into(),
        link::Mode::Journey(level) => format!("link/journey/{}", level.number()),
        link::Mode::Daily(date) => format!("link/daily/{}", date.days()),
        _ => format!(
            "link/free/{}x{}/{}/{}/{}/{}/{}",
            board.cols().max(board.rows()),
            board.cols().min(board.rows()),
            board.tiles().count(),
            face_count(board),
            board.shift(),
            if board.ring() { "ring" } else { "no-ring" },
            game.settings().difficulty
        ),
    }
}

fn memory_ranking(settings: memory::Settings) -> String {
    let size = format!("{}x{}", settings.cols, settings.rows);
    match (settings.mode, settings.players) {
        (memory::Mode::Classic, _) => "memory/classic".into(),
        (memory::Mode::Daily(date), _) => format!("memory/daily/{}", date.days()),
        (_, memory::Players::Computer(strength)) => format!("memory/computer/{size}/{strength}"),
        (_, memory::Players::Together(_)) => format!("memory/together/{size}"),
        _ => {
            let rule = if settings.rule == memory::Rule::Rolling { "rolling" } else { "two-flip" };
            let preview = match settings.preview {
                memory::Preview::Timed(length) => format!("{}s", length / 1000),
                memory::Preview::None => "no-preview".into(),
                _ => "preview".into(),
            };
            let sums = if let memory::Content::Arithmetic(level) = settings.content {
                format!("/sums-{level}")
            } else {
                String::new()
            };
            format!("memory/free/{size}/{rule}/{preview}{sums}")
        }
    }
}
