//! A static web server on the loopback address.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use tiny_http::{Header, Response};

use crate::gzip;

/// Serves a folder, gzipped, until it is dropped.
pub struct Server {
    listener: Arc<tiny_http::Server>,
    requests: Arc<Mutex<Vec<String>>>,
}

impl Server {
    pub fn start(folder: &Path) -> Self {
        let listener = Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap());
        let server = Self { listener: listener.clone(), requests: Arc::default() };
        let (folder, requests) = (folder.to_owned(), server.requests.clone());
        thread::spawn(move || {
            for request in listener.incoming_requests() {
                let path = request.url().split('?').next().unwrap_or_default().to_owned();
                let mut file = folder.join(path.trim_start_matches('/'));
                if file.is_dir() {
                    file.push("index.html");
                }
                requests.lock().unwrap().push(path);
                // A browser may hang up early.
                let _ = request.respond(response(&file));
            }
        });
        server
    }

    pub fn address(&self, path: &str) -> String {
        format!("http://{}/{path}", self.listener.server_addr())
    }

    /// The paths asked for so far, such as `/game.html`.
    pub fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.listener.unblock();
    }
}

fn response(file: &Path) -> Response<std::io::Cursor<Vec<u8>>> {
    let header = |name: &str, value: &str| Header::from_bytes(name, value).unwrap();
    // A file that is compressed ahead of time keeps that work out of a benchmark.
    let packed = fs::read(file.with_added_extension("gz")).or_else(|_| fs::read(file).map(|bytes| gzip(&bytes)));
    let Ok(packed) = packed else { return Response::from_data([]).with_status_code(404) };
    let kind = match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json" | "webmanifest") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    Response::from_data(packed)
        .with_header(header("Content-Type", kind))
        .with_header(header("Content-Encoding", "gzip"))
        .with_header(header("Cache-Control", "no-store"))
}
