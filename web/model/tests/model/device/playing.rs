//! Looking at a device's board, and playing on it.

use lianlian::link::{Board, Shift, Slot};
use lianlian::{Cell, Face};
use lianlian_formats::game_kind::GameKind;
use lianlian_model::games::controls::{Command, Timer};
use lianlian_model::session::{Cover, PlayView, Verdict};
use lianlian_model::{Dialog, Message};
use lianlian_scene::{Contents, Look, Mark};

use super::Device;

impl Device {
    pub fn view(&self) -> PlayView {
        self.model().play().unwrap()
    }

    pub fn timer(&self) -> Timer {
        self.view().controls.meters.timer.unwrap()
    }

    pub fn score(&self) -> u32 {
        self.view().controls.meters.score.unwrap()
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.view().cover, Some(Cover::Ready { .. }))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        if let Some(Cover::Ended(verdict)) = self.model().play()?.cover { Some(*verdict) } else { None }
    }

    pub fn looks(&self) -> Vec<(Cell, Look)> {
        let Some(board) = self.model().board() else { return Vec::new() };
        board.cells.iter().enumerate().map(|(index, look)| (board.cell(index), look.clone())).collect()
    }

    pub fn cells(&self, wanted: impl Fn(&Look) -> bool) -> Vec<Cell> {
        self.looks().into_iter().filter(|(_, look)| wanted(look)).map(|(cell, _)| cell).collect()
    }

    pub fn faces(&self) -> Vec<(Cell, u8)> {
        self.looks().into_iter().filter_map(|(cell, look)| Some((cell, look.piece()?.face))).collect()
    }

    pub fn face_down(&self) -> Vec<Cell> {
        self.cells(|look| look.contents == Contents::FaceDown)
    }

    pub fn hinted(&self) -> Vec<Cell> {
        self.cells(|look| look.mark == Mark::Hinted)
    }

    pub fn pick(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            self.send(Message::Pick(cell));
        }
    }

    /// Takes a pair of Link, going by what is shown. False if there is none.
    pub fn link_pair(&mut self) -> bool {
        let Some(board) = self.model().board() else { return false };
        let slot = |look: &Look| match look.piece().and_then(|piece| Face::new(piece.face)) {
            Some(face) if !look.is_frozen => Slot::Tile(face),
            _ if look.contents == Contents::Empty => Slot::Empty,
            _ => Slot::Wall,
        };
        let rows: Vec<Vec<Slot>> =
            board.cells.chunks(board.shape.cols()).map(|row| row.iter().map(slot).collect()).collect();
        let pair = Board::new(&rows, board.shape.units[0][0] > 0.0, Shift::None).unwrap().moves().pop();
        self.pick(self.cells(|look| look.mark == Mark::Held));
        pair.inspect(|pair| self.pick(pair.cells())).is_some()
    }

    /// Takes a pair of Link by a hint, which sees through walls, ice and veils.
    pub fn hinted_pair(&mut self) {
        self.send(Command::Hint);
        let pair = self.hinted();
        assert_eq!(pair.len(), 2);
        self.pick(pair);
    }

    /// Wins Memory from its preview, or Link by hints.
    pub fn win(&mut self) {
        if self.view().slot.game() == GameKind::Memory {
            let cells = self.memorise();
            self.pick(cells);
        }
        while self.verdict().is_none() {
            self.hinted_pair();
        }
    }

    /// The address of the challenge or the reply that this command sends.
    pub fn sent(&mut self, command: impl Into<Message>, name: &str) -> String {
        self.send(command);
        let Some(Dialog::Share(unsigned)) = &self.model().dialog.cloned() else {
            panic!("nothing is being sent")
        };
        format!("c/{}", unsigned.signed(name))
    }

    pub fn win_classic_link(&mut self) {
        while self.link_pair() {}
        assert!(self.verdict().unwrap().outcome.won);
    }

    /// Ends Memory's preview, and gives its cells with each pair together.
    pub fn memorise(&mut self) -> Vec<Cell> {
        let mut faces = self.faces();
        faces.sort_by_key(|&(_, face)| face);
        self.send(Command::EndPreview);
        faces.into_iter().map(|(cell, _)| cell).collect()
    }

    /// Turns cards until two miss, and gives those.
    pub fn miss(&mut self) -> [Cell; 2] {
        loop {
            let pair = [self.face_down()[0], self.face_down()[1]];
            self.pick(pair);
            if self.cells(|look| look.piece().is_some() && look.mark == Mark::None).len() == 2 {
                return pair;
            }
        }
    }
}
