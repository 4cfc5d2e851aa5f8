//! `lianlian serve`.

mod assets;
mod connections;
mod folder;

use std::io::{ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::{Context, Result};
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;

use crate::output::tell;
use crate::site;

const DEFAULT_PORT: u16 = 8642;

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
    #[command(flatten)]
    site: site::Contents,
}

#[tokio::main]
pub async fn run(args: Args) -> Result<()> {
    let app = assets::router(site::build(&args.site)?)?;
    let listener = listen(&args).await?;
    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }

    tokio::spawn(connections::serve(listener, app));
    let announce = async {
        let url = format!("http://{address}/");
        let lan = if args.lan { lan_directions(address.port())? } else { String::new() };
        // A closed pipe is no reason to stop serving.
        let _ = write!(std::io::stdout(), "Lianlian is at {url}\n{lan}Press Ctrl-C to stop.\n");
        if !args.no_open {
            std::thread::spawn(move || {
                webbrowser::open(&url).map_err(|_| tell("No browser opened; visit the address yourself."))
            });
        }
        anyhow::Ok(())
    };
    // Ctrl-C is listened for before the address is told.
    tokio::try_join!(biased; async { Ok(tokio::signal::ctrl_c().await?) }, announce)?;
    Ok(())
}

async fn listen(args: &Args) -> Result<TcpListener> {
    let host = args.host.as_deref().unwrap_or(if args.lan { "0.0.0.0" } else { "127.0.0.1" });
    let port = args.port.unwrap_or(DEFAULT_PORT);
    match TcpListener::bind((host, port)).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse && args.port.is_none() => {
            for spare in (port + 1..port + 20).chain([0]) {
                if let Ok(listener) = TcpListener::bind((host, spare)).await {
                    tell(format_args!(
                        "Port {port} is taken, so this is port {}. Saves belong to an address: games and records from \
                         port {port} will not show here.",
                        listener.local_addr()?.port()
                    ));
                    return Ok(listener);
                }
            }
            Err(error).context("no port is free")
        }
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            anyhow::bail!("port {port} is taken; choose another with --port")
        }
        other => other.with_context(|| format!("cannot listen on {host}, port {port}")),
    }
}

fn lan_directions(port: u16) -> Result<String> {
    let found = if_addrs::get_if_addrs()?.into_iter().filter(|interface| !interface.is_loopback());
    let mut ips: Vec<Ipv4Addr> = found
        .filter_map(|interface| if let IpAddr::V4(ip) = interface.ip() { Some(ip) } else { None })
        .collect();
    // A home network first, before those of containers and VPNs.
    ips.sort_by_key(|ip| (ip.octets()[..2] != [192, 168], !ip.is_private(), ip.octets()[0]));
    let urls: Vec<String> =
        ips.iter().map(|&ip| format!("http://{}/", SocketAddr::from((ip, port)))).collect();
    let Some(first) = urls.first() else { return Ok("This computer is on no local network.\n".into()) };
    let code = qrcode::QrCode::new(first)?;
    let picture = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    Ok(format!("On a phone on the same network, open {}\n{picture}\n", urls.join(" or ")))
}
