//! Chapters 1 to 4: shapes, walls and every shift, in order of measured effort.

use super::design::{Design, Layout::Quarter, level};
use crate::link::Difficulty::{Easy, Hard, Normal};
use crate::link::Shift;

#[rustfmt::skip]
pub(super) const LEVELS: [Design; 32] = {
    use Shift::*;
    [
        level(30, 4, None, Easy, Quarter("oo oo")),
        level(40, 6, None, Easy, Quarter("..o .oo ooo")),
        level(40, 6, None, Easy, Quarter("oo oo oo")),
        level(50, 10, None, Easy, Quarter("ooo ooo oo. oo.")),
        level(50, 9, Down, Easy, Quarter("ooo ooo ooo")),
        level(65, 14, None, Easy, Quarter("..oo .ooo oooo oooo ...o")),
        level(60, 12, Up, Easy, Quarter("ooo ooo ooo ooo")),
        level(75, 16, SplitVertical, Easy, Quarter("oooo oooo oooo oooo")),
        level(70, 15, Right, Easy, Quarter("ooo ooo ooo ooo ooo")),
        level(65, 11, None, Normal, Quarter("ooo ooo oo# ooo")),
        level(70, 12, Left, Normal, Quarter("ooo ooo ooo ooo")),
        level(80, 17, None, Normal, Quarter(".ooo oooo oooo ooo. ooo.")),
        level(75, 14, None, Normal, Quarter("..oo ..oo .ooo oooo ooo#")),
        level(80, 16, SplitHorizontal, Normal, Quarter("oooo oooo oooo oooo")),
        level(90, 20, ShearHorizontal, Easy, Quarter("oooo oooo oooo oooo oooo")),
        level(95, 20, Corners, Normal, Quarter("oooo oooo oooo oooo oooo")),
        level(85, 15, Down, Normal, Quarter("oooo oooo o#oo oooo")),
        level(95, 16, MeetHorizontal, Normal, Quarter("oooo oooo oooo oooo")),
        level(95, 16, MeetVertical, Normal, Quarter("oooo oooo oooo oooo")),
        level(110, 20, ShearVertical, Normal, Quarter("oooo oooo oooo oooo oooo")),
        level(110, 18, None, Normal, Quarter("oooo oooo oo#o oo#o oooo")),
        level(115, 19, None, Hard, Quarter("...o ..oo .ooo oooo oooo oooo")),
        level(130, 22, Up, Normal, Quarter("oooo oooo ooo# oooo o#oo oooo")),
        level(135, 20, Centre, Normal, Quarter("oooo oooo oooo oooo oooo")),
        level(150, 24, SplitHorizontal, Hard, Quarter("oooo oooo oooo oooo oooo oooo")),
        level(160, 22, None, Hard, Quarter("oooo oooo oooo oooo ooo# ooo#")),
        level(180, 26, None, Hard, Quarter("..ooo .oooo ooooo ooooo ooooo oooo.")),
        level(185, 24, Down, Hard, Quarter("oooo oooo oooo oooo oooo oooo")),
        level(230, 30, ShearVertical, Hard, Quarter("ooooo ooooo ooooo ooooo ooooo ooooo")),
        level(240, 28, Down, Hard, Quarter("ooooo ooooo oo#oo ooooo ooooo oooo#")),
        level(305, 33, None, Hard, Quarter("ooooo ooooo oo#oo ooooo ooooo ooo#o ooooo")),
        level(355, 35, Centre, Hard, Quarter("ooooo ooooo ooooo ooooo ooooo ooooo ooooo")),
    ]
};
