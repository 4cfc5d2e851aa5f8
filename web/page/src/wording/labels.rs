//! What a screen reader calls the board and its cells.

use lianlian::Cell;
use lianlian_board::Labels;
use lianlian_locales::{Text, t};
use lianlian_scene::{Contents, Look, Mark};

use super::names;

pub struct BoardLabels(pub Text);

impl Labels for BoardLabels {
    fn board(&self) -> String {
        t!(self.0, "board")
    }

    fn cell(&self, look: &Look, seen: Cell) -> String {
        let text = &self.0;
        let contents = match &look.contents {
            Contents::Empty => t!(text, "empty"),
            Contents::Wall => t!(text, "wall"),
            Contents::FaceDown => t!(text, "face-down"),
            Contents::Veiled(_) => t!(text, "veiled"),
            Contents::FaceUp(piece) if piece.picture.is_back() => {
                t!(text, "a-back", name = names::picture(text, &piece.picture))
            }
            Contents::FaceUp(piece) => names::picture(text, &piece.picture),
        };
        let contents = if look.is_frozen { t!(text, "a-frozen", name = contents) } else { contents };
        let place = place(text, seen);
        match look.mark {
            Mark::None | Mark::Held => t!(text, "cell", contents = contents, place = place),
            Mark::Hinted => t!(text, "cell-hinted", contents = contents, place = place),
            Mark::RightAnswer => t!(text, "cell-answer", contents = contents, place = place),
            Mark::Twin => t!(text, "cell-twin", contents = contents, place = place),
            Mark::Matched(_) => t!(text, "cell-matched", contents = contents, place = place),
        }
    }
}

pub fn place(text: &Text, seen: Cell) -> String {
    t!(text, "place", row = seen.row + 1, column = seen.col + 1)
}
