//! Chapter 5: ice. First in the heart of a shape, where it thaws by itself, then on its rim, where it bars the way.

use super::design::{Design, Layout::Whole, level};
use crate::link::Difficulty::{Easy, Hard, Normal};
use crate::link::Shift;

#[rustfmt::skip]
pub(super) const LEVELS: [Design; 8] = [
    // 33: ice cube
    level(45, 9, Shift::None, Easy, Whole("
        oooooo
        oooooo
        oo**oo
        oo**oo
        oooooo
        oooooo
    ")),
    // 34: ice lolly
    level(75, 13, Shift::None, Normal, Whole("
        .****.
        *oooo*
        *oooo*
        *oooo*
        oooooo
        oooooo
        oooooo
        ..oo..
        ..oo..
        ..oo..
    ")),
    // 35: mitten
    level(90, 17, Shift::None, Normal, Whole("
        ..oooo...
        .oooooo..
        .oooooo.o
        .oooooo.o
        .oooooooo
        .oooooooo
        .ooooooo.
        ..ooooo..
        ..*****..
        ..*****..
    ")),
    // 36: snowman
    level(110, 20, Shift::None, Hard, Whole("
        ...###...
        ..#####..
        ..ooooo..
        ..o*o*o..
        ..ooooo..
        o..ooo..o
        .ooo*ooo.
        .ooooooo.
        oooo*oooo
        ooooooooo
        oooo*oooo
        .ooooooo.
        ..oo.oo..
    ")),
    // 37: snowflake
    level(55, 13, Shift::None, Normal, Whole("
        ...ooo...
        .o..*..o.
        oo..*..oo
        ..o.o.o..
        ..o***o..
        oo**#**oo
        ..o***o..
        ..o.o.o..
        oo..*..oo
        .o..*..o.
        ...ooo...
    ")),
    // 38: igloo
    level(110, 16, Shift::None, Normal, Whole("
        ...****...
        ..*oooo*..
        .*oooooo*.
        *oooooooo*
        *oooooooo*
        oooo##oooo
        ooo#..#ooo
        ooo#..#ooo
    ")),
    // 39: mountain
    level(130, 19, Shift::None, Normal, Whole("
        ...**.....
        ..****....
        ..****.**.
        .o*oo*o**.
        .oooooooo.
        .oooooooo.
        oooooooooo
        oooooooooo
        oooooooooo
        oooooooooo
    ")),
    // 40: penguin
    level(150, 24, Shift::None, Hard, Whole("
        ...oooo...
        ..oooooo..
        ..ooo#oooo
        ..oooooo..
        ..ooo**o..
        .ooo****o.
        oooo****o.
        oooo****o.
        oooo****o.
        o.oo****o.
        ..ooo**oo.
        ..oooooo..
        ..oo..ooo.
    ")),
];
