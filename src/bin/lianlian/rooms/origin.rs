//! Which sites may use the rooms, and where a static site finds them.

use std::str::FromStr;

use anyhow::{Result, ensure};
use axum::http::{HeaderMap, header};
use url::{Host, Origin, Url};

/// An address on the web, as a person gives it.
#[derive(Clone, Debug)]
pub struct WebAddress(Url);

impl FromStr for WebAddress {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https" | "ws" | "wss"));
        let Some(url) = url else {
            anyhow::bail!("give a whole address, such as https://games.example.org/")
        };
        ensure!(
            url.username().is_empty() && url.password().is_none(),
            "an address with a password would be public"
        );
        // A host goes into the page's security policy, where other signs have meanings of their own.
        let is_plain =
            |name: &str| name.chars().all(|sign| sign.is_ascii_alphanumeric() || "-._".contains(sign));
        ensure!(!matches!(url.host(), Some(Host::Domain(name)) if !is_plain(name)), "that is no host's name");
        Ok(Self(url))
    }
}

impl WebAddress {
    fn with_scheme(&self, [plain, secure]: [&str; 2]) -> Url {
        let mut url = self.0.clone();
        // Any of these four schemes can be changed for another.
        let _ = url.set_scheme(if matches!(url.scheme(), "https" | "wss") { secure } else { plain });
        url
    }

    /// What a code follows, on the server at this address.
    pub fn of_rooms(&self) -> Url {
        let mut url = self.with_scheme(["ws", "wss"]);
        let folder = self.0.path().trim_end_matches("index.html").trim_end_matches('/');
        url.set_path(&format!("{}/rooms/", folder.trim_end_matches("/rooms")));
        url.set_query(None);
        url.set_fragment(None);
        url
    }
}

pub fn origin_of(address: &WebAddress) -> Origin {
    address.with_scheme(["http", "https"]).origin()
}

/// Browsers always name the page's origin. Other programs name none, and carry nobody's trust.
pub(super) fn is_allowed(headers: &HeaderMap, allowed: &[Origin]) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let Some(page) = origin.to_str().ok().and_then(|origin| Url::parse(origin).ok()) else { return false };
    // Behind a proxy that ends TLS, only the page knows the scheme.
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let own = host.and_then(|host| Url::parse(&format!("{}://{host}", page.scheme())).ok());
    own.iter().map(Url::origin).chain(allowed.iter().cloned()).any(|origin| origin == page.origin())
}

#[test]
fn a_server_is_found_however_its_address_is_given() {
    for given in
        ["https://a.example/g", "wss://a.example:443/g/rooms/", "https://A.example/g/index.html?x#/room"]
    {
        assert_eq!(given.parse::<WebAddress>().unwrap().of_rooms().as_str(), "wss://a.example/g/rooms/");
    }
    for given in ["a.example", "localhost:8642", "ftp://a.example", "http://me:pw@a.example", "http://a;b\"/"]
    {
        assert!(given.parse::<WebAddress>().is_err(), "{given}");
    }
}
