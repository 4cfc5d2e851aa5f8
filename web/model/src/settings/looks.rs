//! Backdrops and tile sets. The style sheet has each by its name. Stars from the Journey open some.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    Plain,
    Bamboo,
    Waves,
    Lattice,
    Clouds,
    Stars,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSet {
    Ivory,
    Porcelain,
    Jade,
    Wood,
    Rose,
    Gold,
}

impl Backdrop {
    /// With the stars that each takes.
    pub const ALL: [(Self, u32); 6] = [
        (Self::Plain, 0),
        (Self::Bamboo, 0),
        (Self::Waves, 0),
        (Self::Lattice, 10),
        (Self::Clouds, 40),
        (Self::Stars, 100),
    ];
}

impl TileSet {
    /// With the stars that each takes.
    pub const ALL: [(Self, u32); 6] = [
        (Self::Ivory, 0),
        (Self::Porcelain, 0),
        (Self::Jade, 0),
        (Self::Wood, 20),
        (Self::Rose, 60),
        (Self::Gold, 150),
    ];
}
