//! One running browser, and the WebDriver session that controls it.

use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use fantoccini::error::{CmdError, NewSessionError};
use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use http::Method;
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::Value;
use tokio::runtime::{self, Runtime};
use url::Url;

use crate::{Engine, repository};

/// Generous, since only a failure ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Driver {
    client: Client,
    runtime: Runtime,
    pub downloads: PathBuf,
    pub keeper: Keeper,
    /// All that the driver and its browser have printed.
    log: PathBuf,
}

/// `keeper.js`, which ends the driver and its browser once its input closes.
pub struct Keeper(pub Child);

impl Drop for Keeper {
    fn drop(&mut self) {
        // Waiting closes the input first.
        let _ = self.0.wait();
    }
}

impl Driver {
    pub fn start(engine: Engine) -> Self {
        let home = tempfile::tempdir().unwrap().keep();
        let downloads = home.join("downloads");
        fs::create_dir(&downloads).unwrap();
        let Value::Object(capabilities) = engine.capabilities(&home, &downloads) else { unreachable!() };

        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap();
        let mut command = Command::new("node");
        command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("keeper.js")).arg(&home);
        command.args(engine.driver()).arg(format!("--port={}", address.port())).env("TMPDIR", &home);
        engine.prepare(&home, &mut command);
        let log = log_file(engine, address.port());
        let output = fs::File::create(&log).unwrap();
        command.stdin(Stdio::piped()).stdout(output.try_clone().unwrap()).stderr(output);
        let mut keeper = Keeper(command.spawn().expect("the browser tests need Node.js"));

        let runtime = runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities);
        let began = Instant::now();
        let client = loop {
            let is_starting = keeper.0.try_wait().unwrap().is_none() && began.elapsed() < PATIENCE;
            match runtime.block_on(builder.connect(&format!("http://{address}"))) {
                Ok(client) => break client,
                Err(NewSessionError::FailedC(_)) if is_starting => thread::sleep(Duration::from_millis(25)),
                Err(error) => {
                    panic!("{engine:?} did not start (`cargo xtask browser` installs it): {error}\n{}", ending(&log))
                }
            }
        };
        Self { client, runtime, downloads, keeper, log }
    }

    /// The last lines of the log, and where the rest is.
    pub fn log_ending(&self) -> String {
        ending(&self.log)
    }

    /// Sends a command to `path` within the session.
    pub fn send(&self, method: Method, path: &str, body: Option<Value>) -> Result<Value, String> {
        let request = Request { method, path: path.to_owned(), body };
        let answer =
            self.runtime.block_on(async { tokio::time::timeout(PATIENCE * 2, self.client.issue_cmd(request)).await });
        answer.map_err(|_| "the browser does not answer".to_owned())?.map_err(|error| match error {
            // WebKit's driver often gives the kind alone, which fantoccini leaves out.
            CmdError::Standard(error) => format!("{}: {}", error.error(), error.message),
            other => other.to_string(),
        })
    }
}

fn log_file(engine: Engine, port: u16) -> PathBuf {
    let folder = repository().join("target/browser-logs");
    fs::create_dir_all(&folder).unwrap();
    folder.join(format!("{engine:?}-{port}.log").to_lowercase())
}

fn ending(log: &Path) -> String {
    const LINES: usize = 30;
    let text = String::from_utf8_lossy(&fs::read(log).unwrap_or_default()).into_owned();
    let lines: Vec<&str> = text.lines().collect();
    format!("The end of {}:\n{}", log.display(), lines[lines.len().saturating_sub(LINES)..].join("\n"))
}

/// Any command, since the tests also need those that only one driver has.
#[derive(Debug)]
struct Request {
    method: Method,
    path: String,
    body: Option<Value>,
}

impl WebDriverCompatibleCommand for Request {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, url::ParseError> {
        base.join(&format!("session/{}/{}", session.unwrap_or_default(), self.path))
    }

    fn method_and_body(&self, _: &Url) -> (Method, Option<String>) {
        (self.method.clone(), self.body.as_ref().map(Value::to_string))
    }
}
