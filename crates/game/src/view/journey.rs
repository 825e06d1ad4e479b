//! The map of levels, and the daily board.

use super::icons;
use super::markup::Markup;
use crate::action::Action;
use crate::app::App;
use crate::config::Level;
use crate::modes::{Mode, Modes};
use crate::words::{Date, Key, Piece, Say, Tenths};

/// The path winds back and forth over this many columns.
const COLUMNS: usize = 4;

impl App {
    pub(super) fn journey_screen(&self, page: &mut Markup) {
        let levels = &self.bundle.levels;
        let earned: u64 = (0..levels.len()).map(|level| self.store.stars(level)).sum();
        page.heading("journey");
        page.put("<p>★ <bdi>$ / $</bdi></p><ol class=map>", &[&earned, &(levels.len() * 3)]);
        for (index, level) in levels.iter().enumerate() {
            let (row, step) = (index / COLUMNS, index % COLUMNS);
            let column = if row % 2 == 0 { step } else { COLUMNS - 1 - step };
            let onward = if step == COLUMNS - 1 { "down" } else { ["ahead", "behind"][row % 2] };
            let (stars, is_open) = (self.store.stars(index), self.store.is_unlocked(index));
            page.put(
                r#"<li class="$ $" style=grid-area:$/$>"#,
                &[&onward, &if stars > 0 { "done" } else { "" }, &(row + 1), &(column + 1)],
            );

            let modes = self.level_modes(level);
            let about: [&dyn Piece; 2] = [&Say("level", &[&(index + 1)]), &self.mode_names(modes)];
            page.open_button(if is_open && stars == 0 { "main" } else { "" }, Action::Level, &index);
            page.put(
                if is_open { r#" title="$">"# } else { r#" title="$" disabled>"# },
                &[&self.words.join(": ", &about)],
            );
            page.put("<b>$</b><span>", &[&(index + 1)]);
            modes.iter().for_each(|mode| page.icon(icons::OF_MODES.get(mode as usize).unwrap_or(&"")));
            page.raw("</span></button>");
            if stars > 0 {
                page.stars(stars);
            } else if !is_open {
                page.icon(icons::LOCK);
            }
        }
        page.raw("</ol>");
    }

    fn level_modes(&self, level: &Level) -> Modes {
        Modes::behind(&level.rules(self.settings.miss(), &self.bundle.timings, &self.bundle.scoring))
    }

    /// What a level brings in that no earlier one had, in a sentence.
    pub(super) fn level_news(&self, index: usize) -> Option<&str> {
        let (earlier, from_here) = self.bundle.levels.split_at_checked(index)?;
        let is_new = |mode: &Mode| earlier.iter().all(|level| !self.level_modes(level).has(*mode));
        self.level_modes(from_here.first()?).iter().find(is_new).map(|mode| self.words.name("about.", mode.key()))
    }

    pub(super) fn daily_screen(&self, page: &mut Markup) {
        let today = self.today();
        page.heading("daily");
        self.fan(page, today as usize);
        page.put("<p class=date>$</p><p>[about.daily]</p>", &[&Date(today)]);
        match self.store.daily().filter(|daily| daily.day == today) {
            Some(daily) => {
                page.stars(daily.stars);
                page.put(
                    "<p class=marks aria-hidden=true>$</p><p>$</p>",
                    &[&daily.marks, &Say("slips", &[&Tenths(daily.slip_tenths)])],
                );
                self.daily_share(page);
            }
            None => {
                if self.store.day_streak(today) > 0 {
                    self.daily_streak(page);
                }
                page.button_for("main", Action::StartWith, &Mode::Daily.key(), icons::PLAY, &Key("play"));
            }
        }
    }

    fn daily_streak(&self, page: &mut Markup) {
        page.put("<p>$</p>", &[&Say("dayStreak", &[&self.store.day_streak(self.today())])]);
    }

    pub(super) fn daily_share(&self, page: &mut Markup) {
        self.daily_streak(page);
        page.button("main", Action::CopyDaily, icons::COPY, "copy");
    }
}
