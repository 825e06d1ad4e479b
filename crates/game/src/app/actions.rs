//! What the buttons and fields do.

use memory_match_engine::MAX_SEATS;

use super::{App, Screen, unreadable_notice};
use crate::action::Action;
use crate::event::Effect;
use crate::modes::Mode;
use crate::progress::import_replaces;
use crate::setting::{Setting, Settings};
use crate::words::Words;

/// Each seat's field, and the record that keeps its name.
const SEAT_NAMES: [&str; MAX_SEATS as usize] = ["seat1", "seat2", "seat3", "seat4"];

impl App {
    pub(super) fn press(&mut self, action: &str, value: &str) {
        let Some(action) = Action::from_key(action) else { return };
        let number = value.parse::<u64>().unwrap_or(0) as usize;
        let was_confirming = std::mem::take(&mut self.is_confirming_erase);
        self.notice = None;
        match action {
            Action::Start => self.start(self.settings.modes()),
            Action::StartWith => self.start(self.settings.modes().with(Mode::from_key(value).unwrap_or(Mode::Versus))),
            Action::Level => self.start_level(number),
            Action::Continue => self.resume_saved(),
            Action::Pause => self.set_paused(true),
            Action::Resume => self.set_paused(false),
            Action::Restart => self.restart(),
            Action::Next => self.go_on(),
            Action::Menu => self.leave_round(),
            Action::Open => self.open(value),
            Action::Back => self.go_back(),
            Action::Hint => self.give_hint(),
            Action::Reward => self.ask_for_reward(),
            Action::Fold => self.fold_enlarged(),
            Action::Set | Action::Toggle | Action::More | Action::Less => self.adjust(action, value),
            Action::Mode => self.toggle_mode(value),
            Action::Answer => self.answer(number),
            Action::Listen => self.voice_prompt(),
            Action::Retake => self.retake_quiz(),
            Action::Review => self.review_own_round(),
            Action::Forward => self.step_review(1),
            Action::Rewind => self.step_review(-1),
            Action::NextSlip => self.seek_slip(),
            Action::Autoplay => self.toggle_playback(),
            Action::Watch => self.watch(&self.draft.clone()),
            Action::Challenge => self.accept_challenge(),
            Action::Share => self.copy(self.replay_link()),
            Action::CopyDaily => self.copy(self.daily_text()),
            Action::CopyReport => self.copy(self.report_text()),
            Action::Print => self.effects.push(Effect::Print),
            Action::Player => self.switch_player(value),
            Action::AddPlayer => self.add_player(),
            Action::Export => self.effects.push(Effect::Export(self.store.export())),
            Action::Import => self.effects.push(Effect::Import),
            Action::Erase if was_confirming => self.erase(),
            Action::Erase => self.is_confirming_erase = true,
        }
    }

    fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text.clone()));
        // Where the clipboard says no, the notice offers the text to copy by hand.
        self.draft = text;
    }

    /// `value` is a setting's key, with `=` and the choice after it for [`Action::Set`].
    fn adjust(&mut self, action: Action, value: &str) {
        let (key, choice) = value.split_once('=').unwrap_or((value, ""));
        let Some(setting) = Setting::from_key(key) else { return };
        let (now, (least, most)) = (self.shown_value(setting), setting.range(&self.bundle));
        let wanted = match action {
            Action::Toggle => (now == 0).into(),
            Action::More => most.min(now + 1),
            Action::Less => least.max(now.saturating_sub(1)),
            _ => setting.parse(&self.bundle, choice).unwrap_or(now),
        };
        self.change(setting, wanted);
        if matches!(action, Action::More | Action::Less) {
            self.announce(&[&wanted]);
        }
    }

    /// A setting's value, with a lesson's "suit the screen" worked out.
    pub(crate) fn shown_value(&self, setting: Setting) -> u32 {
        if setting == Setting::Pairs { self.sets_per_round() } else { self.settings.get(setting) }
    }

    fn toggle_mode(&mut self, key: &str) {
        let Some(mode) = Mode::from_key(key) else { return };
        let modes = self.settings.modes();
        self.change(Setting::Modes, if modes.has(mode) { modes.without(mode) } else { modes.with(mode) }.bits());
    }

    fn change(&mut self, setting: Setting, value: u32) {
        self.address.forget(setting.key());
        self.store.set(&setting.record(), Some(&setting.format(&self.bundle, value)));
        self.reread_settings();
    }

    fn reread_settings(&mut self) {
        self.settings = Settings::resolve(&self.bundle, &self.address, &self.store, &self.launch.languages);
        self.words = Words::new(self.host.clone(), &self.bundle, self.settings.get(Setting::Language) as usize);
    }

    pub(super) fn take_text(&mut self, field: &str, text: &str) {
        if SEAT_NAMES.contains(&field) {
            self.store.set(field, Some(text));
        } else if field == "pupil" {
            self.quizzing.pupil = text.to_owned();
        } else {
            self.draft = text.to_owned();
        }
    }

    pub(crate) fn typed_seat_name(&self, seat: usize) -> (&'static str, &str) {
        (SEAT_NAMES[seat], self.store.get(SEAT_NAMES[seat]).unwrap_or_default().trim_ascii())
    }

    pub(crate) fn seat_name(&self, seat: u8, against_computer: bool) -> String {
        match self.typed_seat_name(seat.into()).1 {
            _ if against_computer && seat == 1 => self.words.get("computer").to_owned(),
            "" => self.words.say("player", &[&(seat + 1)]),
            name => name.to_owned(),
        }
    }

    fn add_player(&mut self) {
        let name = std::mem::take(&mut self.draft);
        if !name.trim_ascii().is_empty() {
            self.switch_player(name.trim_ascii());
        }
    }

    fn switch_player(&mut self, name: &str) {
        self.store.switch_to(name);
        self.take_up_other_save();
    }

    pub(super) fn import(&mut self, text: &str) {
        let fault = self.store.import(text, import_replaces).err();
        self.notice = Some(fault.map_or("notice.imported", |fault| unreadable_notice(fault, "notice.badSave")));
        self.take_up_other_save();
    }

    fn erase(&mut self) {
        self.store.erase();
        self.notice = Some("notice.erased");
        self.take_up_other_save();
    }

    /// The round on the table belongs to the save that it was played from.
    fn take_up_other_save(&mut self) {
        (self.sitting, self.course) = (None, None);
        self.screens[0] = Screen::Menu;
        self.reread_settings();
    }
}
