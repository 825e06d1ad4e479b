//! One pupil's way through a lesson. The save holds it, and each step reads it afresh, so two tabs share one run.

use memory_match_deck::Roster;
use memory_match_engine::{MAX_SETS, MAX_TEAMS, Random};
use memory_match_learning::Marks;

use super::{Scope, Track, Try, hosted, log, quiz, rounds};
use crate::context::{Context, HostEvent, Summary, UNTOUCHED};
use crate::modes::{Mode, Modes};
use crate::records::{Records, spaced};
use crate::table::Table;

const ROUNDS_STREAM: u64 = 1 << 32;
const PRACTICE_STREAM: u64 = 2 << 32;

#[derive(Default)]
pub(super) struct Run {
    /// Tells it from another run with the same seed. Zero for one of version 1.
    pub id: u64,
    pub seed: u64,
    /// The most sets in a round. This and the next two are the rules that it began with.
    pub size: usize,
    pub modes: Modes,
    /// The most questions, which is zero with no quiz.
    pub questions: usize,
    /// This and the next are places in the deck.
    pub pairs: Vec<usize>,
    pub rounds: Vec<Vec<usize>>,
    pub rounds_done: usize,
    /// The practice rounds still to play, the next one last.
    pub practice: Vec<Vec<usize>>,
    /// The pairs that were nearly spelt right, and so come again at the end of the quiz.
    pub put_off: Vec<usize>,
    /// What each team has won. Empty for one who plays alone.
    pub points: Vec<usize>,
    pub retakes: u64,
    /// The number of its quiz in the log, from the first answer on.
    pub quiz: u64,
    /// A pair that is added later does not reopen it.
    pub is_finished: bool,
    pub moves: u64,
    pub ms: u64,
    pub avoidable_misses: u64,
    /// The most that a round's time limit was stretched by, or zero.
    pub time_factor: u64,
}

impl Run {
    pub fn new(seed: u64, size: usize, modes: Modes, pairs: Vec<usize>, track: &Track, context: &Context) -> Self {
        let options = &context.bundle.options;
        let questions = if options.quiz { options.questions.into() } else { 0 };
        let points = vec![0; if modes.has(Mode::Versus) { context.settings.seats.into() } else { 0 }];
        let mut run = Self { seed, size, modes, questions, pairs, points, ..Self::default() };
        run.rounds = run.split(run.pairs.clone(), ROUNDS_STREAM, track);
        run
    }

    /// The deal of the round that comes next.
    pub fn round_seed(&self) -> u64 {
        Random::stream(self.seed, self.rounds_done as u64).next_u64() >> 32
    }

    pub fn has_rounds_left(&self) -> bool {
        self.rounds_done < self.rounds.len()
    }

    /// A test whose first questions went badly is not escaped by starting again.
    pub fn must_be_finished(&self, context: &Context) -> bool {
        context.bundle.options.first_try && self.quiz != 0 && !self.is_finished
    }

    pub fn has_teams(&self) -> bool {
        !self.points.is_empty()
    }

    pub fn complete_round(&mut self, table: &Table, time_factor: u8) {
        let round = &table.round;
        self.rounds_done += 1;
        if self.has_teams() {
            self.points = table.scores().points;
        }
        if time_factor > 1 {
            self.time_factor = self.time_factor.max(time_factor.into());
        }
        self.moves = self.moves.saturating_add(round.tally().moves.into());
        self.ms = self.ms.saturating_add(round.clock_ms().into());
        self.avoidable_misses = self.avoidable_misses.saturating_add(round.tally().avoidable_misses.into());
    }

    pub fn marks(&self, track: &Track, context: &Context) -> Marks {
        if self.quiz == 0 { Marks::default() } else { log(context).marks(self.quiz, &track.roster) }
    }

    pub fn plan_practice(&mut self, missed: Vec<usize>, track: &Track) {
        self.practice = self.split(missed, PRACTICE_STREAM, track);
    }

    /// The answers so far stay in the log, under the number that the quiz had.
    pub fn retake_quiz(&mut self) {
        (self.retakes, self.quiz, self.is_finished) = (self.retakes.wrapping_add(1), 0, false);
        self.practice.clear();
        self.put_off.clear();
    }

    /// Saves a step forward, and tells the host of it.
    pub fn advance(&mut self, track: &Track, context: &mut Context) {
        let marks = self.marks(track, context);
        let finishes =
            !self.is_finished && !self.has_rounds_left() && quiz::left(self, &marks, track, context).is_empty();
        self.is_finished |= finishes;
        self.save(track, context);
        self.tell_host(track, context);
        if finishes {
            context.store.forget_undo();
        }
        if finishes && track.scope != Scope::Revision {
            let marks = if self.quiz == 0 { marks } else { Try::of(self, track, &context.store).score(track, context) };
            let memory_score = Summary::memory_score(self.pairs.len() as u64, self.avoidable_misses);
            context.emit(HostEvent::Finished(&Summary {
                is_won: true,
                score: marks.score().map_or(memory_score, |score| score as u64),
                moves: self.moves,
                seconds: self.ms / 1000,
                quiz: marks.score().map(|_| (marks.known().len(), marks.asked())),
            }));
        }
    }

    pub fn tell_host(&self, track: &Track, context: &mut Context) {
        if track.scope == Scope::Whole {
            context.emit(HostEvent::Progress(&hosted::state(self, track, context)));
        }
    }

