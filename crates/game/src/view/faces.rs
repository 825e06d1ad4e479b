//! What is on a card's face, and how it is drawn.

use memory_match_engine::{Random, Round};

use super::icons;
use super::markup::Markup;
use crate::app::App;
use crate::bundle::Art;
use crate::lesson::{Face, Lesson, Set};
use crate::setting::Setting;
use crate::words::Words;

/// Part of what a seed means: changing it would change every board's symbols.
const SYMBOLS_STREAM: u64 = 0x5b << 32;

#[derive(Clone, Copy)]
pub(crate) enum Drawn<'a> {
    Symbol { art: &'a str, name: &'a str },
    Lesson(&'a Face),
}

impl<'a> Drawn<'a> {
    pub fn symbol(art: &'a Art, index: usize) -> Self {
        Self::Symbol { art: &art.id, name: &art.symbols[index % art.symbols.len()] }
    }

    /// The page's `data-face`, which is the same in every language.
    pub fn id(self) -> &'a str {
        match self {
            Self::Symbol { name, .. } => name,
            Self::Lesson(face) => face.name(),
        }
    }

    pub fn name(self, words: &'a Words) -> &'a str {
        match self {
            Self::Symbol { name, .. } => words.name("symbol.", name),
            Self::Lesson(face) => face.name(),
        }
    }

    pub fn lesson_face(self) -> Option<&'a Face> {
        if let Self::Lesson(face) = self { Some(face) } else { None }
    }
}

/// The faces of one board.
pub(crate) struct Faces<'a> {
    round: &'a Round,
    source: Source<'a>,
}

enum Source<'a> {
    Symbols(&'a Art, Vec<usize>),
    Lesson(&'a Lesson, &'a [u32]),
}

impl<'a> Faces<'a> {
    pub fn of(&self, slot: usize) -> Drawn<'a> {
        let card = self.round.cards()[slot];
        let set = usize::from(card.set);
        match &self.source {
            Source::Symbols(art, order) => Drawn::symbol(art, order[set]),
            Source::Lesson(lesson, sets) => Drawn::Lesson(lesson.sets[sets[set] as usize].face(card.side.into())),
        }
    }
}

impl App {
    pub(crate) fn faces<'a>(&'a self, round: &'a Round, sets: &'a [u32]) -> Faces<'a> {
        let source = if let Some(lesson) = &self.bundle.lesson {
            Source::Lesson(lesson, sets)
        } else {
            let art = &self.bundle.art[self.settings.get(Setting::Art) as usize];
            Source::Symbols(art, Random::stream(round.seed(), SYMBOLS_STREAM).order(art.symbols.len()))
        };
        Faces { round, source }
    }

    /// The lesson's set that was found last.
    pub(crate) fn latest_set(&self) -> Option<&Set> {
        let (lesson, sitting) = (self.bundle.lesson.as_ref()?, self.sitting.as_ref()?);
        Some(&lesson.sets[sitting.sets[usize::from(*sitting.round.found().last()?)] as usize])
    }
}

impl Markup<'_> {
    /// `class` is `face` on a card, and `chip` in a list or a sentence.
    pub fn face(&mut self, class: &str, drawn: Drawn) {
        self.put("<span class=$>", &[&class]);
        match drawn {
            Drawn::Symbol { art, name } => {
                self.put(r##"<svg aria-hidden=true><use href="#s-$-$"/></svg>"##, &[&art, &name])
            }
            Drawn::Lesson(face) => self.lesson_face(face),
        }
        self.raw("</span>");
    }

    fn lesson_face(&mut self, face: &Face) {
        if let Some(image) = face.image {
            let alt = if face.alt == face.text { "" } else { &face.alt };
            self.put(r#"<img data-medium=$ alt="$" draggable=false>"#, &[&image, &alt]);
        } else if face.audio.is_some() {
            self.icon(icons::SPEAKER);
        }
        if !face.text.is_empty() || face.image.is_none() {
            // A sound's name is for those who cannot hear it, and would give the answer to the rest.
            self.raw(if face.text.is_empty() { "<span class=unseen" } else { "<span class=text" });
            self.put(if face.lang.is_empty() { "" } else { r#" lang="$""# }, &[&face.lang]);
            self.put(" dir=auto>$</span>", &[&face.name()]);
        }
    }

    /// A set's faces side by side, with its note.
    pub fn set(&mut self, set: &Set) {
        for (side, face) in
            set.faces.iter().enumerate().filter(|(side, face)| *side == 0 || !face.looks_like(set.face(0)))
        {
            self.raw(if side == 0 { "" } else { "<i class=link></i>" });
            self.face("chip", Drawn::Lesson(face));
        }
        if !set.note.is_empty() {
            let repeats_a_face = set.faces.iter().any(|face| face.alt.eq_ignore_ascii_case(&set.note));
            self.put("<small dir=auto aria-hidden=$>$</small>", &[&repeats_a_face, &set.note]);
        }
    }

    pub fn set_list(&mut self, class: &str, lesson: &Lesson, sets: &mut dyn Iterator<Item = usize>) {
        self.put(r#"<ul class="sets $">"#, &[&class]);
        for set in sets {
            self.raw("<li>");
            self.set(&lesson.sets[set]);
        }
        self.raw("</ul>");
    }
}
