//! What a board looks like, in no game's terms. The model describes one as a [`BoardView`], and `lianlian-board` draws
//! it. Neither needs the other.

pub mod layout;
mod picture;
pub mod typeset;
mod view;

pub use picture::{Image, Picture};
pub use view::{
    BoardView, Contents, Gain, Identity, Look, Mark, Piece, Pieces, Point, Spotlight, Token, Trace,
};