    /// A run that ends with no report to come back to leaves an empty record.
    pub fn save(&self, track: &Track, context: &mut Context) {
        let mut fields = Records::default();
        if !self.is_finished || self.quiz != 0 {
            fields.push("mode", &self.modes.to_text());
            fields.push("rounds", &write_rounds(&self.rounds, &track.roster));
            fields.push("practice", &write_rounds(&self.practice, &track.roster));
            let due = if track.scope == Scope::Revision { &self.pairs[..] } else { &[] };
            let points = spaced(&Vec::from_iter(self.points.iter().map(|&points| points as u64)));
            let [due, put_off] = [due, &self.put_off].map(|places| track.roster.write_places(places));
            for (key, text) in [("due", due), ("again", put_off), ("points", points)] {
                if !text.is_empty() {
                    fields.push(key, &text);
                }
            }
            fields.push_numbers(&[
                ("id", self.id),
                ("seed", self.seed),
                ("size", self.size as u64),
                ("questions", self.questions as u64),
                ("done", self.rounds_done as u64),
                ("retakes", self.retakes),
                ("quiz", self.quiz),
                ("finished", self.is_finished.into()),
                ("moves", self.moves),
                ("ms", self.ms),
                ("avoidable", self.avoidable_misses),
                ("time", self.time_factor),
                (UNTOUCHED, (self.rounds_done == 0).into()),
            ]);
        }
        // Neither is a pupil's result to come back to.
        if self.quiz != 0 && !self.has_teams() && track.scope != Scope::Revision {
            Try::of(self, track, &context.store).save(track, &mut context.store);
        }
        context.store.set(&track.run_record, Some(&fields.to_line()));
        track.note_in(&mut context.store);
    }

    /// Which of two records to keep: ours, unless theirs is the same run further on.
    pub fn further<'a>(ours: &'a str, theirs: &'a str) -> &'a str {
        let [our, their] = [ours, theirs].map(Records::from_line);
        let identity = |run: &Records| ["id", "seed"].map(|key| run.number(key));
        let progress = |run: &Records| ["done", "retakes", "quiz", "finished"].map(|key| run.number(key));
        let is_behind = identity(&our) == identity(&their) && progress(&our) < progress(&their);
        if is_behind { theirs } else { ours }
    }

    pub fn load(track: &Track, context: &Context) -> Option<Self> {
        let fields = context.store.fields(&track.run_record);
        let read_rounds = |key| Vec::from_iter(fields.text(key).split(' ').map(|ids| track.roster.read_places(ids)));
        let points = fields.text("points").split(' ').filter_map(|points| points.parse::<u64>().ok());
        let mut run = Self {
            pairs: [track.pairs(), track.roster.read_places(fields.text("due"))].concat(),
            put_off: track.roster.read_places(fields.text("again")),
            points: points.take(MAX_TEAMS.into()).map(|points| points as u16 as usize).collect(),
            id: fields.number("id"),
            seed: fields.number("seed"),
            size: (fields.number("size") as usize).clamp(1, MAX_SETS.into()),
            modes: Modes::parse(fields.get("mode")?)?,
            questions: fields.number("questions") as usize,
            rounds: read_rounds("rounds"),
            rounds_done: fields.number("done") as usize,
            practice: read_rounds("practice"),
            retakes: fields.number("retakes"),
            quiz: fields.number("quiz"),
            is_finished: fields.number("finished") == 1,
            moves: fields.number("moves"),
            ms: fields.number("ms"),
            avoidable_misses: fields.number("avoidable"),
            time_factor: fields.number("time"),
        };
        run.fit_to(track);
        Some(run)
    }

    /// Keeps each round to come that a corrected deck can still deal. Until the quiz begins, new pairs and those of the
    /// other rounds make rounds of their own at the end.
    fn fit_to(&mut self, track: &Track) {
        let set_size = self.modes.set_size();
        let is_playable = |sets: &Vec<usize>| {
            (1..=MAX_SETS.into()).contains(&sets.len()) && track.likeness.shown.make_a_board(sets, set_size)
        };
        self.practice.retain(is_playable);
        self.rounds_done = self.rounds_done.min(self.rounds.len());
        let mut ahead = self.rounds.split_off(self.rounds_done);
        ahead.retain(is_playable);
        let mut has_round = vec![false; track.roster.pair_count()];
        self.rounds.iter().chain(&ahead).flatten().for_each(|&set| has_round[set] = true);
        let mut loose = Vec::from_iter(self.pairs.iter().copied().filter(|&set| !has_round[set]));
        if !loose.is_empty() && self.quiz == 0 && self.retakes == 0 {
            // The next round may be on the table, so only a later one is shared out with them.
            if ahead.len() > 1 {
                loose.extend(ahead.pop().unwrap_or_default());
            }
            ahead.extend(self.split(loose, ROUNDS_STREAM, track));
        }
        self.rounds.extend(ahead);
    }

    fn split(&self, mut sets: Vec<usize>, stream: u64, track: &Track) -> Vec<Vec<usize>> {
        let likeness = &track.likeness;
        // One pair alone is no game, so another keeps it company.
        if let [lone] = sets[..] {
            let mut others = self.pairs.iter().copied().chain(0..likeness.shown.set_count());
            sets.extend(others.find(|&other| other != lone && likeness.can_share_board(lone, other, 3)));
        }
        rounds::split(likeness, &sets, self.size, self.modes.set_size(), &mut Random::stream(self.seed, stream))
    }
}

fn write_rounds(rounds: &[Vec<usize>], roster: &Roster) -> String {
    Vec::from_iter(rounds.iter().map(|sets| roster.write_places(sets))).join(" ")
}
