//! A text deck as it travels in a link. The address holds this text, gzipped and in base64url, as `#deck=`.

use memory_match_deck::{Details, fingerprint};

use crate::bundle::{Face, Lesson, Packed, Set};
use crate::options::Options;
use crate::records::{Format, Records, Unreadable, digits};
use crate::version_1;

const FORMAT: Format = Format { heading: "deck", version: 2 };
const SIDES: [&str; 3] = ["a", "b", "c"];
/// More than any link can carry in practice.
pub const MAX_SETS: usize = 5_000;

#[derive(Clone, Debug)]
pub struct LinkedDeck {
    pub title: String,
    pub lesson: Lesson,
    pub options: Options,
    pub theme: String,
}

/// What a link carries beside its [`LinkedDeck`].
#[derive(Clone, Debug, Default)]
pub struct Edition {
    /// Shows it to be an edition of the same lesson, whatever that is called by then. It may be empty.
    pub lesson_id: String,
    pub details: Details,
    /// By [`card_number`](memory_match_deck::card_number), a text as its author wrote it, where that is not how it reads.
    pub written: Vec<String>,
}

/// Pictures and sounds do not travel.
pub fn encode(title: &str, lesson: &Lesson, options: &Options, theme: &str) -> String {
    encode_edition(title, (lesson, &Edition::default()), options, theme)
}

pub fn encode_edition(title: &str, (lesson, beside): (&Lesson, &Edition), options: &Options, theme: &str) -> String {
    let Edition { lesson_id, details, written } = beside;
    let mut records = Records::default();
    records.push("options", &version_1::options_text(options));
    let about = [("title", title), ("intro", &lesson.instructions), ("credits", &lesson.credits), ("theme", theme)];
    about.iter().filter(|(_, value)| !value.is_empty()).for_each(|(key, value)| records.push(key, value));
    encode_sets(&lesson.sets, &mut records);
    // Saves and replays of version 1 are named after its text, and sharing the lesson again must find them.
    let edition = fingerprint(records.to_text(FORMAT.heading).as_bytes());
    records.set("options", &options.changed().to_line());
    records.push_number("edition", edition.into());
    if !lesson_id.is_empty() {
        records.push("id", lesson_id);
    }
    for (key, texts) in [("t", &details.typeset), ("v", &details.values), ("w", written), ("u", &details.units.of_sets)]
    {
        texts.iter().for_each(|text| records.push(key, text));
    }
    FORMAT.write(&records)
}

/// Keys for what repeats are one letter, since a QR code holds little.
fn encode_sets(sets: &[Set], records: &mut Records) {
    let mut languages = [""; 3];
    for set in sets {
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
}

/// Accepts only what a built deck could hold.
pub fn decode(text: &str) -> Result<LinkedDeck, Unreadable> {
    decode_edition(text).map(|(deck, _)| deck)
}

pub fn decode_edition(text: &str) -> Result<(LinkedDeck, Edition), Unreadable> {
    let (records, version) = FORMAT.read(text)?;
    let deck = decode_deck(&records, version).ok_or(Unreadable::Damaged)?;
    let mut beside = Edition { lesson_id: records.text("id").to_owned(), ..Edition::default() };
    for (key, value) in records.0 {
        match key.as_str() {
            "t" => beside.details.typeset.push(value),
            "v" => beside.details.values.push(value),
            "w" => beside.written.push(value),
            "u" if beside.details.units.of_sets.len() < deck.lesson.sets.len() => {
                beside.details.units.of_sets.push(value)
            }
            _ => {}
        }
    }
    Ok((deck, beside))
}

fn decode_deck(records: &Records, version: u64) -> Option<LinkedDeck> {
    let about = |key| records.text(key).to_owned();
    let options = match version {
        1 => version_1::options(records.text("options")),
        _ => Options::with_changes(&Records::from_line(records.text("options"))),
    };
    Some(LinkedDeck {
        title: about("title"),
        lesson: Lesson { instructions: about("intro"), credits: about("credits"), sets: decode_sets(records)? },
        options: options?,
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

impl Packed {
    /// Turns the plain game into the lesson in a link.
    pub(crate) fn adopt_link(&mut self, text: &str) -> Result<(), Unreadable> {
        let ((records, version), (deck, beside)) = (FORMAT.read(text)?, decode_edition(text)?);
        let edition = if version == 1 { fingerprint(text.as_bytes()).into() } else { records.number("edition") };
        let bundle = &mut self.bundle;
        bundle.id = ["link", &digits(edition)].concat();
        self.lesson_id = records.get("id").unwrap_or(&bundle.id).to_owned();
        bundle.title = deck.title;
        bundle.credits = deck.lesson.credits.clone();
        bundle.lesson = Some(deck.lesson);
        bundle.options = deck.options;
        bundle.levels.clear();
        self.details = beside.details;
        if let Some(theme) = bundle.themes.iter().position(|theme| *theme == deck.theme) {
            bundle.themes.swap(0, theme);
        }
        Ok(())
    }
}
