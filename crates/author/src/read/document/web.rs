//! HTML: a saved web page, or one field of a flashcard.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::builder::{Builder, Script};
use crate::limits::Limit;
use crate::read::table::{Cell, tidy};

const BLOCKS: [&str; 16] =
    ["div", "p", "li", "ul", "ol", "tr", "hr", "h1", "h2", "h3", "h4", "h5", "h6", "dt", "dd", "blockquote"];
const UNSEEN: [&str; 5] = ["script", "style", "title", "rp", "template"];

pub fn parse(html: &str) -> Result<Builder, Limit> {
    let mut document = Builder::default();
    // HTML may leave out the end of a cell or row, so the next start ends it.
    let (mut span, mut headings, mut others) = (None, 0, 0);
    walk(html, &mut document, &mut |document, name, opening| {
        if matches!(name, "td" | "th" | "tr" | "table") && document.is_in_table() {
            if let Some(spanned) = span.take() {
                document.end_cell(1, spanned)?;
            }
            if matches!(name, "tr" | "table") && headings + others > 0 {
                if headings > 1 && others == 0 {
                    document.mark_header();
                }
                (headings, others) = (0, 0);
                document.end_row(1)?;
            }
        }
        match (name, opening) {
            ("table", Some(_)) => document.open_table(String::new())?,
            ("table", None) => document.close_table(),
            ("td" | "th", Some(tag)) => {
                span = Some(
                    attribute(tag, "colspan")
                        .and_then(|span| span.parse::<usize>().ok())
                        .unwrap_or(1)
                        .saturating_sub(1),
                );
                *(if name == "th" { &mut headings } else { &mut others }) += 1;
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(document)
}

/// The text and pictures of a piece of HTML, with any table in it as lines.
pub fn html_cell(html: &str) -> Cell {
    let mut document = Builder::default();
    let _ = walk(html, &mut document, &mut |document, name, _| {
        if matches!(name, "td" | "th") {
            spaced(document, " ");
        }
        Ok(())
    });
    let lines: Vec<&str> = document.outside.text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    Cell { text: tidy(lines.join("\n")), files: document.outside.files }
}

/// Called with each tag's name, and with the tag itself where it opens.
type OnTag<'a> = dyn FnMut(&mut Builder, &str, Option<&StartTag<()>>) -> Result<(), Limit> + 'a;

fn walk(html: &str, document: &mut Builder, on_tag: &mut OnTag) -> Result<(), Limit> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut is_unseen = false;
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let (name, opening) = match &token {
            Token::StartTag(tag) => (&tag.name, Some(tag)),
            Token::EndTag(tag) => (&tag.name, None),
            Token::String(text) if !is_unseen => {
                spaced(document, &String::from_utf8_lossy(text));
                continue;
            }
            _ => continue,
        };
        let name = String::from_utf8_lossy(name);
        match (name.as_ref(), opening) {
            (name, _) if UNSEEN.contains(&name) => is_unseen = opening.is_some(),
            ("br", _) => document.cell().text.push('\n'),
            (name, _) if BLOCKS.contains(&name) => {
                let text = &mut document.cell().text;
                text.extend((!text.ends_with('\n')).then_some('\n'));
            }
            ("sup", Some(_)) => document.script = Script::Raised,
            ("sub", Some(_)) => document.script = Script::Lowered,
            ("sup" | "sub", None) => document.script = Script::Normal,
            ("rt", _) => document.text(if opening.is_some() { "(" } else { ")" }),
            ("img" | "audio" | "source", Some(tag)) => document.cell().files.extend(attribute(tag, "src")),
            _ => {}
        }
        on_tag(document, &name, opening)?;
    }
    Ok(())
}

/// Adds text with each run of white space as one space.
fn spaced(document: &mut Builder, text: &str) {
    for (index, word) in text.split(|c: char| c.is_ascii_whitespace() || c == '\u{a0}').enumerate() {
        if index > 0 && !document.cell().text.ends_with([' ', '\n']) {
            document.cell().text.push(' ');
        }
        document.text(word);
    }
}

fn attribute(tag: &StartTag<()>, name: &str) -> Option<String> {
    let value = tag.attributes.get(name.as_bytes())?;
    Some(String::from_utf8_lossy(value).into_owned()).filter(|value| !value.is_empty())
}
