//! Turning the two manuals in `docs/` into HTML for the page.

use std::fs;

use anyhow::{Context, Result};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

/// Each with its name in the page.
pub const MANUALS: [(&str, &str); 2] = [("docs/player.md", "playing"), ("docs/teacher.md", "teaching")];
/// What follows it only leads to other docs, which the page does not have.
const END: &str = "\n## More detail";

pub fn write() -> Result<()> {
    fs::create_dir_all("site/pkg/manuals")?;
    for (source, name) in MANUALS {
        let markdown = fs::read_to_string(source).with_context(|| format!("reading {source}"))?;
        fs::write(format!("site/pkg/manuals/{name}.html"), to_html(&markdown.replace('\r', "")))?;
    }
    Ok(())
}

/// Without its title, which the page has, and its links. `services/manuals.rs` fills in the pictures' addresses.
fn to_html(markdown: &str) -> String {
    let body = markdown.split(END).next().unwrap_or_default();
    let events = Parser::new_ext(body, Options::ENABLE_TABLES)
        .skip_while(|event| *event != Event::End(TagEnd::Heading(HeadingLevel::H1)))
        .skip(1)
        .filter(|event| !matches!(event, Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link)))
        .map(|mut event| {
            if let Event::Start(Tag::Image { dest_url, .. }) = &mut event {
                *dest_url = format!("%%{}%%", dest_url.trim_start_matches("../site/")).into();
            }
            event
        });
    let mut markup = String::new();
    html::push_html(&mut markup, events);
    markup
}

#[test]
fn the_page_gets_the_steps_and_pictures_but_no_title_or_links() {
    let markdown = "# Title\n\nSee [this](a.md). ![A board](../site/manual/a.webp)\n\n## More detail\n\nGone";
    assert_eq!(to_html(markdown), "<p>See this. <img src=\"%%manual/a.webp%%\" alt=\"A board\" /></p>\n");
}
