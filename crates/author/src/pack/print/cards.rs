//! What is printed on each card. Every picture stands once, in a sprite.

use std::fmt::Write;

use memory_match_deck::card_number;
use memory_match_game::lesson::{Face, Lesson};
use memory_match_game::modes::Modes;
use memory_match_game::typeset::{COLOUR, Typeset};

use super::fit::{font_size, typeset_size};
use crate::encode::{escape, svg_address};
use crate::media::data_address;
use crate::notation;
use crate::pack::Game;
use crate::pack::page::{sprite, symbol};

/// The space inside a card, and the part of it that a picture's caption may take, in millimetres.
const SPACE: f32 = 39.0;
const CAPTION: f32 = 11.0;

pub(super) struct Cards<'a> {
    pub sets: Vec<Set<'a>>,
    pub sprite: String,
}

pub(super) struct Set<'a> {
    pub cards: Vec<Card<'a>>,
    pub note: &'a str,
}

#[derive(Clone, Default)]
pub(super) struct Card<'a> {
    /// An `<svg>` that uses the sprite.
    picture: String,
    text: String,
    /// How the text is laid out, unless it is plain.
    typeset: String,
    /// What the answer key says beside a picture that has no text.
    alt: String,
    lang: &'a str,
    other_back: bool,
}

impl<'a> Cards<'a> {
    pub fn of(game: &'a Game) -> Self {
        let (sets, mut symbols) = match &game.bundle.lesson {
            Some(lesson) => lesson_sets(game, lesson),
            None => symbol_sets(game),
        };
        if game.config.print.backs {
            let theme = game.theme();
            let drawing = svg_address(100, &theme.back.content(100));
            let _ = write!(symbols, r#"<defs><image id="back" width="100" height="100" href="{drawing}"/></defs>"#);
            for (number, colour) in [theme.light.back, theme.light.back_alt].iter().enumerate() {
                let content = format!(r##"<rect width="100" height="100" fill="{colour}"/><use href="#back"/>"##);
                symbols += &symbol(&format!("back{number}"), 100, &content);
            }
        }
        Self { sets, sprite: sprite(&symbols) }
    }
}

fn lesson_sets<'a>(game: &Game, lesson: &'a Lesson) -> (Vec<Set<'a>>, String) {
    let typeset = game.deck.map(notation::details).unwrap_or_default().typeset;
    let card = |set: usize, (side, face): (usize, &'a Face)| Card {
        typeset: typeset.get(card_number(set, side)).cloned().unwrap_or_default(),
        picture: face.image.map(|number| picture(&format!("m{number}"), "", &face.alt)).unwrap_or_default(),
        // Paper cannot play a sound, so it names it.
        text: if face.text.is_empty() && face.image.is_none() {
            format!("♪ {}", face.alt)
        } else {
            face.text.clone()
        },
        alt: face.description().unwrap_or_default().to_owned(),
        lang: &face.lang,
        other_back: game.config.options.side_backs && side > 0,
    };
    let sets = lesson.sets.iter().enumerate().map(|(number, set)| Set {
        cards: set.faces.iter().enumerate().map(|face| card(number, face)).collect(),
        note: &set.note,
    });
    let media = game.deck.iter().flat_map(|deck| deck.media.values()).enumerate();
    let symbols = media.filter(|(_, medium)| medium.is_picture()).map(|(number, medium)| {
        let address = escape(&data_address(medium));
        symbol(&format!("m{number}"), 100, &format!(r#"<image width="100" height="100" href="{address}"/>"#))
    });
    (sets.collect(), symbols.collect())
}

fn symbol_sets(game: &Game) -> (Vec<Set<'static>>, String) {
    let (options, language) = (&game.config.options, &game.bundle.languages[0].tag);
    let copies = Modes::of(&options.mode).set_size().into();
    let drawings = game.config.art_in_game()[0].symbols.iter().take(options.pairs.map_or(usize::MAX, usize::from));
    let sets = drawings.enumerate().map(|(number, drawing)| {
        let (id, key) = (format!("s{number}"), format!("symbol.{}", drawing.name));
        let alt = game.config.text(language, &key).to_owned();
        let card = Card { picture: picture(&id, "symbol", &alt), alt, ..Card::default() };
        (Set { cards: vec![card; copies], note: "" }, symbol(&id, 48, &drawing.svg.as_symbol()))
    });
    sets.unzip()
}

fn picture(id: &str, class: &str, alt: &str) -> String {
    let name = if alt.is_empty() { "aria-hidden=\"true\"".into() } else { format!("aria-label=\"{}\"", escape(alt)) };
    format!("<svg class=\"{class}\" role=\"img\" {name}><use href=\"#{id}\"/></svg>")
}

impl Card<'_> {
    pub fn front(&self) -> String {
        if self.text.is_empty() {
            return self.picture.clone();
        }
        let height = if self.picture.is_empty() { SPACE } else { CAPTION };
        let size = match Typeset::parse(&self.typeset) {
            Some(typeset) => typeset_size(typeset, SPACE, height),
            None => font_size(&self.text, SPACE, height),
        };
        format!("{}<p dir=\"auto\"{} style=\"font-size:{size}mm\">{}</p>", self.picture, self.lang(), self.words())
    }

    fn words(&self) -> String {
        let Some(typeset) = Typeset::parse(&self.typeset) else {
            return escape(if self.text.is_empty() { &self.alt } else { &self.text });
        };
        let name = escape(if typeset.kind == COLOUR { &self.text } else { typeset.words });
        let mut html = format!("<span class=\"{}\" role=\"img\" aria-label=\"{name}\">", typeset.kind);
        typeset.write(&mut html);
        html + "</span>"
    }

    pub fn is_typeset(&self) -> bool {
        !self.typeset.is_empty()
    }

    pub fn back(&self) -> String {
        picture(if self.other_back { "back1" } else { "back0" }, "", "")
    }

    pub fn in_key(&self) -> String {
        format!("{}<bdi{}>{}</bdi>", self.picture, self.lang(), self.words())
    }

    fn lang(&self) -> String {
        if self.lang.is_empty() { String::new() } else { format!(" lang=\"{}\"", escape(self.lang)) }
    }
}
