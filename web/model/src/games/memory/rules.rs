//! What kind of Memory game a number deals, as its address has it.

use lianlian::memory::{Content, Game, Mode, Players, Preview, Rule, Settings, Strength};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Size;

use crate::games::options::{Allowed, OptionFault, Options};
use crate::navigation::slot::Slot;
use crate::settings::Preference;

pub(crate) const OPTIONS: &[&str] = &["preset", "size", "rule", "preview", "cards", "players", "opponent"];
const RULES: [(&str, Rule); 2] = [("two-flip", Rule::TwoFlip), ("rolling", Rule::Rolling)];
const CARDS: [(&str, Content); 6] = [
    ("pictures", Content::Pictures),
    ("numbers", Content::Numbers),
    ("sums-1", Content::Arithmetic(1)),
    ("sums-2", Content::Arithmetic(2)),
    ("sums-3", Content::Arithmetic(3)),
    ("sums-4", Content::Arithmetic(4)),
];
const LONGEST_PREVIEW: u64 = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryRules {
    Relaxed,
    Set(Settings),
}

impl MemoryRules {
    pub(crate) const CLASSIC: Self = Self::Set(Settings::CLASSIC);

    /// With nothing else to go by it is Classic, unless a deck is named.
    pub(crate) fn read(mut options: Options, has_deck: bool) -> Result<Self, OptionFault> {
        let preset = options.one_of("preset", [("classic", Self::CLASSIC), ("relaxed", Self::Relaxed)])?;
        if let Some(preset) = preset.or((options.is_empty() && !has_deck).then_some(Self::CLASSIC)) {
            return options.finish(preset);
        }
        let fits =
            |&Size(cols, rows): &Size| Game::deal(Settings::free(cols, rows, Players::Solo), 0).is_ok();
        let Size(cols, rows) = options.size(GameKind::Memory, fits)?.unwrap_or(Size(4, 4));
        let opponents = Strength::ALL.iter().map(|&strength| (strength, Players::Computer(strength)));
        let players = match options.one_of("opponent", opponents)? {
            Some(computer) => computer,
            None => options
                .number("players", 1..=4)?
                .filter(|&count| count > 1)
                .map_or(Players::Solo, |count| Players::Together(count as u8)),
        };
        let mut settings = Settings::free(cols, rows, players);
        settings.content = options.one_of("cards", CARDS)?.unwrap_or(settings.content);
        if players == Players::Solo {
            settings.rule = options.one_of("rule", RULES)?.unwrap_or(settings.rule);
            settings.preview = read_preview(&mut options)?.unwrap_or(settings.preview);
        }
        options.finish(Self::Set(settings))
    }

    pub(crate) fn write(self, options: &mut Options) {
        let settings = match self {
            Self::Relaxed => return options.put("preset", Some("relaxed")),
            Self::CLASSIC => return options.put("preset", Some("classic")),
            Self::Set(settings) => settings,
        };
        options.put("size", Some(Size(settings.cols, settings.rows)));
        match settings.players {
            Players::Together(count) => options.put("players", Some(count)),
            Players::Computer(strength) => options.put("opponent", Some(strength)),
            _ => {}
        }
        // The first of each list is the default.
        options
            .put("cards", CARDS[1..].iter().find(|cards| cards.1 == settings.content).map(|cards| cards.0));
        options.put("rule", RULES[1..].iter().find(|rule| rule.1 == settings.rule).map(|rule| rule.0));
        options.put(
            "preview",
            (settings.preview != Preview::None).then(|| Preference::Preview(settings.preview).text()),
        );
    }

    pub(crate) fn slot(self) -> Slot {
        let Self::Set(settings) = self else { return Slot::Relaxed(GameKind::Memory) };
        match (settings.mode, settings.players, settings.content) {
            (Mode::Classic, ..) => Slot::Classic(GameKind::Memory),
            (_, Players::Together(_), _) => Slot::Together,
            (_, Players::Computer(_), _) => Slot::Computer,
            (.., Content::Arithmetic(_)) => Slot::Sums,
            _ => Slot::Free(GameKind::Memory),
        }
    }

    pub(crate) fn settings(self) -> Settings {
        match self {
            Self::Relaxed => Settings::free(4, 3, Players::Solo),
            Self::Set(settings) => settings,
        }
    }
}

fn read_preview(options: &mut Options) -> Result<Option<Preview>, OptionFault> {
    let seconds = 1..=LONGEST_PREVIEW;
    options.take(
        "preview",
        Allowed::WordsOrSeconds(["none", "ready"], seconds.clone()),
        |given| match given {
            "none" | "off" | "0" => Some(Preview::None),
            "ready" => Some(Preview::UntilDismissed),
            _ => given
                .parse()
                .ok()
                .filter(|length| seconds.contains(length))
                .map(|length| Preview::Timed(length * 1000)),
        },
    )
}
