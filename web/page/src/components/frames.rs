//! Frames, and plain pieces of text.

use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use yew::prelude::*;

use super::buttons::back_link;
use super::icons::Icon;
use super::ui::{Ui, use_ui};

#[derive(PartialEq, Properties)]
pub struct Titled {
    pub title: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub title: AttrValue,
    #[prop_or(Route::Home)]
    pub back: Route,
    /// Whether it takes two columns where there is room.
    #[prop_or_default]
    pub is_wide: bool,
    #[prop_or_default]
    pub children: Html,
}

/// A screen that scrolls, with a title and a way back.
#[component]
pub fn Page(PageProps { title, back, is_wide, children }: &PageProps) -> Html {
    let ui = use_ui();
    html! {
        <main class={classes!("page", is_wide.then_some("wide"))}>
            <header class="page-head">{back_link(&ui, back)}{heading(title)}</header>
            {children.clone()}
        </main>
    }
}

#[component]
pub fn Card(Titled { title, children }: &Titled) -> Html {
    html! { <section class="card"><h2>{title}</h2>{children.clone()}</section> }
}

/// It takes the focus when its screen opens.
pub fn heading(title: &str) -> Html {
    html! { <h1 tabindex="-1">{title}</h1> }
}

pub fn note(words: String) -> Html {
    html! { <p class="note">{words}</p> }
}

pub fn alert(words: String) -> Html {
    html! { <p class="alert" role="alert">{words}</p> }
}

/// For a `dl` of class `facts`.
pub fn fact(name: String, value: impl ToString) -> Html {
    html! { <div><dt>{name}</dt><dd>{value.to_string()}</dd></div> }
}

pub fn stars(ui: &Ui, earned: u8) -> Html {
    html! {
        <span class="stars" role="img" aria-label={t!(ui, "stars-earned", stars = earned)}>
            for number in 0..3 {
                <svg class="icon" viewBox="0 0 24 24" data-earned={(number < earned).then_some("")}>
                    <path d={Icon::STAR.0} />
                </svg>
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct MoreProps {
    /// Whether it begins open, as it should if a choice in it is in force.
    #[prop_or_default]
    pub is_open: bool,
    pub children: Html,
}

/// Rare choices, out of the way.
#[component]
pub fn More(MoreProps { is_open, children }: &MoreProps) -> Html {
    let ui = use_ui();
    let open = *use_state(|| *is_open);
    html! {
        <details class="rare" {open}>
            <summary class="more">{t!(ui, "more")}</summary>
            <div class="stack">{children.clone()}</div>
        </details>
    }
}

/// A screen that can only say why it shows nothing, and the way on from there.
pub fn dead_end(ui: &Ui, title: String, why: String) -> Html {
    html! {
        <Page {title}>
            {alert(why)}
            if !ui.is_embedded { <a class="button primary" href={Route::Home.to_string()}>{t!(ui, "home-screen")}</a> }
        </Page>
    }
}
