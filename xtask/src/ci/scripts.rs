//! Lints and type-checks the hand-written JavaScript.

use anyhow::{Result, ensure};

use crate::setup::node::node;
use crate::shell::{Run, command};

pub fn check() -> Result<()> {
    node("node_modules/eslint/bin/eslint.js --max-warnings 0")?.run()?;

    // Pages, workers and Node.js have different globals, so each kind of script has its own `tsconfig.json`.
    let files = command("git", "ls-files --cached --others --exclude-standard").read()?;
    let mut checked = String::new();
    for project in files.lines().filter(|file| file.ends_with("tsconfig.json")) {
        let tsc = || node(&format!("node_modules/typescript/bin/tsc --project {project}"));
        tsc()?.run()?;
        checked += &tsc()?.arg("--listFilesOnly").read()?;
    }
    for script in files.lines().filter(|file| file.ends_with(".js") && !file.starts_with("dist/")) {
        ensure!(checked.lines().any(|path| path.ends_with(script)), "no tsconfig.json covers {script}");
    }
    Ok(())
}
