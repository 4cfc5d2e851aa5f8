//! What there are lessons in, and their steps.

use lianlian::link::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Paths,
    Ice,
    Veils,
}

impl Topic {
    pub fn steps(self) -> &'static [Step] {
        match self {
            Self::Paths => &[Step::Straight, Step::OneTurn, Step::TwoTurns, Step::ClearTheWay],
            Self::Ice => &[Step::Thaw, Step::ThawInTurn],
            Self::Veils => &[Step::Lift, Step::Recall],
        }
    }

    /// The level of the Journey where it first appears.
    pub fn first_level(self) -> Option<Level> {
        Level::all().find(|level| match self {
            Self::Paths => true,
            Self::Ice => level.layout().ice().next().is_some(),
            Self::Veils => level.veils().next().is_some(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Straight,
    OneTurn,
    TwoTurns,
    /// The pair needs three turns, until another has gone.
    ClearTheWay,
    Thaw,
    /// Each pair thaws the next, and none thaws across a corner.
    ThawInTurn,
    Lift,
    Recall,
}
