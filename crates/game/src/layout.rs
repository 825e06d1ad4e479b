//! Where the cards go, in CSS pixels.

/// The margin around the board.
const PADDING: u32 = 8;
/// A card and its gap of this size are easy to see and to tap.
const COMFORTABLE_CELL: u32 = 72;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// The room for the board.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub width: u32,
    pub height: u32,
    /// The most that a card and its gap may take.
    pub largest_cell: u32,
}

impl Area {
    /// The largest square cell for a grid, in hundredths of a pixel and with no upper limit.
    fn cell(self, columns: usize, rows: usize) -> u32 {
        let share = |length: u32, count: usize| length.saturating_sub(2 * PADDING) * 100 / count as u32;
        share(self.width, columns).min(share(self.height, rows))
    }
}

/// The cards' arrangement. Once dealt it only scales or transposes, so every card keeps its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub cards: usize,
    /// As dealt.
    pub columns: usize,
    pub transposed: bool,
}

impl Grid {
    /// The grid with the largest cards, where empty slots count 10% against one.
    pub fn best(cards: usize, area: Area) -> Self {
        let with_columns = |columns| Self { cards, columns, transposed: false };
        let merit = |grid: &Self| {
            let (columns, rows) = grid.shape();
            let weight = if columns * rows == cards { 10 } else { 9 };
            let cell = area.cell(columns, rows);
            (cell.min(area.largest_cell * 100) * weight, cell * weight)
        };
        (1..=cards).rev().map(with_columns).max_by_key(merit).unwrap_or(with_columns(1))
    }

    /// The squarest full rectangle whose cards are comfortably large, and failing that the [best](Self::best).
    pub(crate) fn tidiest(cards: usize, area: Area) -> Self {
        let best = Self::best(cards, area);
        let cell = |grid: &Self| area.cell(grid.shape().0, grid.shape().1);
        // On a projector, cards that are far smaller than they could be are not comfortable at any size.
        let least = (COMFORTABLE_CELL * 100).max(cell(&best).min(area.largest_cell * 100) * 2 / 3);
        let full = (1..=cards).filter(|columns| cards.is_multiple_of(*columns)).map(|columns| Self { columns, ..best });
        let merit = |grid: &Self| (grid.columns.min(cards / grid.columns), cell(grid));
        full.filter(|grid| cell(grid) >= least).max_by_key(merit).unwrap_or(best)
    }

    /// Transposes when that makes the cards clearly larger, as after turning a phone.
    pub fn refit(&mut self, area: Area) {
        let (columns, rows) = self.shape();
        let cell = |columns, rows| area.cell(columns, rows).min(area.largest_cell * 100);
        self.transposed ^= cell(rows, columns) * 100 > cell(columns, rows) * 115;
    }

    /// Columns and rows as shown.
    pub fn shape(&self) -> (usize, usize) {
        self.oriented(self.columns, self.cards.div_ceil(self.columns))
    }

    /// A card's column and row as shown, from 0.
    pub fn place(&self, slot: usize) -> (usize, usize) {
        self.oriented(slot % self.columns, slot / self.columns)
    }

    fn oriented(&self, across: usize, down: usize) -> (usize, usize) {
        if self.transposed { (down, across) } else { (across, down) }
    }

    /// Every card's box. A short last row is centred, unless it must line up with labels.
    pub fn boxes(&self, area: Area, centred: bool) -> Vec<Rect> {
        let (columns, rows) = self.shape();
        let cell = (area.cell(columns, rows) / 100).min(area.largest_cell).max(4) as i32;
        let gap = (cell / 12).max(2);
        let left = (area.width as i32 - cell * columns as i32 + gap) / 2;
        let top = (area.height as i32 - cell * rows as i32 + gap) / 2;
        let short_row = self.cards % self.columns;
        let card_box = |slot: usize| {
            let indent = if centred && slot >= self.cards - short_row { self.columns - short_row } else { 0 };
            let (halves_x, halves_y) = self.oriented(slot % self.columns * 2 + indent, slot / self.columns * 2);
            let (x, y) = (left + halves_x as i32 * cell / 2, top + halves_y as i32 * cell / 2);
            Rect { x, y, width: cell - gap, height: cell - gap }
        };
        (0..self.cards).map(card_box).collect()
    }
}

/// The box that an arrow key leads to from `boxes[from]`. Sideways moves keep to their row.
pub fn neighbour(boxes: &[Rect], from: usize, direction: Direction) -> Option<usize> {
    // Turned so that the move is towards larger values: the span along it, then the span across.
    let spans = |rect: &Rect| {
        let (across, down) = ((rect.x, rect.x + rect.width), (rect.y, rect.y + rect.height));
        match direction {
            Direction::Right => (across, down),
            Direction::Left => ((-across.1, -across.0), down),
            Direction::Down => (down, across),
            Direction::Up => ((-down.1, -down.0), across),
        }
    };
    let (start, start_across) = spans(boxes.get(from)?);
    let distance = |(index, rect): (usize, &Rect)| {
        let (along, across) = spans(rect);
        let apart = (across.0 - start_across.1).max(start_across.0 - across.1);
        let reachable = apart < 0 || matches!(direction, Direction::Up | Direction::Down);
        let off_centre = (across.0 + across.1 - start_across.0 - start_across.1).abs();
        (reachable && along.0 >= start.1 - 1 && index != from).then_some(((along.0 - start.1) * 32 + off_centre, index))
    };
    boxes.iter().enumerate().filter_map(distance).min().map(|(_, index)| index)
}
