//! The value of every setting: from the address, else the save, else the author.

use memory_match_engine::Strength;

use super::prizes::price;
use super::setting::STRENGTHS;
use super::words::Words;
use super::{Choice, Context, Count, Setting, Store, Switch};
use crate::address::Address;
use crate::bundle::Bundle;
use crate::modes::{MissPolicy, Mode, Modes};
use crate::records::digits;
use crate::skin::{Prize, Skin};

pub(super) const DEFAULT_PAIRS: u8 = 8;

pub(crate) struct Settings {
    switched_on: [Option<Switch>; Switch::ALL.len()],
    /// None leaves a lesson's rounds to suit the screen.
    pub pairs: Option<u8>,
    pub time_factor: u8,
    pub seats: u8,
    pub modes: Modes,
    pub miss: MissPolicy,
    pub strength: Strength,
    /// This and the next three are places in the bundle's lists.
    pub theme: usize,
    pub back: usize,
    pub art: usize,
    pub language: usize,
}

impl Settings {
    pub(super) fn resolve(
        bundle: &Bundle,
        skin: &Skin,
        address: &Address,
        store: &Store,
        browser_languages: &str,
        closed: &[Prize],
    ) -> Self {
        let given = |setting: Setting| {
            let texts = [address.get(setting.key()), store.get(&setting.record())];
            texts
                .into_iter()
                .flatten()
                .find(|text| accepts(setting, bundle, closed, text) && !setting.is_locked(bundle))
        };
        let is_on = |switch: Switch| {
            given(Setting::Switch(switch)).map_or(switch.starts_on(bundle, skin), |text| number(text) == Some(1))
        };
        let count = |count| number(given(Setting::Count(count))?);
        let chosen = |choice: Choice| choice.find(bundle, given(Setting::Choice(choice))?);

        let (options, is_lesson) = (&bundle.options, bundle.is_lesson());
        let usual_pairs = options.pairs.or((!is_lesson).then_some(DEFAULT_PAIRS));
        let usual_miss = options.miss.unwrap_or(if is_lesson { MissPolicy::Stay } else { MissPolicy::Skip });
        let usual_language = || browser_languages.split(',').find_map(|tag| Choice::Language.find(bundle, tag));
        // A seed names the same cards in every release.
        let art_of_a_seed = || address.seed().and(Choice::Art.find(bundle, &skin.former_art));
        let modes = given(Setting::Modes).and_then(Modes::parse).unwrap_or(Modes::of(&options.mode));
        let modes = if options.teams.is_some() { modes.with(Mode::Versus) } else { modes };
        Self {
            switched_on: Switch::ALL.map(|switch| is_on(switch).then_some(switch)),
            pairs: count(Count::Pairs).or(usual_pairs.map(|pairs| pairs.min(bundle.most_sets()))),
            time_factor: count(Count::TimeFactor).unwrap_or(1),
            seats: count(Count::Seats).or(options.teams).unwrap_or(2),
            modes: if bundle.allows_triples() { modes } else { modes.without(Mode::Triple) },
            miss: chosen(Choice::Miss).map_or(usual_miss, |place| MissPolicy::ALL[place]),
            strength: chosen(Choice::Strength).map_or(Strength::Medium, |place| STRENGTHS[place].0),
            theme: chosen(Choice::Theme).unwrap_or(0),
            back: chosen(Choice::Back).or(chosen(Choice::Theme)).unwrap_or(0),
            art: chosen(Choice::Art).or_else(art_of_a_seed).unwrap_or(0),
            language: chosen(Choice::Language).or_else(usual_language).unwrap_or(0),
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switched_on.contains(&Some(switch))
    }

    /// Whether the name at this place among [`Choice::names`] is the chosen one.
    pub fn has_chosen(&self, choice: Choice, place: usize) -> bool {
        match choice {
            Choice::Miss => MissPolicy::ALL[place] == self.miss,
            Choice::Strength => STRENGTHS[place].0 == self.strength,
            Choice::Theme => place == self.theme,
            Choice::Back => place == self.back,
            Choice::Art => place == self.art,
            Choice::Language => place == self.language,
        }
    }
}

fn number(text: &str) -> Option<u8> {
    text.parse::<u64>().ok()?.try_into().ok()
}

fn accepts(setting: Setting, bundle: &Bundle, closed: &[Prize], text: &str) -> bool {
    let is_within = |(least, most)| number(text).is_some_and(|number| (least..=most).contains(&number));
    match setting {
        Setting::Switch(_) => is_within((0, 1)),
        Setting::Count(count) => is_within(count.range(bundle)),
        Setting::Choice(choice) => {
            choice.find(bundle, text).is_some_and(|place| price(closed, choice, choice.names(bundle)[place]).is_none())
        }
        Setting::Modes => Modes::parse(text).is_some(),
    }
}

impl Context {
    /// A count as it is shown, with a lesson's "suit the screen" worked out.
    pub fn count(&self, count: Count) -> u8 {
        match count {
            Count::Pairs => self.sets_per_round(),
            Count::TimeFactor => self.settings.time_factor,
            Count::Seats => self.settings.seats,
        }
    }

    /// Whether the address or the save says anything of it.
    pub fn has_chosen(&self, choice: Choice) -> bool {
        self.address.get(choice.key()).or(self.store.get(&Setting::Choice(choice).record())).is_some()
    }

    /// `text` is a value as the address would give it.
    pub fn change(&mut self, setting: Setting, text: &str) {
        if accepts(setting, &self.bundle, &self.closed, text) {
            if setting == Setting::Choice(Choice::Theme) {
                // A theme comes with its own back.
                self.address.forget(Choice::Back.key());
                self.store.set(&Setting::Choice(Choice::Back).record(), None);
            }
            self.address.forget(setting.key());
            self.store.set(&setting.record(), Some(text));
            self.reread_settings();
        }
    }

    pub fn toggle(&mut self, switch: Switch) {
        self.change(Setting::Switch(switch), if self.settings.is_on(switch) { "0" } else { "1" });
    }

    pub fn toggle_mode(&mut self, mode: Mode) {
        let modes = self.settings.modes;
        self.change(Setting::Modes, &if modes.has(mode) { modes.without(mode) } else { modes.with(mode) }.to_text());
    }

    pub fn step(&mut self, count: Count, by: i8) {
        let (least, most) = count.range(&self.bundle);
        let wanted = self.count(count).saturating_add_signed(by).max(least).min(most);
        self.change(Setting::Count(count), &digits(wanted.into()));
        self.announce(&[&wanted]);
    }

    pub fn reread_settings(&mut self) {
        self.settings = Settings::resolve(
            &self.bundle,
            &self.skin,
            &self.address,
            &self.store,
            &self.launch.languages,
            &self.closed,
        );
        self.words = Words::new(self.device.clone(), &self.bundle, self.settings.language);
    }
}
