//! Playing a deck: its boards, its rounds and its links.

use std::collections::{BTreeMap, BTreeSet};

use lianlian::Cell;
use lianlian::deck::Card;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::save::Save;
use lianlian_model::challenge::ChallengeMessage;
use lianlian_model::common::fault::Fault;
use lianlian_model::deck_page::UpdateMessage;
use lianlian_model::decks::id::DeckId;
use lianlian_model::editor::{EditorMessage, Revision};
use lianlian_model::games::controls::Command;
use lianlian_model::navigation::route::Route;
use lianlian_model::platform::effect::AfterSaving;
use lianlian_model::platform::notice::Notice;
use lianlian_model::session::{Cover, Misfit};
use lianlian_model::settings::Preference;
use lianlian_model::{BrowserMessage, DeckMessage, Dialog};
use lianlian_scene::Piece;
use lianlian_scene::layout::Layout;
use lianlian_scene::typeset::Measured;

use crate::device::matching::{numbered, path};
use crate::device::{Device, RULER};

fn pieces(device: &Device) -> Vec<(Cell, Piece)> {
    device.looks().into_iter().filter_map(|(cell, look)| Some((cell, look.piece()?.clone()))).collect()
}

fn words(device: &Device) -> Vec<String> {
    pieces(device).iter().map(|(_, piece)| piece.picture.name()).collect()
}

fn fronts(device: &Device) -> BTreeSet<String> {
    words(device).into_iter().filter(|word| word.starts_with("word")).collect()
}

/// Takes a front for another card's back, and gives that front.
fn mix_up(device: &mut Device) -> BTreeSet<String> {
    let all = pieces(device);
    let (front, wrong) = all.iter().find(|(_, piece)| !piece.picture.is_back()).unwrap();
    let (back, _) =
        all.iter().find(|(_, piece)| piece.picture.is_back() && piece.face != wrong.face).unwrap();
    device.pick([*front, *back]);
    [wrong.picture.name()].into()
}

fn confused(device: &Device) -> BTreeSet<String> {
    device.view().round.unwrap().confused.iter().map(|card| card.front.name()).collect()
}

/// Turns every card of Memory once, two at a time, and gives what each showed.
fn look_at_all(device: &mut Device) -> BTreeMap<Cell, Piece> {
    let mut seen = BTreeMap::new();
    for cell in device.face_down() {
        device.pick([cell]);
        seen.extend(pieces(device));
    }
    device.wait(2000);
    seen
}

fn save(device: &mut Device, list: &str) -> DeckId {
    device.go("themes");
    device.send(EditorMessage::Begin);
    device.send(Revision::Words(list.into()));
    let id = device.model().draft().id.clone().unwrap();
    device.send(EditorMessage::Save("Mine".into(), AfterSaving::ShowDecks));
    id
}

#[test]
fn each_card_is_there_once_as_each_side_in_both_games() {
    for count in 1..=20 {
        let device = Device::playing(&path(numbered(count), "link"));
        let mut memory = Device::playing(&path(numbered(count.max(3)), "memory"));
        for shown in [pieces(&device), look_at_all(&mut memory).into_iter().collect()] {
            for (_, piece) in shown.iter().filter(|(_, piece)| !piece.picture.is_back()) {
                let twins = shown.iter().filter(|(_, other)| other.face == piece.face && other != piece);
                let twins: Vec<String> = twins.map(|(_, twin)| twin.picture.name()).collect();
                assert_eq!(twins, [piece.picture.name().replace("word", "词")]);
            }
            assert_eq!(2 * shown.iter().filter(|(_, piece)| piece.picture.is_back()).count(), shown.len());
        }
    }
}

#[test]
fn cards_with_a_side_in_common_never_meet_and_all_come_up() {
    let pairs =
        [("big", "大"), ("large", "大"), ("大", "great"), ("small", "小"), ("cat", "猫"), ("dog", "狗")];
    let mut device =
        Device::playing(&path(pairs.iter().filter_map(|(a, b)| Card::new(a, b)).collect(), "link"));
    let mut seen = BTreeSet::new();
    for _ in 0..3 {
        let shown = words(&device);
        assert_eq!(shown.iter().collect::<BTreeSet<_>>().len(), shown.len());
        seen.extend(shown);
        device.win_classic_link();
        device.send(Command::NextRound);
    }
    assert_eq!((seen.len(), device.verdict().unwrap().actions[0]), (10, Command::PlayAgain));
}

