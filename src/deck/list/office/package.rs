//! A zip of XML parts, each read as a stream.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use crate::deck::reading::{ListError, MAX_UNPACKED};
use crate::deck::tidy;

pub struct Package<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// Names are without their prefixes, which each program may choose.
pub enum Node<'a> {
    Start(&'a str, Attributes<'a>),
    End(&'a str),
    Text(&'a str),
}

pub struct Attributes<'a>(&'a BytesStart<'a>);

impl<'a> Package<'a> {
    /// The sizes that a zip declares cannot be trusted, so each part is unpacked once to count it.
    pub fn open(bytes: &'a [u8]) -> Result<Self, ListError> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut left = MAX_UNPACKED;
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(damaged)?;
            let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
            left = left.checked_sub(size).ok_or(ListError::TooLargeUnpacked)?;
        }
        Ok(Self(archive))
    }

    pub fn has(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.0.file_names().flatten().any(|name| is_wanted(&name))
    }

    /// Passes over the elements named in `skipped`, with all that is in them.
    pub fn visit(
        &mut self,
        part: &str,
        skipped: &[&str],
        mut visit: impl FnMut(Node) -> Result<(), ListError>,
    ) -> Result<(), ListError> {
        let mut reader = Reader::from_reader(BufReader::new(self.0.by_name(part).map_err(damaged)?));
        reader.config_mut().expand_empty_elements = true;
        let (mut buffer, mut passed) = (Vec::new(), Vec::new());
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Start(start) if skipped.contains(&start.local_name().as_ref()) => {
                    reader.read_to_end_into(start.name(), &mut passed).map_err(damaged)?;
                }
                Event::Start(start) => visit(Node::Start(start.local_name().as_ref(), Attributes(&start)))?,
                Event::End(end) => visit(Node::End(end.local_name().as_ref()))?,
                Event::Text(text) => visit(Node::Text(&text))?,
                Event::GeneralRef(name) => {
                    visit(Node::Text(&unescape(&format!("&{};", &*name)).map_err(damaged)?))?
                }
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}

impl Attributes<'_> {
    pub fn get(&self, name: &str) -> Option<String> {
        let found = self
            .0
            .attributes()
            .with_checks(false)
            .flatten()
            .find(|found| found.key.local_name().as_ref() == name)?;
        found.normalized_value(XmlVersion::Implicit1_0).ok().map(String::from)
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }
}

pub fn damaged(cause: impl ToString) -> ListError {
    ListError::Damaged(tidy(&cause.to_string()))
}
