//! What players stored with a released version must open, whole, for good. Fixtures are never edited.

use lianlian::link::{Shift, Status};
use lianlian::{CodeError, Date, deck, link, memory};
use lianlian_formats::games::{AnyGame, Phase};
use lianlian_formats::results::Outcome;
use lianlian_formats::save::{Save, SaveError};
use lianlian_formats::stored_deck::StoredDeck;
use lianlian_formats::theme::{ThemeError, ThemeFile, write};
use lianlian_formats::{challenge, sound};

const SAVE: &str = include_str!("fixtures/save-v1.json");
const THEME: &[u8] = include_bytes!("fixtures/theme-v1.zip");

#[test]
fn a_version_1_save_opens_whole() {
    let save = Save::parse(SAVE).unwrap();
    let as_value = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
    assert_eq!(as_value(&save.to_json()), as_value(SAVE));
    let phases: Vec<Phase> =
        save.games.iter().map(|game| AnyGame::load(&game.code).unwrap().phase(0)).collect();
    assert_eq!(phases, [Phase::Paused; 3]);
    let pasted = link::Game::load(&save.games[1].code).unwrap();
    assert_eq!(
        (pasted.status(0), pasted.board().shift(), pasted.score(), pasted.can_redo()),
        (Status::Paused, Shift::Down, 1, true)
    );
}

#[test]
fn version_1_challenges_replay_to_their_results() {
    let replayed = |line: &str| {
        let outcome = Outcome::of(&challenge::read(line).unwrap().challenger.game, String::new(), 0);
        (outcome.ranking, outcome.won, outcome.time, outcome.score)
    };
    let expected = [("link/classic", 3589, 18), ("memory/classic", 1439, 20), ("link/journey/1", 1419, 300)];
    let found: Vec<_> = include_str!("fixtures/challenges-v1.txt").lines().map(replayed).collect();
    assert_eq!(found, expected.map(|(ranking, time, score)| (ranking.to_owned(), true, time, score)));
}

#[test]
fn a_challenge_reads_the_same_from_a_link_that_mail_has_wrapped() {
    let text = include_str!("fixtures/challenges-v1.txt").lines().next().unwrap();
    let mailed =
        format!("Try this: <https://example.org/games/#/\r\nc/{}\r\n {}>.", &text[..40], &text[40..]);
    assert_eq!(challenge::read(&mailed), Ok(challenge::read(text).unwrap()));
    assert_eq!(challenge::read(&Save::parse(SAVE).unwrap().games[0].code), Err(CodeError::Illegal));
}

#[test]
fn a_version_1_theme_opens_whole_and_writes_back() {
    let file = ThemeFile::open(THEME.to_vec()).unwrap();
    let manifest = file.manifest().unwrap().unwrap();
    assert_eq!(manifest.deck.name, "全家福");
    assert!(manifest.deck.cards.iter().map(|card| &card.front.name).eq(["妈妈", "Dad", "🐈"]));
    let picture = file.read(1).unwrap();
    assert_eq!(&picture[8..12], b"WEBP");
    let copy = ThemeFile::open(write(&manifest, &[("a".into(), picture.clone())]).unwrap()).unwrap();
    assert_eq!((copy.manifest(), copy.read(1)), (Ok(Some(manifest)), Ok(picture)));
}

#[test]
fn a_version_2_theme_opens_whole_and_writes_back() {
    let manifest = ThemeFile::open(include_bytes!("fixtures/theme-v2.zip").to_vec())
        .unwrap()
        .manifest()
        .unwrap()
        .unwrap();
    let backs = manifest
        .deck
        .cards
        .iter()
        .flat_map(|card| &card.back)
        .map(|back| (&*back.name, back.picture.is_some()));
    assert!(backs.eq([("猫", false), ("狗", false), ("chick", true)]));
    assert_eq!(manifest.deck.languages, ["en", "zh"]);
    assert_eq!(ThemeFile::open(write(&manifest, &[]).unwrap()).unwrap().manifest(), Ok(Some(manifest)));
}

