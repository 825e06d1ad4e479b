//! Rows with a text that cannot be shown as it was meant: a formula that does not parse, or far too long a face.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use memory_match_author::concern::Cause;

use super::Model;
use crate::draft::Row;

#[derive(Default)]
pub(crate) struct Flaws {
    pub by_row: BTreeMap<usize, Vec<Cause>>,
    /// By the address of a row, which is held so that no other can take it. Only a changed row is parsed again.
    known: HashMap<*const Row, (Rc<Row>, Vec<Cause>)>,
}

impl Flaws {
    pub fn follow(&mut self, rows: &[Rc<Row>]) {
        let mut earlier = std::mem::take(self).known;
        for (place, row) in rows.iter().enumerate() {
            let known = earlier.remove(&Rc::as_ptr(row)).unwrap_or_else(|| (row.clone(), Cause::of_set(&row.set)));
            self.by_row.extend((!known.1.is_empty()).then(|| (place, known.1.clone())));
            self.known.insert(Rc::as_ptr(row), known);
        }
    }
}

impl Model {
    /// Those that are left out of the game, and those with a flaw.
    pub(crate) fn rows_to_mend(&self) -> BTreeSet<usize> {
        self.verdict.faults.keys().chain(self.flaws.by_row.keys()).copied().collect()
    }
}
