//! Each go at the quiz has a record, with what the log does not hold. So a result outlives the run that it was part of.

use memory_match_deck::sorted;

use super::{Edition, Run};
use crate::context::{Context, Store};
use crate::records::{Records, digits};

#[derive(Clone, Default)]
pub(super) struct Try {
    /// Its number in the log.
    pub quiz: u64,
    /// As it was typed on the report. With none, the player's own serves.
    pub name: Option<String>,
    pub is_finished: bool,
    /// How often its run had repeated the quiz before.
    pub retakes: u64,
    /// The most that a time limit was stretched by on the way to it.
    pub time_factor: u64,
}

impl Try {
    pub fn parse(quiz: u64, text: &str) -> Self {
        let fields = Records::from_line(text);
        Self {
            quiz,
            name: fields.get("name").map(str::to_owned),
            is_finished: fields.number("finished") == 1,
            retakes: fields.number("retakes"),
            time_factor: fields.number("time"),
        }
    }

    pub fn to_text(&self) -> String {
        let mut fields = Records::default();
        self.name.iter().for_each(|name| fields.push("name", name));
        let numbers = [("finished", self.is_finished.into()), ("retakes", self.retakes), ("time", self.time_factor)];
        fields.push_numbers(&numbers);
        fields.to_line()
    }

    /// Those under this edition's rules, the first one first.
    pub fn all(edition: &Edition, store: &Store) -> Vec<Self> {
        let records = store.all(&edition.try_prefix);
        let numbers = records.iter().map(|(quiz, _)| quiz.parse::<u64>().unwrap_or(0));
        let in_order = sorted(numbers.zip(0_usize..).collect());
        in_order.into_iter().map(|(quiz, place)| Self::parse(quiz, records[place].1)).collect()
    }

    /// The go that a run is at. A repeat is by the same pupil, but a new run on a shared device may be anybody's.
    pub fn of(run: &Run, edition: &Edition, store: &Store) -> Self {
        let latest = Self::all(edition, store).into_iter().rfind(|it| it.quiz <= run.quiz);
        let name = latest.filter(|it| it.quiz == run.quiz || run.retakes > 0).and_then(|it| it.name);
        Self { quiz: run.quiz, name, is_finished: run.is_finished, retakes: run.retakes, time_factor: run.time_factor }
    }

    pub fn record(&self, edition: &Edition) -> String {
        edition.try_prefix.clone() + &digits(self.quiz)
    }

    pub fn save(&self, edition: &Edition, store: &mut Store) {
        store.set(&self.record(edition), Some(&self.to_text()));
    }

    pub fn pupil<'a>(&'a self, context: &'a Context) -> &'a str {
        let usual = if context.launch.learner.is_empty() { context.store.player() } else { &context.launch.learner };
        self.name.as_deref().unwrap_or(usual)
    }

    /// The goes before it, but for those that bear another pupil's name.
    pub fn earlier(&self, edition: &Edition, context: &Context) -> Vec<Self> {
        let name_of = |go: &Self| context.device.lower_case(go.pupil(context).trim_ascii());
        let is_another = |go: &Self| {
            let (ours, theirs) = (name_of(self), name_of(go));
            !ours.is_empty() && !theirs.is_empty() && ours != theirs
        };
        let mut all = Self::all(edition, &context.store);
        all.retain(|go| go.quiz < self.quiz && !is_another(go));
        all
    }
}
