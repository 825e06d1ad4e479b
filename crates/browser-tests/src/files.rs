//! Files on their way into and out of the browser.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};
use url::Url;

use crate::{Engine, Page, Server};

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the crate lies in the repository")
}

/// A file that version 1 made.
pub fn released(name: &str) -> String {
    fs::read_to_string(repository().join("tests/fixtures/version-1").join(name)).unwrap()
}

/// The `memory-match` command, built from today's sources.
pub fn program() -> Command {
    static PATH: LazyLock<String> = LazyLock::new(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]).current_dir(repository());
        // The benchmark is built optimised, and wants the command that users get.
        cargo.args((!cfg!(debug_assertions)).then_some("--release"));
        let output = cargo.stderr(Stdio::inherit()).output().unwrap();
        let mut messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
        messages.find_map(|message| Some(message["executable"].as_str()?.to_owned())).expect("the command builds")
    });
    let mut command = Command::new(&*PATH);
    command.env("BROWSER", "none");
    command
}

/// As a web server would compress them.
pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

impl Page {
    /// The test's own folder, in which the command runs.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file in the test's folder.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// Runs `memory-match` in the test's folder, and returns its standard output.
    #[track_caller]
    pub fn command(&self, arguments: &[&str]) -> String {
        let output = program().args(arguments).current_dir(self.folder()).output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs `memory-match build ARGUMENTS -o game.html`.
    #[track_caller]
    pub fn build(&self, arguments: &[&str]) -> PathBuf {
        // Half of the tests want the default game.
        static DEFAULT_GAME: LazyLock<Vec<u8>> =
            LazyLock::new(|| program().args(["build", "-o", "-"]).stderr(Stdio::inherit()).output().unwrap().stdout);
        if arguments.is_empty() {
            return self.write("game.html", &*DEFAULT_GAME);
        }
        self.command(&[&["build", "-o", "game.html"], arguments].concat());
        self.folder().join("game.html")
    }

    /// Puts `script` ahead of all else in an HTML file, where its content security policy does not apply yet.
    pub fn prepend_script(&self, file: &Path, script: &str) {
        let html = fs::read_to_string(file).unwrap();
        let charset = html.find("<meta charset").expect("the page declares its encoding");
        let (before, after) = html.split_at(charset + html[charset..].find('>').unwrap() + 1);
        fs::write(file, format!("{before}<script>{script}</script>{after}")).unwrap();
    }

    /// Makes an HTML file in the test's folder record its errors in `window.probe`.
    pub fn add_probe(&self, file: &Path) {
        const PROBE: &str = include_str!("../page/probe.js");
        assert!(file.starts_with(self.folder()), "copy {} to the test's folder first", file.display());
        if !fs::read_to_string(file).unwrap().contains(PROBE) {
            self.prepend_script(file, PROBE);
        }
    }

    /// The `file:` address of a file.
    pub fn address(&self, file: &Path) -> String {
        Url::from_file_path(file).unwrap().into()
    }

    /// Opens an HTML file as a double click would, with the probe added and `keys` as the fragment.
    pub fn open(&self, file: &Path, keys: &str) {
        self.add_probe(file);
        self.goto(format!("{}#{keys}", self.address(file)).trim_end_matches('#'));
    }

    /// Serves the test's folder on the loopback address.
    pub fn serve(&self) -> Server {
        Server::start(self.folder())
    }

    /// A square JPEG of one CSS colour, with a grain that gives it a photo's weight.
    pub fn picture(&self, colour: &str, size: u32) -> Vec<u8> {
        decode_data_address(&self.call::<String>(
            "const [colour, size] = arguments;
            const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
            const pen = Object.assign(canvas.getContext('2d'), { fillStyle: colour });
            pen.fillRect(0, 0, size, size);
            for (let speck = 0; speck < size * 8; speck++) {
                pen.fillStyle = `hsl(${speck * 47} 60% 50% / 0.3)`;
                pen.fillRect((speck * speck) % 1009 / 1009 * size, (speck * 613) % 997 / 997 * size, 9, 9);
            }
            return canvas.toDataURL('image/jpeg');",
            &[json!(colour), json!(size)],
        ))
    }

    /// Chooses files in a file input.
    pub fn choose_files(&self, selector: &str, files: &[impl AsRef<Path>]) {
        let paths: Vec<_> = files.iter().map(|file| file.as_ref().to_str().unwrap()).collect();
        self.post(&format!("element/{}/value", self.element_id(selector)), json!({ "text": paths.join("\n") }));
    }

    /// Waits for the download that the page has begun, and moves it to the test's folder.
    pub fn download(&self) -> PathBuf {
        let (name, bytes) = self.wait("a download", || match Engine::current() {
            Engine::WebKit => self.caught_download(),
            _ => self.saved_download(),
        });
        self.write(&format!("downloads/{name}"), bytes)
    }

    fn saved_download(&self) -> Option<(String, Vec<u8>)> {
        let files: Vec<_> = fs::read_dir(&self.driver().downloads).unwrap().flatten().collect();
        let [file] = &files[..] else { return None };
        let name = file.file_name().into_string().unwrap();
        let is_partial = name.starts_with('.') || name.ends_with(".crdownload") || name.ends_with(".part");
        let bytes = fs::read(file.path()).ok().filter(|bytes| !is_partial && !bytes.is_empty())?;
        fs::remove_file(file.path()).unwrap();
        Some((name, bytes))
    }

    fn caught_download(&self) -> Option<(String, Vec<u8>)> {
        let (name, address) = self.call::<Option<(String, String)>>(
            "const { download } = probe;
            if (!download) return null;
            delete probe.download;
            const reader = new FileReader();
            await new Promise((done) => Object.assign(reader, { onload: done }).readAsDataURL(download.blob));
            return [download.name, reader.result];",
            &[],
        )?;
        Some((name, decode_data_address(&address)))
    }
}

pub(crate) fn decode_data_address(address: &str) -> Vec<u8> {
    BASE64_STANDARD.decode(address.rsplit(',').next().unwrap_or_default()).unwrap()
}
