//! Reading a word list from a file or a pipe.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::{NonEmptyStringValueParser, TypedValueParser};
use lianlian::deck::list::{self, Table};
use lianlian::deck::reading::{Choices, Columns, ListError, MAX_BYTES, Note, Opened, Separator};
use lianlian::deck::{Deck, Languages, MAX_NAME, clipped};

use crate::output::tell;

#[derive(clap::Args)]
#[command(next_help_heading = "Word lists")]
pub struct Reading {
    /// The columns of the fronts, the backs and any notes, counting from 1; one number gives cards with no back
    #[arg(long, value_name = "FRONT,BACK[,NOTE]", value_parser = columns)]
    columns: Option<Columns>,
    /// The column that names each card's unit, counting from 1 [default: the list's headings, or its sheets]
    #[arg(long, value_name = "N")]
    unit_column: Option<NonZeroUsize>,
    /// The encoding of a text file, such as gbk, big5, shift_jis or windows-1252 [default: utf-8]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    /// The languages that the fronts and the backs are read aloud in, as in ja,en-GB [default: by their letters]
    #[arg(long, value_name = "FRONT,BACK", value_parser = languages)]
    languages: Option<Languages>,
    /// What parts a front from its back: any text, or tab, comma, semicolon, bar, dash, equals, colon or space;
    /// lines, words and characters give cards with no back
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new().map(|name| Separator::named(&name)))]
    separator: Option<Separator>,
    /// The one sheet of a workbook to read [default: the first table, and all with the same columns and header]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Skip the first row, whatever it says
    #[arg(long, conflicts_with = "no_header")]
    header: bool,
    /// Keep the first row, even if it reads like a header
    #[arg(long)]
    no_header: bool,
}

fn columns(text: &str) -> Result<Columns, &'static str> {
    let numbers = text.split([',', '，']).map(|number| number.trim().parse::<usize>().ok()?.checked_sub(1));
    match numbers.collect::<Option<Vec<_>>>().as_deref() {
        Some(&[front]) => Ok(Columns { front, ..Columns::default() }),
        Some(&[front, back]) if front != back => {
            Ok(Columns { front, back: Some(back), ..Columns::default() })
        }
        Some(&[front, back, note]) if front != back && note != front && note != back => {
            Ok(Columns { front, back: Some(back), note: Some(note), unit: None })
        }
        _ => {
            Err("give two different columns, counting from 1, as in 1,3, and a third for notes, as in 1,3,2")
        }
    }
}

fn languages(text: &str) -> Result<Languages, &'static str> {
    let (front, back) = text.split_once([',', '，']).unwrap_or((text, ""));
    let tags = [front, back].map(|tag| tag.trim().replace('_', "-"));
    if tags.iter().all(|tag| tag.is_empty() || is_language_tag(tag)) {
        Ok(tags)
    } else {
        Err("give a language tag for each side, as in ja,en-GB")
    }
}

