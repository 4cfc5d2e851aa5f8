//! Telling whether the program that has a port is Lianlian.

use std::io;
use std::net::Ipv4Addr;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::site::RELEASE_PREFIX;

const LONGEST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_PAGE: u64 = 64_000;
/// Every release's page has had this, unless it has a deck of its own.
const PLAIN_SITE: &str = r#"data-lianlian data-edition="""#;

/// Another release counts, since the saves are at its address. Another edition does not.
pub async fn serves_the_same(port: u16, own_page: &str) -> bool {
    match tokio::time::timeout(LONGEST_WAIT, page_at(port)).await {
        Ok(Ok(page)) => is_the_same(&String::from_utf8_lossy(&page), own_page),
        Ok(Err(_)) | Err(_) => false,
    }
}

fn is_the_same(page: &str, own_page: &str) -> bool {
    let release = own_page.split(['"', '/']).rfind(|part| part.starts_with(RELEASE_PREFIX));
    page.contains(PLAIN_SITE) && own_page.contains(PLAIN_SITE)
        || release.is_some_and(|name| page.contains(name))
}

/// With its headers. In HTTP/1.0 the answer ends when the connection does.
async fn page_at(port: u16) -> io::Result<Vec<u8>> {
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
    stream.write_all(b"GET / HTTP/1.0\r\n\r\n").await?;
    let mut page = Vec::new();
    stream.take(LONGEST_PAGE).read_to_end(&mut page).await?;
    Ok(page)
}

#[test]
fn another_release_is_the_same_but_another_edition_is_not() {
    let page = |edition: &str, release: u8| {
        format!(
            r#"<html data-lianlian data-edition="{edition}"><link href="release-{release}/pkg/styles.css">"#
        )
    };
    assert!(is_the_same(&page("", 1), &page("", 2)));
    assert!(is_the_same(&page("Pets", 1), &page("Pets", 1)));
    assert!(!is_the_same(&page("Pets", 1), &page("Pets", 2)));
    assert!(!is_the_same(&page("Pets", 1), &page("", 2)));
    assert!(!is_the_same("<html>Another program", &page("", 2)));
}
