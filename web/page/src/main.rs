//! The games in the browser. Input becomes messages to the model; the model's state becomes screens, and its
//! effects become calls on services. `docs/architecture.md` has the whole picture.

mod action;
mod app;
mod components;
mod crash;
mod effects;
mod focus;
mod input;
mod screens;
mod services;
mod tasks;
mod translator;
mod wording;

fn main() {
    console_log::init_with_level(log::Level::Warn).expect("no logger is set yet");
    crash::log_panics();
    app::start();
}
