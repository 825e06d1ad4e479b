//! The end of a round: its verdict, and what it adds to the save.

use memory_match_engine::{Move, Review, Rules};

use super::App;
use crate::event::Effect;
use crate::lesson::Course;
use crate::modes::Modes;
use crate::progress::{Best, Totals};
use crate::setting::Setting;
use crate::sitting::{Occasion, Sitting, Verdict};
use crate::words::{Date, Say, Tenths};

impl App {
    pub(super) fn finish_if_over(&mut self) {
        let is_newly_over = |sitting: &mut Sitting| sitting.round.ending().is_some() && sitting.verdict.is_none();
        if !self.sitting.as_mut().is_some_and(is_newly_over) {
            return;
        }
        self.save_round();
        let Some(mut sitting) = self.sitting.take() else { return };
        sitting.verdict = Some(self.record(&sitting));

        let (round, won) = (&sitting.round, sitting.is_won());
        let (tally, seconds) = (*round.tally(), round.clock_ms() / 1000);
        let lost_to_computer = round.rules().computer.is_some() && tally.won[1] > tally.won[0];
        if won && !lost_to_computer {
            self.sound(|bundle| &bundle.sounds.win, 0);
            self.effects.push(Effect::Confetti);
        } else {
            self.sound(|bundle| &bundle.sounds.lose, 0);
        }
        self.announce(&[&self.headline(round)]);
        self.emit("stop", &[]);
        self.emit("round", &[("won", &won), ("moves", &tally.moves), ("seconds", &seconds), ("points", &tally.score)]);
        if self.bundle.lesson.is_none() {
            let score = Course::memory_score(round.rules().sets.into(), tally.avoidable_misses.into());
            self.emit_finished(won, if won { score } else { 0 }, tally.moves.into(), seconds.into(), None);
        } else if let (Occasion::Lesson, true, Some(course)) =
            (&sitting.occasion, sitting.is_cleared(), &mut self.course)
        {
            course.complete_round(round);
            self.note_course_progress();
        }
        self.results_due_ms = Some(self.now_ms + u64::from(self.bundle.timings.results));
        self.sitting = Some(sitting);
    }

    fn record(&mut self, sitting: &Sitting) -> Verdict {
        let round = &sitting.round;
        let mut verdict = Verdict { review: Review::of(round), stars: 0, best: None, is_new_best: false };
        if round.rules().seats > 1 {
            return verdict;
        }
        let is_own_work = !round.was_helped() && !matches!(sitting.occasion, Occasion::Challenge(_));
        let was_revived = round.log().iter().any(|timed| timed.action == Move::Revive);
        self.store.add_to_totals(Totals {
            played: (!was_revived).into(),
            won: sitting.is_won().into(),
            perfect: (is_own_work && verdict.is_perfect()).into(),
        });
        if !sitting.is_won() {
            return verdict;
        }
        let slips = verdict.review.split.as_ref().map(|split| Tenths::of(split.slips).0);
        if let Some(slips) = slips.filter(|_| is_own_work) {
            self.store.add_recent(self.host.local_seconds(), slips);
        }
        let level = if let Occasion::Level(level) = sitting.occasion { self.bundle.levels.get(level) } else { None };
        verdict.stars = sitting.stars(&verdict.review, level);
        match sitting.occasion {
            Occasion::Level(level) => self.store.offer_stars(level, verdict.stars),
            Occasion::Daily(day) => {
                self.store.offer_daily(day, slips.unwrap_or(0), verdict.stars, &marks(sitting, &verdict.review))
            }
            Occasion::Free | Occasion::Lesson => {
                let (board, result) =
                    (self.board_name(round.rules()), Best { moves: round.tally().moves, ms: round.clock_ms() });
                verdict.is_new_best = is_own_work && self.store.offer_best(&board, result);
                verdict.best = self.store.best(&board);
            }
            _ => {}
        }
        verdict
    }

    /// What a best is kept under: the size, the modes and the deck.
    fn board_name(&self, rules: &Rules) -> String {
        let art =
            self.bundle.art.get(self.settings.get(Setting::Art) as usize).filter(|_| self.bundle.lesson.is_none());
        self.words.join(" ", &[&rules.sets, &Modes::behind(rules).to_text(), &art.map_or("-", |art| &art.id)])
    }

    pub(super) fn daily_text(&self) -> String {
        let Some(daily) = self.store.daily() else { return String::new() };
        let heading = self.words.join(" ", &[&self.title(), &Date(daily.day), &"⭐".repeat(daily.stars as usize)]);
        let (slips, streak) = (Say("slips", &[&Tenths(daily.slip_tenths)]), Say("dayStreak", &[&daily.streak]));
        self.words.join("\n", &[&heading, &daily.marks, &slips, &streak])
    }
}

/// A mark for each move: a match, a blind miss, or a slip. Shapes differ as well as colours.
fn marks(sitting: &Sitting, review: &Review) -> String {
    let cards = sitting.round.cards();
    let mut marks = String::new();
    for turns in review.turns.chunks(2) {
        let matched = turns.iter().all(|turn| cards[turn.slot].set == cards[turns[0].slot].set);
        let slipped = turns.iter().any(|turn| turn.slip > 0.0);
        marks.push(if slipped {
            '🔻'
        } else if matched {
            '🟩'
        } else {
            '⚪'
        });
    }
    marks
}
