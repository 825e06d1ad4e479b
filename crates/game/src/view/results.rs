//! The screen after a round.

use memory_match_engine::{Ending, Review, Round};

use super::icons;
use super::markup::Markup;
use crate::action::Action;
use crate::app::App;
use crate::sitting::{Occasion, Sitting, Verdict};
use crate::words::{Clock, Key, Piece, Say, Tenths};

impl App {
    pub(crate) fn headline(&self, round: &Round) -> String {
        let (rules, won) = (round.rules(), round.tally().won);
        let leaders: Vec<u8> =
            (0..rules.seats).filter(|&seat| won.iter().all(|&other| other <= won[usize::from(seat)])).collect();
        let key = match (round.ending(), &leaders[..]) {
            (Some(Ending::OutOfTime), _) => "outOfTime",
            (Some(Ending::OutOfLives), _) => "outOfLives",
            _ if rules.seats == 1 => "won",
            (_, &[winner]) => return self.words.say("wins", &[&self.seat_name(winner, rules.computer.is_some())]),
            _ => "draw",
        };
        self.words.get(key).to_owned()
    }

    pub(super) fn results_screen(&self, page: &mut Markup) {
        let Some(sitting @ Sitting { round, verdict: Some(verdict), .. }) = &self.sitting else { return };
        let counts = self.shows_counters(round.rules());
        page.raw("<div class=summary>");
        if counts && verdict.stars > 0 {
            page.stars(verdict.stars);
        }
        let is_perfect = counts && verdict.is_perfect() && !round.was_helped();
        page.put(
            "<h1>$</h1>",
            &[&if is_perfect { self.words.get("perfect").to_owned() } else { self.headline(round) }],
        );
        self.occasion_line(page, sitting);
        self.seats(page, round);
        if round.ending() == Some(Ending::Stalemate) {
            page.raw("<p>[stalemate]</p>");
        }
        if let Occasion::Challenge(rival) = &sitting.occasion {
            side_by_side(page, round, rival);
        } else if counts && round.rules().seats == 1 {
            self.figures(page, round, verdict);
        }
        page.raw("</div><div class=actions>");
        self.result_actions(page, sitting, counts);
        page.raw("</div>");
        if let Some(lesson) = self.bundle.lesson.as_ref().filter(|_| !round.found().is_empty()) {
            page.set_list("", lesson, &mut round.found().iter().map(|&set| sitting.sets[usize::from(set)] as usize));
        }
    }

    fn occasion_line(&self, page: &mut Markup, sitting: &Sitting) {
        match (&sitting.occasion, &self.course) {
            (Occasion::Level(index), _) => {
                page.put("<p>$</p>", &[&Say("level", &[&(index + 1)])]);
                let is_short_of_three = sitting.verdict.as_ref().is_some_and(|verdict| (1..3).contains(&verdict.stars));
                if let Some(level) = self.bundle.levels.get(*index).filter(|_| is_short_of_three) {
                    let has_split = sitting.verdict.as_ref().is_some_and(|verdict| verdict.review.split.is_some());
                    let measure = if level.seconds.is_some() {
                        "seconds"
                    } else if has_split {
                        "slips"
                    } else {
                        "avoidable"
                    };
                    let goal = Tenths::of(level.stars[1].into());
                    page.put("<p>$</p>", &[&Say("goal", &[&Say(measure, &[&goal])])]);
                }
            }
            (Occasion::Lesson, Some(course)) if course.rounds.len() > 1 => {
                let number = course.rounds_done + usize::from(!sitting.is_cleared());
                page.put("<p>$</p>", &[&Say("round", &[&number, &course.rounds.len()])]);
            }
            _ => {}
        }
    }

