//! The host's commands, and its hold on the game for a break or a reward.

use super::Shell;
use crate::activity::{Activity, Flow};
use crate::context::{HostEvent, Notice, Switch};
use crate::event::Effect;
use crate::input::{Action, Change, Command, Input};

#[derive(Default)]
pub(super) struct Holding {
    /// No break comes before the first round.
    has_played: bool,
    hold: Option<Hold>,
    /// The host may give up waiting for an ad that is watched after all.
    is_reward_asked_for: bool,
}

/// What waits for the host's release. Meanwhile no time passes and no input counts.
enum Hold {
    Break(Box<dyn Activity>),
    Reward,
}

impl Holding {
    pub fn is_on(&self) -> bool {
        self.hold.is_some()
    }
}

impl Shell {
    pub fn obey(&mut self, command: Command) {
        let (hosting, top) = (&mut self.context.hosting, self.stack.len() - 1);
        let flow = match command {
            Command::Mute(is_muted) => {
                hosting.is_muted = is_muted;
                return self.context.perform(Effect::Silence);
            }
            Command::OfferRewards(offers_rewards) => return hosting.offers_rewards = offers_rewards,
            Command::Unrecorded(cause) => return hosting.unrecorded = Some(cause),
            Command::Language(tag) => {
                self.context.launch.languages = [tag, ",en"].concat();
                return self.context.reread_settings();
            }
            Command::Release(is_earned) => return self.release(is_earned),
            _ if self.holding.is_on() => Flow::Stay,
            Command::Pause => self.offer(top, Input::Action(Action::Pause)),
            Command::Resume if self.context.is_visible => self.offer(top, Input::Action(Action::Resume)),
            Command::Resume => Flow::Stay,
            Command::Restart => self.restart(),
        };
        self.go(flow);
    }

    pub fn wants_audio(&self) -> bool {
        let has_sound = [Switch::Sound, Switch::Music].into_iter().any(|switch| self.context.settings.is_on(switch));
        has_sound && self.context.is_audible() && !self.holding.is_on()
    }

    /// Tells the host that a round whose clock is running is about to be left.
    pub(super) fn stop_play(&mut self) {
        if self.stack[0].is_in_play() {
            self.context.emit(HostEvent::Stop);
        }
    }

    pub(super) fn deal(&mut self, board: Box<dyn Activity>) {
        self.stop_play();
        self.holding.is_reward_asked_for = false;
        let takes_a_break = self.context.launch.breaks && !self.context.hosting.has_offered_reward;
        if std::mem::replace(&mut self.holding.has_played, true) && takes_a_break {
            self.hold(Hold::Break(board), HostEvent::Break);
        } else {
            self.show(board);
        }
    }

    pub(super) fn ask_for_reward(&mut self) {
        self.holding.is_reward_asked_for = true;
        self.hold(Hold::Reward, HostEvent::Reward);
    }

    fn hold(&mut self, hold: Hold, event: HostEvent) {
        self.holding.hold = Some(hold);
        self.context.perform(Effect::Silence);
        self.context.emit(event);
    }

    fn release(&mut self, is_earned: bool) {
        match self.holding.hold.take() {
            Some(Hold::Break(board)) => self.show(board),
            _ if is_earned && std::mem::take(&mut self.holding.is_reward_asked_for) => {
                // Its time must not run out under a review that was opened meanwhile.
                self.stack.truncate(1);
                self.context.notice = None;
                self.tell(Change::Rewarded);
            }
            Some(Hold::Reward) => self.context.notice = Some(Notice::NoAd),
            None => {}
        }
    }
}
