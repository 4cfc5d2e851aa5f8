//! The page's slow or seldom needed work: the solver, pasted boards and theme files.
//! `site/js/worker.js` runs it in a Web Worker.

mod pasted;

use lianlian::link::Game;
use lianlian_formats::theme::{self, Manifest, ThemeError, ThemeFile};
use wasm_bindgen::prelude::*;

/// About a second on a phone.
const STEPS: u64 = 40_000_000;

/// [`Game::study`] as numbers: the depth proved lost and the depth found winnable, each plus one or 0 for
/// none, then four for each move of the solution.
#[wasm_bindgen]
pub fn study(code: &str) -> Vec<u32> {
    let study = Game::load(code).map(|game| game.study(STEPS)).unwrap_or_default();
    let depths = [study.lost_from, study.winnable.as_ref().map(|found| found.0)];
    let cells = study.winnable.into_iter().flat_map(|found| found.1).flat_map(|pair| pair.cells());
    let depths = depths.map(|depth| depth.map_or(0, |depth| depth as u32 + 1));
    depths.into_iter().chain(cells.flat_map(|cell| [cell.row, cell.col]).map(u32::from)).collect()
}

fn thrown(error: ThemeError) -> JsError {
    JsError::new(error.code())
}

#[wasm_bindgen]
pub struct Zip(ThemeFile);

#[wasm_bindgen]
impl Zip {
    #[wasm_bindgen(constructor)]
    pub fn open(bytes: Vec<u8>) -> Result<Zip, JsError> {
        ThemeFile::open(bytes).map(Self).map_err(thrown)
    }

    pub fn path(&self, index: usize) -> Option<Vec<u8>> {
        self.0.paths().nth(index).map(<[u8]>::to_vec)
    }

    pub fn read(&self, index: usize) -> Result<Vec<u8>, JsError> {
        self.0.read(index).map_err(thrown)
    }

    /// JSON: `null` for a plain zip of pictures.
    pub fn manifest(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.manifest().map_err(thrown)?)?)
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct ZipWriter(Vec<(String, Vec<u8>)>);

#[wasm_bindgen]
impl ZipWriter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, path: String, bytes: Vec<u8>) {
        self.0.push((path, bytes));
    }

    pub fn finish(self, manifest: &str) -> Result<Vec<u8>, JsError> {
        theme::write(&serde_json::from_str::<Manifest>(manifest)?, &self.0).map_err(thrown)
    }
}
