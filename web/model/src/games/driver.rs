//! The traits through which a session or a room plays any game.

use std::rc::Rc;

use lianlian::link::battle::{Attack, Item};
use lianlian::matching::Drill;
use lianlian::room::Step;
use lianlian::{Cell, Millis};
use lianlian_formats::games::{AnyGame, Phase, StoredGame};
use lianlian_formats::ranking::Ranking;
use lianlian_formats::save::Extras;
use lianlian_scene::layout::Shape;
use lianlian_scene::{Look, Picture, Pieces, Point, Spotlight, Trace};

use super::controls::{Command, Controls, Ending, Goal};
use super::findings::Findings;
use crate::common::fault::Fault;
use crate::common::rng::Rng;
use crate::decks::card_set::{CardSet, spoken};
use crate::decks::id::DeckId;
use crate::platform::effect::Effect;
use crate::platform::output::Output;
use crate::settings::Preferences;

/// A game, with the state that only the page needs, such as the held tile. Every `time` is a reading of the game's own clock.
pub(crate) trait GameDriver: DescribeGame {
    /// Starts or resumes.
    fn start(&mut self, cx: &mut UpdateContext);
    fn pause(&mut self, time: Millis);
    fn pick(&mut self, cell: Cell, cx: &mut UpdateContext) -> Reaction;
    /// A command that this game does not have does nothing.
    fn command(&mut self, command: Command, cx: &mut UpdateContext) -> Reaction;
    /// Does whatever has come due.
    fn wake(&mut self, cx: &mut UpdateContext) -> Reaction;
    /// How long until something comes due, or the clock shows another second.
    fn next_wake(&self, time: Millis) -> Option<Millis>;

    /// A long press or a right click.
    fn peek(&mut self, _cell: Cell, _cx: &mut UpdateContext) -> Reaction {
        Reaction::None
    }

    /// Points at any move that can be made, and asks no solver whether it is a good one.
    fn show_any_move(&mut self, _cx: &mut UpdateContext) {}

    /// The solver's answer.
    fn studied(
        &mut self,
        _ticket: u64,
        _findings: Result<Findings, Fault>,
        _cx: &mut UpdateContext,
    ) -> Reaction {
        Reaction::None
    }

    /// Marks a running game as helped. False if it was already, or the game keeps no such mark.
    fn mark_helped(&mut self, _time: Millis) -> bool {
        false
    }

    /// Lets a timed preview last until the player is ready. False if there is none ahead.
    fn drop_preview_limit(&mut self, _time: Millis) -> bool {
        false
    }

    /// The same deal, from the beginning.
    fn again(&self) -> Box<dyn GameDriver>;
    /// Another deal of the same kind.
    fn deal_again(&self, preferences: &Preferences, seed: u64) -> Option<Box<dyn GameDriver>>;
    /// The game after this many steps, for a replay. With `arriving`, the last step is shown happening.
    fn frame(&self, steps: usize, arriving: Option<&mut Output>) -> Option<Box<dyn GameDriver>>;
}

/// What can be asked of a game without changing it.
pub(crate) trait DescribeGame {
    fn info(&self) -> &DealInfo;
    fn game(&self) -> AnyGame;
    /// The same game, without a copy.
    fn stored(&self) -> &dyn StoredGame;
    fn has_moves(&self) -> bool;
    /// When each pair went, in time played.
    fn pair_times(&self) -> Vec<Millis>;

    fn goal(&self) -> Vec<Goal>;
    fn controls(&self, time: Millis) -> Controls;
    fn ending(&self) -> Ending;
    /// Without cards, the pieces in play lie face down.
    fn looks(&self, card_set: Option<&CardSet>, time: Millis) -> Vec<Look>;

    fn code(&self, time: Millis) -> String {
        self.stored().save(time)
    }

    fn phase(&self, time: Millis) -> Phase {
        self.stored().phase(time)
    }

    fn elapsed(&self, time: Millis) -> Millis {
        self.stored().elapsed(time)
    }

    fn extras(&self) -> Extras {
        Extras::default()
    }

