//! The licence notices that must travel with a wasm module: the MIT text once, with every holder, then any others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::shell::root;

/// The standard library and its allocator are in every module, though cargo does not list them.
const ALWAYS_INSIDE: [(&str, &str); 2] =
    [("Rust", "Copyright (c) The Rust Project Contributors"), ("dlmalloc", "Copyright (c) 2014 Alex Crichton")];

/// Built for the target, yet called only by `wasm-bindgen`'s macros, so none of its code is linked.
const NEVER_INSIDE: &str = "unicode-ident";

/// Texts, each with the crates that it covers.
type Covered = BTreeMap<String, BTreeSet<String>>;

pub fn of(crates: &BTreeSet<PathBuf>) -> Result<String> {
    let (mut holders, mut others) = (Covered::new(), Covered::new());
    let cover = |texts: &mut Covered, text: String, name: &str| texts.entry(text).or_default().insert(name.to_owned());
    for (name, holder) in ALWAYS_INSIDE {
        cover(&mut holders, holder.to_owned(), name);
    }
    for folder in crates {
        let manifest = fs::read_to_string(folder.join("Cargo.toml"))?;
        let field = |key| field(&manifest, key).with_context(|| format!("{} states no {key}", folder.display()));
        let (name, licence) = (field("name")?, field("license")?);
        if name == NEVER_INSIDE {
            continue;
        }
        // Fonts keep a licence of their own, which their crate's manifest does not state.
        if let Ok(text) = fs::read_to_string(folder.join("fonts/OFL.txt")) {
            cover(&mut others, one_line(&text), &format!("the fonts in {name}"));
        }
        let files = licence_files(folder)?;
        if offers_mit(licence) {
            let mit = files.iter().find(|text| text.contains("Permission is hereby granted"));
            let holder = mit.and_then(|text| copyright(text)).unwrap_or_else(|| "Copyright (c) their authors".into());
            cover(&mut holders, holder, name);
        } else {
            ensure!(!files.is_empty(), "{name} is under {licence}, and ships no licence text to pass on");
            for text in files {
                cover(&mut others, one_line(&text), name);
            }
        }
    }

    let own = fs::read_to_string(root().join("LICENSE"))?;
    let terms = own.find("Permission is hereby granted").context("LICENSE is not the MIT licence")?;
    let holder = copyright(&own).context("LICENSE names no holder")?;
    Ok(format!("MIT License\nMemory Match: {holder}\n{}{}\n{}", list(holders), one_line(&own[terms..]), list(others)))
}

fn list(texts: Covered) -> String {
    texts.into_iter().map(|(text, names)| format!("{}: {text}\n", Vec::from_iter(names).join(", "))).collect()
}

/// A string from a manifest, which the registry has put in one regular form.
fn field<'a>(manifest: &'a str, key: &str) -> Option<&'a str> {
    manifest.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = \"")?.strip_suffix('"'))
}

/// Whether keeping to the MIT licence is enough for this SPDX expression.
fn offers_mit(licence: &str) -> bool {
    !licence.contains(" AND ") && licence.split([' ', '/', '(', ')']).any(|word| word == "MIT")
}

fn licence_files(folder: &Path) -> Result<Vec<String>> {
    let paths: BTreeSet<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    let is_licence = |path: &&PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        path.is_file() && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    paths.iter().filter(is_licence).map(|path| Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned())).collect()
}

/// Everything from the first "Copyright" to the start of the MIT terms.
fn copyright(text: &str) -> Option<String> {
    let head = text.split("Permission is hereby granted").next()?;
    Some(one_line(&head[head.find("Copyright")?..]))
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mit_text_stands_once_with_each_holder_and_other_licences_stand_whole() {
        let folder = tempfile::tempdir().unwrap();
        let mit = "MIT\n\nCopyright 2020 Ada\n  and Bo\n\nPermission is hereby granted, and so on";
        let crates = [
            ("one", "MIT OR Apache-2.0", mit),
            ("two", "Unlicense/MIT", mit),
            ("three", "(MIT OR Apache-2.0) AND BSD-3-Clause", "Redistribution and\nuse"),
        ];
        let folders = crates.map(|(name, licence, text)| {
            let path = folder.path().join(name);
            fs::create_dir(&path).unwrap();
            fs::write(path.join("Cargo.toml"), format!("name = \"{name}\"\nlicense = \"{licence}\"\n")).unwrap();
            fs::write(path.join("LICENSE"), text).unwrap();
            path
        });

        let notices = of(&folders.into()).unwrap();

        assert!(notices.contains("\none, two: Copyright 2020 Ada and Bo\n"), "{notices}");
        assert_eq!(notices.matches("Permission is hereby granted").count(), 1);
        assert!(notices.ends_with("\nthree: Redistribution and use\n"), "{notices}");
    }
}
