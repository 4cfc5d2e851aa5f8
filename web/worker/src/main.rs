//! The worker's entry. `web/js/worker.js` loads it.

use gloo::worker::Registrable;
use lianlian_worker::{Cloned, Work};

fn main() {
    console_log::init_with_level(log::Level::Warn).expect("no logger is set yet");
    // The page replaces a worker that has stopped answering, and says so.
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    Work::registrar().encoding::<Cloned>().register();
}
