//! What kind of Link board a number deals, as its address has it. The defaults are those of `lianlian deal`.

use lianlian::link::{Clock, DealOptions, Difficulty, Game, Level, MAX_SIDE, Preset, Settings, Shift};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Size;

use crate::games::options::{Allowed, OptionFault, Options};
use crate::navigation::slot::Slot;

pub const LONGEST_COUNTDOWN: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkRules {
    Classic,
    Relaxed,
    Level(Level),
    Free(FreeLink),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FreeLink {
    pub(super) board_size: BoardSize,
    /// `None` leaves it as the board has it.
    pub(super) ring: Option<bool>,
    pub(super) shift: Shift,
    /// How many tiles are frozen, and how many veiled.
    pub(super) ice: usize,
    pub(super) veils: usize,
    pub(super) settings: Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BoardSize {
    Preset(Preset),
    /// With its number of faces.
    Sized(Size, u8),
}

impl LinkRules {
    pub(crate) fn read(mut options: Options) -> Result<Self, OptionFault> {
        let level = options.number("level", 1..=Level::all().count() as u64)?;
        if let Some(level) = level.and_then(|number| Level::new(number as u32)) {
            return options.finish(Self::Level(level));
        }
        let presets = Preset::ALL.iter().map(|&preset| (preset.name(), Some(preset)));
        let board_size = match options.one_of("preset", presets.chain([("relaxed", None)]))? {
            Some(None) => return options.finish(Self::Relaxed),
            Some(Some(preset)) => BoardSize::Preset(preset),
            None => read_size(&mut options)?.unwrap_or(BoardSize::Preset(Preset::Classic)),
        };
        let shift =
            options.one_of("shift", Shift::ALL.iter().map(|&shift| (shift, shift)))?.unwrap_or(Shift::None);
        let tiles = 0..=board_size.tiles() as u64;
        let ice = options.number("ice", tiles.clone())?.unwrap_or(0) as usize;
        let veils = options.number("veils", tiles)?.unwrap_or(0) as usize;
        if ice > 0 && shift != Shift::None {
            return Err(OptionFault::IceWithShift);
        }
        let ring = options.switch("ring")?;
        let clock = read_clock(&mut options)?;
        let mut settings = Settings::free(clock.unwrap_or(Clock::CountUp));
        settings.flowers = board_size.faces() == 36 && options.switch("flowers")? == Some(true);
        let difficulty = options.one_of("difficulty", Difficulty::ALL.iter().map(|&level| (level, level)))?;
        settings.difficulty = difficulty.unwrap_or(Difficulty::Normal);
        let is_classic = (board_size, shift, clock)
            == (BoardSize::Preset(Preset::Classic), Shift::None, None)
            && settings.difficulty == Difficulty::Normal
            && ring != Some(true)
            && ice + veils == 0;
        options.finish(if is_classic {
            Self::Classic
        } else {
            Self::Free(FreeLink { board_size, ring, shift, ice, veils, settings })
        })
    }

    pub(crate) fn write(self, options: &mut Options) {
        match self {
            Self::Classic => options.put("preset", Some(Preset::Classic)),
            Self::Relaxed => options.put("preset", Some("relaxed")),
            Self::Level(level) => options.put("level", Some(level.number())),
            Self::Free(free) => free.write(options),
        }
    }

    pub(crate) fn slot(self) -> Slot {
        match self {
            Self::Classic => Slot::Classic(GameKind::Link),
            Self::Relaxed => Slot::Relaxed(GameKind::Link),
            Self::Level(level) => Slot::Journey(level),
            Self::Free(_) => Slot::Free(GameKind::Link),
        }
    }

    pub(crate) fn deal(self, number: u64) -> Option<Game> {
        let (settings, options) = match self {
            Self::Classic => return Game::deal(Settings::CLASSIC, number).ok(),
            Self::Level(level) => return Game::deal(Settings::journey(level), number).ok(),
            // With two tiles a face and no shift, no move can spoil it.
            Self::Relaxed => {
                (Settings::free(Clock::None), DealOptions::new(4, 6, 12).difficulty(Difficulty::Easy))
            }
            Self::Free(FreeLink { board_size, ring, shift, ice, veils, settings }) => {
                let options =
                    board_size.options().shift(shift).ice(ice).veils(veils).difficulty(settings.difficulty);
                (settings, ring.into_iter().fold(options, DealOptions::ring))
            }
        };
        Some(Game::dealt(settings, options.deal(number).ok()?))
    }
}

impl FreeLink {
    fn write(self, options: &mut Options) {
        let Self { board_size, ring, shift, ice, veils, settings } = self;
        match board_size {
            BoardSize::Preset(preset) => options.put("preset", Some(preset)),
            BoardSize::Sized(size, faces) => {
                options.put("size", Some(size));
                options.put("faces", Some(faces));
            }
        }
        options.put("ring", ring.map(|is_on| if is_on { "on" } else { "off" }));
        options.put("shift", Some(shift).filter(|&shift| shift != Shift::None));
        options.put("ice", Some(ice).filter(|&tiles| tiles > 0));
        options.put("veils", Some(veils).filter(|&tiles| tiles > 0));
        options.put("difficulty", Some(settings.difficulty).filter(|&level| level != Difficulty::Normal));
        options.put("flowers", settings.flowers.then_some("on"));
        let clock = match settings.clock {
            Clock::Countdown(limit) => Some((limit / 1000).to_string()),
            Clock::None => Some("none".into()),
            // Without it, this pattern would be read as the Classic game.
            _ => (board_size == BoardSize::Preset(Preset::Classic)).then(|| "up".into()),
        };
        options.put("clock", clock);
    }
}

impl BoardSize {
    pub(super) fn options(self) -> DealOptions {
        match self {
            Self::Preset(preset) => preset.options(),
            Self::Sized(Size(cols, rows), faces) => DealOptions::new(cols.into(), rows.into(), faces),
        }
    }

    /// The same rectangle, stood upright.
    pub(super) fn upright(self) -> Self {
        match self.options().scatter(0) {
            Ok(board) if board.cols() > board.rows() => {
                Self::Sized(Size(board.rows(), board.cols()), self.faces())
            }
            _ => self,
        }
    }

    pub(super) fn tiles(self) -> usize {
        self.options().scatter(0).map_or(0, |board| board.tiles().count())
    }

    fn faces(self) -> u8 {
        self.options().scatter(0).map_or(0, |board| lianlian_formats::games::face_count(&board) as u8)
    }
}

fn read_size(options: &mut Options) -> Result<Option<BoardSize>, OptionFault> {
    let fits = |size: &Size| size.0.max(size.1) <= MAX_SIDE && size.pairs() > 0;
    let Some(size) = options.size(GameKind::Link, fits)? else { return Ok(None) };
    let pairs = size.pairs() as u64;
    let faces = options.number("faces", 1..=pairs.min(255))?.unwrap_or((pairs / 2).clamp(1, 36));
    Ok(Some(BoardSize::Sized(size, faces as u8)))
}

fn read_clock(options: &mut Options) -> Result<Option<Clock>, OptionFault> {
    let seconds = 1..=LONGEST_COUNTDOWN;
    options.take("clock", Allowed::WordsOrSeconds(["up", "none"], seconds.clone()), |given| match given {
        "up" => Some(Clock::CountUp),
        "none" | "off" => Some(Clock::None),
        _ => given
            .parse()
            .ok()
            .filter(|limit| seconds.contains(limit))
            .map(|limit| Clock::Countdown(limit * 1000)),
    })
}