    fn figures(&self, page: &mut Markup, round: &Round, verdict: &Verdict) {
        page.raw("<dl class=figures>");
        page.figure("moves", &round.tally().moves);
        page.figure("time", &Clock(round.clock_ms() / 1000));
        page.figure("score", &round.tally().score);
        page.raw("</dl>");
        if let Some(best) = verdict.best {
            let result = self.words.join(" · ", &[&Say("moveCount", &[&best.moves]), &Clock(best.ms / 1000)]);
            let (class, label) = if verdict.is_new_best { ("best new", "newBest") } else { ("best", "best") };
            page.put(r#"<p class="$" data-best=$>$</p>"#, &[&class, &best.moves, &Say(label, &[&result])]);
        }
        page.put("<p class=verdict>$</p>", &[&self.verdict_text(&verdict.review, round.was_helped())]);
    }

    /// Moves = par + slips − luck, in words. Where that is not exact, only the avoidable misses.
    pub(super) fn verdict_text(&self, review: &Review, was_helped: bool) -> String {
        let helped = if was_helped { self.words.get("helped") } else { "" };
        let Some(split) = &review.split else {
            return self.words.join(" · ", &[&Say("avoidable", &[&review.avoidable_misses]), &helped]);
        };
        let (slips, luck) = (Tenths::of(split.slips), Tenths::of(split.luck));
        let forgetting = Say(if slips.0 == 0 { "forgotNothing" } else { "forgot" }, &[&slips]);
        self.words.join(
            " ",
            &[&Say("par", &[&Tenths::of(split.par)]), &forgetting, &self.luck_text(split.luck, luck), &helped],
        )
    }

    pub(super) fn luck_text(&self, luck: f64, size: Tenths) -> String {
        match size.0 {
            0 => String::new(),
            _ => self.words.say(if luck > 0.0 { "luckSaved" } else { "luckCost" }, &[&size]),
        }
    }

    fn result_actions(&self, page: &mut Markup, sitting: &Sitting, counts: bool) {
        let next = self.next_label(sitting);
        if let Some(label) = next {
            if let Occasion::Level(level) = sitting.occasion
                && let Some(news) = self.level_news(level + 1)
            {
                page.put("<p class=news><b>[comingUp]</b> $</p>", &[&news]);
            }
            page.button("main", Action::Next, icons::PLAY, label);
        }
        let is_daily = matches!(sitting.occasion, Occasion::Daily(_));
        if is_daily {
            self.daily_share(page);
        }
        page.button(if next.is_some() || is_daily { "" } else { "main" }, Action::Restart, icons::AGAIN, "playAgain");
        if self.offers_reward() {
            let is_time = sitting.round.ending() == Some(Ending::OutOfTime);
            page.button("", Action::Reward, icons::PLAY, if is_time { "rewardTime" } else { "rewardLife" });
        }
        page.raw("<nav class=tiles>");
        if counts {
            page.button("", Action::Review, icons::SEARCH, "review");
            page.button("", Action::Share, icons::COPY, "share");
        }
        page.button("", Action::Menu, icons::HOME, "menu");
        page.raw("</nav>");
    }

    fn next_label(&self, sitting: &Sitting) -> Option<&'static str> {
        match (&sitting.occasion, &self.course) {
            _ if !sitting.is_cleared() => None,
            (Occasion::Level(level), _) => (level + 1 < self.bundle.levels.len()).then_some("next"),
            (Occasion::Lesson | Occasion::Practice, Some(course)) if course.rounds_done < course.rounds.len() => {
                Some("next")
            }
            (Occasion::Lesson | Occasion::Practice, Some(course)) if !course.questions.is_empty() => {
                Some(if course.is_complete() { "next" } else { "quiz" })
            }
            _ => None,
        }
    }
}

fn side_by_side(page: &mut Markup, ours: &Round, theirs: &Round) {
    let reviews = [Review::of(ours), Review::of(theirs)];
    page.raw("<table><tr><td><th scope=col>[you]<th scope=col>[rival]");
    let mut row = |label: &str, values: [&dyn Piece; 2]| {
        page.put("<tr><th scope=row>$<td>$<td>$", &[&Key(label), values[0], values[1]])
    };
    row(super::bar::sets_label(ours.rules()), [&ours.found().len(), &theirs.found().len()]);
    row("moves", [&reviews[0].moves, &reviews[1].moves]);
    row("time", [&Clock(ours.clock_ms() / 1000), &Clock(theirs.clock_ms() / 1000)]);
    row("score", [&ours.tally().score, &theirs.tally().score]);
    if let (Some(our_split), Some(their_split)) = (&reviews[0].split, &reviews[1].split) {
        row("forgetting", [&Tenths::of(our_split.slips), &Tenths::of(their_split.slips)]);
    }
    page.raw("</table>");
}