#[test]
fn ordinary_words_are_legible_on_any_screen_and_a_phone_gets_fewer() {
    let ordinary =
        "elephant grandmother Wednesday umbrella kitchen strawberry library bicycle mountain yesterday";
    let cards: Vec<Card> = (0..6)
        .flat_map(|n| ordinary.split(' ').map(move |word| format!("{word} {n}")))
        .enumerate()
        .filter_map(|(n, word)| Card::new(&word, &format!("{n}个单词")))
        .collect();
    let count = |game, size: [f64; 2], stage| {
        let mut device = Device::at("");
        device.send(BrowserMessage::Resized(size));
        device.go(&path(cards.clone(), game));
        let board = device.model().board().unwrap();
        let cell = Layout::new(&board.shape, stage, None).cell;
        assert!(
            cards.iter().all(|card| Measured::new(&card.front, RULER).set(cell).size >= 14.0),
            "{game} {cell:?}"
        );
        assert!(cell[0] > cell[1] && cell[1] >= 44.0, "{game} {cell:?}");
        device.face_down().len() / 2
    };
    for game in ["link", "memory"] {
        let phone = count(game, [360.0, 740.0], [352.0, 592.0]);
        assert!((8..=12).contains(&phone), "{game} {phone}");
        assert!(count(game, [740.0, 360.0], [732.0, 282.0]) >= 6);
        assert!(count(game, [1440.0, 900.0], [1408.0, 780.0]) >= phone + usize::from(game == "link"));
    }
}

#[test]
fn rounds_cover_the_deck_and_bring_back_what_was_mixed_up() {
    let mut device = Device::playing(&path(numbered(50), "link"));
    let mut seen = fronts(&device);
    let missed = mix_up(&mut device);
    device.reload();
    device.send(Command::Start);
    device.win_classic_link();
    assert_eq!(confused(&device), missed);
    device.send(Command::NextRound);
    assert_eq!(fronts(&device).intersection(&seen).cloned().collect::<BTreeSet<_>>(), missed);
    while device.verdict().is_none() {
        seen.extend(fronts(&device));
        device.win_classic_link();
        device.send(Command::NextRound);
    }
    assert_eq!((seen.len(), confused(&device)), (50, missed.clone()));
    device.reload();
    assert_eq!(device.verdict().unwrap().actions[..2], [Command::Practise, Command::PlayAgain]);
    device.send(Command::Practise);
    assert_eq!(fronts(&device), missed);
    device.win_classic_link();
    assert_eq!((confused(&device).len(), device.games().len()), (0, 0));
}

#[test]
fn leaving_at_a_result_keeps_the_place_in_the_deck() {
    let address = path(numbered(40), "link");
    let mut device = Device::playing(&address);
    let first = fronts(&device);
    device.win_classic_link();
    device.go(&path(numbered(9), "link"));
    device.open_tab(&address);
    device.send(Command::Start);
    assert_eq!((device.view().round.unwrap().known, device.games().len()), (first.len(), 1));
    assert!(fronts(&device).is_disjoint(&first));
}

#[test]
fn a_right_pair_that_is_blocked_says_so_and_is_no_miss() {
    let mut device = Device::playing(&path(numbered(12), "link"));
    let mut told = 0;
    for face in 1..=12 {
        let pair: Vec<Cell> =
            device.faces().into_iter().filter(|&(_, other)| other == face).map(|(cell, _)| cell).collect();
        device.pick(pair.clone());
        let is_blocked = device.faces().iter().any(|(cell, _)| pair.contains(cell));
        assert_eq!(device.model().notice() == Some(&Notice::RightButBlocked), is_blocked);
        told += usize::from(is_blocked);
    }
    device.win_classic_link();
    assert!(told > 0 && confused(&device).is_empty());
}

#[test]
fn only_the_front_of_a_miss_is_marked_whichever_side_was_picked_first() {
    let mut device = Device::playing(&path(numbered(6), "link"));
    let all = pieces(&device);
    let cell_of = |name: &str| all.iter().find(|(_, piece)| piece.picture.name() == name).unwrap().0;
    device.pick(["word0", "词1", "词2", "word3"].map(cell_of));
    device.win_classic_link();
    assert_eq!(confused(&device), ["word0", "word3"].map(String::from).into());
}

