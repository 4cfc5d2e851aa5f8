//! QR codes.

use qrcode::{Color, EcLevel, QrCode};

use crate::messages::Qr;

/// The clear border that scanners need.
const MARGIN: usize = 4;

/// `None` for a text that is too long. A screen is never smudged, so the least correction will do.
pub fn of(text: &str) -> Option<Qr> {
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    let dark = code.to_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark);
    let square =
        |(index, _)| format!("M{} {}h1v1h-1z", MARGIN + index % code.width(), MARGIN + index / code.width());
    Some(Qr { side: code.width() + 2 * MARGIN, path: dark.map(square).collect() })
}
