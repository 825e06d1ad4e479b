//! Runs other programs.

use std::env;
use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The repository's root.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the repository")
}

/// Cargo's output folder.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// `program` with the space-separated `arguments`, set to work in the repository's root.
pub fn command(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(root());
    // These describe xtask's own package. Build scripts that watch them would run again at every turn.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

pub fn cargo(arguments: &str) -> Command {
    command("cargo", arguments)
}

/// Where `program` is on the `PATH`.
pub fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| endings.iter().map(move |ending| folder.join(format!("{program}{ending}"))))
        .find(|path| path.is_file())
}

pub trait Run {
    /// Shows the program's output, and fails if it does.
    fn run(&mut self) -> Result<()>;
    /// Returns the program's standard output.
    fn read(&mut self) -> Result<String>;
    /// Passes `input` through a program that reads all of it before it writes.
    fn filter(&mut self, input: &str) -> Result<String>;
    /// Puts `folder` first on the program's `PATH`.
    fn prefer(&mut self, folder: &Path) -> &mut Self;
    /// The command as a user would type it.
    fn typed(&self) -> String;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start `{}`", self.typed()))?;
        ensure!(status.success(), "`{}` failed", self.typed());
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        self.filter("")
    }

    fn filter(&mut self, input: &str) -> Result<String> {
        let child = self.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot start `{}`", self.typed()))?;
        child.stdin.take().context("no pipe")?.write_all(input.as_bytes())?;
        let output = child.wait_with_output()?;
        ensure!(output.status.success(), "`{}` failed", self.typed());
        Ok(String::from_utf8(output.stdout)?)
    }

    fn prefer(&mut self, folder: &Path) -> &mut Self {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [folder.to_owned()].into_iter().chain(env::split_paths(&path));
        self.env("PATH", env::join_paths(folders).unwrap_or_else(|_| path.clone()))
    }

    fn typed(&self) -> String {
        let words = [self.get_program()].into_iter().chain(self.get_args());
        words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
    }
}
