//! A round of the game, from its deal to its results.

mod enlarged;
mod lingering;
mod play;
mod results;
mod save;
mod verdict;
mod view;

use memory_match_engine::{Lineup, Move, Phase, Round, Rules};

pub(crate) use save::SavedRound;
pub(crate) use verdict::{BEST, Best, Verdict};

use self::lingering::Lingering;
use super::{Activity, Flow};
use crate::context::{Context, HostEvent, Room};
use crate::event::Effect;
use crate::input::{Action, Change, Input, Screen};
use crate::modes::Modes;
use crate::records::Records;
use crate::table::{Contest, Look, Table};
use crate::view::{Markup, View};

/// Why a round is being played, which decides what it counts for and what follows it.
pub(crate) trait Purpose {
    /// A raced round is kept by its race. It cannot be begun again, and has no hints.
    fn is_raced(&self) -> bool {
        false
    }

    /// The record that keeps the round for Continue.
    fn record(&self) -> String;

    /// Gives that record whatever will tell this purpose again.
    fn describe(&self, table: &Table, fields: &mut Records);

    /// Whether the round goes on when another tab has dealt a new one for the same purpose.
    fn allows_others(&self) -> bool;

    /// Takes in the round once it is over.
    fn conclude(&mut self, table: &Table, verdict: &mut Verdict, context: &mut Context);

    /// The purpose of playing these cards again. With none, Play again begins afresh.
    fn again(&self, table: &Table, context: &Context) -> Option<Box<dyn Purpose>>;

    /// Whether playing again deals the cards as before.
    fn keeps_the_deal(&self) -> bool {
        false
    }

    fn next(&self, context: &mut Context) -> Flow;

    /// The screen over the menu that the round was chosen from.
    fn came_from(&self) -> Option<Screen> {
        None
    }

    /// Asked as it is dealt.
    fn look(&self, _context: &Context) -> Look {
        Look::default()
    }

    fn room(&self, rules: &Rules, context: &Context) -> Room {
        Room::for_play(rules, context)
    }

    /// Asked as the round comes onto the table.
    fn contest(&self, _context: &Context) -> Contest {
        Contest::default()
    }

    /// The round has come onto the table.
    fn prepare(&self, _table: &Table, _context: &mut Context) {}

    /// A card has been turned. Gives what is to be said after a match that it completes.
    fn card_turned(&self, _table: &Table, _slot: usize, _context: &mut Context) -> String {
        String::new()
    }

    /// What stands under the board.
    fn tray(&self, _page: &mut Markup, _table: &Table) {}

    /// What the results say that the round was a part of.
    fn caption(&self, page: &mut Markup, verdict: &Verdict);

    /// What the round has earned, after its figures.
    fn winnings(&self, _page: &mut Markup, _verdict: &Verdict) {}

    /// What follows the buttons of the results.
    fn appendix(&self, _page: &mut Markup, _table: &Table) {}

    /// Writes the main button of the results and says so, unless that is Play again.
    fn lead_on(&self, page: &mut Markup, table: &Table) -> bool;
}

pub(crate) struct Board {
    table: Table,
    purpose: Box<dyn Purpose>,
    /// Zero until it has come onto the table.
    id: u64,
    record: String,
    /// How many times longer than usual its time limit is.
    time_factor: u8,
    /// A friend's round on the same deal.
    rival: Option<Round>,
    cursor: usize,
    hint: Option<usize>,
    /// The points that the latest card earned.
    gain: Option<u32>,
    /// The latest card turned or tapped, until its enlarged view is closed.
    looked_at: Option<usize>,
    /// The cards that are up and whose text needs that view.
    clipped: Vec<usize>,
    lingering: Option<Lingering>,
    has_reward_on_offer: bool,
    stage: Stage,
}

enum Stage {
    Playing,
    /// The last cards are still being looked at, until this time.
    Ending(Verdict, u64),
    Results(Verdict),
}

pub(crate) struct Deal {
    pub rules: Rules,
    pub lineup: Lineup,
    pub sets: Vec<usize>,
    pub seed: u64,
}

/// What a record that boards keep becomes when two saves have it. Of any other, ours stays.
pub(crate) fn merge(key: &str, ours: &str, theirs: &str) -> String {
    match key {
        _ if key.starts_with(BEST) => Best::better(ours, theirs).to_owned(),
        _ if key.starts_with(save::ENDED) => SavedRound::join_ended(ours, theirs),
        _ => ours.to_owned(),
    }
}

