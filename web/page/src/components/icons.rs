//! Line icons on a 24 × 24 grid.

use lianlian_board::pieces::{COMPUTER_SHAPE, SPEAKER_SHAPE, TOKEN_SHAPES};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub(super) &'static str);

impl Icon {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const NEXT: Self = Self("M9 5l7 7-7 7");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const BIN: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
    pub const PLAY: Self = Self("M8 5l11 7-11 7z");
    pub const PAUSE: Self = Self("M9 5v14M15 5v14");
    pub const RESTART: Self = Self("M19.5 13A7.5 7.5 0 1 1 17 6.4L19.5 9M19.5 4v5h-5");
    pub const HINT: Self = Self("M9.5 21h5M9 17.5V16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7v1.5z");
    pub const UNDO: Self = Self("M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3");
    pub const SHUFFLE: Self =
        Self("M3 7h3c5 0 5 10 10 10h5M3 17h3c5 0 5-10 10-10h5M18 4l3 3-3 3M18 14l3 3-3 3");
    pub const MORE: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const MINUS: Self = Self("M5 12h14");
    pub const FLAG: Self = Self("M6 21V4h12l-3 4 3 4H6");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 11h16M8 3v5M16 3v5");
    pub const SLIDERS: Self = Self("M4 7h16M4 17h16M9 4v6M15 14v6");
    pub const PEOPLE: Self = Self(
        "M6 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M3 20c0-7 12-7 12 0M16 5.5a3 3 0 0 1 0 5.5M18 15c2 .7 3 2.5 3 5",
    );
    pub const ROBOT: Self = Self(COMPUTER_SHAPE);
    pub const PICTURE: Self = Self("M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 4M16 9h.01");
    pub const CUP: Self =
        Self("M7 4h10v6a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3 5M17 6h3c0 3-1 5-3 5M12 15v5M8 20h8");
    pub const HELP: Self = Self("M8 8.5a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3M12 19.5h.01");
    pub const SEND: Self = Self("M21 3L3 10l7 4 4 7zM10 14L21 3");
    pub const TICK: Self = Self("M5 12.5l4.5 4.5L19 7.5");
    pub const LOCK: Self = Self("M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3");
    pub const FLAME: Self =
        Self("M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2-5 .5 1.5 1 2 2 2.5 0-3.5 0-6 2-9.5z");
    pub const TEA: Self =
        Self("M4 10h13v4a6 6 0 0 1-6 6h-1a6 6 0 0 1-6-6zM17 11h1.5a2.5 2.5 0 0 1 0 5H17M8 3.5v3M13 3.5v3");
    pub const SUMS: Self = Self("M4 7h6M7 4v6M14 7h6M5 15l4 4M9 15l-4 4M14 15.5h6M14 19h6");
    pub const SOUND: Self = Self(SPEAKER_SHAPE);
    pub const MICROPHONE: Self =
        Self("M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21");
    pub const MUTED: Self = Self("M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5");
    pub const PHONES: Self = Self("M3 6h7.5v14H3zM13.5 4H21v14h-7.5zM6.7 17h.1M17.2 15h.1");
    pub const PASTE: Self = Self("M9 5H5v16h14V5h-4M9 3h6v4H9zM9 12h6M9 16h4");
    pub const GEAR: Self = Self(
        "M9 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0M10 3h4l.6 2.8 1.5.8 2.7-.9 2 3.5-2.1 1.9v1.8l2.1 1.9-2 3.5-2.7-.9-1.5.8L14 21h-4l-.6-2.8-1.5-.8-2.7.9-2-3.5 2.1-1.9v-1.8L3.2 9.2l2-3.5 2.7.9 1.5-.8z",
    );
    pub const GLOBE: Self =
        Self("M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M3 12h18M12 3c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18");
    pub const REDO: Self = Self("M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3");
    pub const PENCIL: Self = Self("M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4");
    pub const ENDLESS: Self = Self("M12 12c-3-6-9-5-9 0s6 6 9 0 9-5 9 0-6 6-9 0");
    pub const BOMB: Self = Self(
        "M3.5 15a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M8 8.8V6h4v2.8M10 6c0-4 6-4.5 8-.5M20.5 7l1 1M17.5 8.5V10M21 4l1-.7M6.7 15a3.3 3.3 0 0 1 2-3",
    );
    pub const SHIELD: Self = Self("M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z");
    pub const VEILS: Self = Self("M3 9c4 7 14 7 18 0M6.5 13L5 16M12 14.5V18M17.5 13l1.5 3");
    pub const MIRROR: Self = Self("M12 3v18M8.5 7v10H3zM15.5 7v10H21z");
    pub const FOG: Self =
        Self("M6 12a3.5 3.5 0 0 1 1-6.5 5.5 5.5 0 0 1 10 1 2.8 2.8 0 0 1 1 5.5zM4 16h13M8 20h12");
    pub const STAR: Self = Self(TOKEN_SHAPES[0]);
}

pub fn icon(icon: Icon) -> Html {
    // These turn round on a page that runs right to left.
    let points = [Icon::BACK, Icon::NEXT, Icon::UNDO, Icon::REDO].contains(&icon).then_some("");
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" data-points={points}><path d={icon.0} /></svg> }
}
