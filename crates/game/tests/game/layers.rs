//! Which of the crate's modules may know which.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::strings::{crates, text_under};

/// The first name of every path that starts with `prefix`, as in `crate::view::put` or `crate::{arcade, lesson}`.
fn names_after<'a>(prefix: &str, source: &'a str) -> BTreeSet<&'a str> {
    let name =
        |rest: &'a str| rest.trim_start().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next();
    let listed = |rest: &'a str| rest.strip_prefix('{').and_then(|list| list.split('}').next());
    let items = |rest: &'a str| listed(rest).map_or(vec![rest], |list| list.split(',').collect());
    source.split(prefix).skip(1).flat_map(items).filter_map(name).collect()
}

fn source_of(folder: &Path, module: &str) -> String {
    let path = folder.join(module);
    text_under(&if path.is_dir() { path } else { path.with_extension("rs") })
}

#[test]
fn a_module_uses_only_those_before_it() {
    let folder = crates().join("game/src");
    let root = fs::read_to_string(folder.join("lib.rs")).unwrap();
    let modules = Vec::from_iter(
        root.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')),
    );
    assert!(modules.len() > 20, "{modules:?}");
    for (place, module) in modules.iter().enumerate() {
        let source = source_of(&folder, module);
        let later = Vec::from_iter(
            names_after("crate::", &source).into_iter().filter(|used| !modules[..=place].contains(used)),
        );
        assert_eq!(later, [""; 0], "{module}");
    }
    assert!(!names_after("crate::", &source_of(&folder, "lesson")).contains("arcade"));
}

#[test]
fn no_activity_knows_another() {
    let (folder, activities) = (crates().join("game/src/activity"), ["analysis", "board", "pages", "question"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), activities.len() + 1);
    for activity in activities {
        let source = source_of(&folder, activity);
        let used = &names_after("activity::", &source) | &names_after("super::", &source);
        assert!(used.contains("Activity"), "{activity}");
        assert_eq!(activities.iter().find(|other| **other != activity && used.contains(**other)), None, "{activity}");
    }
}