#[test]
fn in_memory_only_a_card_that_was_just_seen_can_be_mixed_up_and_match_practises_it() {
    let mut device = Device::playing(&path(numbered(8), "memory"));
    let seen = look_at_all(&mut device);
    let missed = |device: &Device| device.games()[0].round.clone().unwrap().missed;
    let hidden = device.face_down();
    let mut fronts = hidden.iter().filter(|cell| !seen[cell].picture.is_back());
    let [first, second] = [(); 2].map(|()| *fronts.next().unwrap());
    let is_wrong = |cell: &&Cell| [first, second].iter().all(|front| seen[front].face != seen[cell].face);
    let back = *hidden.iter().filter(is_wrong).find(|cell| seen[cell].picture.is_back()).unwrap();
    device.pick([first, second]);
    device.wait(2000);
    device.pick([second, back]);
    device.wait(2000);
    assert!(missed(&device).is_empty());
    device.pick([first, back]);
    assert_eq!(missed(&device), [seen[&first].picture.name()["word".len()..].parse::<u16>().unwrap()]);

    // One card is too few for Memory.
    device.wait(2000);
    let mut left = device.face_down();
    left.sort_by_key(|cell| seen[cell].face);
    device.pick(left);
    device.send(Command::Practise);
    assert!(matches!(device.model().route, Route::Deck(_, Some(GameKind::Match))));
    device.reload();
    device.send(Command::Start);
    assert_eq!(device.play_match(&[]), [seen[&first].picture.name()].into());
}

#[test]
fn the_voice_reads_each_side_in_its_language_when_it_is_on() {
    let mut device = Device::playing(&path(numbered(4), "link"));
    mix_up(&mut device);
    device.send(Preference::Voice(true));
    mix_up(&mut device);
    assert_eq!(device.pronounced.iter().map(|(_, language)| &**language).collect::<Vec<_>>(), ["en", "zh"]);
}

#[test]
fn classic_draws_from_the_whole_deck_and_keeps_its_cards_across_a_reload() {
    let mut device = Device::at("");
    let mut seen = BTreeSet::new();
    save(&mut device, &(0..40).map(|n| format!("word{n}\n")).collect::<String>());
    device.go("link");
    for _ in 0..30 {
        device.send(Command::Restart);
        device.send(Command::Start);
        seen.extend(fronts(&device));
    }
    let before = words(&device);
    device.reload();
    device.send(Command::Start);
    assert_eq!((seen.len(), words(&device)), (40, before));
}

#[test]
fn only_classic_fills_up_and_other_boards_offer_one_that_fits() {
    let mut device = Device::at("");
    let id = save(&mut device, "a b c d e f");
    let misfit = |device: &Device| {
        if let Some(Cover::Ready { misfit, .. }) = device.view().cover { misfit } else { None }
    };
    device.go("link");
    assert_eq!(misfit(&device), Some((id.clone(), Misfit::Short { have: 6, need: 18 })));
    device.go("link/daily");
    assert_eq!(
        (device.view().deck.map(|choice| choice.current), misfit(&device)),
        (Some(DeckId::Nature), Some((id, Misfit::PassedOver)))
    );
    device.send(Command::PlayFitted);
    device.send(Command::Start);
    assert_eq!((words(&device).len(), words(&device).into_iter().collect::<BTreeSet<_>>().len()), (24, 6));
}

#[test]
fn in_an_edition_classic_memory_shows_the_authors_cards() {
    let mut device = Device::at("memory");
    device.edition = Some("Family".into());
    device.load_again(false);
    device.send(Command::Start);
    assert!(words(&device).len() == 20 && words(&device).iter().all(|name| name.starts_with("edition")));
}

#[test]
fn a_challenge_carries_the_cards() {
    let mut device = Device::playing(&path(numbered(300), "link"));
    let shown = words(&device);
    device.win_classic_link();
    device.send(Command::Share);
    let Some(Dialog::Share(unsigned)) = device.model().dialog.cloned() else { panic!() };
    let mut friend = Device::seeded("c", 7);
    friend.send(ChallengeMessage::Type(format!("> try {} today", unsigned.signed("Ann"))));
    friend.send(ChallengeMessage::Accept);
    friend.send(Command::Start);
    assert_eq!(words(&friend), shown);
}

