//! `cargo xtask play`: the site, served from memory.

use std::io::Cursor;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::thread;

use anyhow::{Context, Result, anyhow};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tiny_http::{Header, Request, Response, Server};

use super::Site;

const USUAL_PORT: u16 = 8080;

#[derive(clap::Args)]
pub struct Options {
    /// The port to serve on [default: 8080, or the next free one]
    #[arg(long)]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Serve the local network too, and print a QR code for a phone
    #[arg(long)]
    lan: bool,
}

pub fn play(options: &Options) -> Result<()> {
    let site = super::build()?;
    let listener = listen(options)?;
    let port = listener.local_addr()?.port();
    let address = format!("http://127.0.0.1:{port}/");
    println!("Ludo is at {address} (Ctrl+C stops it)");
    if options.lan {
        print_lan_addresses(port)?;
    }
    if !options.no_open && open::that_detached(&address).is_err() {
        println!("No browser could be opened, so open that address yourself.");
    }
    serve(listener, site)
}

fn listen(options: &Options) -> Result<TcpListener> {
    let host = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    // Saved games belong to an address, so the port is the same whenever it can be.
    let ports = options.port.map_or(USUAL_PORT..=USUAL_PORT + 20, |port| port..=port);
    let addresses: Vec<_> = ports.clone().map(|port| (host, port).into()).collect();
    TcpListener::bind(addresses.as_slice()).with_context(|| {
        format!("could not serve on port {}; choose another with --port", ports.start())
    })
}

fn print_lan_addresses(port: u16) -> Result<()> {
    let interfaces = if_addrs::get_if_addrs()?;
    let mut hosts =
        interfaces.iter().map(|it| it.ip()).filter(|ip| ip.is_ipv4() && !ip.is_loopback());
    let Some(first) = hosts.next() else {
        println!("This computer is on no local network.");
        return Ok(());
    };
    let address = format!("http://{first}:{port}/");
    let code = QrCode::new(&address)?.render::<Dense1x2>().build();
    println!("On a phone in the same network: {address}");
    // Black on white, whatever the terminal's own colours.
    code.lines().for_each(|line| println!("\x1b[30;107m{line}\x1b[0m"));
    hosts.for_each(|other| println!("or http://{other}:{port}/"));
    Ok(())
}

fn serve(listener: TcpListener, site: Site) -> Result<()> {
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    let site = Arc::new(site);
    for request in server.incoming_requests() {
        let site = Arc::clone(&site);
        // A slow phone holds up nobody else, and one that hangs up is no error.
        thread::spawn(move || {
            let response = answer(&site, &request);
            request.respond(response).ok()
        });
    }
    Ok(())
}

fn answer(site: &Site, request: &Request) -> Response<Cursor<Vec<u8>>> {
    let path = match request.url().split('?').next().unwrap_or_default().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(bytes) = site.get(path) else {
        return Response::from_string("Not found").with_status_code(404);
    };
    let takes_gzip = (request.headers().iter()).any(|header| {
        header.field.equiv("Accept-Encoding") && header.value.as_str().contains("gzip")
    });
    let response = match takes_gzip.then(|| super::gzip(bytes)) {
        Some(Ok(packed)) => {
            Response::from_data(packed).with_header(header("Content-Encoding", "gzip"))
        }
        _ => Response::from_data(bytes.clone()),
    };
    let caching = if path.starts_with("app-") { "max-age=31536000, immutable" } else { "no-cache" };
    response
        .with_header(header("Content-Type", content_type(path)))
        .with_header(header("Cache-Control", caching))
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("headers are ASCII")
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("txt") => "text/plain; charset=utf-8",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    fn on_port(port: u16) -> Result<TcpListener> {
        listen(&Options { port: Some(port), no_open: true, lan: false })
    }

    #[test]
    fn the_site_and_nothing_else_is_served_on_loopback() {
        let listener = on_port(0).unwrap();
        let address = listener.local_addr().unwrap();
        assert!(address.ip().is_loopback());
        let files = [("index.html", "page"), ("app-1/ludo.wasm", "program")];
        thread::spawn(move || serve(listener, files.map(|(a, b)| (a.into(), b.into())).into()));
        let get = |path: &str| {
            let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
            write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
            stream.read_to_string(&mut answer).unwrap();
            answer
        };
        assert!(get("/?from=home").ends_with("page"));
        assert!(get("/app-1/ludo.wasm").contains("Content-Type: application/wasm"));
        assert!(get("/../Cargo.toml").contains(" 404 "));
    }

    #[test]
    fn a_taken_port_is_named() {
        let taken = on_port(0).unwrap();
        let port = taken.local_addr().unwrap().port();
        assert!(on_port(port).unwrap_err().to_string().contains(&format!("port {port}")));
    }
}
