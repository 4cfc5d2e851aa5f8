//! What is left to do after a panic. `site/js/boot.js` shows the dialog, since nothing here can be trusted to run.

use gloo::utils::document;
use lianlian_locales::{Text, t};
use wasm_bindgen::JsCast;
use web_sys::HtmlTemplateElement;

pub fn log_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        let cause = panic.to_string();
        web_sys::console::error_1(&cause.as_str().into());
        write("crash-cause", &cause);
    }));
}

/// From then on the model may be half updated, so nothing more is played or saved.
pub fn has_happened() -> bool {
    document().get_element_by_id("crash").is_some()
}

pub fn translate(text: &Text) {
    write("crash-title", &t!(text, "crash-title"));
    write("crash-advice", &t!(text, "crash-advice"));
    write("crash-incomplete", &t!(text, "crash-incomplete"));
    write("crash-reload", &t!(text, "reload"));
    write("crash-home", &t!(text, "home-screen"));
}

fn write(id: &str, words: &str) {
    let template =
        document().get_element_by_id("crash-template").map(JsCast::unchecked_into::<HtmlTemplateElement>);
    if let Some(element) = template.and_then(|template| template.content().get_element_by_id(id)) {
        element.set_text_content(Some(words));
    }
}
