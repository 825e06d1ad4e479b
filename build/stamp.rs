//! Tells whether `dist/` still matches its sources. The build script and `xtask` share this file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Something built into `dist/` from a wasm crate.
pub struct Product {
    pub name: &'static str,
    pub package: &'static str,
    /// Files and folders, from the repository's root.
    sources: &'static [&'static str],
    /// Files, from `dist/`.
    pub outputs: &'static [&'static str],
}

pub const PLAYER: Product = Product {
    name: "player",
    package: "memory-match-player",
    sources: &["crates/player"],
    outputs: &[
        "parts/player.wasm.gz",
        "parts/player.js",
        "parts/player.css",
        "parts/arcade.wasm.gz",
        "parts/arcade.js",
        "parts/arcade.css",
        "parts/lesson.wasm.gz",
        "parts/lesson.js",
        "parts/lesson.css",
        "parts/class.wasm.gz",
        "parts/class.js",
        "parts/class.css",
        "parts/notices.txt",
    ],
};

pub const MAKER: Product = Product {
    name: "maker",
    package: "memory-match-maker",
    sources: &["crates/author", "crates/maker", "crates/player/src/tone.rs", "crates/unpack", "examples/decks"],
    outputs: &["maker.html"],
};

const SHARED_SOURCES: &[&str] =
    &["crates/deck", "crates/engine", "crates/game", "crates/learning", "xtask/src/dist", "package.json", "LICENSE"];

/// Folders of a crate that never reach its wasm.
const NOT_SOURCES: &[&str] = &["tests", "benches", "examples", "target"];

impl Product {
    /// The file that starts with the hash that held when the product was built.
    pub fn stamp(&self, dist: &Path) -> PathBuf {
        dist.join("parts").join(self.name).with_extension("stamp")
    }

    pub fn is_fresh(&self, root: &Path, dist: &Path) -> bool {
        let stamp = fs::read_to_string(self.stamp(dist)).unwrap_or_default();
        self.hash(root, dist).is_ok_and(|hash| stamp.starts_with(&hash))
    }

    /// Every source file, as a path from `root` that is spelt alike on all systems.
    pub fn source_files(&self, root: &Path) -> BTreeSet<String> {
        let mut files = BTreeSet::new();
        for source in self.sources.iter().chain(SHARED_SOURCES) {
            list_files(root, source.to_string(), &mut files);
        }
        files
    }

    /// Covers the outputs as well as the sources, so that a hand edit counts as stale.
    pub fn hash(&self, root: &Path, dist: &Path) -> io::Result<String> {
        let mut hash = Fnv::default();
        for file in self.source_files(root) {
            hash.add(file.as_bytes());
            hash.add(&fs::read(root.join(file))?);
        }
        // What stands above the shared settings concerns the command alone.
        let manifest = fs::read_to_string(root.join("Cargo.toml"))?;
        hash.add(manifest.split("[workspace.package]").last().unwrap_or_default().as_bytes());
        let lock = fs::read_to_string(root.join("Cargo.lock"))?;
        for package in locked_dependencies(&lock, self.package) {
            hash.add(package.as_bytes());
        }
        for output in self.outputs {
            hash.add(&fs::read(dist.join(output))?);
        }
        Ok(format!("{:016x}", hash.0))
    }
}

fn list_files(root: &Path, path: String, files: &mut BTreeSet<String>) {
    if root.join(&path).is_file() {
        files.insert(path);
        return;
    }
    for entry in fs::read_dir(root.join(&path)).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let beside_manifest = entry.path().with_file_name("Cargo.toml").exists();
        if !(name.starts_with('.') || (beside_manifest && NOT_SOURCES.contains(&name.as_str()))) {
            list_files(root, format!("{path}/{name}"), files);
        }
    }
}

/// "name version" of `package` and of all that it depends on, so that other crates' updates leave it fresh.
fn locked_dependencies(lock: &str, package: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut wanted = vec![package];
    while let Some(dependency) = wanted.pop() {
        for entry in lock.split("[[package]]").skip(1) {
            let mut quoted = entry.split('"').skip(1).step_by(2);
            let (name, version) = (quoted.next().unwrap_or_default(), quoted.next().unwrap_or_default());
            let mut words = dependency.split(' ');
            let is_wanted = words.next() == Some(name) && words.next().is_none_or(|wanted| wanted == version);
            if is_wanted && found.insert(format!("{name} {version}")) {
                let list = entry.split_once("dependencies = [").map_or("", |(_, list)| list);
                wanted.extend(list.split('"').skip(1).step_by(2));
            }
        }
    }
    found
}

/// FNV-1a. Unlike the standard library's hasher, it is the same in every release of Rust.
struct Fnv(u64);

impl Default for Fnv {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fnv {
    /// Skips carriage returns, which Git may add on Windows.
    fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes.iter().filter(|&&byte| byte != b'\r').chain(&[0]) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOCK: &str = r#"
        [[package]]
        name = "memory-match-player"
        version = "0.1.0"
        dependencies = [ "used 1.0.0" ]
        [[package]]
        name = "used"
        version = "1.0.0"
        [[package]]
        name = "used"
        version = "2.0.0"
    "#;

    /// Whether a freshly stamped player is still fresh once `path` holds `text`.
    fn fresh_after(path: &str, text: &str) -> bool {
        let folder = tempfile::tempdir().unwrap();
        let (root, dist) = (folder.path(), folder.path().join("dist"));
        let write = |path: PathBuf, text: &str| {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        };
        write(root.join("Cargo.lock"), LOCK);
        for source in ["Cargo.toml", "crates/player/Cargo.toml", "crates/player/src/lib.rs"] {
            write(root.join(source), "one\n");
        }
        for output in PLAYER.outputs {
            write(dist.join(output), "built");
        }
        write(PLAYER.stamp(&dist), &PLAYER.hash(root, &dist).unwrap());
        write(root.join(path), text);
        PLAYER.is_fresh(root, &dist)
    }

    #[test]
    fn what_changes_the_player_makes_it_stale() {
        assert!(!fresh_after("crates/player/src/lib.rs", "two\n"));
        assert!(!fresh_after("crates/engine/src/new.rs", ""));
        assert!(!fresh_after("Cargo.lock", &LOCK.replace("1.0.0", "1.0.1")));
        assert!(!fresh_after("dist/parts/player.js", "edited by hand"));
    }

    #[test]
    fn nothing_else_does() {
        assert!(fresh_after("crates/player/src/lib.rs", "one\r\n"));
        assert!(fresh_after("crates/player/tests/new.rs", ""));
        assert!(fresh_after("crates/maker/src/lib.rs", ""));
        assert!(fresh_after("Cargo.lock", &LOCK.replace("2.0.0", "2.0.1")));
    }
}
