//! `lianlian serve`.

mod addresses;
mod assets;
mod connections;
mod folder;
mod listener;

use std::io::Write;
use std::net::Ipv4Addr;

use anyhow::Result;
use lianlian::room::protocol::Address;
use qrcode::render::unicode::Dense1x2;

use crate::output::tell;
use crate::rooms::{self, WebAddress};
use crate::site::{self, Rooms};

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
    #[command(flatten)]
    site: site::Contents,
}

#[tokio::main]
pub async fn run(args: Args) -> Result<()> {
    let mut app =
        assets::router(site::build(&args.site, if args.no_rooms { Rooms::None } else { Rooms::Here })?)?;
    let host = args.host.as_deref().unwrap_or(if args.lan { "0.0.0.0" } else { "127.0.0.1" });
    let listener = listener::listen(host, args.port).await?;
    let mut address = listener.local_addr()?;
    let others = addresses::for_others(address);
    if !args.no_rooms {
        // With fewer, it serves fewer at once.
        let _ = rlimit::increase_nofile_limit(FILE_HANDLES);
        app = app
            .merge(rooms::router(args.allow_origin.iter().map(rooms::origin_of).collect(), others.clone()));
    }
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }

    tokio::spawn(connections::serve(listener, app));
    let announce = async {
        let url = format!("http://{address}/");
        let lan = if args.lan { lan_directions(&others)? } else { String::new() };
        // A closed pipe is no reason to stop serving.
        let _ = write!(std::io::stdout(), "Lianlian is at {url}\n{lan}Press Ctrl-C to stop.\n");
        if !args.no_open {
            std::thread::spawn(move || {
                if let Err(error) = webbrowser::open(&url) {
                    tell(format_args!("No browser opened ({error}); visit the address yourself."));
                }
            });
        }
        anyhow::Ok(())
    };
    // Ctrl-C is listened for before the address is told.
    tokio::try_join!(biased; async { Ok(tokio::signal::ctrl_c().await?) }, announce)?;
    Ok(())
}

fn lan_directions(addresses: &[Address]) -> Result<String> {
    let urls: Vec<&str> = addresses.iter().map(|address| &*address.url).collect();
    let Some(first) = urls.first() else { return Ok("This computer is on no local network.\n".into()) };
    let code = qrcode::QrCode::new(first)?;
    let picture = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    Ok(format!("On a phone on the same network, open {}\n{picture}\n", urls.join(" or ")))
}
