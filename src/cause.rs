//! Keeping the cause of an error whose type has no place for it. It serves the program and the page, and may change.

use std::fmt::Debug;

pub trait OrLog<T> {
    /// Gives this error in place of its own, which goes to the log as the cause.
    fn or_log<E: Debug>(self, error: E) -> Result<T, E>;
}

impl<T, C: Debug> OrLog<T> for Result<T, C> {
    fn or_log<E: Debug>(self, error: E) -> Result<T, E> {
        self.map_err(|cause| logged(error, cause))
    }
}

pub fn logged<E: Debug>(error: E, cause: impl Debug) -> E {
    warn(&error, &cause);
    error
}

fn warn(error: &dyn Debug, cause: &dyn Debug) {
    log::warn!("{error:?}, caused by: {cause:?}");
}
