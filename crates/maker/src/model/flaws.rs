//! Rows that pupils would not get as they were meant: a formula that does not parse, far too long a face, or a sound
//! that some devices cannot play.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use memory_match_author::concern::Cause;

use super::Model;
use crate::draft::{Draft, Row};

#[derive(Default)]
pub(crate) struct Flaws {
    pub by_row: BTreeMap<usize, Vec<Cause>>,
    /// By the address of a row, which is held so that no other can take it. Only a changed row is parsed again.
    known: HashMap<*const Row, (Rc<Row>, Vec<Cause>)>,
}

impl Flaws {
    pub fn follow(&mut self, draft: &Draft) {
        let mut earlier = std::mem::take(self).known;
        let causes = |row: &Row| {
            let silent = Cause::of_sounds(std::slice::from_ref(&row.set), |name| Some(&draft.media.get(name)?.mime));
            Vec::from_iter(Cause::of_set(&row.set).into_iter().chain(silent))
        };
        for (place, row) in draft.rows.iter().enumerate() {
            let known = earlier.remove(&Rc::as_ptr(row)).unwrap_or_else(|| (row.clone(), causes(row)));
            self.by_row.extend((!known.1.is_empty()).then(|| (place, known.1.clone())));
            self.known.insert(Rc::as_ptr(row), known);
        }
    }

    pub fn has(&self, is_such: fn(&Cause) -> bool) -> bool {
        self.by_row.values().flatten().any(is_such)
    }
}

impl Model {
    /// Those that are left out of the game, and those with a flaw.
    pub(crate) fn rows_to_mend(&self) -> BTreeSet<usize> {
        self.verdict.faults.keys().chain(self.flaws.by_row.keys()).copied().collect()
    }
}
