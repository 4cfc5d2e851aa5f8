//! What a game is ranked with. Results store its name, so that form is fixed.

use std::fmt;

use lianlian::Date;
use lianlian::link::battle::Computers;
use lianlian::link::{Difficulty, Shift};
use lianlian::memory::{Preview, Rule, Strength};

use crate::game_kind::GameKind;

/// Columns and rows. It prints as `4x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub u8, pub u8);

impl Size {
    pub fn parse(text: &str) -> Option<Self> {
        let (cols, rows) = text.split_once('x')?;
        Some(Self(cols.parse().ok()?, rows.parse().ok()?))
    }

    pub fn pairs(self) -> usize {
        usize::from(self.0) * usize::from(self.1) / 2
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Classic(GameKind),
    Daily(GameKind, Date),
    /// With the board's pairs, which releases before 1.2 did not record.
    Challenge(GameKind, Option<usize>),
    Relaxed(GameKind),
    /// The rounds of any deck.
    Deck(GameKind),
    Review,
    /// Races, whatever their board.
    Room(GameKind),
    Journey(u32),
    /// A level that was played from a link, before the Journey had opened it.
    Visit(u32),
    /// Any board that was pasted or drawn.
    Pasted,
    Endless,
    Battle(Computers),
    FreeLink {
        size: Size,
        tiles: usize,
        faces: usize,
        shift: Shift,
        ring: bool,
        difficulty: Difficulty,
        ice: usize,
        veils: usize,
    },
    FreeMemory {
        size: Size,
        rule: Rule,
        preview: Preview,
        sums: Option<u8>,
    },
    Together(Size),
    Computer(Size, Strength),
}

impl Ranking {
    pub fn game(self) -> GameKind {
        match self {
            Self::Classic(game)
            | Self::Daily(game, _)
            | Self::Challenge(game, _)
            | Self::Relaxed(game)
            | Self::Room(game)
            | Self::Deck(game) => game,
            Self::Journey(_)
            | Self::Visit(_)
            | Self::Pasted
            | Self::Endless
            | Self::Battle(_)
            | Self::FreeLink { .. } => GameKind::Link,
            Self::FreeMemory { .. } | Self::Together(_) | Self::Computer(..) => GameKind::Memory,
            Self::Review => GameKind::Match,
        }
    }

