//! One running browser, and the WebDriver session that controls it.

use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use fantoccini::error::NewSessionError;
use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use http::Method;
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::Value;
use tokio::runtime::{self, Runtime};
use url::Url;

use crate::Engine;

/// Generous, since only a failure ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Driver {
    client: Client,
    runtime: Runtime,
    pub downloads: PathBuf,
    pub keeper: Keeper,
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
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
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
                Err(error) => panic!("{engine:?} did not start (`cargo xtask browser` installs it): {error}"),
            }
        };
        Self { client, runtime, downloads, keeper }
    }

    /// Sends a command to `path` within the session.
    pub fn send(&self, method: Method, path: &str, body: Option<Value>) -> Result<Value, String> {
        let request = Request { method, path: path.to_owned(), body };
        let answer =
            self.runtime.block_on(async { tokio::time::timeout(PATIENCE * 2, self.client.issue_cmd(request)).await });
        answer.map_err(|_| "the browser does not answer".to_owned())?.map_err(|error| error.to_string())
    }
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