#[test]
fn a_link_is_kept_once_and_a_cut_one_says_so() {
    let address = path(numbered(30), "");
    let mut device = Device::at(&address);
    for _ in 0..2 {
        device.send(UpdateMessage::Keep("Mine".into()));
    }
    assert_eq!(device.decks.values().map(|theme| theme.deck.cards.len()).collect::<Vec<_>>(), [30]);
    assert!(device.model().deck_page().unwrap().kept.is_some());
    device.go(&address[..address.len() - 3]);
    assert_eq!(device.model().deck_page().unwrap().deck, Some(Err(Fault::Cut)));
}

#[test]
fn a_round_of_a_deck_that_was_edited_since_can_be_finished() {
    let mut device = Device::at("");
    let id = save(&mut device, &(0..30).map(|n| format!("word{n}\t词{n}\n")).collect::<String>());
    device.go(&format!("deck/{id}/link"));
    device.send(Command::Start);
    device.link_pair();
    device.decks.get_mut(&id.to_string()).unwrap().deck.cards.drain(..10);
    device.open_tab("link/deck");
    device.send(Command::Start);
    assert!(words(&device).iter().all(|word| word.starts_with(['w', '词'])));
    device.win_classic_link();
}

#[test]
fn a_round_that_was_saved_in_version_1_goes_on() {
    let mut device = Device::at("");
    device.import(Save::parse(include_str!("../../../formats/tests/fixtures/round-v1.json")).unwrap());
    device.go("link/deck");
    device.send(Command::Start);
    device.win_classic_link();
    assert_eq!(confused(&device), ["apple", "banana"].map(String::from).into());
}

#[test]
fn a_frame_shows_a_game_and_nothing_that_leads_away() {
    let mut device = Device::at("records");
    device.is_embedded = true;
    device.is_storage_full = true;
    device.load_again(false);
    device.go("settings");
    assert_eq!(device.model().route.clone(), Route::parse("link"));
    device.send(Command::Start);
    device.win_classic_link();
    assert_eq!(
        (device.verdict().unwrap().actions, device.model().notice()),
        (vec![Command::PlayAgain], None)
    );
}

#[test]
fn a_waiting_round_goes_when_its_deck_is_edited_or_deleted_and_only_thirty_are_kept() {
    let list: Vec<String> = (0..40).map(|n| format!("word{n}\t词{n}")).collect();
    let mut device = Device::at("");
    let id = save(&mut device, &list.join("\n"));
    let win_a_round = |device: &mut Device, address: &str| {
        device.go(address);
        device.send(Command::Start);
        device.win_classic_link();
    };
    win_a_round(&mut device, &format!("deck/{id}/link"));
    device.send(EditorMessage::Edit(id.clone()));
    device.send(Revision::Words("more\t多".into()));
    device.send(EditorMessage::Save("Mine".into(), AfterSaving::ShowDecks));
    win_a_round(&mut device, &format!("deck/{id}/link"));
    assert_eq!(device.games().len(), 1);
    device.go("themes");
    device.send(DeckMessage::Deleted(id));
    assert_eq!(device.games(), []);

    for cards in 40..75 {
        win_a_round(&mut device, &path(numbered(cards), "link"));
    }
    assert_eq!(device.games().len(), 30);
}

#[test]
fn a_waiting_practice_of_one_card_in_memory_goes_on_with_the_deck() {
    let address = path(numbered(30), "memory");
    let mut device = Device::at(&address);
    device.send(Command::Restart);
    let mut save = Save::default();
    save.games = device.games();
    let round = save.games[0].round.as_mut().unwrap();
    round.only = vec![4];
    round.known = vec![0, 1, 2];
    let mut later = Device::seeded("", 7);
    later.import(save);
    later.go(&address);
    let round = later.view().round.unwrap();
    assert_eq!((round.known, round.is_practice), (3, false));
}

#[test]
fn a_list_of_decks_shows_samples_and_loads_no_deck_to_play() {
    for path in ["themes", "link/journey"] {
        let mut device = Device::at(path);
        let has = |device: &Device| {
            let library = device.model().library();
            (library.sample(&DeckId::Nature, 3).len(), library.deck(&DeckId::Nature).is_some())
        };
        assert_eq!(has(&device), (3, false), "{path}");
        device.go("deck/nature");
        assert_eq!(has(&device), (3, true), "{path}");
    }
}
