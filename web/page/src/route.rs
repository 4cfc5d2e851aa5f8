//! What the address says.

#[derive(Clone, PartialEq)]
pub enum Route {
    Home,
    /// A game, by the slot that it is saved in.
    Play(String),
    LinkSetup,
    MemorySetup,
    Opponents,
    Journey,
    Themes,
    Editor,
    Records,
    Settings,
    Help,
    /// A challenge's text, or empty to ask for one.
    Challenge(String),
}

impl Route {
    pub fn current() -> Self {
        let hash = crate::browser::window().location().hash().unwrap_or_default();
        let path = hash.trim_start_matches(['#', '/']).trim_end_matches('/');
        let path = path.split('?').next().unwrap_or(path);
        match path.split_once('/').unwrap_or((path, "")) {
            ("link", "setup") => Self::LinkSetup,
            ("link", "journey") => Self::Journey,
            ("memory", "setup") => Self::MemorySetup,
            ("memory", "opponents") => Self::Opponents,
            ("link" | "memory", "daily") => Self::Play(format!("{path}/{}", crate::browser::today().days())),
            ("link" | "memory", _) => Self::Play(path.into()),
            ("themes", "edit") => Self::Editor,
            ("themes", _) => Self::Themes,
            ("records", _) => Self::Records,
            ("settings", _) => Self::Settings,
            ("help", _) => Self::Help,
            ("c", text) => Self::Challenge(text.into()),
            _ => Self::Home,
        }
    }
}
