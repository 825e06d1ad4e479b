//! Cards on paper: sheets to cut, backs that line up with them, and an answer key.

mod cards;
mod fit;

use std::fmt::Write;

use self::cards::{Card, Cards};
use super::page::{Access, Destination, END, head};
use super::{Game, bundle, notices, style};
use crate::config::Paper;
use crate::encode::escape;

/// In millimetres, as in `print.css`. The same grid fits A4 and Letter.
const SIDE: usize = 45;
const MARGIN: usize = 6;
const COLUMNS: usize = 4;
const ROWS: usize = 5;

const SCRIPT: &str = r#"document.querySelector("button").onclick=()=>print()"#;

pub(super) fn page(game: &Game) -> String {
    let print = game.config.print;
    let paper = if print.paper == Paper::A4 { "A4" } else { "letter" };
    let cards = Cards::of(game);
    let all: Vec<&Card> = cards.sets.iter().flat_map(|set| &set.cards).collect();
    let typeset = if all.iter().any(|card| card.is_typeset()) { style::typeset() } else { String::new() };
    let own = include_str!("../../../templates/print.css").replace('\r', "");
    let style = format!("@page{{size:{paper};margin:8mm}}{typeset}{own}");
    let mut page = head(game, &Destination { access: Access::Pictures, ..Destination::default() }, &[SCRIPT], &style);
    let (button, hint) = (escape(game.text("print")), escape(game.text("paper.hint")));
    let _ = write!(page, "<aside><button>{button}</button>{hint}</aside>{}<main>", cards.sprite);

    let sheets = all.chunks(COLUMNS * ROWS);
    let (count, title) = (sheets.len(), escape(game.title()));
    for (number, sheet) in (1..).zip(sheets) {
        let fronts: String = sheet.iter().map(|card| format!("<div class=\"card\">{}</div>", card.front())).collect();
        let _ = write!(
            page,
            "<section class=\"sheet\"><header><bdi>{title}</bdi><span dir=\"ltr\">{number} / {count}</span></header>\
             {}<div class=\"cards\">{fronts}</div></section>",
            cut_marks(sheet.len().div_ceil(COLUMNS))
        );
        if print.backs {
            let backs: String = sheet.iter().map(|card| format!("<div class=\"card\">{}</div>", card.back())).collect();
            let _ = write!(page, "<section class=\"sheet backs\"><div class=\"cards\">{backs}</div></section>");
        }
    }

    let end = [print.key.then(|| answer_key(game, &cards)), credits(game)].into_iter().flatten().collect::<String>();
    if !end.is_empty() {
        let _ = write!(page, "<section class=\"key\"><h1><bdi>{title}</bdi></h1>{end}</section>");
    }
    page + "</main>" + &notices::comment(game) + "<script>" + SCRIPT + "</script>" + END
}

/// A mark in the margin at both ends of every cut, for a guillotine, and a faint line between them for scissors.
fn cut_marks(rows: usize) -> String {
    let (width, height) = (COLUMNS * SIDE, rows * SIDE);
    let (mut marks, mut cuts) = (String::new(), String::new());
    for x in (0..=COLUMNS).map(|column| MARGIN + column * SIDE) {
        let _ = write!(marks, "M{x} 1v4m0 {}v4", height + 2);
        let _ = write!(cuts, "M{x} {MARGIN}v{height}");
    }
    for y in (0..=rows).map(|row| MARGIN + row * SIDE) {
        let _ = write!(marks, "M1 {y}h4m{} 0h4", width + 2);
        let _ = write!(cuts, "M{MARGIN} {y}h{width}");
    }
    format!(
        r#"<svg class="marks" viewBox="0 0 {} {}" aria-hidden="true"><path d="{marks}"/><path class="cuts" d="{cuts}"/></svg>"#,
        width + 2 * MARGIN,
        ROWS * SIDE + 2 * MARGIN
    )
}

fn answer_key(game: &Game, cards: &Cards) -> String {
    let mut key = format!("<h2>{}</h2><table>", escape(game.text("paper.key")));
    let has_notes = cards.sets.iter().any(|set| !set.note.is_empty());
    let columns = cards.sets.iter().map(|set| set.cards.len()).max().unwrap_or(0);
    for (number, set) in (1..).zip(&cards.sets) {
        let _ = write!(key, "<tr><th>{number}</th>");
        for column in 0..columns {
            let _ = write!(key, "<td>{}</td>", set.cards.get(column).map(Card::in_key).unwrap_or_default());
        }
        if has_notes {
            let _ = write!(key, "<td class=\"note\"><bdi>{}</bdi></td>", escape(set.note));
        }
        key += "</tr>";
    }
    key + "</table>"
}

/// A licence that asks for credit asks for it on paper too.
fn credits(game: &Game) -> Option<String> {
    let line = |credit: &&str| format!("<p class=\"credit\"><bdi>{}</bdi></p>", escape(credit));
    let lines: String = bundle::credits(game.config, game.deck).iter().map(line).collect();
    (!lines.is_empty()).then(|| format!("<h2>{}</h2>{lines}", escape(game.text("credits"))))
}
