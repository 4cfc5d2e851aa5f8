//! Chapter 8: ice and veils together. Ice decides what can be reached, and so which veils are worth lifting.

use super::design::{Design, Layout::Whole, level};
use crate::link::Difficulty::{Easy, Hard, Normal};
use crate::link::Shift;

#[rustfmt::skip]
pub(super) const LEVELS: [Design; 8] = [
    // 57: teacup
    level(65, 13, Shift::None, Easy, Whole("
        ..?.?....
        .?.?.....
        .........
        ooooooo..
        o**o**ooo
        ooooooo.o
        ooooooooo
        .ooooo...
        #######..
    ")),
    // 58: fir tree
    level(95, 16, Shift::None, Normal, Whole("
        ....?....
        ...*o*...
        ..ooooo..
        ...o?o...
        ..*ooo*..
        .ooooooo.
        ..o?o?o..
        .*ooooo*.
        ooooooooo
        ...ooo...
        ...o.o...
    ")),
    // 59: swan
    level(195, 18, Shift::None, Normal, Whole("
        .ooo......
        oo?o......
        ?.oo......
        ..oo......
        .oo....???
        oo...????o
        ooo????ooo
        oooooooooo
        oooooooooo
        .oooooooo.
        .********.
    ")),
    // 60: rocket
    level(185, 21, Shift::None, Hard, Whole("
        ...**...
        ..*oo*..
        ..oooo..
        .oo??oo.
        .oo??oo.
        .oooooo.
        .oooooo.
        .oo**oo.
        .oooooo.
        *oooooo*
        *oooooo*
        oo.??.oo
        o..??..o
    ")),
    // 61: moon
    level(85, 14, Shift::None, Normal, Whole("
        ...oooo..
        .**ooo...
        .*ooo...?
        *ooo.....
        *ooo...?.
        *ooo.....
        *ooo....?
        *oooo....
        .*oooo...
        .**oooooo
        ...****..
    ")),
    // 62: sailing boat
    level(155, 20, Shift::None, Normal, Whole("
        ....oo....
        ....o?....
        ...oo??...
        ...oo???..
        ..ooo???..
        .oooo????.
        ....o.....
        oooooooooo
        oooooooooo
        .oooooooo.
        ..******..
    ")),
    // 63: heart
    level(205, 22, Shift::None, Normal, Whole("
        .***..***.
        *ooo**ooo*
        oooooooooo
        ooo?oo?ooo
        ooo????ooo
        .oo????oo.
        .ooo??ooo.
        ..oooooo..
        ...oooo...
        ....oo....
    ")),
    // 64: crown
    level(340, 30, Shift::None, Hard, Whole("
        ?...??...?
        o...oo...o
        oo.oooo.oo
        oo.o**o.oo
        oooo**oooo
        oooooooooo
        o??oooo??o
        o??o**o??o
        oooo**oooo
        oooooooooo
        o*o*oo*o*o
        oooooooooo
    ")),
];
