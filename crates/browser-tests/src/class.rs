//! A class server on loopback, and a way to it for each device.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::sync::{Arc, Mutex, Weak};
use std::thread;

use serde_json::Value;

use crate::{Page, program};

const SCRIPTS: &str = concat!(include_str!("../page/insecure.js"), include_str!("../page/probe.js"));

/// It is killed when it is dropped.
pub struct ClassServer {
    process: Child,
    /// Its first line.
    pub links: Value,
}

/// One device's network. Its port gives the device a storage of its own. Every page that passes gets the probe, and loses
/// what a browser gives only to secure addresses.
pub struct Network {
    address: SocketAddr,
    wires: Arc<Mutex<Wires>>,
}

#[derive(Default)]
struct Wires {
    is_down: bool,
    open: Vec<TcpStream>,
    requests: Vec<String>,
}

impl Page {
    /// Runs `memory-match serve ARGUMENTS` in the test's folder.
    pub fn serve_class(&self, arguments: &[&str]) -> ClassServer {
        let mut serve = program();
        serve.args(["serve", "--json", "--data", "data", "--listen", "127.0.0.1:0"]).args(arguments);
        let mut process =
            serve.current_dir(self.folder()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().expect("the server starts");
        ClassServer { process, links: line.unwrap().parse().unwrap() }
    }
}

impl ClassServer {
    pub fn link(&self, name: &str) -> &str {
        self.links[name].as_str().unwrap()
    }

    pub fn network(&self) -> Network {
        let server: SocketAddr = self.link("url").trim_start_matches("http://").trim_end_matches('/').parse().unwrap();
        let (listener, wires) = (TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap(), Arc::<Mutex<Wires>>::default());
        let (address, weak) = (listener.local_addr().unwrap(), Arc::downgrade(&wires));
        thread::spawn(move || {
            for browser in listener.incoming().flatten().take_while(|_| weak.strong_count() > 0) {
                let wires = weak.clone();
                // Either end may hang up early.
                thread::spawn(move || carry(browser, server, &wires).ok());
            }
        });
        Network { address, wires }
    }
}

impl Drop for ClassServer {
    fn drop(&mut self) {
        drop(self.process.kill().and_then(|()| self.process.wait()));
    }
}

impl Network {
    /// One of the server's links, by way of this network.
    pub fn to(&self, link: &str) -> String {
        format!("http://{}/{}", self.address, link.splitn(4, '/').nth(3).unwrap_or_default())
    }

    pub fn set_down(&self, is_down: bool) {
        let mut wires = self.wires.lock().unwrap();
        wires.is_down = is_down;
        wires.open.drain(..).for_each(|wire| drop(wire.shutdown(Shutdown::Both)));
    }

    /// The head of each request so far.
    pub fn requests(&self) -> Vec<String> {
        self.wires.lock().unwrap().requests.clone()
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        self.wires = Arc::default();
        // It wakes the listener, which then ends.
        drop(TcpStream::connect(self.address));
    }
}

/// One request and its answer, or one socket.
fn carry(mut browser: TcpStream, server: SocketAddr, wires: &Weak<Mutex<Wires>>) -> io::Result<()> {
    let (mut from_browser, mut head) = (BufReader::new(browser.try_clone()?), String::new());
    while !head.ends_with("\r\n\r\n") {
        if from_browser.read_line(&mut head)? == 0 {
            return Ok(());
        }
    }
    match wires.upgrade().as_ref().map(|wires| wires.lock().unwrap()) {
        Some(mut wires) if !wires.is_down => {
            wires.open.push(browser.try_clone()?);
            wires.requests.push(head.clone());
        }
        _ => return Ok(()),
    }
    let (is_socket, mut server) = (head.to_lowercase().contains("upgrade: websocket"), TcpStream::connect(server)?);
    let is_kept = |line: &&str| {
        is_socket || !["accept-encoding:", "connection:"].iter().any(|it| line.to_lowercase().starts_with(it))
    };
    let head = Vec::from_iter(head.trim_end().lines().filter(is_kept)).join("\r\n");
    server.write_all(format!("{head}{}\r\n\r\n", if is_socket { "" } else { "\r\nConnection: close" }).as_bytes())?;
    let mut to_server = server.try_clone()?;
    thread::spawn(move || {
        drop(io::copy(&mut from_browser, &mut to_server));
        to_server.shutdown(Shutdown::Both)
    });
    if is_socket {
        [&browser, &server].iter().try_for_each(|wire| wire.set_nodelay(true))?;
        drop(io::copy(&mut server, &mut browser));
    } else {
        let mut answer = Vec::new();
        server.read_to_end(&mut answer)?;
        browser.write_all(&with_scripts(answer))?;
    }
    browser.shutdown(Shutdown::Both)
}

fn with_scripts(answer: Vec<u8>) -> Vec<u8> {
    const CHARSET: &str = r#"<meta charset="utf-8">"#;
    let Some((head, page)) = str::from_utf8(&answer).ok().and_then(|it| it.split_once("\r\n\r\n")) else {
        return answer;
    };
    // The front page forbids scripts by a header, and has none to watch.
    if !page.contains(CHARSET) || head.contains("default-src") {
        return answer;
    }
    let with = page.replacen(CHARSET, &format!("{CHARSET}<script>{SCRIPTS}</script>"), 1);
    let head = head.replace(&format!("content-length: {}", page.len()), &format!("content-length: {}", with.len()));
    format!("{head}\r\n\r\n{with}").into_bytes()
}
