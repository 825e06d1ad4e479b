//! How faces are drawn, alone and in sets.

use super::{Markup, icons, put};
use crate::context::LessonCard;
use crate::table::Front;

impl Markup<'_> {
    /// `class` is `face` on a card, and `chip` in a list or a sentence.
    pub fn front(&mut self, class: &str, front: Front) {
        put!(self, "<span class=$>", class);
        match front {
            Front::Symbol { art, name } => {
                put!(self, r##"<svg aria-hidden=true><use href="#s-$-$"/></svg>"##, art, name)
            }
            Front::Lesson(_) => front.card().into_iter().for_each(|card| self.face(card)),
        }
        put!(self, "</span>");
    }

    fn face(&mut self, card: LessonCard) {
        let stand_in = self.context.stand_in(card);
        let card = stand_in.unwrap_or(card);
        let face = card.face;
        if let Some(image) = face.image {
            let alt = if face.alt == face.text { "" } else { &face.alt };
            put!(self, r#"<img data-medium=$ alt="$" draggable=false>"#, image, alt);
        } else if stand_in.is_none() && self.context.playable_sound(face).is_some() {
            self.icon(icons::SPEAKER);
        }
        if !face.text.is_empty() || face.image.is_none() {
            // A sound's name is for those who cannot hear it, and would give the answer to the rest.
            let class = if face.text.is_empty() && stand_in.is_none() { "unseen" } else { "text" };
            put!(self, r#"<span class="$ $" dir=auto"#, class, Front::Lesson(card).kind());
            if !face.lang.is_empty() {
                put!(self, r#" lang="$""#, face.lang);
            }
            match card.typeset() {
                Some(typeset) => {
                    put!(self, r#" role=img aria-label="$">"#, card.name(&self.context.words));
                    self.typeset(typeset);
                }
                None => {
                    put!(self, ">");
                    self.card_text(face.name());
                }
            }
            put!(self, "</span>");
        }
    }

    /// In most devices' own fonts, a capital I and a small l are the same stroke.
    fn card_text(&mut self, mut text: &str) {
        while let Some((before, after)) = text.split_once('I').filter(|_| self.context.bundle.options.plain_letters) {
            put!(self, "$<span class=barred>I</span>", before);
            text = after;
        }
        put!(self, "$", text);
    }

    /// A set's faces side by side, with its note.
    pub fn set(&mut self, place: usize) {
        let (context, set) = (self.context, &self.context.bundle.sets()[place]);
        self.front("chip", Front::Lesson(context.card(place, 0)));
        for card in (1..set.faces.len()).map(|side| context.card(place, side)) {
            if !card.looks_like(context.card(place, 0)) {
                put!(self, "<i class=link></i>");
                self.front("chip", Front::Lesson(card));
            }
        }
        if !set.note.is_empty() {
            let repeats_a_face = set.faces.iter().any(|face| face.alt.eq_ignore_ascii_case(&set.note));
            put!(self, "<small dir=auto aria-hidden=$>$</small>", repeats_a_face, set.note);
        }
    }

    /// The lesson's sets at these places, if there are any.
    pub fn set_list(&mut self, class: &str, places: &[usize]) {
        if places.is_empty() {
            return;
        }
        put!(self, r#"<ul class="sets $">"#, class);
        for &place in places {
            put!(self, "<li>");
            self.set(place);
        }
        put!(self, "</ul>");
    }

    /// Two backs and a pair, as an ornament.
    pub fn fan(&mut self, symbol: usize) {
        put!(self, "<div class=fan aria-hidden=true><i></i><i></i>");
        for mark in ["?", "!"] {
            match self.context.art() {
                Some(art) => self.front("face", Front::symbol(art, symbol)),
                None => put!(self, "<span class=face><b>$</b></span>", mark),
            }
        }
        put!(self, "</div>");
    }
}
