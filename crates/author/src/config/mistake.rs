//! What is wrong with a configuration, and where.

use std::fmt;

use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Such as `themes[dusk].dark.accent`. Empty for the file as a whole.
    pub path: String,
    pub message: String,
}

/// Everything that was found wrong, one on each line. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistakes(pub Vec<Mistake>);

impl Mistake {
    pub(crate) fn new(path: impl Into<String>, message: impl Into<String>) -> Self {
        Self { path: path.into(), message: message.into() }
    }
}

impl Mistakes {
    pub(super) fn check(found: Vec<Mistake>) -> Result<(), Self> {
        if found.is_empty() { Ok(()) } else { Err(Self(found)) }
    }
}

impl From<Mistake> for Mistakes {
    fn from(mistake: Mistake) -> Self {
        Self(vec![mistake])
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.path.is_empty() { "" } else { ": " };
        write!(formatter, "{}{separator}{}", self.path, self.message)
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.iter().map(Mistake::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Mistakes {}

/// An item is easier to find by its id or name than by its place, where it has one.
pub(super) fn item_path(list: &str, index: usize, item: &Value) -> String {
    match item["id"].as_str().or(item["name"].as_str()) {
        Some(id) => format!("{list}[{id}]"),
        None => format!("{list}[{index}]"),
    }
}

/// Says that `given` is not a `kind` that exists, and names the nearest that does.
pub(super) fn unknown(kind: &str, given: &str, valid: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const FEW: usize = 12;
    let valid: Vec<String> = valid.into_iter().map(|name| name.as_ref().to_owned()).collect();
    let likeness = |name: &String| strsim::normalized_damerau_levenshtein(&given.to_lowercase(), &name.to_lowercase());
    match valid.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) >= 0.5 => format!("unknown {kind} `{given}`; did you mean `{nearest}`?"),
        Some(nearest) if valid.len() > FEW => format!("unknown {kind} `{given}`; the nearest is `{nearest}`"),
        _ => format!("unknown {kind} `{given}`; choose from {}", valid.join(", ")),
    }
}
