//! The WebSocket to a room. There is one at most.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::net::http::Request;
use gloo::utils::{document_element, window};
use lianlian::room::Code;
use lianlian_model::platform::effect::Socket;
use lianlian_model::room::RoomMessage;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Url, WebSocket};

struct Connection {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Connection {
    fn drop(&mut self) {
        // What has been sent still goes out first.
        let _ = self.socket.close();
    }
}

thread_local!(static OPEN: RefCell<Option<Connection>> = RefCell::default());

/// What a code follows, if this site has rooms.
pub fn rooms() -> Option<String> {
    document_element().get_attribute("data-rooms").filter(|address| !address.is_empty())
}

#[inline(never)]
pub fn carry_out(order: Socket, report: impl Fn(RoomMessage) + Clone + 'static) {
    match order {
        Socket::Open { attempt, code, hello } => {
            let connection = open(attempt, code, hello, report.clone());
            if connection.is_none() {
                wasm_bindgen_futures::spawn_local(async move { report(RoomMessage::Closed(attempt)) });
            }
            OPEN.set(connection);
        }
        Socket::Probe { attempt, code } => wasm_bindgen_futures::spawn_local(async move {
            report(if is_server_there(code).await {
                RoomMessage::Reached(attempt)
            } else {
                RoomMessage::Closed(attempt)
            })
        }),
        // A message that cannot go is followed by the news that the connection has closed.
        Socket::Send(text) => {
            OPEN.with_borrow(|open| {
                if let Some(open) = open {
                    // A socket that has closed reports that by itself.
                    let _ = open.socket.send_with_str(&text);
                }
            })
        }
        Socket::Close => OPEN.set(None),
    }
}

fn url_of(code: Code) -> Option<Url> {
    Url::new_with_base(&format!("{}{code}", rooms()?), &window().location().href().ok()?).ok()
}

/// A proxy answers for a server that is gone, with an error.
async fn is_server_there(code: Code) -> bool {
    let Some(url) = url_of(code) else { return false };
    url.set_protocol(&url.protocol().replace("ws", "http"));
    Request::get(&url.href()).send().await.is_ok_and(|response| response.status() < 500)
}

/// `None` if the browser refuses outright, as for `ws:` from an `https:` page.
fn open(
    attempt: u64,
    code: Code,
    hello: String,
    report: impl Fn(RoomMessage) + Clone + 'static,
) -> Option<Connection> {
    let url = url_of(code)?;
    url.set_protocol(&url.protocol().replace("http", "ws"));
    let socket = WebSocket::new(&url.href()).ok()?;
    let greeter = socket.clone();
    let report_end = report.clone();
    let listeners = [
        EventListener::once(&socket, "open", move |_| drop(greeter.send_with_str(&hello))),
        EventListener::new(&socket, "message", move |event| {
            report(RoomMessage::Received(
                attempt,
                event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default(),
            ))
        }),
        EventListener::once(&socket, "close", move |_| report_end(RoomMessage::Closed(attempt))),
    ];
    Some(Connection { socket, _listeners: listeners })
}
