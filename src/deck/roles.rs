//! What each column of a list is for.

use serde::{Deserialize, Serialize};

/// From 0, as they stand in the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    pub front: usize,
    pub back: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unit: Option<usize>,
}

/// What a column is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Front,
    Back,
    Note,
    Unit,
    LeftOut,
}

impl Role {
    pub const ALL: [Self; 5] = [Self::Front, Self::Back, Self::Note, Self::Unit, Self::LeftOut];
}

impl Columns {
    pub fn used(self) -> impl Iterator<Item = usize> {
        [Some(self.front), self.back, self.note, self.unit].into_iter().flatten()
    }

    pub fn role_of(self, column: usize) -> Role {
        Role::ALL.into_iter().find(|&role| self.column_for(role) == Some(column)).unwrap_or(Role::LeftOut)
    }

    /// The column that had this role takes the other's. There is always a front, so `spare` may have to become it.
    pub fn with_role(mut self, column: usize, role: Role, spare: usize) -> Self {
        let (old_role, other) = (self.role_of(column), self.column_for(role));
        if old_role == Role::Front && other.is_none() {
            self.set(self.role_of(spare), None);
            self.front = spare;
        } else {
            self.set(old_role, other);
        }
        self.set(role, Some(column));
        self
    }

    fn column_for(self, role: Role) -> Option<usize> {
        match role {
            Role::Front => Some(self.front),
            Role::Back => self.back,
            Role::Note => self.note,
            Role::Unit => self.unit,
            Role::LeftOut => None,
        }
    }

    fn set(&mut self, role: Role, column: Option<usize>) {
        match role {
            Role::Front => self.front = column.unwrap_or(self.front),
            Role::Back => self.back = column,
            Role::Note => self.note = column,
            Role::Unit => self.unit = column,
            Role::LeftOut => {}
        }
    }
}

#[test]
fn a_role_is_swapped_and_the_front_is_never_lost() {
    let columns = Columns { front: 0, back: Some(2), ..Columns::default() };
    let roles = |column, role| [0, 1, 2].map(|other| columns.with_role(column, role, 2).role_of(other));
    assert_eq!(roles(2, Role::Front), [Role::Back, Role::LeftOut, Role::Front]);
    assert_eq!(roles(1, Role::Back), [Role::Front, Role::Back, Role::LeftOut]);
    assert_eq!(roles(2, Role::Note), [Role::Front, Role::LeftOut, Role::Note]);
    assert_eq!(roles(0, Role::Unit), [Role::Unit, Role::LeftOut, Role::Front]);
}
