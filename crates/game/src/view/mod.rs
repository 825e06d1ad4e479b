//! The game as the page shows it: flat lists of attributes and markup, which the page compares and patches.

mod bar;
mod board;
mod controls;
mod faces;
mod icons;
mod journey;
mod lesson;
mod markup;
mod menu;
mod results;
mod review;
mod settings;
mod statistics;

use std::rc::Rc;

use crate::app::{App, Launch, Screen};
use crate::bundle::Bundle;
use crate::host::NoHost;
use crate::setting::Setting;
use crate::words::Piece;
use markup::Markup;

/// An element's attributes, always in the same order. An empty value means that it is absent.
pub type Attributes = Vec<(&'static str, String)>;

/// A long-lived element.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub attributes: Attributes,
    pub markup: String,
}

/// The parts of the page whose markup is replaced whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Tools,
    Seats,
    Labels,
    Tray,
    Enlarged,
    Panel,
    Notice,
}

impl Region {
    /// The elements' ids, in the order of the variants.
    pub const IDS: [&str; 7] = ["tools", "seats", "labels", "tray", "enlarged", "panel", "notice"];
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub screen: &'static str,
    /// Of `<html>`.
    pub root: Attributes,
    pub counters: Vec<Node>,
    /// Changes when the cards are new ones.
    pub deal: u32,
    pub cards: Vec<Node>,
    /// The card that holds focus while playing.
    pub cursor: Option<usize>,
    pub regions: [String; Region::IDS.len()],
    pub turns_on_release: bool,
    pub cards_drag: bool,
    /// Whether left and right step through a review, rather than move focus.
    pub is_stepping: bool,
    pub is_calm: bool,
}

impl View {
    pub fn region(&self, region: Region) -> &str {
        &self.regions[region as usize]
    }
}

impl App {
    pub fn view(&self) -> View {
        let mut view = View {
            screen: self.screen_name(),
            deal: self.deal_number,
            turns_on_release: self.settings.is_on(Setting::OnRelease),
            is_calm: self.settings.is_on(Setting::LessMotion),
            ..View::default()
        };
        let mut room = board::Room::default();
        if let Some(reviewing) = &self.reviewing {
            room = self.room(reviewing.round.rules(), true);
            self.show_review(&mut view, reviewing);
        } else if let Some(sitting) = &self.sitting {
            room = self.room(sitting.round.rules(), false);
            self.show_sitting(&mut view, sitting);
        }
        self.fill(&mut view, Region::Panel, &|page| self.panel(page));
        self.fill(&mut view, Region::Notice, &|page| self.notice(page));

        let language = &self.bundle.languages[self.settings.get(Setting::Language) as usize];
        let mut sizes = self.markup();
        sizes.put("--flip:$ms;--top:$px;--tray:$px", &[&self.bundle.timings.flip, &room.above, &room.below]);
        view.root = self.attributes(&[
            ("lang", &language.tag),
            ("dir", &if language.right_to_left { "rtl" } else { "ltr" }),
            ("data-theme", &Setting::Theme.format(&self.bundle, self.settings.get(Setting::Theme))),
            ("data-calm", &if view.is_calm { "true" } else { "" }),
            ("style", &sizes.html),
            ("data-screen", &view.screen),
        ]);
        view
    }

    fn markup(&self) -> Markup<'_> {
        Markup::new(&self.words)
    }

    fn fill(&self, view: &mut View, region: Region, write: &dyn Fn(&mut Markup)) {
        let mut page = self.markup();
        write(&mut page);
        view.regions[region as usize] = page.html;
    }

    fn attributes(&self, values: &[(&'static str, &dyn Piece)]) -> Attributes {
        values.iter().map(|(name, value)| (*name, value.text(&self.words))).collect()
    }

    pub fn title(&self) -> &str {
        if self.bundle.title.is_empty() { self.words.get("title") } else { &self.bundle.title }
    }

    fn panel(&self, page: &mut Markup) {
        let write = match self.screen() {
            Screen::Board if self.is_paused() => Self::pause_screen,
            Screen::Board | Screen::Review => return,
            Screen::Menu => Self::menu_screen,
            Screen::Results => Self::results_screen,
            Screen::Quiz => Self::quiz_screen,
            Screen::Report => Self::report_screen,
            Screen::Modes => Self::modes_screen,
            Screen::Together => Self::together_screen,
            Screen::Journey => Self::journey_screen,
            Screen::Daily => Self::daily_screen,
            Screen::Statistics => Self::statistics_screen,
            Screen::Settings => Self::settings_screen,
            Screen::Players => Self::players_screen,
            Screen::Code => Self::code_screen,
            Screen::About => Self::about_screen,
        };
        page.put(r#"<div class="sheet $">"#, &[&self.screen_name()]);
        write(self, page);
        if self.hosting.is_unrecorded && matches!(self.screen(), Screen::Menu | Screen::Results | Screen::Report) {
            page.raw("<p class=warning data-unrecorded>[notice.unrecorded]</p>");
        }
        page.raw("</div>");
    }

    fn notice(&self, page: &mut Markup) {
        if let Some(notice) = self.notice {
            page.put("<p>$</p>", &[&self.words.get(notice)]);
            if notice == "notice.notCopied" {
                page.put(r#"<textarea readonly aria-label="[copy]">$</textarea>"#, &[&self.draft]);
            }
        }
    }
}

/// The `<body>` that a built page starts with: the start screen, painted before any script runs.
pub fn first_paint(bundle: &Bundle) -> String {
    let app = App::new(bundle.clone(), Rc::new(NoHost), Launch::default(), (0, 0));
    let mut page = app.markup();
    page.put(
        "<main><div id=game inert><h1 class=unseen dir=auto>$</h1><div id=bar><div id=counters></div><div id=tools></div></div>\
         <div id=seats></div><div id=table><div id=labels aria-hidden=true></div><div id=board></div><div id=ghosts aria-hidden=true></div></div>\
         <div id=tray></div><div id=enlarged></div></div><div id=panel>",
        &[&app.title()],
    );
    app.panel(&mut page);
    page.raw(
        "</div><div id=notice role=status></div><div id=voice class=unseen aria-live=polite></div>\
         <div id=sparks aria-hidden=true></div><input id=file type=file hidden>\
         <noscript><div class=fault><p>[fault.scripts]</p></div></noscript>\
         <div id=too-old class=fault role=alert hidden><p>[fault.tooOld]</p></div>\
         <div id=crashed class=fault role=alert hidden><p>[fault.crashed]</p><button class=main>[continue]</button></div></main>",
    );
    page.html
}
