//! The boards that battles are played on.

use crate::link::DealOptions;
use crate::link::preset::mirrored;

const PAIRS: u8 = 24;
/// The top left quarter of each pattern. Saves deal from these again, so they stay as they are.
const QUARTERS: [&str; 4] = [
    "ooo. ooo. .... ooo. ooo.",
    "oo.o oo.o .... oo.o oo.o",
    "..oo .ooo oo.. oo.o o..o",
    "oooo o... o.oo o.o. o..o",
];

/// 24 faces twice each, in a symmetric pattern on 8 × 10.
pub fn deal_options() -> DealOptions {
    DealOptions::one_of(QUARTERS.map(mirrored).to_vec(), PAIRS)
}
