//! Events for the page's adapters, and their commands. The game never learns which host it is in.

use memory_match_engine::{Move, Rules};

use super::{App, Screen};
use crate::event::Effect;
use crate::modes::Modes;
use crate::sitting::Sitting;
use crate::words::{Piece, Words};

#[derive(Default)]
pub(crate) struct Hosting {
    pub is_muted: bool,
    pub offers_rewards: bool,
    /// The course platform is missing or has failed.
    pub is_unrecorded: bool,
    has_played: bool,
    hold: Option<Hold>,
}

/// What waits for the host's `release`. Meanwhile no time passes and no input counts.
enum Hold {
    Break(Box<Sitting>),
    Reward,
}

impl Hosting {
    pub fn is_holding(&self) -> bool {
        self.hold.is_some()
    }
}

/// A JSON string.
pub(super) struct Quoted<'a>(pub &'a str);

impl Piece for Quoted<'_> {
    fn text(&self, _: &Words) -> String {
        let mut json = String::from("\"");
        for letter in self.0.chars() {
            if letter < ' ' || letter == '"' || letter == '\\' {
                json.push_str("\\u00");
                json.extend(
                    [letter as u32 / 16, letter as u32 % 16].map(|digit| char::from_digit(digit, 16).unwrap_or('0')),
                );
            } else {
                json.push(letter);
            }
        }
        json + "\""
    }
}

impl App {
    pub(super) fn emit(&mut self, kind: &str, fields: &[(&str, &dyn Piece)]) {
        let mut json = ["{\"type\":\"", kind, "\""].concat();
        for (name, value) in fields {
            json += &[",\"", name, "\":", &value.text(&self.words)].concat();
        }
        self.effects.push(Effect::Emit(json + "}"));
    }

    pub(super) fn emit_start(&mut self, rules: &Rules) {
        self.emit("start", &[("pairs", &rules.sets), ("mode", &Quoted(&Modes::behind(rules).to_text()))]);
    }

    /// `quiz` is how many pairs were known, and how many were asked.
    pub(super) fn emit_finished(
        &mut self,
        won: bool,
        score: u64,
        moves: u64,
        seconds: u64,
        quiz: Option<(usize, usize)>,
    ) {
        let passed = won && score >= self.bundle.options.pass_mark.into();
        let (known, asked) = quiz.unwrap_or_default();
        let fields: [(&str, &dyn Piece); 7] = [
            ("won", &won),
            ("score", &score),
            ("passed", &passed),
            ("moves", &moves),
            ("seconds", &seconds),
            ("known", &known),
            ("asked", &asked),
        ];
        self.emit("finished", &fields[..if quiz.is_some() { 7 } else { 5 }]);
    }

    pub(super) fn obey(&mut self, command: &str, value: bool) {
        match command {
            "mute" => {
                self.hosting.is_muted = value;
                self.effects.push(Effect::Silence);
            }
            "rewards" => self.hosting.offers_rewards = value,
            "unrecorded" => self.hosting.is_unrecorded = true,
            "release" => self.release(value),
            _ if self.hosting.is_holding() => {}
            "pause" => self.set_paused(true),
            "resume" if self.is_visible => self.set_paused(false),
            "restart" => self.restart(),
            _ => {}
        }
    }

    pub(super) fn begin_after_break(&mut self, sitting: Sitting) {
        if self.is_in_play() {
            self.emit("stop", &[]);
        }
        if self.launch.breaks && self.hosting.has_played {
            self.hold(Hold::Break(Box::new(sitting)), "break");
        } else {
            self.hosting.has_played = true;
            self.begin(sitting);
        }
    }

    pub(crate) fn offers_reward(&self) -> bool {
        self.hosting.offers_rewards && self.allows(Move::Revive)
    }

    pub(super) fn ask_for_reward(&mut self) {
        if self.offers_reward() {
            self.hold(Hold::Reward, "reward");
        }
    }

    fn hold(&mut self, hold: Hold, event: &str) {
        self.hosting.hold = Some(hold);
        self.effects.push(Effect::Silence);
        self.emit(event, &[]);
    }

    fn release(&mut self, earned: bool) {
        match self.hosting.hold.take() {
            Some(Hold::Break(sitting)) => self.begin(*sitting),
            Some(Hold::Reward) if earned && self.make(Move::Revive) => self.reopen_round(),
            _ => {}
        }
    }

    fn reopen_round(&mut self) {
        let Some(sitting) = &mut self.sitting else { return };
        sitting.verdict = None;
        let rules = *sitting.round.rules();
        self.show(Screen::Board);
        self.emit_start(&rules);
        if !self.is_visible {
            self.set_paused(true);
        }
    }
}
