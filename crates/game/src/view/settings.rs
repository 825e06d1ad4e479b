//! Settings, players and their saves, opening a replay, and credits.

use super::icons;
use super::markup::Markup;
use crate::action::Action;
use crate::app::App;
use crate::setting::Setting;
use crate::words::Key;

impl App {
    pub(super) fn settings_screen(&self, page: &mut Markup) {
        let is_lesson = self.bundle.lesson.is_some();
        let settings = [
            (Setting::Sound, true),
            (Setting::Music, true),
            (Setting::ReadAloud, is_lesson),
            (Setting::OnRelease, true),
            (Setting::LessMotion, true),
            (Setting::Hints, true),
            (Setting::Counters, true),
            (Setting::SideBacks, is_lesson),
            (Setting::Labels, true),
            (Setting::Pairs, is_lesson),
            (Setting::TimeFactor, true),
            (Setting::Miss, true),
            (Setting::Theme, true),
            (Setting::Art, !is_lesson),
            (Setting::Language, true),
        ];
        page.heading("settings");
        settings.iter().filter(|(_, applies)| *applies).for_each(|(setting, _)| self.control(page, *setting));
        page.raw("<nav class=tiles>");
        // Both would take the table from a round in progress.
        if self.sitting.is_none() {
            if self.launch.progress.is_none() {
                page.opener("", "players", icons::PEOPLE);
            }
            page.opener("", "code", icons::PLAY);
        }
        page.opener("", "about", icons::HINT);
        page.raw("</nav>");
    }

    pub(super) fn players_screen(&self, page: &mut Markup) {
        page.heading("players");
        page.raw("<div class=choices>");
        for name in [""].into_iter().chain(self.store.named_players()) {
            page.open_toggle("", Action::Player, &name, name == self.store.player());
            page.put("<bdi>$</bdi></button>", &[&if name.is_empty() { self.words.get("guest") } else { name }]);
        }
        page.raw("</div>");
        page.field("draft", &Key("name"), &"");
        page.button("", Action::AddPlayer, icons::PLUS, "addPlayer");
        page.raw(if self.store.last_write_failed {
            "<p class=warning>[notice.notSaved]</p>"
        } else {
            "<p>[about.saves]</p>"
        });
        page.raw("<div class=choices>");
        page.button("", Action::Export, "", "export");
        page.button("", Action::Import, "", "import");
        page.button("", Action::Erase, "", if self.is_confirming_erase { "reallyErase" } else { "erase" });
        page.raw("</div>");
    }

    pub(super) fn code_screen(&self, page: &mut Markup) {
        page.heading("code");
        page.field("draft", &Key("about.code"), &self.draft);
        page.button("main", Action::Watch, icons::PLAY, "watch");
    }

    pub(super) fn about_screen(&self, page: &mut Markup) {
        page.heading("about");
        page.raw("<p>[about.rules]</p><p>[about.keys]</p>");
        if !self.bundle.credits.is_empty() {
            page.put("<h2>[credits]</h2><p dir=auto>$</p>", &[&self.bundle.credits]);
        }
        page.raw("<p lang=en>Memory Match · MIT License</p>");
    }
}
