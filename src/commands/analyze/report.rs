//! A review in words and a table, or as JSON.

use memory_match_engine::{Ending, Outcome, Review, Round, Split, Turn};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

pub struct Report<'game> {
    round: &'game Round,
    /// The name of each slot's face.
    faces: &'game [String],
    review: Review,
    /// For each entry of the log: who played it, and what came of it.
    steps: Vec<(u8, Option<Outcome>)>,
}

impl<'game> Report<'game> {
    pub fn new(round: &'game Round, faces: &'game [String]) -> Self {
        let mut board = round.rewound();
        let steps = round.log().iter().map(|&timed| (board.seat(), board.repeat(timed))).collect();
        Self { round, faces, review: Review::of(round), steps }
    }

    pub fn json(&self) -> Value {
        let (round, split) = (self.round, self.review.split);
        let turn = |turn: &Turn| {
            json!({
                "move": turn.move_number,
                "player": self.steps[turn.log_index].0 + 1,
                "card": turn.slot,
                "face": self.faces[turn.slot],
                "ms": round.log()[turn.log_index].at_ms,
                "slip": split.map(|_| turn.slip),
                "luck": split.map(|_| turn.luck),
                "avoidable": turn.avoidable,
                "better": turn.better,
            })
        };
        json!({
            "moves": self.review.moves,
            "par": split.map(|split| split.par),
            "slips": split.map(|split| split.slips),
            "luck": split.map(|split| split.luck),
            "perfect": split.map(|split| split.slips == 0.0),
            "avoidableMisses": self.review.avoidable_misses,
            "ending": self.ending(),
            "helped": round.was_helped(),
            "pairs": round.rules().sets,
            "found": &round.tally().won[..round.rules().seats.into()],
            "ms": round.clock_ms(),
            "turns": self.review.turns.iter().map(turn).collect::<Vec<_>>(),
        })
    }

    pub fn text(&self) -> String {
        let mut lines = vec![self.headline()];
        lines.extend(self.round.was_helped().then(|| "A hint or a revival was used.".to_string()));
        match self.review.split {
            Some(split) => lines.extend(explain(split, self.review.moves)),
            None => lines.extend([
                format!("Avoidable misses: {}.", self.review.avoidable_misses),
                "Par is exact only for a won game of one player, with distinct pairs and identical backs.".into(),
            ]),
        }
        if !self.review.turns.is_empty() {
            let moves = self.review.turns.chunk_by(|one, next| one.move_number == next.move_number);
            lines.push(String::new());
            lines.extend(table(&moves.map(|turns| self.row(turns)).collect::<Vec<_>>()));
        }
        lines.join("\n")
    }

    fn ending(&self) -> &'static str {
        match self.round.ending() {
            Some(Ending::Won) => "won",
            Some(Ending::OutOfTime) => "out of time",
            Some(Ending::OutOfLives) => "out of lives",
            Some(Ending::Stalemate) => "two passes",
            None => "unfinished",
        }
    }

    fn headline(&self) -> String {
        let rules = self.round.rules();
        let board = counted(rules.sets.into(), if rules.set_size == 3 { "triple" } else { "pair" });
        let mut headline = format!("{board}, {} after {}", self.ending(), counted(self.review.moves as usize, "move"));
        let seconds = self.round.clock_ms() / 1000;
        if seconds > 0 {
            headline += &format!(" and {}:{:02}", seconds / 60, seconds % 60);
        }
        if rules.seats > 1 {
            let shares: Vec<String> = self.round.tally().won[..rules.seats.into()].iter().map(u8::to_string).collect();
            headline += &format!(". The players found {}", shares.join(" : "));
        }
        headline + "."
    }

    /// The cells of one move, each with its column's heading.
    fn row(&self, turns: &[Turn]) -> Row {
        let last = turns[turns.len() - 1];
        let (seat, outcome) = self.steps[last.log_index];
        let result = match outcome {
            Some(Outcome::Matched { .. }) => "match",
            Some(Outcome::Missed { avoidable: true }) => "avoidable",
            Some(Outcome::Missed { avoidable: false }) => "miss",
            _ => "",
        };
        let list = |item: &dyn Fn(&Turn) -> Option<String>| turns.iter().filter_map(item).collect::<Vec<_>>();
        let total = |part: fn(&Turn) -> f64| Some(turns.iter().map(part).sum::<f64>()).filter(|sum| sum.abs() >= 0.005);
        [
            ("Move", last.move_number.to_string()),
            ("Player", if self.round.rules().seats > 1 { (seat + 1).to_string() } else { String::new() }),
            ("Cards", list(&|turn| Some(turn.slot.to_string())).join(", ")),
            ("Faces", list(&|turn| Some(self.faces[turn.slot].clone())).join(", ")),
            ("Result", result.to_string()),
            ("Slip", total(|turn| turn.slip).map_or_else(String::new, |slip| format!("{slip:.2}"))),
            ("Luck", total(|turn| turn.luck).map_or_else(String::new, |luck| format!("{luck:+.2}"))),
            ("Better", list(&|turn| turn.better.map(|better| format!("card {better}, not {}", turn.slot))).join("; ")),
        ]
    }
}

type Row = [(&'static str, String); 8];

/// Lines up the rows under their headings, and leaves out the columns that are empty throughout.
fn table(rows: &[Row]) -> Vec<String> {
    let mut lines = vec![String::new(); rows.len() + 1];
    for column in (0..rows[0].len()).filter(|&column| rows.iter().any(|row| !row[column].1.is_empty())) {
        let cells = || [rows[0][column].0].into_iter().chain(rows.iter().map(|row| row[column].1.as_str()));
        let width = cells().map(str::width).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells()) {
            *line += &format!("{cell}{}", " ".repeat(width + 2 - cell.width()));
        }
    }
    lines.iter().map(|line| line.trim_end().to_string()).collect()
}

fn explain(Split { par, slips, luck }: Split, moves: u32) -> [String; 2] {
    let memory = if slips == 0.0 { "A perfect game".to_string() } else { format!("Forgetting cost {slips:.2} moves") };
    let (verb, sign) = if luck < 0.0 { ("cost", "+") } else { ("saved", "-") };
    let (kind, luck) = (if luck < 0.0 { "bad " } else { "" }, luck.abs());
    let fortune = if luck == 0.0 { "luck played no part".to_string() } else { format!("luck {verb} {luck:.2}") };
    [
        format!("Par {par:.2}. {memory}; {fortune}."),
        format!("{moves} = {par:.2} par + {slips:.2} slips {sign} {luck:.2} {kind}luck"),
    ]
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
