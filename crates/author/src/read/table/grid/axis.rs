//! The heights of a sheet's rows, or the widths of its columns.

/// How many rows or columns are searched for the one that holds a picture.
const FARTHEST: u32 = 100;

/// Sizes are in points.
#[derive(Default)]
pub struct Axis {
    /// Of those that have no size of their own.
    pub usual: f64,
    /// In order, with no overlap.
    runs: Vec<Run>,
}

struct Run {
    first: u32,
    last: u32,
    size: Option<f64>,
    is_hidden: bool,
}

impl Axis {
    /// Files list these in order. One that is out of order is passed over.
    pub fn set(&mut self, first: u32, last: u32, size: Option<f64>, is_hidden: bool) {
        let is_next = first <= last && self.runs.last().is_none_or(|run| run.last < first);
        if is_next && (size.is_some() || is_hidden) {
            self.runs.push(Run { first, last, size, is_hidden: is_hidden || size == Some(0.0) });
        }
    }

    fn run(&self, index: u32) -> Option<&Run> {
        self.runs.get(self.runs.partition_point(|run| run.last < index)).filter(|run| run.first <= index)
    }

    pub fn is_hidden(&self, index: u32) -> bool {
        self.run(index).is_some_and(|run| run.is_hidden)
    }

    fn size(&self, index: u32) -> f64 {
        self.run(index).map_or(self.usual, |run| if run.is_hidden { 0.0 } else { run.size.unwrap_or(self.usual) })
    }

    /// The first of those that hold most of what reaches from one place to another. A place is a row or column, and
    /// how far beyond its start.
    pub fn holding_most(&self, from: (u32, f64), to: (u32, f64)) -> u32 {
        let most = self.shares(from, to).reduce(|best, next| if next.1 > best.1 + 0.01 { next } else { best });
        most.filter(|(_, share)| *share > 0.0).map_or(from.0, |(index, _)| index)
    }

    /// The first that is half covered, since a picture may be wider than the column that it was put in.
    pub fn holding_start(&self, from: (u32, f64), to: (u32, f64)) -> u32 {
        let covered = self.shares(from, to).find(|(index, share)| *share > 0.0 && share * 2.0 >= self.size(*index));
        covered.map_or_else(|| self.holding_most(from, to), |(index, _)| index)
    }

    fn shares(&self, from: (u32, f64), to: (u32, f64)) -> impl Iterator<Item = (u32, f64)> {
        let (start, end) = (self.settled(from), self.settled(to));
        (start.0..=end.0.min(start.0.saturating_add(FARTHEST))).map(move |index| {
            let (lead, trail) =
                (if index == start.0 { start.1 } else { 0.0 }, if index == end.0 { end.1 } else { self.size(index) });
            (index, trail - lead)
        })
    }

    /// The same place, from the start of the row or column that it lies in.
    fn settled(&self, (mut index, mut beyond): (u32, f64)) -> (u32, f64) {
        // A picture that is tied to the page counts from the first row.
        for _ in 0..20 * FARTHEST {
            if beyond < self.size(index) || beyond <= 0.0 {
                break;
            }
            (index, beyond) = (index.saturating_add(1), beyond - self.size(index));
        }
        (index, beyond)
    }
}
