//! A text deck as it travels in a link. The address holds this text, gzipped and in base64url, as `#deck=`.

use crate::bundle::Bundle;
use crate::config::Options;
use crate::lesson::{Face, Lesson, Set};
use crate::modes::{MissPolicy, Mode, Modes};
use crate::records::{Records, Unreadable, digits, fingerprint, spaced, unspaced};

const HEADING: &str = "deck";
/// More than any link can carry in practice.
pub const MAX_SETS: usize = 5_000;

#[derive(Clone, Debug)]
pub struct LinkedDeck {
    pub title: String,
    pub lesson: Lesson,
    pub options: Options,
    pub theme: String,
}

/// Pictures and sounds do not travel. Keys for what repeats are one letter, since a QR code holds little.
pub fn encode(title: &str, lesson: &Lesson, options: &Options, theme: &str) -> String {
    let offered = options.modes.iter().flatten().fold(0, |bits, &mode| bits | 1 << mode as u64);
    let numbers = [
        options.pairs.unwrap_or(0).into(),
        Modes::of(&options.mode).bits().into(),
        offered,
        options.miss.map_or(0, |miss| miss as u64 + 1),
        options.side_backs.into(),
        options.counters.into(),
        options.quiz.into(),
        options.questions.into(),
        options.read_aloud.into(),
        options.locked.into(),
        options.pass_mark.into(),
    ];
    let mut records = Records::default();
    records.push("options", &spaced(&numbers));
    let about = [("title", title), ("intro", &lesson.instructions), ("credits", &lesson.credits), ("theme", theme)];
    about.iter().filter(|(_, value)| !value.is_empty()).for_each(|(key, value)| records.push(key, value));
    let mut languages = [""; 3];
    for set in &lesson.sets {
        for ((face, key), language) in set.faces.iter().zip(SIDES).zip(&mut languages) {
            records.push(key, face.name());
            if face.lang != *language {
                *language = &face.lang;
                records.push("l", language);
            }
        }
        if !set.note.is_empty() {
            records.push("n", &set.note);
        }
    }
    records.to_text(HEADING)
}

const SIDES: [&str; 3] = ["a", "b", "c"];

/// Accepts only what a built deck could hold.
pub fn decode(text: &str) -> Result<LinkedDeck, Unreadable> {
    let records = Records::parse(HEADING, text)?;
    let about = |key| records.get(key).unwrap_or_default().to_owned();
    let sets = decode_sets(&records).ok_or(Unreadable::Damaged)?;
    Ok(LinkedDeck {
        title: about("title"),
        lesson: Lesson { instructions: about("intro"), credits: about("credits"), sets },
        options: decode_options(&about("options")).ok_or(Unreadable::Damaged)?,
        theme: about("theme"),
    })
}

fn decode_sets(records: &Records) -> Option<Vec<Set>> {
    let mut sets: Vec<Set> = Vec::new();
    let mut languages = [""; 3];
    for (key, value) in &records.0 {
        if let Some(side) = SIDES.iter().position(|side| side == key) {
            if side == 0 {
                sets.push(Set::default());
            }
            let set = sets.last_mut().filter(|set| set.faces.len() == side && !value.trim_ascii().is_empty())?;
            set.faces.push(Face { text: value.clone(), lang: languages[side].to_owned(), ..Face::default() });
        } else if key == "l" {
            let faces = &mut sets.last_mut()?.faces;
            languages[faces.len() - 1] = value;
            faces.last_mut()?.lang = value.clone();
        } else if key == "n" {
            sets.last_mut()?.note = value.clone();
        }
    }
    ((2..=MAX_SETS).contains(&sets.len()) && sets.iter().all(|set| set.faces.len() > 1)).then_some(sets)
}

fn decode_options(text: &str) -> Option<Options> {
    let ([pairs, mode, offered, miss, side_backs, counters, quiz, questions, read_aloud, locked, pass_mark], _) =
        unspaced(text)?;
    let modes_in = |bits: u64| Mode::ALL.into_iter().filter(|&mode| bits >> mode as u64 & 1 == 1).collect();
    Some(Options {
        pairs: (2..=memory_match_engine::MAX_SETS.into()).contains(&pairs).then_some(pairs as u8),
        mode: modes_in(mode),
        modes: Some(modes_in(offered)),
        miss: MissPolicy::ALL.get((miss as usize).wrapping_sub(1)).copied(),
        side_backs: side_backs == 1,
        counters: counters == 1,
        quiz: quiz == 1,
        questions: questions.clamp(1, 1_000) as u16,
        read_aloud: read_aloud == 1,
        locked: locked == 1,
        pass_mark: pass_mark.min(100) as u8,
    })
}

impl Bundle {
    /// Turns the plain game into the lesson in a link.
    pub(crate) fn adopt_link(&mut self, text: &str) -> Result<(), Unreadable> {
        let deck = decode(text)?;
        self.id = ["link", &digits(fingerprint(text).into())].concat();
        self.title = deck.title;
        self.credits = deck.lesson.credits.clone();
        self.lesson = Some(deck.lesson);
        self.options = deck.options;
        self.levels.clear();
        if let Some(theme) = self.themes.iter().position(|theme| *theme == deck.theme) {
            self.themes.swap(0, theme);
        }
        Ok(())
    }
}