    fn trace(&self) -> Option<Trace> {
        None
    }

    /// Whether the player is being told that the board as it lies leads nowhere.
    fn has_impasse(&self) -> bool {
        false
    }

    /// How many moves there are, while the game is in play.
    fn open_pairs(&self, _time: Millis) -> Option<usize> {
        None
    }

    fn guide(&self) -> Vec<Point> {
        Vec::new()
    }

    fn spotlight(&self) -> Option<Spotlight> {
        None
    }
}

/// A game that is played in a room, where each pick that counts is a step that the server plays too.
pub(crate) trait RoomDriver: GameDriver {
    /// A pick, and the step that it made. `seed` is the round's.
    fn pick_step(&mut self, cell: Cell, seed: u64, cx: &mut UpdateContext) -> (Reaction, Option<Step>);
    /// A player's pairs. Alone on a board, the player is 0.
    fn pairs_of(&self, player: usize) -> usize;

    /// Where the boards never end.
    fn drill(&self) -> Option<&Drill> {
        None
    }

    /// How often a stuck board was reshuffled.
    fn reshuffles(&self) -> usize {
        0
    }

    /// Where players take turns: whose it is.
    fn player(&self) -> usize {
        0
    }

    /// Where players take turns: a step from another device.
    fn follow(&mut self, _step: Step, _cx: &mut UpdateContext) {}

    /// In a battle: what an item of the player's own does to this board.
    fn use_item(&mut self, _item: Item, _cx: &mut UpdateContext) {}

    /// In a battle: the attack that this board is under.
    fn show_attack(&mut self, _attack: Option<Attack>) {}

    fn shows_miss(&self) -> bool {
        false
    }
}

/// What is settled when a game is dealt.
#[derive(Clone, Debug)]
pub(crate) struct DealInfo {
    pub ranking: Ranking,
    pub pairs: usize,
    pub faces: usize,
    /// The same for the same deal.
    pub fingerprint: u32,
    /// The same for deals whose pairs lie alike, whatever their rules.
    pub arrangement: u32,
    pub shape: Rc<Shape>,
    pub pieces: Pieces,
    /// The deck that the game calls for, if it leaves no choice.
    pub fixed_deck: Option<DeckId>,
    /// Whether a site that has a deck of its own leaves the choice all the same.
    pub is_open_in_edition: bool,
    /// The deck that suits it, until the player chooses.
    pub suggested_deck: Option<DeckId>,
    /// Whether one person plays, against the clock.
    pub is_solo: bool,
    pub can_pause: bool,
    /// Whether play begins without Start.
    pub starts_at_once: bool,
}

/// What a driver may use while it handles input.
pub(crate) struct UpdateContext<'a> {
    pub time: Millis,
    pub preferences: &'a Preferences,
    pub card_set: &'a CardSet,
    pub rng: &'a mut Rng,
    pub out: &'a mut Output,
}

impl UpdateContext<'_> {
    /// Plays a side's recording or reads its words aloud, if the player wants that.
    pub fn pronounce(&mut self, picture: &Picture) {
        let wants_voice = self.preferences.voice || picture.is_heard();
        if let Some(sound) = self.card_set.sound_of(picture).filter(|_| wants_voice || self.preferences.sound)
        {
            self.out.push_effect(Effect::PlayRecording(sound.clone()));
        } else if let Some(words) = spoken(picture).filter(|_| wants_voice) {
            let language = self.card_set.language_of(picture).into();
            self.out.push_effect(Effect::Pronounce { words: words.into(), language });
        }
    }
}

/// What the session has to do about it.
pub(crate) enum Reaction {
    None,
    /// Something to save, which the player did not do.
    Changed,
    Played,
    /// The player showed whether they know the front of this face. A wrong back says nothing of its own card.
    Answered {
        face: u8,
        is_right: bool,
    },
    /// A move was given away.
    Hinted,
    /// The whole solution was given away: this game, to be watched from this step.
    Solved(Box<dyn GameDriver>, usize),
}
