//! A battle against computers as the page plays it. Link's own driver shows the player's board.

use lianlian::link::battle::{Action, Game};
use lianlian::link::{self, Clock, Settings, Status};
use lianlian::{Cell, Millis};
use lianlian_formats::games::{AnyGame, StoredGame};
use lianlian_scene::{Look, Trace};

use super::items;
use crate::decks::card_set::CardSet;
use crate::games::battle_view::{self, BattleView};
use crate::games::controls::{Command, Controls, Ending, Goal, Meters, Summary, Timer, Tool};
use crate::games::driver::{DealInfo, DescribeGame, GameDriver, Reaction, UpdateContext};
use crate::games::link::countdown::next_tick;
use crate::games::link::deal_info::deal_info;
use crate::games::link::driver::LinkDriver;
use crate::platform::output::Output;
use crate::settings::Preferences;

const ME: usize = Game::PLAYER;

pub struct BattleDriver {
    game: Game,
    link: LinkDriver,
    /// When the latest news that has had its sound happened.
    heard: Option<Millis>,
}

impl BattleDriver {
    pub fn new(game: Game) -> Self {
        let untimed = |board: &link::Board| link::Game::new(Settings::free(Clock::None), board.clone());
        let info =
            DealInfo { ranking: game.ranking(), is_solo: false, ..deal_info(&untimed(game.first_board())) };
        let mut own = untimed(game.battle().board(ME));
        own.start(0);
        let heard = game.events().last().map(|event| event.at);
        Self { link: LinkDriver::part(own, info), game, heard }
    }

    fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    fn pairs_left(&self) -> usize {
        self.game.battle().board(ME).tiles().count() / 2
    }

    fn dealt_from(&self, seed: u64) -> Option<Self> {
        Game::deal(self.game.computers(), seed).ok().map(Self::new)
    }
}

impl GameDriver for BattleDriver {
    fn start(&mut self, cx: &mut UpdateContext) {
        self.game.start(cx.time);
    }

    fn pause(&mut self, time: Millis) {
        self.game.pause(time);
        self.link.let_go();
    }

    fn pick(&mut self, cell: Cell, cx: &mut UpdateContext) -> Reaction {
        self.game.advance(cx.time);
        if !self.is_playing() {
            return Reaction::None;
        }
        let (reaction, pair) = self.link.pick_pair(cell, cx);
        if let Some(pair) = pair {
            let played = self.game.play(pair, cx.time);
            debug_assert_eq!(played, Ok(()));
        }
        reaction
    }

    fn peek(&mut self, cell: Cell, cx: &mut UpdateContext) -> Reaction {
        self.pick(cell, cx)
    }

    fn command(&mut self, command: Command, cx: &mut UpdateContext) -> Reaction {
        let Command::UseItem(slot) = command else { return Reaction::None };
        let held = self.game.battle().standings().fighters()[ME].items.get(slot).copied().flatten();
        match held {
            Some((item, _)) if self.game.use_item(slot, cx.time).is_ok() => {
                items::use_item(&mut self.link, item, cx);
                Reaction::Played
            }
            _ => Reaction::None,
        }
    }

    fn wake(&mut self, cx: &mut UpdateContext) -> Reaction {
        let has_changed = self.game.advance(cx.time);
        let (standings, played) = (self.game.battle().standings(), self.game.elapsed(cx.time));
        let attack = standings.fighters()[ME].attack_at(played);
        items::show_attack(&mut self.link, attack.filter(|_| self.game.battle().winner().is_none()));
        battle_view::sound_news(standings, ME, played, &mut self.heard, cx.out);
        if has_changed { Reaction::Changed } else { Reaction::None }
    }

    fn next_wake(&self, time: Millis) -> Option<Millis> {
        let (battle, played) = (self.game.battle(), self.game.elapsed(time));
        let waits = [
            Some(next_tick(None, played)),
            battle.planned().map(|event| event.at.saturating_sub(played)),
            battle_view::next_change(battle.standings(), ME, played),
            self.link.next_wake(time),
        ];
        waits.into_iter().flatten().min().filter(|_| self.is_playing())
    }

    fn again(&self) -> Box<dyn GameDriver> {
        Box::new(self.dealt_from(self.game.seed()).expect("it was dealt before"))
    }

    fn deal_again(&self, _: &Preferences, seed: u64) -> Option<Box<dyn GameDriver>> {
        Some(Box::new(self.dealt_from(seed)?))
    }

    /// A battle is no challenge, so nothing replays it.
    fn frame(&self, _steps: usize, _arriving: Option<&mut Output>) -> Option<Box<dyn GameDriver>> {
        None
    }
}

impl DescribeGame for BattleDriver {
    fn info(&self) -> &DealInfo {
        self.link.info()
    }

    fn game(&self) -> AnyGame {
        self.game.clone().into()
    }

    fn stored(&self) -> &dyn StoredGame {
        &self.game
    }

    fn has_moves(&self) -> bool {
        self.pairs_left() < self.info().pairs
    }

    /// A bomb's pair is dated as the pair before it.
    fn pair_times(&self) -> Vec<Millis> {
        let own = self.game.events().iter().filter(|event| event.player == ME);
        let mut times: Vec<Millis> =
            own.filter(|event| matches!(event.action, Action::Link(_))).map(|event| event.at).collect();
        times.resize(self.info().pairs - self.pairs_left(), times.last().copied().unwrap_or(0));
        times
    }

    fn goal(&self) -> Vec<Goal> {
        vec![Goal::JoinTiles, Goal::Battle]
    }

    fn controls(&self, time: Millis) -> Controls {
        let played = self.game.elapsed(time);
        let mut battle = BattleView::of(self.game.battle().standings(), self.game.first_board(), ME, played);
        for held in battle.items.iter_mut().flatten() {
            held.is_usable &= self.is_playing();
        }
        Controls {
            meters: Meters {
                timer: Some(Timer::Stopwatch(played / 1000)),
                pairs_left: Some(self.pairs_left()),
                ..Meters::default()
            },
            tools: vec![Tool::new(Command::Pause, self.is_playing()), Tool::new(Command::Restart, true)],
            battle: Some(battle),
            ..Controls::default()
        }
    }

    fn ending(&self) -> Ending {
        let battle = self.game.battle();
        let summary = Summary::Battle {
            winner: battle.winner().map_or(ME, |(winner, _)| winner),
            place: battle.standings().rank(ME),
            pairs_left: self.pairs_left(),
        };
        Ending { summary, actions: vec![Command::PlayAgain, Command::ChooseComputers] }
    }

    fn looks(&self, card_set: Option<&CardSet>, time: Millis) -> Vec<Look> {
        self.link.looks(card_set, time)
    }

    fn trace(&self) -> Option<Trace> {
        self.link.trace()
    }
}
