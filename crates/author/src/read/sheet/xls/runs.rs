//! Where the strings of an old workbook change their font.

use std::collections::HashMap;

#[derive(Clone, Copy)]
pub struct Run {
    /// In UTF-16's units.
    pub start: usize,
    pub font: u16,
}

const WIDE: usize = 1;
const HAS_READING: usize = 4;
const HAS_RUNS: usize = 8;

/// The table of strings, which goes on from one record into the next.
struct Stream<'a> {
    record: &'a [u8],
    later: &'a [&'a [u8]],
}

/// By the number of each string that has any.
pub fn runs_of_strings(records: &[&[u8]]) -> HashMap<usize, Vec<Run>> {
    let mut stream = Stream { record: &[], later: records };
    let counts = stream.skip(8);
    let strings = std::iter::from_fn(|| counts.and_then(|()| stream.string()));
    strings.enumerate().filter(|(_, runs)| !runs.is_empty()).collect()
}

impl Stream<'_> {
    fn string(&mut self) -> Option<Vec<Run>> {
        let (mut letters, flags) = (self.number(2)?, self.number(1)?);
        let runs = self.number(if flags & HAS_RUNS == 0 { 0 } else { 2 })?;
        let reading = self.number(if flags & HAS_READING == 0 { 0 } else { 4 })?;
        let mut width = 1 + (flags & WIDE);
        loop {
            let here = letters.min(self.record.len() / width);
            (self.record, letters) = (&self.record[here * width..], letters - here);
            if letters == 0 {
                break;
            }
            // Letters that go on in another record say their width again.
            self.record = &[];
            width = 1 + (self.number(1)? & WIDE);
        }
        let runs = (0..runs).map(|_| Some(Run { start: self.number(2)?, font: self.number(2)? as u16 })).collect();
        self.skip(reading).and(runs)
    }

    fn number(&mut self, bytes: usize) -> Option<usize> {
        (0..bytes).try_fold(0, |number, place| Some(number | usize::from(self.take(1)?[0]) << (8 * place)))
    }

    fn skip(&mut self, mut bytes: usize) -> Option<()> {
        while bytes > 0 {
            bytes -= self.take(bytes)?.len();
        }
        Some(())
    }

    /// At least one byte, and at most `most`.
    fn take(&mut self, most: usize) -> Option<&[u8]> {
        while self.record.is_empty() {
            self.record = self.later.split_off_first()?;
        }
        self.record.split_off(..most.min(self.record.len()))
    }
}
