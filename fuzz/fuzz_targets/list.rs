//! Word lists, from a file's bytes to a deck and its link.
#![no_main]

use lianlian::deck::list::{Table, open};
use lianlian::deck::reading::{Choices, Separator};
use lianlian::deck::{export, link};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(opened) = open(bytes, None, None) else { return };
    let named = Separator::ALL[bytes.len() % Separator::ALL.len()].0.clone();
    for separator in [opened.separator.clone(), Some(named)] {
        let table = Table::read(&opened.text, &Choices { separator, ..Choices::default() });
        if let Ok((deck, _)) = table.and_then(|table| table.deck(table.likely_columns())) {
            let csv = open(&export::csv(&deck).unwrap(), None, None).unwrap();
            assert!(Table::read(&csv.text, &Choices::default()).unwrap().is_export);
            assert_eq!(link::read(&link::write(&deck).unwrap()), Ok(deck));
        }
    }
});
