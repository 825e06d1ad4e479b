//! A static web server on the loopback address.
//!
//! Every connection has a thread of its own. With a pool, those that a service worker opens all at once can wait for
//! good behind ones that the browser keeps alive.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, Weak};
use std::{fs, thread};

use crate::gzip;

/// Serves a folder, gzipped, until it is dropped.
pub struct Server {
    address: SocketAddr,
    site: Arc<Site>,
}

#[derive(Default)]
struct Site {
    folder: PathBuf,
    requests: Mutex<Vec<String>>,
    /// Whatever follows this text in a page waits until it is taken away.
    stall_after: Mutex<Option<&'static str>>,
    stall_ends: Condvar,
}

impl Server {
    pub fn start(folder: &Path) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let site = Arc::new(Site { folder: folder.to_owned(), ..Site::default() });
        let (address, weak) = (listener.local_addr().unwrap(), Arc::downgrade(&site));
        thread::spawn(move || {
            for connection in listener.incoming().flatten().take_while(|_| weak.strong_count() > 0) {
                let site = weak.clone();
                // A browser may hang up early.
                thread::spawn(move || answer(connection, &site).ok());
            }
        });
        Self { address, site }
    }

    pub fn address(&self, path: &str) -> String {
        format!("http://{}/{path}", self.address)
    }

    /// The paths asked for so far, such as `/game.html`.
    pub fn requests(&self) -> Vec<String> {
        self.site.requests.lock().unwrap().clone()
    }

    /// Sends a page only as far as this text, as a slow line would. With none, it sends the rest.
    pub fn stall_after(&self, text: Option<&'static str>) {
        *self.site.stall_after.lock().unwrap() = text;
        self.site.stall_ends.notify_all();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stall_after(None);
        self.site = Arc::default();
        // Wakes the listener, which then finds the site gone.
        let _ = TcpStream::connect(self.address);
    }
}

fn answer(mut connection: TcpStream, site: &Weak<Site>) -> io::Result<()> {
    let head =
        Vec::from_iter(BufReader::new(&connection).lines().map_while(Result::ok).take_while(|line| !line.is_empty()));
    let (Some(path), Some(site)) = (head.first().and_then(|line| line.split([' ', '?']).nth(1)), site.upgrade()) else {
        return Ok(());
    };
    site.requests.lock().unwrap().push(path.to_owned());
    let mut file = site.folder.join(path.trim_start_matches('/'));
    if file.is_dir() {
        file.push("index.html");
    }
    let headers = format!("Content-Type: {}\r\nCache-Control: no-store\r\nConnection: close\r\n", kind(&file));

    let stall = site.stall_after.lock().unwrap();
    let text = stall.and_then(|_| fs::read_to_string(&file).ok()).unwrap_or_default();
    if let Some((mark, (start, rest))) = stall.and_then(|mark| Some((mark, text.split_once(mark)?))) {
        write!(connection, "HTTP/1.1 200 OK\r\n{headers}\r\n{start}{mark}")?;
        drop(site.stall_ends.wait_while(stall, |mark| mark.is_some()));
        return connection.write_all(rest.as_bytes());
    }
    drop(stall);

    // A file that is compressed ahead of time keeps that work out of a benchmark.
    let packed = fs::read(file.with_added_extension("gz")).or_else(|_| fs::read(&file).map(|bytes| gzip(&bytes)));
    let (status, body) = packed.map_or_else(|_| ("404 Not Found", gzip(&[])), |body| ("200 OK", body));
    let head =
        format!("HTTP/1.1 {status}\r\n{headers}Content-Encoding: gzip\r\nContent-Length: {}\r\n\r\n", body.len());
    connection.write_all(&[head.as_bytes(), &body].concat())
}

fn kind(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json" | "webmanifest") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
