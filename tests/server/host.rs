//! A running `memory-match serve`, and requests to it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use memory_match_author::classroom::Given;
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};
use ureq::http::{HeaderMap, Request};

/// Generous, since only a failure ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Host {
    pub folder: TempDir,
    pub process: Child,
    /// Its first line.
    pub links: Value,
    arguments: Vec<String>,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

pub struct Socket(pub WebSocket<TcpStream>);

pub fn command(folder: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_memory-match"));
    command.current_dir(folder).env("BROWSER", "none");
    command
}

fn launch(folder: &TempDir, address: &str, arguments: &[String]) -> (Child, Value) {
    let log = File::options().append(true).create(true).open(folder.path().join("log")).unwrap();
    let mut serve = command(folder);
    serve.args(["serve", "--json", "--verbose", "--data", "data", "--listen", address]).args(arguments);
    let mut process = serve.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    (process, line.parse().unwrap_or_else(|_| panic!("{}", fs::read_to_string(folder.path().join("log")).unwrap())))
}

impl Host {
    /// `list` is written to `words.csv`, which the arguments may name.
    pub fn start(list: &str, arguments: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("words.csv"), list).unwrap();
        Self::in_folder(folder, arguments)
    }

    pub fn in_folder(folder: TempDir, arguments: &str) -> Self {
        let arguments = Vec::from_iter(arguments.split_whitespace().map(str::to_owned));
        let (process, links) = launch(&folder, "127.0.0.1:0", &arguments);
        Self { folder, process, links, arguments }
    }

    /// As `kill -9`.
    pub fn kill(&mut self) {
        drop(self.process.kill());
        self.process.wait().unwrap();
    }

    /// On a new port, since another test may have taken the old one.
    pub fn restart(&mut self, more_arguments: &str) {
        self.kill();
        let arguments =
            [self.arguments.clone(), more_arguments.split_whitespace().map(str::to_owned).collect()].concat();
        (self.process, self.links) = launch(&self.folder, "127.0.0.1:0", &arguments);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn link(&self, name: &str) -> &str {
        self.links[name].as_str().unwrap()
    }

    pub fn address(&self) -> &str {
        self.link("url").trim_start_matches("http://").trim_end_matches('/')
    }

    pub fn server_key(&self) -> &str {
        self.link("maker").split_once("key=").unwrap().1
    }

    /// The one that the command was given.
    pub fn lesson(&self) -> Given {
        let [code, join, teacher] = ["code", "join", "teacher"].map(|name| self.link(name).to_owned());
        Given { key: teacher.split_once("key=").unwrap().1.into(), code, join, teacher }
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let settings = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let agent = settings.timeout_global(Some(PATIENCE)).build().new_agent();
        let request = Request::builder().method(method).uri(format!("http://{}{path}", self.address()));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let reply =
            if body.is_empty() { agent.run(request.body(()).unwrap()) } else { agent.run(request.body(body).unwrap()) };
        let (head, mut body) = reply.unwrap().into_parts();
        Reply { status: head.status.as_u16(), headers: head.headers, bytes: body.read_to_vec().unwrap() }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], b"")
    }

    pub fn with_key(&self, method: &str, path: &str, key: &str, body: &str) -> Reply {
        self.send(method, path, &[("authorization", &format!("Bearer {key}"))], body.as_bytes())
    }

    pub fn try_publishing(&self, deck: Value) -> Reply {
        self.with_key("POST", "/api/lessons", self.server_key(), &upload(deck))
    }

    pub fn publish(&self, deck: Value) -> Given {
        let reply = self.try_publishing(deck);
        assert_eq!(reply.status, 201, "{}", reply.text());
        serde_json::from_slice(&reply.bytes).unwrap()
    }

    pub fn dial(&self, path: &str, origin: Option<&str>) -> Result<Socket, u16> {
        Socket::dial(self.address(), path, origin)
    }

    /// Every byte that it has stored or logged.
    pub fn all_that_it_wrote(&self) -> String {
        let files =
            fs::read_dir(self.path("data")).unwrap().map(|entry| entry.unwrap().path()).chain([self.path("log")]);
        files.map(|file| String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned()).collect()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn upload(deck: Value) -> String {
    json!({ "version": 1, "deck": deck, "config": {} }).to_string()
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The status, and the name of the refusal.
    pub fn refusal(&self) -> String {
        let body: Value = serde_json::from_slice(&self.bytes).unwrap_or_default();
        format!("{} {}", self.status, body["refusal"].as_str().unwrap_or_default())
    }
}

impl Socket {
    /// The status, if the socket is refused.
    pub fn dial(host: &str, path: &str, origin: Option<&str>) -> Result<Socket, u16> {
        let address = format!("ws://{host}{path}").parse().unwrap();
        let request = origin
            .iter()
            .fold(tungstenite::ClientRequestBuilder::new(address), |it, origin| it.with_header("Origin", *origin));
        match tungstenite::client(request, TcpStream::connect(host).unwrap()) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(refusal))) => {
                Err(refusal.status().as_u16())
            }
            Err(other) => panic!("{other}"),
        }
    }

    pub fn say(&mut self, text: &str) {
        drop(self.0.send(Message::text(text)));
    }

    /// Nothing, if no text comes within `wait`. An error, once it has been closed.
    pub fn poll(&mut self, wait: Duration) -> Result<Option<String>, ()> {
        use std::io::ErrorKind::{TimedOut, WouldBlock};
        self.0.get_ref().set_read_timeout(Some(wait)).map_err(drop)?;
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) => return Ok(Some(text.as_str().into())),
                Ok(Message::Ping(_)) => {}
                Err(tungstenite::Error::Io(error)) if matches!(error.kind(), WouldBlock | TimedOut) => return Ok(None),
                _ => return Err(()),
            }
        }
    }

    /// The next message that is no beat and no ticket, or `closed`.
    pub fn hear(&mut self) -> String {
        match self.poll(PATIENCE).map(|text| text.expect("the server says nothing")) {
            Ok(text) if text.starts_with("ticket=") || text.starts_with("beat=") => self.hear(),
            heard => heard.unwrap_or_else(|()| "closed".into()),
        }
    }
}