impl Board {
    pub fn new(table: Table, purpose: Box<dyn Purpose>, rival: Option<Round>) -> Self {
        Self {
            table,
            id: 0,
            record: purpose.record(),
            purpose,
            time_factor: 1,
            rival,
            cursor: 0,
            hint: None,
            gain: None,
            looked_at: None,
            clipped: Vec::new(),
            lingering: None,
            has_reward_on_offer: false,
            stage: Stage::Playing,
        }
    }

    pub fn deal(deal: Deal, purpose: Box<dyn Purpose>, context: &Context) -> Flow {
        let time_factor = deal.rules.time_limit_ms.map_or(1, |_| context.settings.time_factor);
        Self::dealt(deal, purpose, context, &|board| board.time_factor = time_factor)
    }

    /// The deal of a friend's round.
    pub fn challenge(theirs: &Table, purpose: Box<dyn Purpose>, context: &Context) -> Flow {
        let deal = Deal::like(theirs, theirs.round.seed());
        Self::dealt(deal, purpose, context, &|board| board.rival = Some(theirs.round.clone()))
    }

    fn dealt(deal: Deal, purpose: Box<dyn Purpose>, context: &Context, complete: &dyn Fn(&mut Self)) -> Flow {
        let Ok(round) = Round::deal(deal.rules, deal.lineup, deal.seed) else { return Flow::Stay };
        let room = purpose.room(&deal.rules, context);
        let mut table = Table::new(round, deal.sets, room, context);
        table.dress_to_fit(purpose.look(context), room, context);
        let mut board = Box::new(Self::new(table, purpose, None));
        complete(&mut board);
        Flow::Deal(board)
    }

    /// A new round of the same kind. Nothing of the old one, timers included, is carried over.
    fn restart(&self, context: &Context) -> Flow {
        let Some(purpose) = self.purpose.again(&self.table, context) else {
            return Flow::Start(Modes::behind(self.table.round.rules()));
        };
        let keeps_the_deal = self.rival.is_some() || purpose.keeps_the_deal() || context.address.seed().is_some();
        let seed = if keeps_the_deal { self.table.round.seed() } else { context.device.random_seed() };
        Self::dealt(Deal::like(&self.table, seed), purpose, context, &|board| {
            (board.record, board.time_factor, board.rival) = (self.record.clone(), self.time_factor, self.rival.clone())
        })
    }

    fn enter(&mut self, context: &mut Context) {
        self.table.contest = self.purpose.contest(context);
        self.purpose.prepare(&self.table, context);
        context.deal_number += 1;
        self.refit(context);
        self.claim_record(context);
        self.save(context);
        self.begin(context);
    }

    fn begin(&mut self, context: &mut Context) {
        self.stage = Stage::Playing;
        context.hosting.has_offered_reward = false;
        context.emit(HostEvent::Start(self.table.round.rules()));
        if !context.is_visible && !self.purpose.is_raced() {
            self.set_paused(true, context);
        }
    }

    fn leave(&mut self, context: &mut Context) -> Flow {
        self.set_paused(true, context);
        if matches!(self.stage, Stage::Playing) {
            // While it was paused, another tab may have taken its record.
            self.save(context);
        }
        Flow::Home(self.purpose.came_from())
    }

    fn room(&self, context: &Context) -> Room {
        self.purpose.room(self.table.round.rules(), context)
    }

    fn refit(&mut self, context: &Context) {
        self.table.refit(self.room(context), context);
    }

    fn is_paused(&self) -> bool {
        self.table.round.phase() == Phase::Paused
    }

    fn offers_reward(&self, context: &Context) -> bool {
        self.has_reward_on_offer && context.hosting.offers_rewards
    }