#[test]
fn a_version_1_deck_opens_from_a_link_a_challenge_and_a_saved_round() {
    let (data, sent) = include_str!("fixtures/deck-links-v1.txt").split_once('\n').unwrap();
    let read = deck::link::read(data).unwrap();
    assert_eq!(
        (&*read.name, read.cards.len(), &read.cards[4]),
        ("Unit 3", 5, &deck::Card::new("Wednesday", "星期三").unwrap())
    );
    let wrapped = format!("> {}\n> {} good luck", &sent[..70], sent[70..].trim());
    let carried =
        deck::link::read(challenge::read(&wrapped).unwrap().theme.strip_prefix("deck.").unwrap()).unwrap();
    assert_eq!(carried.cards[..2], [read.cards[1].clone(), read.cards[0].clone()]);
    assert_eq!(challenge::read(&sent.replacen("Aof9", "", 1)), Err(CodeError::Damaged));
    let saved = Save::parse(include_str!("fixtures/round-v1.json")).unwrap().games.remove(0);
    assert_eq!((saved.theme, saved.round.unwrap().missed), (format!("deck.{data}"), vec![0, 1]));
}

#[test]
fn a_changed_byte_in_a_theme_is_noticed() {
    let mut bytes = THEME.to_vec();
    bytes[60] ^= 1;
    assert_eq!(ThemeFile::open(bytes).unwrap().manifest(), Err(ThemeError::Damaged));
}

