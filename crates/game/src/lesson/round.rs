//! A round as a part of a lesson.

use std::rc::Rc;

use super::{Run, Scope, Track, go_on, quiz};
use crate::activity::Flow;
use crate::activity::board::{Board, Deal, Purpose, SavedRound, Verdict};
use crate::context::{Context, phrase};
use crate::event::Effect;
use crate::input::Action;
use crate::records::Records;
use crate::rules::is_cleared;
use crate::table::{Contest, Table};
use crate::view::{Markup, icons, put};

/// A phone cannot hold many more photos at once.
const MOST_IN_AN_ALBUM: usize = 60;

pub(super) struct LessonRound {
    track: Rc<Track>,
    part: Part,
    /// The label of the way on, which is known once the round is cleared. There is none at the lesson's end.
    way_on: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    /// The round at `index` of `count`, in the run with this seed.
    Planned {
        run: u64,
        index: usize,
        count: usize,
    },
    Practice,
    Challenge,
}

impl Part {
    pub fn next_of(run: &Run) -> Self {
        Self::Planned { run: run.seed, index: run.rounds_done, count: run.rounds.len() }
    }

    fn is_next_in(self, run: &Run) -> bool {
        matches!(self, Self::Planned { run: seed, index, .. } if (seed, index) == (run.seed, run.rounds_done))
    }
}

impl LessonRound {
    pub fn new(track: &Rc<Track>, part: Part) -> Self {
        Self { track: track.clone(), part, way_on: None }
    }

    pub fn deal(self, sets: Vec<usize>, run: &Run, seed: u64, context: &Context) -> Flow {
        let mut rules = context.rules(run.modes, sets.len() as u8);
        if run.has_teams() {
            rules.seats = run.points.len() as u8;
        }
        let Some(lineup) = self.track.line_up(&rules, &sets) else { return Flow::Stay };
        Board::deal(Deal { rules, lineup, sets, seed }, Box::new(self), context)
    }

    /// The saved round, if it is one that the run has come to and the deck still holds.
    pub fn restore(record: &str, track: &Rc<Track>, run: Option<&Run>, context: &Context) -> Option<Flow> {
        let saved = SavedRound::read(record, &context.store)?;
        let fields = &saved.fields;
        let is_saved_round =
            |run: &&Run| (run.seed, run.rounds_done as u64) == (fields.number("run"), fields.number("number"));
        let part = match fields.text("for") {
            "planned" => Part::next_of(run.filter(is_saved_round)?),
            "practice" => Part::Practice,
            _ => Part::Challenge,
        };
        let (sets, purpose) = (track.roster.read_places(fields.text("pairs")), Box::new(Self::new(track, part)));
        saved.restore(sets, purpose, &|rules, sets| track.line_up(rules, sets), context)
    }

    fn number(&self, page: &mut Markup) {
        let options = &page.context.bundle.options;
        if let (Part::Planned { index, count: count @ 2.., .. }, false) =
            (self.part, options.wordless || options.linger)
        {
            page.paragraph(&phrase::ROUND.with(&[&(index + 1), &count]));
        }
    }
}

/// The places in the deck of the sets that have been found, in that order.
fn found(table: &Table) -> Vec<usize> {
    table.round.found().iter().map(|&set| table.sets[usize::from(set)]).collect()
}

