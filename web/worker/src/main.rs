//! The worker's entry. `site/js/worker.js` loads it.

use gloo::worker::Registrable;
use lianlian_worker::{Cloned, Work};

fn main() {
    Work::registrar().encoding::<Cloned>().register();
}