    fn press(&mut self, action: Action, context: &mut Context) -> Flow {
        let is_over = matches!(self.stage, Stage::Results(_));
        if matches!(action, Action::Restart | Action::Undo) && self.is_in_play() {
            // Coming back to it must not turn its clock back to the last move.
            self.save(context);
        }
        match action {
            Action::Hint | Action::Restart if self.purpose.is_raced() => {}
            Action::Pause => self.set_paused(true, context),
            Action::Resume => self.set_paused(false, context),
            Action::Hint => self.give_hint(context),
            Action::Fold => {
                self.looked_at = None;
                self.lingering.take().into_iter().for_each(|_| context.perform(Effect::Silence));
            }
            Action::Share => context.copy(self.replay_link(context)),
            Action::Restart => return self.restart(context),
            Action::Next => return self.purpose.next(context),
            Action::Menu | Action::Back => return self.leave(context),
            Action::Open(screen) if is_over => return Flow::Home(Some(screen)),
            Action::Reward if self.offers_reward(context) => {
                // An ad that failed once would most likely fail again, and leave a button that does nothing.
                self.has_reward_on_offer = false;
                return Flow::AskForReward;
            }
            Action::Review if is_over => return Flow::Analyse(Box::new(self.table.clone())),
            _ => return Flow::Pass,
        }
        Flow::Stay
    }

    /// A link where a friend could open one, and otherwise a code to paste.
    fn replay_link(&self, context: &Context) -> String {
        let code = self.table.code(&self.table.round, context);
        match (&context.launch.public_address, context.address.get("deck")) {
            (Some(address), Some(deck)) => [address, "#deck=", deck, "&replay=", &code].concat(),
            (Some(address), None) => [address, "#replay=", &code].concat(),
            (None, _) => code,
        }
    }
}

impl Deal {
    fn like(table: &Table, seed: u64) -> Self {
        Self { rules: *table.round.rules(), lineup: table.round.lineup().clone(), sets: table.sets.clone(), seed }
    }
}

impl Activity for Board {
    fn screen(&self) -> Screen {
        match self.stage {
            _ if self.lingering.is_some() => Screen::Match,
            Stage::Results(_) => Screen::Results,
            _ if self.is_paused() => Screen::Paused,
            _ => Screen::Playing,
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        match input {
            Input::Action(action) => return self.press(action, context),
            Input::Back if self.lingering.is_some() => return self.press(Action::Fold, context),
            _ if self.lingering.is_some() => {}
            Input::Back if self.screen() == Screen::Results => return self.leave(context),
            Input::Back | Input::TogglePause => self.set_paused(!self.is_paused(), context),
            Input::Card(slot) => self.tap(slot, context),
            Input::Dropped { from, onto } => self.drop_card(from, onto, context),
            Input::PointAt(slot) => self.point_at(slot),
            Input::Steer(direction) => self.steer(direction, context),
            Input::Typed(..) => return Flow::Pass,
        }
        Flow::Stay
    }

    fn follow(&mut self, change: Change, context: &mut Context) {
        match change {
            Change::Entered => self.enter(context),
            Change::ElapsedMs(elapsed_ms) => self.advance(elapsed_ms, context),
            Change::Resized => self.refit(context),
            Change::Hidden if self.purpose.is_raced() => {}
            Change::Hidden => self.set_paused(true, context),
            Change::Clipped(slot) if !self.clipped.contains(&slot) => self.clipped.push(slot),
            Change::Rewarded if self.play(Move::Revive, context) => self.begin(context),
            Change::Clipped(_) | Change::Rewarded => {}
        }
    }

    fn next_wake_ms(&self, context: &Context) -> Option<u32> {
        match self.stage {
            Stage::Ending(_, until_ms) => Some(until_ms.saturating_sub(context.now_ms) as u32),
            _ => self.round_wake_ms(context),
        }
    }

    fn is_in_play(&self) -> bool {
        self.table.round.check(Move::Pause).is_ok()
    }

    /// A quick extra tap on the last pair must not skip the results.
    fn takes_input(&self) -> bool {
        !matches!(self.stage, Stage::Ending(..))
    }

    fn is_outdated(&self, context: &Context) -> bool {
        matches!(self.stage, Stage::Playing) && !self.purpose.is_raced() && self.has_gone_on_elsewhere(&context.store)
    }

    fn came_from(&self) -> Option<Screen> {
        self.purpose.came_from()
    }

    fn panel(&self, page: &mut Markup) {
        match &self.stage {
            _ if let Some(lingering) = &self.lingering => self.show_match(page, lingering),
            Stage::Results(verdict) => self.results(page, verdict),
            _ => self.pause_screen(page),
        }
    }

    fn theme<'a>(&'a self, _: &'a Context) -> Option<&'a str> {
        Some(&self.table.look.theme)
    }

    fn draw_table(&self, view: &mut View, context: &Context) -> Option<Room> {
        self.draw(view, context);
        Some(self.room(context))
    }
}
