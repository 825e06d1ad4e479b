//! All that is said about a deck beside its cards.

use std::fmt;

use memory_match_author::concern::{Cause, Concern, Way};
use memory_match_author::problem::{Fault, Problem};
use memory_match_author::read::Examined;
use serde_json::{Value, json};

use super::arguments::flags_for;

pub struct Remark {
    pub line: Option<usize>,
    pub message: String,
    pub is_fatal: bool,
    /// Its `kind`, and for a close choice its `ways`.
    pub facts: Value,
}

/// Warnings by their line, with those about the whole file last, where they are seen. Then the errors, likewise.
pub fn remarks(Examined { reading, concerns, .. }: &Examined) -> Vec<Remark> {
    let mut remarks = Vec::from_iter(reading.problems.iter().map(of_problem).chain(concerns.iter().map(of_concern)));
    remarks.sort_by_key(|remark| (remark.is_fatal, remark.line.unwrap_or(usize::MAX)));
    remarks
}

fn of_problem(Problem { line, fault }: &Problem) -> Remark {
    let is_one_piece = matches!(fault, Fault::TooFewPairs { found: 1 });
    let advice = if is_one_piece { ", or name your own separators with --separator and --row-separator" } else { "" };
    let facts = json!({ "kind": json!(fault)["kind"] });
    Remark { line: *line, message: format!("{fault}{advice}"), is_fatal: fault.is_fatal(), facts }
}

fn of_concern(Concern { line, cause }: &Concern) -> Remark {
    let (mut message, mut facts) = (cause.to_string(), json!({ "kind": json!(cause)["kind"] }));
    if let Cause::CloseChoice { ways } = cause {
        let with_flags = |way: &Way| format!("{way} ({})", flags_for(way, ways));
        let described = Vec::from_iter(ways.iter().map(with_flags)).join("; it may also be ");
        message = format!("it is not clear how to read this: took {described}");
        let entry = |way: &Way| json!({ "flags": flags_for(way, ways), "samples": way.samples });
        facts["ways"] = ways.iter().map(entry).collect();
    }
    Remark { line: *line, message, is_fatal: cause.is_fatal(), facts }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}