    /// `None` for a name that this release does not know.
    pub fn parse(name: &str) -> Option<Self> {
        let (game, rest) = name.split_once('/')?;
        let game = GameKind::parse(game)?;
        let words = rest.split('/').collect::<Vec<_>>();
        Some(match (game, &words[..]) {
            (_, ["classic"]) => Self::Classic(game),
            (_, ["challenge"]) => Self::Challenge(game, None),
            (_, ["challenge", pairs]) => Self::Challenge(game, Some(pairs.parse().ok()?)),
            (GameKind::Link, ["pasted"]) => Self::Pasted,
            (GameKind::Link, ["endless"]) => Self::Endless,
            (GameKind::Link, ["battle", count, strength]) => {
                Self::Battle(Computers::new(count.parse().ok()?, strength.parse().ok()?)?)
            }
            (GameKind::Link, ["level", level]) => Self::Visit(level.parse().ok()?),
            (_, ["relaxed"]) => Self::Relaxed(game),
            (_, ["room"]) => Self::Room(game),
            (GameKind::Match, ["review"]) => Self::Review,
            (_, ["deck"]) => Self::Deck(game),
            (_, ["daily", days]) => Self::Daily(game, Date::from_days(days.parse().ok()?)),
            (GameKind::Link, ["journey", level]) => Self::Journey(level.parse().ok()?),
            (GameKind::Link, ["free", size, tiles, faces, shift, ring, difficulty, covers @ ..]) => {
                let [ice, veils] = match covers {
                    [] => [0; 2],
                    [ice, veils] => {
                        [ice.strip_prefix("ice-")?.parse().ok()?, veils.strip_prefix("veils-")?.parse().ok()?]
                    }
                    _ => return None,
                };
                Self::FreeLink {
                    size: Size::parse(size)?,
                    tiles: tiles.parse().ok()?,
                    faces: faces.parse().ok()?,
                    shift: shift.parse().ok()?,
                    ring: *ring == "ring",
                    difficulty: difficulty.parse().ok()?,
                    ice,
                    veils,
                }
            }
            (GameKind::Memory, ["together", size]) => Self::Together(Size::parse(size)?),
            (GameKind::Memory, ["computer", size, strength]) => {
                Self::Computer(Size::parse(size)?, strength.parse().ok()?)
            }
            (GameKind::Memory, ["free", size, rule, preview, sums @ ..]) => Self::FreeMemory {
                size: Size::parse(size)?,
                rule: if *rule == "rolling" { Rule::Rolling } else { Rule::TwoFlip },
                preview: match *preview {
                    "no-preview" => Preview::None,
                    "preview" => Preview::UntilDismissed,
                    timed => Preview::Timed(timed.strip_suffix('s')?.parse::<u64>().ok()?.checked_mul(1000)?),
                },
                sums: match sums {
                    [] => None,
                    [sums] => Some(sums.strip_prefix("sums-")?.parse().ok()?),
                    _ => return None,
                },
            },
            _ => return None,
        })
    }
}

impl fmt::Display for Ranking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/", self.game())?;
        match *self {
            Self::Classic(_) => f.write_str("classic"),
            Self::Challenge(_, None) => f.write_str("challenge"),
            Self::Challenge(_, Some(pairs)) => write!(f, "challenge/{pairs}"),
            Self::Pasted => f.write_str("pasted"),
            Self::Endless => f.write_str("endless"),
            Self::Battle(Computers { count, strength, .. }) => write!(f, "battle/{count}/{strength}"),
            Self::Visit(level) => write!(f, "level/{level}"),
            Self::Relaxed(_) => f.write_str("relaxed"),
            Self::Room(_) => f.write_str("room"),
            Self::Deck(_) => f.write_str("deck"),
            Self::Review => f.write_str("review"),
            Self::Daily(_, date) => write!(f, "daily/{}", date.days()),
            Self::Journey(level) => write!(f, "journey/{level}"),
            Self::Together(size) => write!(f, "together/{size}"),
            Self::Computer(size, strength) => write!(f, "computer/{size}/{strength}"),
            Self::FreeLink { size, tiles, faces, shift, ring, difficulty, ice, veils } => {
                let ring = if ring { "ring" } else { "no-ring" };
                write!(f, "free/{size}/{tiles}/{faces}/{shift}/{ring}/{difficulty}")?;
                if (ice, veils) != (0, 0) { write!(f, "/ice-{ice}/veils-{veils}") } else { Ok(()) }
            }
            Self::FreeMemory { size, rule, preview, sums } => {
                write!(f, "free/{size}/{}/", if rule == Rule::Rolling { "rolling" } else { "two-flip" })?;
                match preview {
                    Preview::Timed(length) => write!(f, "{}s", length / 1000)?,
                    Preview::None => f.write_str("no-preview")?,
                    _ => f.write_str("preview")?,
                }
                sums.map_or(Ok(()), |level| write!(f, "/sums-{level}"))
            }
        }
    }
}

#[test]
fn stored_names_read_and_write_back() {
    let names = [
        "link/classic",
        "memory/challenge",
        "link/challenge/18",
        "link/pasted",
        "link/endless",
        "link/battle/2/swift",
        "link/level/20",
        "link/relaxed",
        "memory/deck",
        "match/review",
        "link/room",
        "memory/daily/20812",
        "link/journey/32",
        "link/free/18x8/144/36/none/ring/normal/ice-18/veils-0",
        "link/free/18x8/144/36/split-vertical/no-ring/hard",
        "memory/free/4x4/two-flip/no-preview",
        "memory/free/10x6/rolling/5s/sums-3",
        "memory/together/4x3",
        "memory/computer/4x4/sharp",
    ];
    for name in names {
        assert_eq!(Ranking::parse(name).unwrap().to_string(), name);
    }
    assert_eq!(Ranking::parse("link/race/4"), None);
}
