//! Deals a board under gravity, plays it carelessly until it is stuck, and asks the solver for the way back.
//!
//!     cargo run --no-default-features --example autoplay

use lianlian::link::{Advice, Clock, Difficulty, Game, Preset, Settings, Shift};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let deal = Preset::ShisenSmall.options().shift(Shift::Down).difficulty(Difficulty::Hard).deal(3)?;
    let mut game = Game::dealt(Settings::free(Clock::None), deal);
    game.start(0);
    while let Some(&pair) = game.board().moves().first() {
        game.play(pair, 0)?;
    }
    println!("Taking the first move each time removes {} pairs.", game.score());

    while !game.board().is_cleared() {
        match game.advise(game.study(10_000_000)) {
            Advice::Play(pair) => game.play(pair, 0)?,
            Advice::Lost { rewind } | Advice::Unsure { rewind } => {
                let steps = rewind.ok_or("a deal's start is always known to be winnable")?;
                println!("Rewinding {steps} moves.");
                (0..steps).try_for_each(|_| game.undo(0))?;
            }
        }
    }
    println!("Cleared, with {} pairs.", game.score());
    Ok(())
}
