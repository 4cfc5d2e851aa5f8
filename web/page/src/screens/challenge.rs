//! Sending a challenge to a friend, and accepting one.

use lianlian::{CodeError, Millis};
use lianlian_formats::any_game::AnyGame;
use lianlian_formats::challenge::{self, Challenge, ROUTE};
use lianlian_formats::results::Outcome;
use lianlian_formats::save::SavedGame;

use crate::app::App;
use crate::browser;
use crate::play::{self, Session};
use crate::runtime::after;
use crate::text::{duration, t, tf};
use crate::themes::{Art, BUILT_IN};
use crate::ui::{Node, alert, button, card, el, field, note, page, paragraph, primary};

pub fn share(app: &mut App) {
    app.dialog = Some(|app| {
        let code = app.session.as_ref().map(|session| {
            let theme = Some(Art::of(app, session).theme).filter(|theme| BUILT_IN.contains(theme));
            challenge::write(theme.unwrap_or("nature"), &session.game, app.now)
        });
        let (text, advice) = match (browser::shareable_address(), code.unwrap_or_default()) {
            (Some(address), code) => (
                address + ROUTE + &code,
                t(
                    "Send this link. Your friend plays the same board against your time.",
                    "把链接发给朋友，让对方玩同一盘，和你比一比。",
                ),
            ),
            (None, code) => (
                code,
                t(
                    "This page's address only works here, so send this code. Your friend pastes it under “Enter a code”.",
                    "这个网址别人打不开，请发送下面的挑战码，让朋友在“输入挑战码”里粘贴。",
                ),
            ),
        };
        let copy = |app: &mut App| {
            app.focus = Some("dialog textarea");
            after(browser::copy("dialog textarea"), |app, copied| {
                if copied.is_ok_and(|copied| copied.is_truthy()) {
                    app.dialog = None;
                    app.tell(t("Copied.", "已复制。"));
                }
            });
        };
        let area = el("textarea.code").attr("rows", "4").flag("readonly", true).attr(".value", &text);
        card(t("Challenge a friend", "向朋友挑战"))
            .child(field(advice, area))
            .child(primary(t("Copy", "复制"), copy))
    });
}

/// The sender's result, as the engine works it out from their moves.
pub fn describe(rival: &AnyGame, now: Millis) -> String {
    let outcome = Outcome::of(rival, true, String::new(), now);
    let help = if outcome.helped { t(", with help", "（用了辅助）") } else { "" };
    match rival {
        AnyGame::Link(_) => tf(
            "Your friend took {} and scored {}{}.",
            "朋友用时 {}，得分 {}{}。",
            &[&duration(outcome.time), &outcome.score, &help],
        ),
        AnyGame::Memory(_) => tf(
            "Your friend took {} and {} picks.",
            "朋友用时 {}，翻牌 {} 次。",
            &[&duration(outcome.time), &outcome.score],
        ),
    }
}

pub fn view(app: &App, from_link: &str) -> Node {
    let text = if app.typed_code.is_empty() { from_link } else { &app.typed_code };
    let area = el("textarea.code")
        .attr("rows", "4")
        .attr(".value", &app.typed_code)
        .on_value(|app, text| app.typed_code = text);
    let challenge = (!text.trim().is_empty()).then(|| challenge::read(text));
    let asks = !app.typed_code.is_empty() || !matches!(challenge, Some(Ok(_)));
    let answer = challenge.map(|challenge| match challenge {
        Ok(challenge) => offer(app, challenge),
        Err(CodeError::Newer) => alert(t(
            "This challenge comes from a newer version of Lianlian. Reload, and try again.",
            "这个挑战来自更新版本的连连，请刷新后再试。",
        )),
        Err(CodeError::Illegal) => {
            alert(t("This is not a game that was won by the rules.", "这不是一局按规则完成的游戏。"))
        }
        Err(_) => alert(t(
            "This challenge is cut off or damaged. Ask your friend to send all of it again.",
            "挑战码不完整或已损坏，请让朋友重新发送完整的内容。",
        )),
    });
    page(t("A challenge", "朋友的挑战")).child(
        el("section.card")
            .maybe(asks.then(|| field(t("Paste the code or link", "粘贴挑战码或链接"), area)))
            .maybe(answer),
    )
}

fn offer(app: &App, Challenge { theme, code, game: rival }: Challenge) -> Node {
    let (slot, name) = if let AnyGame::Link(_) = rival {
        ("link/challenge", t("Link", "连连看"))
    } else {
        ("memory/challenge", t("Memory", "数字配对"))
    };
    let words =
        tf("{}, {} pairs. {}", "{}，共 {} 对。{}", &[&name, &rival.pairs(), &describe(&rival, app.now)]);
    let unfinished = app.store.game_in(slot).is_some();
    let accept = move |app: &mut App| {
        let saved = SavedGame {
            id: browser::fresh_id(),
            slot: slot.into(),
            rival: code.clone(),
            theme: theme.clone(),
            ..SavedGame::default()
        };
        play::begin(app, Session::new(saved, rival.again()));
    };
    let go_on = unfinished
        .then(|| button(t("Go on with that one", "继续那一局"), move |app: &mut App| app.go(slot)));
    el("div.stack")
        .child(paragraph(&words))
        .child(note(if unfinished {
            t(
                "Accepting replaces the challenge that you have not finished.",
                "接受后，会替换你还没玩完的那个挑战。",
            )
        } else {
            t("Your other games stay as they are.", "你的其他对局不受影响。")
        }))
        .child(el("div.actions").child(primary(t("Accept", "接受挑战"), accept)).maybe(go_on))
}