/// The pair that was found last, with its note.
pub(super) fn show_latest_pair(page: &mut Markup, table: &Table) {
    let Some(&set) = found(table).last() else { return };
    put!(page, r#"<div class=found tabindex=0 role=group aria-label="[matched]">"#);
    page.set(set);
    put!(page, "</div>");
}

impl Purpose for LessonRound {
    fn record(&self) -> String {
        if self.part == Part::Challenge { &self.track.challenge_record } else { &self.track.board_record }.clone()
    }

    /// All tabs share one run, and so one round of it.
    fn allows_others(&self) -> bool {
        false
    }

    fn describe(&self, table: &Table, fields: &mut Records) {
        let (name, run, index) = match self.part {
            Part::Planned { run, index, .. } => ("planned", run, index),
            Part::Practice => ("practice", 0, 0),
            Part::Challenge => ("challenge", 0, 0),
        };
        fields.push("for", name);
        fields.push_number("run", run);
        fields.push_number("number", index as u64);
        fields.push("pairs", &self.track.roster.write_places(&table.sets));
    }

    fn conclude(&mut self, table: &Table, verdict: &mut Verdict, context: &mut Context) {
        if let Part::Planned { .. } = self.part {
            verdict.compare_with_best(&table.round, context);
        }
        let counts = is_cleared(&table.round) && self.part != Part::Challenge;
        let Some(mut run) = Run::load(&self.track, context).filter(|_| counts) else { return };
        if self.part.is_next_in(&run) {
            run.complete_round(table, verdict.time_factor);
            run.advance(&self.track, context);
        }
        self.way_on = match run.is_finished {
            true => (run.quiz != 0).then_some("next"),
            false => Some(if run.has_rounds_left() { "next" } else { "quiz" }),
        };
    }

    fn again(&self, table: &Table, context: &Context) -> Option<Box<dyn Purpose>> {
        let is_next = Run::load(&self.track, context).is_some_and(|run| self.part.is_next_in(&run));
        let part = match self.part {
            // Another tab has won the round that was lost here.
            Part::Planned { .. } if !is_next && !is_cleared(&table.round) => Part::Practice,
            part if part == Part::Challenge || !is_cleared(&table.round) => part,
            // The lesson has already counted this round.
            _ => self.way_on.map(|_| Part::Practice)?,
        };
        Some(Box::new(Self::new(&self.track, part)))
    }

    fn next(&self, context: &mut Context) -> Flow {
        go_on(&self.track, context)
    }

    fn contest(&self, context: &Context) -> Contest {
        let run = Run::load(&self.track, context).filter(|run| run.has_teams() && self.part.is_next_in(run));
        let Some(run) = run else { return Contest::default() };
        Contest {
            opener: (run.rounds_done % run.points.len()) as u8,
            goes_on: run.rounds_done + 1 < run.rounds.len() || !quiz::drawn(&run, &self.track, context).is_empty(),
            carried: run.points,
        }
    }

    fn prepare(&self, table: &Table, context: &mut Context) {
        let faces = table.sets.iter().flat_map(|&set| &context.bundle.sets()[set].faces);
        context.perform(Effect::Prepare(faces.filter_map(|face| face.image).collect()));
    }

    fn card_turned(&self, table: &Table, slot: usize, context: &mut Context) -> String {
        let card = table.round.cards()[slot];
        context.voice(table.sets[usize::from(card.set)], card.side.into(), false);
        found(table).last().map(|&set| context.bundle.sets()[set].note.clone()).unwrap_or_default()
    }

    fn tray(&self, page: &mut Markup, table: &Table) {
        if table.round.found().is_empty() { self.number(page) } else { show_latest_pair(page, table) }
    }

    fn caption(&self, page: &mut Markup, _: &Verdict) {
        self.number(page);
    }

    fn appendix(&self, page: &mut Markup, table: &Table) {
        if !page.context.bundle.options.linger {
            return page.set_list("", &found(table));
        }
        let is_the_end = self.way_on.is_none() && is_cleared(&table.round) && self.track.scope != Scope::Revision;
        let mut pairs = if is_the_end { self.track.pairs() } else { found(table) };
        pairs.truncate(MOST_IN_AN_ALBUM);
        page.set_list("album", &pairs);
    }

    fn lead_on(&self, page: &mut Markup, _: &Table) -> bool {
        self.way_on.inspect(|label| page.button("main", &Action::Next, icons::PLAY, label)).is_some()
    }
}