/// A name such as `english` has the form of a tag too, but no voice would answer to it.
fn is_language_tag(text: &str) -> bool {
    let mut parts = text.split('-');
    let is_language =
        |part: &str| (2..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_subtag =
        |part: &str| (2..=4).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    parts.next().is_some_and(is_language) && parts.clone().count() <= 2 && parts.all(is_subtag)
}

impl Reading {
    /// Named after its file or, from a pipe, its title.
    pub fn deck(&self, path: &Path) -> Result<Deck> {
        if path.as_os_str() == "-" {
            return self.read(io::stdin()).context("standard input");
        }
        let deck = File::open(path).map_err(Into::into).and_then(|file| self.read(file));
        let name = clipped(&path.file_stem().unwrap_or_default().to_string_lossy(), MAX_NAME);
        Ok(Deck { name, ..deck.with_context(|| path.display().to_string())? })
    }

    fn read(&self, source: impl Read) -> Result<Deck> {
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let opened = list::open(&bytes, self.encoding.as_deref(), self.sheet.as_deref()).map_err(
            |error| match error {
                ListError::Encoding(_) => {
                    anyhow!("{error}; name its encoding, as in --encoding gbk for Chinese Excel")
                }
                _ => error.into(),
            },
        )?;
        if self.sheet.is_some() && opened.sheets.is_empty() {
            bail!("--sheet is for a workbook, and this is none");
        }
        let header = (self.header || self.no_header).then_some(self.header);
        let choices = Choices {
            separator: opened.separator.clone().or(self.separator.clone()),
            header,
            columns: self.columns,
        };
        let table = Table::read(&opened.text, &choices)?;
        let columns = self.chosen_columns(&table)?;
        let (mut deck, notes) = table.deck(columns).inspect_err(|error| {
            if matches!(error, ListError::NoColumn(_)) {
                show_columns(&table);
            }
        })?;
        for note in opened.notes.iter().chain(&notes) {
            let remedy = match note {
                Note::Header { .. } if !self.header => "; --no-header keeps it",
                Note::MaybeHeader { .. } => "; --header skips it",
                Note::MaybeSeparator(_) => "; --separator settles it",
                Note::SkippedSheet(_) => "; --sheet chooses it",
                Note::SpacesPartWords => ", or give --separator lines",
                _ => "",
            };
            tell(format_args!("note: {note}{}{remedy}", place_in_sheet(note, &opened).unwrap_or_default()));
        }
        if let (None, Some(unit)) = (columns.unit, table.likely_columns().unit)
            && columns.used().all(|used| used != unit)
        {
            tell(format_args!("note: column {0} may name units; --unit-column {0} takes it", unit + 1));
        }
        for (language, given) in deck.languages.iter_mut().zip(self.languages.iter().flatten()) {
            if !given.is_empty() {
                language.clone_from(given);
            }
        }
        Ok(deck)
    }

    /// A script should not get a guess, so more than two columns must be chosen.
    fn chosen_columns(&self, table: &Table) -> Result<Columns> {
        let unit = self.unit_column.map(|column| column.get() - 1);
        let others: Vec<usize> =
            table.columns.iter().copied().filter(|&column| Some(column) != unit).collect();
        let likely = table.likely_columns();
        let columns = match (self.columns, &others[..]) {
            (Some(columns), _) => Columns { unit, ..columns },
            (None, _) if table.is_export || unit.is_none() && others.len() <= 2 => {
                Columns { unit: unit.or(likely.unit), ..likely }
            }
            (None, [] | [_] | [_, _]) => Columns {
                front: others.first().copied().unwrap_or(0),
                back: others.get(1).copied(),
                note: None,
                unit,
            },
            (None, _) => {
                show_columns(table);
                let numbers = Columns { unit: None, ..likely }.used().map(|column| (column + 1).to_string());
                let unit = likely.unit.map(|unit| format!(" --unit-column {}", unit + 1)).unwrap_or_default();
                bail!(
                    "it has {} columns; choose the front, the back and any note, as in --columns {}{unit}, \
                     or give --separator words for plain words",
                    table.columns.len(),
                    numbers.collect::<Vec<_>>().join(",")
                );
            }
        };
        if columns.used().filter(|&used| Some(used) == unit).count() > 1 {
            bail!("--unit-column names a column that is a side or the note");
        }
        Ok(columns)
    }
}

/// The lines of joined sheets are counted through.
fn place_in_sheet(note: &Note, opened: &Opened) -> Option<String> {
    let line = note.line()?;
    let (start, name) = opened.sheet_lines.iter().rfind(|(start, _)| *start < line)?;
    Some(format!(" (row {} of the sheet “{name}”)", line - start))
}

fn show_columns(table: &Table) {
    for &column in &table.columns {
        let heading = table.header.as_ref().map(|header| format!(" ({})", clipped(header.cell(column), 30)));
        let cells =
            table.column(column).filter(|cell| !cell.is_empty()).take(3).map(|cell| clipped(cell, 30));
        let cells = cells.collect::<Vec<_>>().join(" | ");
        tell(format_args!("column {}{}: {cells}", column + 1, heading.unwrap_or_default()));
    }
}
