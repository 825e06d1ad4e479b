//! Puts the page together: the table of the topmost screen that has one, the sheet of the screen on top, and the notice.

use super::{Shell, notice};
use crate::context::Switch;
use crate::context::words::{Key, only_if};
use crate::input::{Action, Screen};
use crate::view::{Markup, Region, View, attributes, icons, put};

impl Shell {
    pub fn view(&self) -> View {
        let (context, settings) = (&self.context, &self.context.settings);
        let mut view = View {
            screen: self.stack[self.stack.len() - 1].screen().key(),
            deal: context.deal_number,
            turns_on_release: settings.is_on(Switch::OnRelease),
            is_calm: settings.is_on(Switch::LessMotion),
            ..View::default()
        };
        let room =
            self.stack.iter().rev().find_map(|activity| activity.draw_table(&mut view, context)).unwrap_or_default();
        view.fill(Region::Panel, context, &|page| self.sheet(page));
        view.fill(Region::Notice, context, &|page| notice::write(page, self.holding.is_on()));

        let flip_ms = context.bundle.timings.flip;
        let sizes = Markup::written(context, &|style| {
            put!(style, "--flip:$ms;--top:$px;--tray:$px", flip_ms, room.above, room.below)
        });
        let options = &context.bundle.options;
        let suits = context.words.join(
            " ",
            &[
                only_if(context.is_for_teams(), &"teams"),
                only_if(!context.is_lesson(), &"symbols"),
                only_if(options.wordless, &"wordless"),
                only_if(options.linger, &"linger"),
            ],
        );
        let (themes, theme) = (&context.bundle.themes, self.theme());
        let has_other_back = theme == themes[settings.theme] && settings.back != settings.theme;
        view.root = attributes(
            context,
            &[
                ("lang", &context.words.tag),
                ("dir", &if context.words.is_right_to_left { "rtl" } else { "ltr" }),
                ("data-theme", &theme),
                ("data-back", only_if(has_other_back, &themes[settings.back])),
                ("data-calm", only_if(view.is_calm, &true)),
                ("data-held", only_if(self.holding.is_on(), &true)),
                ("data-suits", &suits),
                ("style", &sizes),
                ("data-screen", &view.screen),
            ],
        );
        view
    }

    /// The id of the theme on show.
    pub(super) fn theme(&self) -> &str {
        let wanted = self.stack.iter().rev().find_map(|activity| activity.theme(&self.context));
        self.context.theme_called(wanted.unwrap_or_default())
    }

    fn sheet(&self, page: &mut Markup) {
        let top = &self.stack[self.stack.len() - 1];
        if matches!(top.screen(), Screen::Playing | Screen::Review | Screen::Replay) {
            return;
        }
        put!(page, r#"<div class="sheet $">"#, top.screen().key());
        if self.context.store.is_unkept() && matches!(top.screen(), Screen::Menu | Screen::Results | Screen::Players) {
            put!(page, "<p class=warning data-unkept>[notice.notSaved]</p>");
        }
        self.program.banner(page, top.screen());
        top.panel(page);
        if let (Some(cause), Screen::Menu | Screen::Results) = (self.context.hosting.unrecorded, top.screen()) {
            put!(page, "<p class=warning data-unrecorded>$</p>", Key(cause.key()));
        }
        if top.screen() == Screen::Menu && self.offers_backup() {
            put!(page, r#"<div class="offer backup"><p>[notice.mayBeDeleted]</p>"#);
            page.button("", &Action::Export, "", "export");
            page.button("round", &Action::NotNow, icons::CLOSE, "notNow");
            put!(page, "</div>");
        }
        put!(page, "</div>");
    }

    /// Without settings there is no Import, and a portal's frame may allow no download.
    fn offers_backup(&self) -> bool {
        let context = &self.context;
        let is_of_use = context.bundle.options.settings && !context.launch.breaks && !self.program.is_kept_elsewhere();
        is_of_use && context.store.is_backup_due()
    }

    /// The whole `<body>`, with the screen on top painted into it.
    pub fn body(&self, page: &mut Markup) {
        put!(
            page,
            "<main><div id=game inert><h1 class=unseen dir=auto>$</h1><div id=bar><div id=counters></div><div id=tools></div></div>\
         <div id=seats></div><div id=table><div id=labels aria-hidden=true></div><div id=board></div><div id=ghosts aria-hidden=true></div></div>\
         <div id=tray></div><div id=enlarged></div></div><div id=panel>",
            self.context.title(),
        );
        self.sheet(page);
        put!(
            page,
            "</div><div id=notice role=status></div><div id=voice class=unseen aria-live=polite></div>\
         <div id=sparks aria-hidden=true></div><input id=file type=file hidden>\
         <noscript><div class=fault><p>[fault.scripts]</p></div></noscript>\
         <div id=too-old class=fault role=alert hidden><p>[fault.tooOld]</p></div>\
         <div id=crashed class=fault role=alert hidden><p>[fault.crashed]</p><button class=main>[continue]</button></div></main>",
        );
    }
}
