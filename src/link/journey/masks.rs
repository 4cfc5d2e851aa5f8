//! Chapter 6: veils. They stay where they are, so what was seen once can be kept in mind by its place.

use super::design::{Design, Layout::Whole, level};
use crate::link::Difficulty::{Easy, Hard, Normal};
use crate::link::Shift;

#[rustfmt::skip]
pub(super) const LEVELS: [Design; 8] = [
    // 41: domino
    level(95, 10, Shift::None, Easy, Whole("
        ?ooo?
        ooooo
        oo?oo
        ooooo
        ?ooo?
        #####
        oooo?
        ooooo
        oo?oo
        ooooo
        ?oooo
    ")),
    // 42: key
    level(85, 12, Shift::None, Normal, Whole("
        .ooooo.
        oo???oo
        oo?.?oo
        oo???oo
        .ooooo.
        ..oo...
        ..oo...
        ..oooo.
        ..oo...
        ..ooooo
        ..ooooo
    ")),
    // 43: mask
    level(140, 14, Shift::None, Normal, Whole("
        oo......oo
        oooo..oooo
        o???oo???o
        o?.?oo?.?o
        o???oo???o
        oooooooooo
        .ooo..ooo.
    ")),
    // 44: cat
    level(140, 17, Shift::None, Hard, Whole("
        o...o.....
        ooooo.....
        o?o?o.....
        ooooo...??
        .ooo.....?
        .oooo....?
        .ooooo...?
        .oooooo..?
        .ooooooo??
        .oooooooo.
        oooooooo..
    ")),
    // 45: question
    level(95, 6, Shift::None, Easy, Whole("
        .????.
        ??..??
        ??..??
        ....??
        ...??.
        ..??..
        ..??..
        ......
        ..??..
    ")),
    // 46: lantern
    level(180, 16, Shift::None, Normal, Whole("
        ....#....
        ...ooo...
        .oo?o?oo.
        oo?ooo?oo
        oo?ooo?oo
        oo?ooo?oo
        oo?ooo?oo
        .oo?o?oo.
        ...ooo...
        ....?....
        ...???...
        ...o.o...
    ")),
    // 47: owl
    level(215, 18, Shift::None, Normal, Whole("
        o.......o
        ooooooooo
        o???o???o
        o?#?o?#?o
        o???o???o
        oooo#oooo
        ooooooooo
        ooooooooo
        .ooooooo.
        ..ooooo..
        ..o...o..
    ")),
    // 48: panda
    level(345, 18, Shift::None, Hard, Whole("
        ???....???
        ??oooooo??
        .oooooooo.
        oooooooooo
        oo??oo??oo
        o???oo???o
        oooooooooo
        oooo??oooo
        .oooooooo.
        ..oooooo..
    ")),
];
