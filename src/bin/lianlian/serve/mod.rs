//! `lianlian serve`.

mod addresses;
mod assets;
mod connections;
mod folder;
mod lan;
mod listener;
mod ports;
mod running;
mod signals;
mod usual_port;

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result};
use axum::Router;
use axum::http::header;
use axum::routing::get;
use lianlian::room::lan::Address;
use listener::Listener;
use ports::{DEFAULT_PORT, Found, Wanted};
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;
use tracing::level_filters::LevelFilter;

use crate::output::tell;
use crate::rooms::{RoomServer, TrustedProxy, WebAddress};
use crate::site::{self, Host};

/// Each player holds one, and a process usually starts with 1,024.
const FILE_HANDLES: u64 = 16_384;

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on [default: 127.0.0.1]
    #[arg(long, conflicts_with = "lan")]
    host: Option<String>,
    /// The port to listen on; 0 takes any free one [default: 8642]
    #[arg(long)]
    port: Option<u16>,
    /// Listen on the local network too, and print a QR code for phones
    #[arg(long)]
    lan: bool,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Hold no rooms
    #[arg(long)]
    no_rooms: bool,
    /// Let the site at this address use this server's rooms; may be given again
    #[arg(long, value_name = "URL", conflicts_with = "no_rooms")]
    allow_origin: Vec<WebAddress>,
    /// Believe X-Forwarded-For from the proxy at this address, or in this network; may be given again
    #[arg(long, value_name = "IP|CIDR")]
    trusted_proxy: Vec<TrustedProxy>,
    /// How much to log on standard error: off, error, warn, info, debug or trace
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
    #[command(flatten)]
    site: site::Contents,
}

#[tokio::main]
pub async fn run(args: Args) -> Result<()> {
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(args.log_level)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    let files = site::build(&args.site, Host::Program { has_rooms: !args.no_rooms })?;
    let page = String::from_utf8_lossy(&files["index.html"]).into_owned();
    let assets = assets::router(files)?;
    match find_port(&args, &page).await? {
        Found::Free(socket) => serve(&args, socket, assets).await,
        Found::Running(port) => {
            let url = format!("http://{}:{port}/", Ipv4Addr::LOCALHOST);
            writeln!(
                std::io::stdout(),
                "Lianlian is at {url}\nIt was running already, with the options that it was started with."
            )?;
            if !args.no_open {
                webbrowser::open(&url).with_context(|| format!("no browser opened; visit {url} yourself"))?;
            }
            Ok(())
        }
    }
}

/// A script gets what its options say. A player gets the address that has their saves.
async fn find_port(args: &Args, page: &str) -> Result<Found> {
    let host = args.host.as_deref().unwrap_or(if args.lan { "0.0.0.0" } else { "127.0.0.1" });
    let keeps_port = !args.no_open && args.host.is_none() && args.port.is_none() && !args.site.has_edition();
    let usual = usual_port::read().filter(|_| keeps_port);
    let wanted = args.port.map_or(Wanted::Preferably(usual.unwrap_or(DEFAULT_PORT)), Wanted::Exactly);
    let must_be_new = args.host.is_some() || args.no_open && args.port.is_some();
    let found = ports::find(host, wanted, Some(page).filter(|_| !must_be_new)).await?;
    if keeps_port
        && usual.is_none()
        && let Found::Free(socket) = &found
        && let Err(error) = usual_port::write(socket.local_addr()?.port())
    {
        tracing::warn!(%error, "cannot note the port for the next start");
    }
    Ok(found)
}

async fn serve(args: &Args, socket: TcpListener, assets: Router) -> Result<()> {
    let address = socket.local_addr()?;
    let (listener, handle) = Listener::new(socket)?;
    // Whoever names a host or a proxy has decided who may connect.
    let can_switch = args.host.is_none() && args.trusted_proxy.is_empty();
    let health = get(async || ([(header::CACHE_CONTROL, "no-store")], "ok\n"));
    let mut app = assets.route("/healthz", health).merge(lan::router(handle, can_switch));
    let rooms = RoomServer::new(&args.allow_origin, &args.trusted_proxy);
    if !args.no_rooms {
        // With fewer, it serves fewer at once.
        let _ = rlimit::increase_nofile_limit(FILE_HANDLES);
        app = app.merge(rooms.router());
        tokio::spawn(rooms.clone().log_load());
    }

    let stop_requested = signals::stop_requested()?;
    tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "listening");
    announce(args, address)?;
    let result = tokio::select! {
        result = listener.run(app) => result.context("another program took the port"),
        () = stop_requested => Ok(()),
    };
    rooms.stop().await;
    result
}

fn announce(args: &Args, mut address: SocketAddr) -> Result<()> {
    let lan = if args.lan { lan_directions(&addresses::for_others(address))? } else { String::new() };
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let url = format!("http://{address}/");
    // A closed pipe is no reason to stop serving.
    let _ = write!(
        std::io::stdout(),
        "Lianlian is at {url}\n{lan}Keep this window open while you play. Press Ctrl-C to stop.\n"
    );
    if !args.no_open {
        std::thread::spawn(move || {
            if let Err(error) = webbrowser::open(&url) {
                tell(format_args!("No browser opened ({error}); visit the address yourself."));
            }
        });
    }
    Ok(())
}

fn lan_directions(addresses: &[Address]) -> Result<String> {
    let urls: Vec<&str> = addresses.iter().map(|address| &*address.url).collect();
    let Some(first) = urls.first() else { return Ok("This computer is on no local network.\n".into()) };
    let code = qrcode::QrCode::new(first)?;
    let picture = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    Ok(format!("On a phone on the same network, open {}\n{picture}\n", urls.join(" or ")))
}
