//! The screen after a round.

use memory_match_engine::{Ending, Move, Review, Round, Turn};

use super::view::sets_label;
use super::{Board, Verdict};
use crate::context::words::{Clock, Key, Piece};
use crate::context::{Context, phrase};
use crate::input::Action;
use crate::records::digits;
use crate::rules::is_won;
use crate::table::headline;
use crate::view::{Markup, icons, put};

/// The style sheet has the same number.
const COUNTING_STEPS: u64 = 10;

impl Board {
    pub(super) fn results(&self, page: &mut Markup, verdict: &Verdict) {
        let (round, context) = (&self.table.round, page.context);
        let counts = context.shows_counters(round.rules());
        // A lesson's results list its pairs, and have no room beside them for the board.
        put!(page, r#"<div class="summary $">"#, if context.is_lesson() { "" } else { "moment" });
        if counts && verdict.stars > 0 {
            page.stars(verdict.stars);
        } else if context.bundle.options.wordless && is_won(round) {
            page.stars(3);
        }
        if counts && verdict.is_perfect() && verdict.is_own_work {
            put!(page, "<h1>[perfect]</h1>");
        } else {
            put!(page, "<h1>$</h1>", headline(&self.table, context));
        }
        if counts && round.rules().seats == 1 && is_won(round) && !context.is_lesson() {
            put!(page, "<p class=praise>$</p>", praise(round, verdict, context));
        }
        self.purpose.caption(page, verdict);
        let scores = self.table.scores();
        if !self.table.contest.goes_on {
            page.paragraph_if_any(&scores.draw_in_words(context));
        }
        if verdict.time_factor > 1 {
            page.paragraph(&phrase::EXTRA_TIME.with(&[&verdict.time_factor]));
        }
        page.seats(&scores);
        if round.ending() == Some(Ending::Stalemate) {
            put!(page, "<p>[stalemate]</p>");
        }
        if let Some(rival) = &self.rival {
            side_by_side(page, round, rival);
        } else if counts && round.rules().seats == 1 {
            figures(page, round, verdict);
        }
        self.purpose.winnings(page, verdict);
        put!(page, "</div><div class=actions>");
        self.actions(page, counts && context.offers_review());
        put!(page, "</div>");
        self.purpose.appendix(page, &self.table);
    }

    fn actions(&self, page: &mut Markup, offers_review: bool) {
        let leads_on = self.purpose.lead_on(page, &self.table);
        // A contest has counted the round, and one way on is enough for those who need things simple.
        let options = &page.context.bundle.options;
        if !leads_on {
            page.button("main", &Action::Restart, icons::AGAIN, "playAgain");
        }
        if self.offers_reward(page.context) {
            let is_time = self.table.round.ending() == Some(Ending::OutOfTime);
            page.button("main", &Action::Reward, icons::FILM, if is_time { "rewardTime" } else { "rewardLife" });
        }
        put!(page, "<nav class=tiles>");
        if leads_on && !(self.table.contest.goes_on || options.wordless || options.linger) {
            page.button("", &Action::Restart, icons::AGAIN, "playAgain");
        }
        if offers_review {
            page.button("", &Action::Review, icons::SEARCH, "review");
        }
        if offers_review && page.context.allows_replays() {
            page.button("", &Action::Share, icons::COPY, "share");
        }
        page.button("", &Action::Menu, icons::HOME, "menu");
        put!(page, "</nav>");
    }
}

/// The best thing that can be said of a round that was won.
fn praise(round: &Round, verdict: &Verdict, context: &Context) -> String {
    let key = match longest_run(round, &verdict.review) {
        _ if verdict.is_perfect() && verdict.is_own_work => "arcade.flawless",
        _ if verdict.has_beaten_best => "arcade.beaten",
        run @ 3.. => return phrase::RUN.with(&[&run]).text(&context.words),
        _ => "arcade.keptGoing",
    };
    context.words.get(key).to_owned()
}

/// Matches with no miss between.
fn longest_run(round: &Round, review: &Review) -> u32 {
    let set_of = |turn: &Turn| round.cards()[turn.slot].set;
    let (mut run, mut longest) = (0, 0);
    for turns in review.turns.chunk_by(|one, other| one.move_number == other.move_number) {
        run = if turns.iter().all(|turn| set_of(turn) == set_of(&turns[0])) { run + 1 } else { 0 };
        longest = longest.max(run);
    }
    longest
}

fn figures(page: &mut Markup, round: &Round, verdict: &Verdict) {
    let words = &page.context.words;
    put!(page, "<dl class=figures>");
    page.figure("moves", &round.tally().moves);
    page.figure("time", &Clock(round.clock_ms() / 1000));
    // The style sheet shows one step after another.
    let steps =
        Vec::from_iter((0..COUNTING_STEPS).map(|step| digits(u64::from(round.tally().score) * step / COUNTING_STEPS)));
    put!(
        page,
        r#"<div><dt>[score]<dd class=counting><span>$</span><i aria-hidden=true data-steps="$"></i></div></dl>"#,
        round.tally().score,
        steps.join(" ")
    );
    if let Some(best) = verdict.best {
        let result = words.join(" · ", &[&phrase::MOVE_COUNT.with(&[&best.moves]), &Clock(best.ms / 1000)]);
        let is_news = verdict.is_new_best && !page.context.store.is_unkept();
        let (class, label) = if is_news { ("best new", phrase::NEW_BEST) } else { ("best", phrase::BEST) };
        put!(page, r#"<p class="$" data-best=$>$</p>"#, class, best.moves, label.with(&[&result]));
    }
    if round.was_helped() {
        put!(page, "<p>[helped]</p>");
    }
}

fn side_by_side(page: &mut Markup, ours: &Round, theirs: &Round) {
    let reviews = [Review::of(ours), Review::of(theirs)];
    put!(page, "<table><tr><td><th scope=col>[you]<th scope=col>[rival]");
    let mut row = |label: &str, ours: &dyn Piece, theirs: &dyn Piece| {
        put!(page, "<tr><th scope=row>$<td>$<td>$", Key(label), ours, theirs)
    };
    let (our_share, their_share) = (peoples_share(ours, &reviews[0]), peoples_share(theirs, &reviews[1]));
    row(sets_label(ours.rules()), &our_share.0, &their_share.0);
    row("moves", &our_share.1, &their_share.1);
    row("time", &Clock(ours.clock_ms() / 1000), &Clock(theirs.clock_ms() / 1000));
    if ours.rules().seats == 1 {
        row("score", &ours.tally().score, &theirs.tally().score);
    }
    put!(page, "</table>");
}

/// The sets found and the moves made, without the computer's.
fn peoples_share(round: &Round, review: &Review) -> (usize, usize) {
    let computers = round.rules().computer.map_or(0, |_| round.tally().won[1].into());
    let moves = review.turns.chunk_by(|one, other| one.move_number == other.move_number).take(review.moves as usize);
    let by_people = moves.filter(|turns| matches!(round.log()[turns[0].log_index].action, Move::Flip(_)));
    (round.found().len() - computers, by_people.count())
}
