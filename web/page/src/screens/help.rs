//! How to play.

use crate::play::shortcuts;
use crate::text::t;
use crate::themes::Picture;
use crate::ui::{Node, card, el, page, paragraph};

pub fn view() -> Node {
    // Each is a 3 × 3 board in reading order, with 1 for the pair that links.
    let paths = [
        (t("Straight", "直线"), [0, 2, 0, 1, 0, 1, 0, 3, 0], "M50 150h200"),
        (t("One turn", "拐一个弯"), [1, 0, 0, 2, 3, 0, 0, 0, 1], "M50 50h175q25 0 25 25v175"),
        (t("Two turns", "拐两个弯"), [1, 0, 2, 3, 0, 4, 0, 0, 1], "M50 50h75q25 0 25 25v150q0 25 25 25h75"),
    ];
    let figure = |(name, cells, line): (&str, [u8; 9], &str)| {
        let tile = |number| {
            if number == 0 { el("span") } else { el("span.tile").child(Picture::Number(number).view()) }
        };
        let line = el("svg.line").attr("viewBox", "0 0 300 300").child(el("path").attr("d", line));
        el("figure")
            .child(el("div.scene.square").decorative().child(line).children(cells.map(tile)))
            .child(el("figcaption").text(name))
    };
    let link = card(t("Link", "连连看"))
        .child(paragraph(t(
            "Pick two equal tiles. They vanish if a line through empty cells can join them with at most two turns. Clear the board to win; Classic gives you 60 seconds.",
            "选两张相同的牌，只要能穿过空位连起来，而且最多拐两个弯，就能消除。全部消完就赢，经典模式限时 60 秒。",
        )))
        .child(el("div.figures").children(paths.map(figure)))
        .child(paragraph(t(
            "On most other boards the line may also run around the outside. Every deal can be won, but with four of a kind the order matters: a hint always tells the truth about that.",
            "其他棋盘上，连线大多还能绕到棋盘外面。每一局都有解，但同一种牌有四张时，顺序就有讲究了；拿不准就看提示，它不会骗你。",
        )));
    let memory = card(t("Memory", "数字配对"))
        .child(paragraph(t(
            "In Classic, study the twenty numbers for as long as you like, then find the ten pairs. On a miss the first card hides and the new one stays up. The clock runs from your first pick.",
            "经典模式里，先把二十个数字看个够，再找出十对。翻错了，前一张盖回去，新翻的那张留着。从翻第一张起计时。",
        )))
        .child(paragraph(t(
            "In other modes you turn two cards at a time. With more players, a pair earns another turn, and the most pairs wins.",
            "其他模式每次翻两张。多人对局时，配成一对可以再翻，对数最多的人获胜。",
        )));
    let keys = card(t("Keyboard", "键盘操作"))
        .child(paragraph(t("Tab to the board, then:", "按 Tab 进入棋盘，然后：")))
        .child(shortcuts());
    page(t("How to play", "玩法")).children([link, memory, keys])
}
