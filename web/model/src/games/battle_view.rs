//! What a battle shows around the board, alone or in a room. All of it follows from the standings and the time.

use lianlian::link::Board;
use lianlian::link::battle::{Attack, Fighter, Item, Standings};
use lianlian::{Cell, Millis};
use lianlian_formats::ranking::Size;

use crate::platform::notice::Sound;
use crate::platform::output::Output;

const NEWS_TIME: Millis = 3_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BattleView {
    pub size: Size,
    pub pairs: usize,
    /// Players are numbered by their place in this list.
    pub contenders: Vec<Contender>,
    pub me: usize,
    pub items: [Option<HeldItem>; Fighter::SLOTS],
    /// The pairs that the player has toward the next item, and how many it takes.
    pub combo: (u8, u8),
    /// The attack that the player is under, and its seconds left.
    pub attack: Option<(Attack, u64)>,
    /// The latest, with when it happened.
    pub news: Option<(Millis, News)>,
    pub is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contender {
    pub pairs: usize,
    /// From 1.
    pub rank: usize,
    pub tiles: Vec<Cell>,
    pub attack: Option<Item>,
    pub has_shield: bool,
    pub is_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldItem {
    pub item: Item,
    pub is_usable: bool,
    /// Whom it would be sent to.
    pub target: Option<usize>,
}

/// What has happened to the player, or by their doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Earned(Item),
    Received(Attack),
    /// With whom it went to.
    Sent(Attack, usize),
    AttackEnded,
}

impl BattleView {
    /// `time` is from the battle's start.
    pub(crate) fn of(standings: &Standings, first_board: &Board, me: usize, time: Millis) -> Self {
        let pairs = first_board.tiles().count() / 2;
        let is_over = standings.fighters().iter().any(|fighter| fighter.pairs() == pairs);
        let attack_on = |fighter: &Fighter| fighter.attack_at(time).filter(|_| !is_over);
        let contender = |(player, fighter): (usize, &Fighter)| Contender {
            pairs: fighter.pairs(),
            rank: standings.rank(player),
            tiles: first_board.tiles().filter(|&(_, face)| fighter.has(face)).map(|(cell, _)| cell).collect(),
            attack: attack_on(fighter).map(|attack| attack.item),
            has_shield: fighter.has_shield,
            is_out: fighter.is_out,
        };
        let held = |(item, _): (Item, Millis)| HeldItem {
            item,
            is_usable: !is_over && standings.usable_from(me, item).is_some_and(|from| from <= time),
            target: standings.target(me).filter(|_| item.is_attack()),
        };
        let own = &standings.fighters()[me];
        let needed = standings.pairs_for_item(me);
        Self {
            size: Size(first_board.cols(), first_board.rows()),
            pairs,
            contenders: standings.fighters().iter().enumerate().map(contender).collect(),
            me,
            items: own.items.map(|slot| slot.map(held)),
            combo: (own.combo_at(time).map_or(0, |(pairs, _)| pairs.min(needed - 1)), needed),
            attack: attack_on(own)
                .map(|attack| (attack, (attack.ends_at() - time).min(Attack::LENGTH).div_ceil(1000))),
            news: latest_news(standings, me, time).filter(|_| !is_over),
            is_over,
        }
    }
}

impl News {
    fn sound(self) -> Option<Sound> {
        match self {
            Self::Received(attack) | Self::Sent(attack, _) if attack.was_stopped => Some(Sound::Clink),
            Self::Received(_) => Some(Sound::Warn),
            Self::Sent(..) => Some(Sound::Slide),
            Self::Earned(_) => Some(Sound::Hint),
            Self::AttackEnded => None,
        }
    }
}

/// `heard` is when the latest news that has had its sound happened.
pub(crate) fn sound_news(
    standings: &Standings,
    me: usize,
    time: Millis,
    heard: &mut Option<Millis>,
    out: &mut Output,
) {
    if let Some((at, news)) = latest_news(standings, me, time).filter(|&(at, _)| Some(at) > *heard) {
        *heard = Some(at);
        if let Some(sound) = news.sound() {
            out.sound(sound);
        }
    }
}

fn latest_news(standings: &Standings, me: usize, time: Millis) -> Option<(Millis, News)> {
    let own = &standings.fighters()[me];
    let earned = own.items.iter().flatten().map(|&(item, at)| (at, News::Earned(item)));
    let attacks = standings.fighters().iter().enumerate().filter_map(|(target, fighter)| {
        let attack = fighter.attack.filter(|attack| target == me || attack.from == me)?;
        Some((attack.at, if target == me { News::Received(attack) } else { News::Sent(attack, target) }))
    });
    let ended = own.attack.filter(|attack| !attack.was_stopped && attack.ends_at() <= time);
    let all = earned.chain(attacks).chain(ended.map(|attack| (attack.ends_at(), News::AttackEnded)));
    all.max_by_key(|&(at, _)| at).filter(|&(at, _)| time < at + NEWS_TIME)
}

/// How long until the view changes by itself.
pub(crate) fn next_change(standings: &Standings, me: usize, time: Millis) -> Option<Millis> {
    let last_second = Attack::LENGTH + Attack::RESPITE.max(NEWS_TIME);
    let attacks = standings.fighters().iter().filter_map(|fighter| fighter.attack);
    let seconds = attacks.flat_map(|attack| (attack.at..=attack.at + last_second).step_by(1000));
    let news = latest_news(standings, me, time).map(|(at, _)| at + NEWS_TIME);
    let combo = standings.fighters()[me].combo_at(time).map(|(_, until)| until + 1);
    seconds.chain(news).chain(combo).filter(|&at| at > time).min().map(|at| at - time)
}
