//! What the player knows: the card on a deck's page, and Review while it has no game.

pub mod deck_progress;
pub mod review;
