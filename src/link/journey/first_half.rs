//! Chapters 1 to 4: shapes, walls and every shift, in order of measured effort.

use super::design::{Design, Layout::Quarter};
use crate::link::Difficulty::{Easy, Hard, Normal};
use crate::link::Shift;

#[rustfmt::skip]
pub(super) const LEVELS: [Design; 32] = {
    use Shift::*;
    [
        Design(30, 4, None, Easy, Quarter("oo oo")),
        Design(40, 6, None, Easy, Quarter("..o .oo ooo")),
        Design(40, 6, None, Easy, Quarter("oo oo oo")),
        Design(50, 10, None, Easy, Quarter("ooo ooo oo. oo.")),
        Design(50, 9, Down, Easy, Quarter("ooo ooo ooo")),
        Design(65, 14, None, Easy, Quarter("..oo .ooo oooo oooo ...o")),
        Design(60, 12, Up, Easy, Quarter("ooo ooo ooo ooo")),
        Design(75, 16, SplitVertical, Easy, Quarter("oooo oooo oooo oooo")),
        Design(70, 15, Right, Easy, Quarter("ooo ooo ooo ooo ooo")),
        Design(65, 11, None, Normal, Quarter("ooo ooo oo# ooo")),
        Design(70, 12, Left, Normal, Quarter("ooo ooo ooo ooo")),
        Design(80, 17, None, Normal, Quarter(".ooo oooo oooo ooo. ooo.")),
        Design(75, 14, None, Normal, Quarter("..oo ..oo .ooo oooo ooo#")),
        Design(80, 16, SplitHorizontal, Normal, Quarter("oooo oooo oooo oooo")),
        Design(90, 20, ShearHorizontal, Easy, Quarter("oooo oooo oooo oooo oooo")),
        Design(95, 20, Corners, Normal, Quarter("oooo oooo oooo oooo oooo")),
        Design(85, 15, Down, Normal, Quarter("oooo oooo o#oo oooo")),
        Design(95, 16, MeetHorizontal, Normal, Quarter("oooo oooo oooo oooo")),
        Design(95, 16, MeetVertical, Normal, Quarter("oooo oooo oooo oooo")),
        Design(110, 20, ShearVertical, Normal, Quarter("oooo oooo oooo oooo oooo")),
        Design(110, 18, None, Normal, Quarter("oooo oooo oo#o oo#o oooo")),
        Design(115, 19, None, Hard, Quarter("...o ..oo .ooo oooo oooo oooo")),
        Design(130, 22, Up, Normal, Quarter("oooo oooo ooo# oooo o#oo oooo")),
        Design(135, 20, Centre, Normal, Quarter("oooo oooo oooo oooo oooo")),
        Design(150, 24, SplitHorizontal, Hard, Quarter("oooo oooo oooo oooo oooo oooo")),
        Design(160, 22, None, Hard, Quarter("oooo oooo oooo oooo ooo# ooo#")),
        Design(180, 26, None, Hard, Quarter("..ooo .oooo ooooo ooooo ooooo oooo.")),
        Design(185, 24, Down, Hard, Quarter("oooo oooo oooo oooo oooo oooo")),
        Design(230, 30, ShearVertical, Hard, Quarter("ooooo ooooo ooooo ooooo ooooo ooooo")),
        Design(240, 28, Down, Hard, Quarter("ooooo ooooo oo#oo ooooo ooooo oooo#")),
        Design(305, 33, None, Hard, Quarter("ooooo ooooo oo#oo ooooo ooooo ooo#o ooooo")),
        Design(355, 35, Centre, Hard, Quarter("ooooo ooooo ooooo ooooo ooooo ooooo ooooo")),
    ]
};
