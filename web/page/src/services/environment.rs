//! Kinds of browser that keep storage or files in a way that a player must be told of.

use gloo::utils::window;
use js_sys::Reflect;

/// What WeChat, QQ, Weibo, DingTalk, Alipay, Facebook, Instagram, LINE, KakaoTalk, Zalo and Android's embedded
/// browser put in their user agents.
const APP_MARKS: [&str; 11] = [
    "MicroMessenger",
    " QQ/",
    "Weibo",
    "DingTalk",
    "AlipayClient",
    "FBAV/",
    "Instagram",
    " Line/",
    "KAKAOTALK",
    "Zalo",
    "; wv)",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowserEnvironment {
    Ordinary,
    /// Another app's own browser, where downloads do nothing.
    InApp,
    /// On an iPhone these two have storage of their own.
    Safari,
    HomeScreen,
}

pub fn current() -> BrowserEnvironment {
    let navigator = window().navigator();
    let standalone = Reflect::get(&navigator, &"standalone".into()).ok().and_then(|value| value.as_bool());
    of(&navigator.user_agent().unwrap_or_default(), standalone)
}

fn of(agent: &str, standalone: Option<bool>) -> BrowserEnvironment {
    match standalone {
        _ if APP_MARKS.iter().any(|mark| agent.contains(mark)) => BrowserEnvironment::InApp,
        Some(true) => BrowserEnvironment::HomeScreen,
        Some(false) => BrowserEnvironment::Safari,
        None => BrowserEnvironment::Ordinary,
    }
}

#[test]
fn an_app_is_told_from_the_browser_that_it_is_built_on() {
    assert_eq!(
        of("Mozilla/5.0 (iPhone) Mobile/15E148 MicroMessenger/8.0.49", Some(false)),
        BrowserEnvironment::InApp
    );
    assert_eq!(
        of("Mozilla/5.0 (iPhone) Version/16.0 Mobile/15E148 Safari/604.1", Some(false)),
        BrowserEnvironment::Safari
    );
    assert_eq!(
        of("Mozilla/5.0 (Linux; Android 10) MQQBrowser/13.0 Mobile Safari/537.36", None),
        BrowserEnvironment::Ordinary
    );
}
