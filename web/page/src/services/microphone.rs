//! Recording a sound, through `web/js/recording.js`.

use js_sys::Promise;
use lianlian::cause::{OrLog, logged};
use lianlian_formats::sound::MAX_SECONDS;
use lianlian_model::common::fault::Fault;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DomException};

/// In milliseconds. A timer may be late, and what was recorded must still be within the limit.
const LONGEST: u32 = MAX_SECONDS * 1000 - 500;

#[wasm_bindgen(raw_module = "@js/recording.js")]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Recording;

    #[wasm_bindgen(catch)]
    async fn record(limit: u32) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    pub fn stop(this: &Recording);

    #[wasm_bindgen(method, getter)]
    fn file(this: &Recording) -> Promise;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MicrophoneError {
    Refused,
    /// The page came by plain HTTP.
    Insecure,
    /// There is none, or another program has it.
    Unavailable,
}

pub async fn start() -> Result<Recording, MicrophoneError> {
    record(LONGEST).await.map(JsCast::unchecked_into).map_err(|cause| {
        let error = match cause.dyn_ref::<DomException>().map(DomException::name).as_deref() {
            Some("NotAllowedError") => MicrophoneError::Refused,
            Some("SecurityError") => MicrophoneError::Insecure,
            _ => MicrophoneError::Unavailable,
        };
        logged(error, cause)
    })
}

impl Recording {
    /// Once it has ended.
    pub async fn recorded(&self) -> Result<Blob, Fault> {
        Ok(JsFuture::from(self.file()).await.or_log(Fault::NotSound)?.unchecked_into())
    }
}
