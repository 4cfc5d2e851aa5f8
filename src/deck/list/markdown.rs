//! A list in Markdown, as plain lines with the same numbers.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::rows::{as_field, as_heading, as_remark};
use crate::deck::tidy;

pub struct Plain {
    pub text: String,
    /// Then tabs part the cells, and the first row is a header.
    pub has_table: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Text,
    Heading,
    Header,
    Row,
}

struct Line {
    /// Where it begins in the source.
    offset: usize,
    kind: Kind,
    text: String,
}

/// `None` unless it has a table, or bold type or code in a bulleted list. Stars alone may well be sums.
pub fn plain(source: &str) -> Option<Plain> {
    let may_be =
        source.contains("**") || source.contains('`') || source.contains('|') && source.contains("--");
    let lines = may_be.then(|| lines(source))??;
    let has_table = lines.iter().any(|line| line.kind == Kind::Header);
    let (mut text, mut offset, mut has_header) = (String::new(), 0, false);
    for line in lines {
        text.extend(source[offset..line.offset.max(offset)].matches('\n'));
        offset = line.offset.max(offset);
        text += &match line.kind {
            Kind::Heading => as_heading(&line.text),
            Kind::Text if has_table => as_remark(&line.text),
            Kind::Header if std::mem::replace(&mut has_header, true) => as_remark(&line.text),
            Kind::Text | Kind::Header | Kind::Row => line.text,
        };
    }
    Some(Plain { text, has_table })
}

fn lines(source: &str) -> Option<Vec<Line>> {
    let (mut lines, mut cell) = (Vec::<Line>::new(), None::<String>);
    let (mut is_markdown, mut items) = (false, 0);
    for (event, place) in Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter() {
        let mut begin = |kind, offset| lines.push(Line { offset, kind, text: String::new() });
        match &event {
            Event::Start(Tag::Heading { .. }) => begin(Kind::Heading, place.start),
            Event::Start(Tag::TableHead) => begin(Kind::Header, place.start),
            Event::Start(Tag::TableRow) => begin(Kind::Row, place.start),
            Event::Start(Tag::Paragraph | Tag::Item | Tag::CodeBlock(_) | Tag::HtmlBlock) => {
                begin(Kind::Text, place.start)
            }
            Event::SoftBreak | Event::HardBreak => begin(Kind::Text, place.end),
            _ => {}
        }
        match event {
            Event::Start(Tag::Item) => items += 1,
            Event::End(TagEnd::Item) => items -= 1,
            Event::Start(Tag::Table(_)) => is_markdown = true,
            Event::Start(Tag::Strong) | Event::Code(_) if items > 0 => is_markdown = true,
            Event::Start(Tag::TableCell) => cell = Some(String::new()),
            Event::End(TagEnd::TableCell) => {
                lines.last_mut()?.text += &(as_field(&tidy(&cell.take()?)) + "\t")
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => _ = lines.last_mut()?.text.pop(),
            _ => {}
        }
        let words = match &event {
            Event::InlineHtml(tag) if tag.starts_with("<br") => " ",
            Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) | Event::Html(words) => words,
            _ => continue,
        };
        cell.as_mut().unwrap_or(&mut lines.last_mut()?.text).push_str(&words.replace('\n', " "));
    }
    is_markdown.then_some(lines)
}
