//! Each format, in a stand-in for its destination.

mod embedding;
mod paper;
mod portals;
mod scorm;
mod site;
mod web_app;

use std::fs::File;
use std::path::PathBuf;

use harness::Page;

/// Builds a zip and unpacks it into `folder`. Gives its `index.html`, which has the probe.
fn unpack(page: &Page, format: &str, arguments: &[&str], folder: &str) -> PathBuf {
    page.command(&[&["build", "-o", "game.zip", "--format", format], arguments].concat());
    let mut archive = zip::ZipArchive::new(File::open(page.folder().join("game.zip")).unwrap()).unwrap();
    let folder = page.folder().join(folder);
    std::fs::create_dir_all(&folder).unwrap();
    archive.extract(&folder).unwrap();
    page.add_probe(&folder.join("index.html"));
    folder.join("index.html")
}

/// The requests that a server has had, less the one that browsers make by themselves.
fn requests(server: &harness::Server) -> Vec<String> {
    server.requests().into_iter().filter(|path| path != "/favicon.ico").collect()
}
