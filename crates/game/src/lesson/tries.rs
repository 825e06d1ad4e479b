//! Each go at the quiz has a record, with what the log does not hold. So a result outlives the run that it was part of.

use memory_match_deck::sorted;
use memory_match_learning::Marks;

use super::{Run, Track, log};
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
    /// Spent on the rounds before it. A repeat has none.
    pub rounds_ms: u64,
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
            rounds_ms: fields.number("ms"),
        }
    }

    pub fn to_text(&self) -> String {
        let mut fields = Records::default();
        self.name.iter().for_each(|name| fields.push("name", name));
        fields.push_numbers(&[
            ("finished", self.is_finished.into()),
            ("retakes", self.retakes),
            ("time", self.time_factor),
            ("ms", self.rounds_ms),
        ]);
        fields.to_line()
    }

    /// Those on this track, the first one first.
    pub fn all(track: &Track, store: &Store) -> Vec<Self> {
        let records = store.all(&track.try_prefix);
        let numbers = records.iter().map(|(quiz, _)| quiz.parse::<u64>().unwrap_or(0));
        let in_order = sorted(numbers.zip(0_usize..).collect());
        in_order.into_iter().map(|(quiz, place)| Self::parse(quiz, records[place].1)).collect()
    }

    /// The go that a run is at. A repeat is by the same pupil, but a new run on a shared device may be anybody's.
    pub fn of(run: &Run, track: &Track, store: &Store) -> Self {
        let latest = Self::all(track, store).into_iter().rfind(|it| it.quiz <= run.quiz);
        let name = latest.filter(|it| it.quiz == run.quiz || run.retakes > 0).and_then(|it| it.name);
        let Run { quiz, is_finished, retakes, time_factor, .. } = *run;
        Self { quiz, name, is_finished, retakes, time_factor, rounds_ms: if retakes == 0 { run.ms } else { 0 } }
    }

    pub fn record(&self, track: &Track) -> String {
        track.try_prefix.clone() + &digits(self.quiz)
    }

    pub fn save(&self, track: &Track, store: &mut Store) {
        store.set(&self.record(track), Some(&self.to_text()));
    }

    pub fn pupil<'a>(&'a self, context: &'a Context) -> &'a str {
        self.name.as_deref().unwrap_or(context.pupil())
    }

    pub fn marks(&self, track: &Track, context: &Context) -> Marks {
        log(context).marks(self.quiz, &track.roster)
    }

    /// The marks that count: its own or, in a test, those of the pupil's first go.
    pub fn score(&self, track: &Track, context: &Context) -> Marks {
        let earlier = if context.bundle.options.first_try { self.earlier(track, context) } else { Vec::new() };
        earlier.first().unwrap_or(self).marks(track, context)
    }

    /// The goes before it, but for those that bear another pupil's name.
    pub fn earlier(&self, track: &Track, context: &Context) -> Vec<Self> {
        let name_of = |go: &Self| context.device.lower_case(go.pupil(context).trim_ascii());
        let is_another = |go: &Self| {
            let (ours, theirs) = (name_of(self), name_of(go));
            !ours.is_empty() && !theirs.is_empty() && ours != theirs
        };
        let mut all = Self::all(track, &context.store);
        all.retain(|go| go.quiz < self.quiz && !is_another(go));
        all
    }
}