#[test]
fn saves_as_editors_leave_them_open_and_others_say_why_not() {
    assert_eq!(Save::parse(&format!("\u{feff}{}", SAVE.replace('\n', "\r\n"))), Save::parse(SAVE));
    assert_eq!(Save::parse(&SAVE[..SAVE.len() / 2]), Err(SaveError::Damaged));
    assert_eq!(Save::parse(r#"{"format":"lianlian-save","version":2,"games":7}"#), Err(SaveError::Newer));
}

#[test]
fn merging_adds_only_what_is_news() {
    let save = Save::parse(SAVE).unwrap();
    let mut later = Save::parse(SAVE).unwrap();
    later.games[0].at += 1;
    later.results[0].id.push('x');
    later.settings[0].1.push('x');
    let news = save.news_in(later);
    assert_eq!((news.games.len(), news.results.len(), news.settings.len()), (1, 1, 0));
}

/// Friends on different releases get the same daily games, and a level stays the level that was starred.
#[test]
fn daily_games_and_journey_levels_are_what_they_always_were() {
    let checksum =
        |keys: String| keys.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let key = |settings| link::Game::deal(settings, 2026).unwrap().deal_key();
    let week = || (20_812..20_819).map(Date::from_days);
    let games = [
        link::Level::all().take(32).map(link::Settings::journey).map(key).collect(),
        week().map(link::Settings::daily).map(key).collect(),
        week().map(|date| memory::Game::deal(memory::Settings::daily(date), 0).unwrap().save(0)).collect(),
    ];
    assert_eq!(games.map(checksum), [3837872180, 2082928979, 92552314]);
}

#[test]
fn a_save_with_numbers_practice_and_players_opens_whole() {
    let json = include_str!("fixtures/save-numbered-v1.json");
    let save = Save::parse(json).unwrap();
    let as_value = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
    assert_eq!(as_value(&save.to_json()), as_value(json));
    assert_eq!(save.games[0].deal, "size=6x4&faces=6&seed=11");
    let practised = save.results.iter().filter(|result| result.practice).map(|result| &result.deal);
    assert!(practised.eq(["preset=classic&seed=42"]));
    let players = save.results.iter().flat_map(|result| &result.players);
    assert!(players.map(|player| (&*player.name, player.pairs)).eq([("=1+1", 3), ("小", 0)]));
}

#[test]
fn a_game_without_its_optional_keys_is_read() {
    let mut document: serde_json::Value =
        serde_json::from_str(include_str!("fixtures/save-v1.json")).unwrap();
    let game = document["games"][0].as_object_mut().unwrap();
    assert!(["rival", "theme", "labels"].iter().all(|key| game.remove(*key).is_some()));
    let game = &Save::parse(&document.to_string()).unwrap().games[0];
    assert_eq!((&*game.rival, &*game.theme, game.labels.len()), ("", "", 0));
}

#[test]
fn a_save_with_places_replies_drafts_and_continued_games_opens_whole() {
    let json = include_str!("fixtures/save-continued-v1.json");
    let save = Save::parse(json).unwrap();
    let as_value = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
    assert_eq!(as_value(&save.to_json()), as_value(json));
    assert_eq!(save.games[0].continues.as_ref(), Some(&save.results[0].id));
    assert!(save.results.iter().map(Outcome::is_undecided).eq([false, false, true, false]));
    assert!(challenge::read(save.results[3].reply.as_ref().unwrap()).unwrap().reply.is_some());
    assert_eq!(save.drafts[0].card_count(), 3);
}

#[test]
fn a_challenge_that_was_practice_says_so() {
    let read = challenge::read(include_str!("fixtures/challenge-practice-v1.txt")).unwrap();
    assert_eq!(read.challenger.signature, challenge::Signature { name: "Jo".into(), is_practice: true });
}

#[test]
fn a_theme_with_a_history_opens_whole() {
    let file = ThemeFile::open(include_bytes!("fixtures/theme-history-v2.zip").to_vec()).unwrap();
    let manifest = file.manifest().unwrap().unwrap();
    assert_eq!((manifest.at, &manifest.history[..]), (300, &[100, 200][..]));
    assert_eq!(ThemeFile::open(write(&manifest, &[]).unwrap()).unwrap().manifest(), Ok(Some(manifest)));
}

#[test]
fn a_deck_with_units_notes_and_an_identity_opens_whole_from_its_link_and_its_file() {
    let linked = deck::link::read(include_str!("fixtures/deck-link-v2.txt").trim()).unwrap();
    let texts = linked.cards.iter().map(|card| [&*card.front, &card.note, &card.unit]);
    assert!(texts.eq([["猫", "māo", "Week 1"], ["狗", "gǒu", "Week 2"]]));
    let identity = linked.identity.clone().unwrap();
    assert_eq!((&*identity.id, identity.revisions["Week 3"]), ("27d9cee660ee3839", 1_798_723_620_205));

    let file = ThemeFile::open(include_bytes!("fixtures/theme-v3.zip").to_vec()).unwrap();
    let manifest = file.manifest().unwrap().unwrap();
    assert_eq!(manifest.deck.clone().map(|side| side.name), linked);
    assert_eq!(manifest.deck.cards[0].back.as_ref().unwrap().sound.as_deref(), file.paths().nth(1));
    assert!(sound::from_own_file(&file.read(1).unwrap()).is_some());
    assert_eq!(ThemeFile::open(write(&manifest, &[]).unwrap()).unwrap().manifest(), Ok(Some(manifest)));
}

#[test]
fn a_deck_that_an_earlier_release_stored_gets_an_identity_that_its_edits_count_on_from() {
    let record = r#"{"id":"own-1f","version":1,"name":"Pets","faces":[{"name":"cat"}]}"#;
    let earlier: StoredDeck = serde_json::from_str(record).unwrap();
    let mut edited = earlier.clone();
    edited.deck.cards[0].note = "kæt".into();
    edited.edit_of(&earlier);
    let [before, after] = [earlier, edited].map(|stored| stored.into_shared().identity.unwrap());
    assert_eq!((&*before.id, &*after.id), ("1f", "1f"));
    assert!(after.revisions[""] > before.revisions[""]);
}
