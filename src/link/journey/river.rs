//! Chapter 7: veils that slide, and must be followed. Each shape is one that its shift leaves standing.

use super::design::{Design, Layout::Whole, level};
use crate::link::Difficulty::{Easy, Hard, Normal};
use crate::link::Shift;

#[rustfmt::skip]
pub(super) const LEVELS: [Design; 8] = [
    // 49: stairs
    level(80, 11, Shift::Down, Easy, Whole("
        ......??
        ......oo
        ....??oo
        ....oooo
        ..??oooo
        ..oooooo
        ??oooooo
        oooooooo
    ")),
    // 50: flag
    level(125, 14, Shift::Left, Normal, Whole("
        oooooooo?
        ooooooo?.
        oo??oo?..
        oo??oo?..
        ooooooo?.
        oooooooo?
        o........
        o........
        o........
        o........
    ")),
    // 51: jellyfish
    level(125, 16, Shift::Up, Normal, Whole("
        ##ooooo##
        #ooooooo#
        oo?ooo?oo
        ooooooooo
        ooooooooo
        o.o.o.o.o
        o.o.o.o.o
        ?.o.o.o.?
        ..?.o.?..
        ....?....
    ")),
    // 52: castle
    level(205, 22, Shift::Down, Hard, Whole("
        ?.?....?.?
        ooo....ooo
        ooo.??.ooo
        oooooooooo
        o?oooooo?o
        oooooooooo
        oooo##oooo
        ooo#..#ooo
        ooo#..#ooo
        ooo#..#ooo
    ")),
    // 53: kite
    level(105, 12, Shift::MeetHorizontal, Normal, Whole("
        ...??...
        ..oooo..
        .oooooo.
        ?oo??oo?
        .oooooo.
        .oooooo.
        ..oooo..
        ..oooo..
        ...oo...
        ...??...
        ...??...
    ")),
    // 54: fish
    level(125, 15, Shift::MeetVertical, Normal, Whole("
        ..??......
        .oooo....?
        ooooo?..oo
        o?oooooooo
        oooooooooo
        ooooo?..oo
        .oooo....?
        ..??......
    ")),
    // 55: butterfly
    level(115, 20, Shift::SplitHorizontal, Normal, Whole("
        oo......oo
        ooo....ooo
        o??o..o??o
        o??oooo??o
        oooooooooo
        ..........
        oooooooooo
        oo?o..o?oo
        ooo....ooo
        oo......oo
    ")),
    // 56: pagoda
    level(230, 24, Shift::MeetHorizontal, Hard, Whole("
        ....oo....
        ..?oooo?..
        ...oooo...
        ...o??o...
        .?oooooo?.
        ..oooooo..
        ..oo??oo..
        ?oooooooo?
        .oooooooo.
        .ooo??ooo.
        oooooooooo
    ")),
];
