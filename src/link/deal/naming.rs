//! Giving faces to the pairs of a blank game.

use super::difficulty::{Spacing, Style};
use crate::Cell;
use crate::link::Board;
use crate::random::Random;

/// How many later pairs are asked to trade faces with one that would stand beside its twin.
const TRADES: usize = 8;

/// `pairs` are starting cells in the order of play; `faces` has one number for each.
pub(super) fn name_pairs(
    board: &mut Board,
    pairs: &[[Cell; 2]],
    faces: &[u8],
    style: Style,
    random: &mut Random,
) {
    let mut order = playing_order(faces, style.spacing, random);
    board.faces.fill(0);
    for (at, pair) in pairs.iter().enumerate() {
        let window = &order[at..order.len().min(at + TRADES)];
        let apart = |&face: &u8| !pair.iter().any(|&cell| has_neighbour(board, cell, face));
        let trade = window.iter().position(apart).unwrap_or(0);
        order.swap(at, at + trade);
        for cell in pair {
            board.faces[cell.index(board.frame.cols)] = order[at];
        }
    }
}

fn playing_order(faces: &[u8], spacing: Spacing, random: &mut Random) -> Vec<u8> {
    let mut order = faces.to_vec();
    random.shuffle(&mut order);
    if spacing == Spacing::Random {
        return order;
    }
    // Each face gets a random rank, and each of its pairs a number.
    let mut rank = [0; 256];
    let mut count = [0; 256];
    let mut keyed: Vec<(usize, u8)> = Vec::with_capacity(order.len());
    for (at, &face) in order.iter().enumerate() {
        let rank = &mut rank[usize::from(face)];
        let count = &mut count[usize::from(face)];
        if *count == 0 {
            *rank = at;
        }
        let round = if spacing == Spacing::Together { 0 } else { *count };
        keyed.push((round * order.len() + *rank, face));
        *count += 1;
    }
    keyed.sort_by_key(|&(key, _)| key);
    keyed.into_iter().map(|(_, face)| face).collect()
}

fn has_neighbour(board: &Board, cell: Cell, face: u8) -> bool {
    cell.neighbours().into_iter().any(|next| board.face(next).is_some_and(|found| found.number() == face))
}
