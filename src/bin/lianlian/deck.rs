//! `lianlian deck`: a word list's cards, and the link that holds them.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use lianlian::deck::identity::{Identity, Revisions, revise};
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
    /// An earlier link to this deck; the new link then updates the deck for those who kept it
    #[arg(long, value_name = "LINK")]
    updates: Option<String>,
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
    let earlier = args.updates.as_deref().map(read_link).transpose().context("--updates")?;
    deck.identity = Some(identity(&deck, earlier.unwrap_or_default()));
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

fn read_link(link: &str) -> Result<Deck> {
    let data = link.split_once("#/d/").map_or(link, |(_, data)| data);
    let deck = link::read(link::data_in(data))?;
    anyhow::ensure!(
        deck.identity.is_some(),
        "that link is from release 1.1.0, and its deck cannot be updated"
    );
    Ok(deck)
}

/// It follows from the deck and the earlier one alone, so the same input gives the same link.
fn identity(deck: &Deck, earlier: Deck) -> Identity {
    let Identity { id, revisions } = earlier.identity.clone().unwrap_or_else(|| {
        let contents = serde_json::to_vec(deck).expect("it holds only text");
        let id = format!("{:08x}{:08x}", crc32fast::hash(&contents), adler2::adler32_slice(&contents));
        Identity { id, revisions: Revisions::new() }
    });
    Identity { id, revisions: revise(deck, &earlier, revisions, 0) }
}

fn listing(Deck { name, cards, .. }: &Deck) -> String {
    let front = |card: &Card| match &*card.note {
        "" => card.front.clone(),
        note => format!("{} ({note})", card.front),
    };
    let width = cards.iter().map(|card| front(card).width()).max().unwrap_or(0).min(WIDEST);
    let name = if name.is_empty() { String::new() } else { format!("{name}: ") };
    let mut text = format!("{name}{}\n", counted(cards.len(), "card"));
    let mut unit = "";
    for card in cards {
        if card.unit != unit {
            unit = &card.unit;
            text += &format!("\n{}\n", printable(unit));
        }
        let front = front(card);
        let gap = " ".repeat(width.saturating_sub(front.width()));
        let back = card.back.as_ref().map(|back| format!("{gap}  ↔  {back}")).unwrap_or_default();
        text += &format!("  {}\n", printable(&(front + &back)));
    }
    text
}
