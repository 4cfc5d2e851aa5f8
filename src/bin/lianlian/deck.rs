//! `lianlian deck`: a word list's cards, and the link that holds them.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use lianlian::deck::{Card, Deck, MAX_NAME, clipped, link};
use unicode_width::UnicodeWidthStr;

use crate::list::Reading;
use crate::output::{counted, json_line, printable, tell};

/// Fronts are lined up to this width; a longer one pushes its own back along.
const WIDEST: usize = 30;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  lianlian deck words.xlsx --base https://example.org/lianlian/")]
pub struct Args {
    /// A list of words or pairs, as text, CSV, Markdown, .xlsx, .ods or .docx; - for standard input
    file: PathBuf,
    /// The address of the site that the link opens
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8642/")]
    base: String,
    /// The deck's name [default: the file's]
    #[arg(long)]
    name: Option<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    name: &'a str,
    cards: &'a [Card],
    link: Option<String>,
}

pub fn run(args: Args) -> Result<()> {
    let mut deck = args.reading.deck(&args.file)?;
    deck.name = args.name.map_or(deck.name, |name| clipped(&name, MAX_NAME));
    let site = args.base.split('#').next().unwrap_or_default();
    let data =
        link::write(&deck).inspect_err(|why| tell(format_args!("note: {why}; publish it with --theme")));
    let link = data.ok().map(|data| format!("{site}#/d/{data}"));
    let text = if args.json {
        json_line(&Line { name: &deck.name, cards: &deck.cards, link })?
    } else {
        listing(&deck) + &link.map(|link| format!("\n{}\n", printable(&link))).unwrap_or_default()
    };
    Ok(std::io::stdout().write_all(text.as_bytes())?)
}

fn listing(Deck { name, cards, .. }: &Deck) -> String {
    let width = cards.iter().map(|card| card.front.width()).max().unwrap_or(0).min(WIDEST);
    let line = |Card { front, back }: &Card| {
        let gap = " ".repeat(width.saturating_sub(front.width()));
        printable(&format!(
            "  {front}{}",
            back.as_ref().map(|back| format!("{gap}  ↔  {back}")).unwrap_or_default()
        )) + "\n"
    };
    let name = if name.is_empty() { String::new() } else { format!("{name}: ") };
    format!("{name}{}\n{}", counted(cards.len(), "card"), cards.iter().map(line).collect::<String>())
}
