//! Markdown, with Obsidian's additions.

mod signs;

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

pub use self::signs::is_markdown;
use super::builder::Builder;
use super::web::{Page, TERM_LEVEL};
use crate::limits::Limit;
use crate::notation::{shield, verbatim};
use crate::read::style::Style;
use crate::read::text::is_rule;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_DEFINITION_LIST)
    .union(Options::ENABLE_WIKILINKS);
/// The tags that are obeyed inside a line. Any other is text, as in a list about HTML.
const INLINE_TAGS: &str = "a b br em font i img mark rb rp rt ruby s small span strong sub sup u";

/// A blank line that is not in the file, and so is not counted.
const ADDED_LINE: &str = "\t\n";

struct Reader<'a> {
    source: &'a str,
    /// Where each line starts.
    lines: Vec<usize>,
    document: Builder,
    page: Page,
    /// For each open emphasis: its marks if they are text, and the style around it.
    emphases: Vec<(&'a str, Style)>,
    level: Option<u8>,
    /// How many pictures are open, whose text only describes them.
    pictures: usize,
    html: String,
}

/// The document, and the title in its front matter.
pub fn parse(text: &str) -> Result<(Builder, Option<String>), Limit> {
    let (matter, body) = front_matter(text).unwrap_or(("", text));
    let title = matter
        .lines()
        .find_map(|line| line.strip_prefix("title:"))
        .map(|title| title.trim().trim_matches(['"', '\'']).into());
    let source = "\n".repeat(text[..text.len() - body.len()].matches('\n').count()) + &prepared(body);
    let starts = source.match_indices('\n').map(|(at, _)| at + 1).filter(|&at| !source[at..].starts_with(ADDED_LINE));
    let lines = [0].into_iter().chain(starts).collect();
    let (document, page) = Default::default();
    let mut reader = Reader {
        source: &source,
        lines,
        document,
        page,
        emphases: Vec::new(),
        level: None,
        pictures: 0,
        html: String::new(),
    };
    Parser::new_ext(&source, OPTIONS).into_offset_iter().try_for_each(|(event, at)| reader.take(event, at))?;
    reader.page.finish(&mut reader.document)?;
    reader.end_line();
    Ok((reader.document, title))
}

/// The settings between two rules at the top, and what follows them.
fn front_matter(text: &str) -> Option<(&str, &str)> {
    let (matter, body) = text.trim_start().strip_prefix("---\n")?.split_once("\n---")?;
    let is_setting = |line: &str| line.starts_with([' ', '-', '#']) || line.is_empty() || line.contains(':');
    // A typed list may stand between rules too, and then nothing follows.
    (matter.lines().all(is_setting) && matter.contains(':') && body.contains(char::is_alphanumeric))
        .then_some((matter, body.trim_start_matches('-')))
}

/// The text without Obsidian's `%%comments%%`, with its formulas kept from the parser, and with rules that it can read.
fn prepared(text: &str) -> String {
    let pieces = Vec::from_iter(text.split("%%"));
    let is_comment = |at: usize| at % 2 == 1 && at + 1 < pieces.len();
    let shown = |(at, piece): (usize, &&str)| match is_comment(at) {
        true => "\n".repeat(piece.matches('\n').count()),
        false => [if at % 2 == 1 { "%%" } else { "" }, piece].concat(),
    };
    let text = shield::raised(&pieces.iter().enumerate().map(shown).collect::<String>());
    let line = |line: &str| match is_rule(line) {
        true if line.contains('|') => line.replace('+', "|") + "\n",
        // Under a pair, dashes part it from the next and make no heading of it.
        true if line.contains('-') => "\n".into(),
        _ if line.trim().is_empty() => "\n".into(),
        _ => with_bold_closed(line) + "\n",
    };
    // Other dialects need no blank line between a piece of HTML and a table.
    let lines = Vec::from_iter(text.lines());
    let opens_table = |at: usize| lines.get(at + 1).is_some_and(|next| at > 0 && next.contains('|') && is_rule(next));
    let gap = |at: usize| if opens_table(at) && !lines[at - 1].contains('|') { ADDED_LINE } else { "" };
    (0..lines.len()).map(|at| gap(at).to_owned() + &line(lines[at])).collect()
}

/// CommonMark sees no end of the bold in `**term:**meaning`, though whoever typed it did.
fn with_bold_closed(line: &str) -> String {
    match Vec::from_iter(line.splitn(3, "**"))[..] {
        [lead, term, rest]
            if !lead.contains(char::is_alphabetic)
                && term.starts_with(char::is_alphanumeric)
                && !term.ends_with(char::is_alphanumeric)
                && rest.starts_with(char::is_alphanumeric) =>
        {
            format!("{lead}<b>{term}</b>{rest}")
        }
        _ => line.into(),
    }
}

impl<'a> Reader<'a> {
    fn take(&mut self, event: Event, at: Range<usize>) -> Result<(), Limit> {
        if !matches!(event, Event::End(_)) && self.document.written().cell.text.is_empty() {
            self.document.prose.lines = self.document.prose.lines.max(self.line_of(at.start));
        }
        let document = &mut self.document;
        match event {
            Event::Start(tag) => return self.start(tag, at),
            Event::End(tag) => return self.end(tag),
            _ if self.pictures > 0 => {}
            Event::Text(text) => document.text(&shield::lowered(&text)),
            Event::Code(code) => document.text(&verbatim(&shield::lowered(&code))),
            Event::SoftBreak | Event::HardBreak => self.end_line(),
            Event::Html(html) => self.html += &html,
            Event::InlineHtml(html) if is_obeyed(&html) => self.page.feed(&shield::lowered(&html), document)?,
            Event::InlineHtml(html) => document.text(&shield::lowered(&html)),
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag, at: Range<usize>) -> Result<(), Limit> {
        let (source, line) = (self.source, self.line_of(at.start));
        let document = &mut self.document;
        match tag {
            Tag::Heading { level, .. } => self.level = Some(level as u8),
            Tag::DefinitionListTitle => self.level = Some(TERM_LEVEL),
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough => {
                // In 2*3*4 the stars multiply, and one tilde is no stroke.
                let is_glued = source[..at.start].ends_with(|c: char| c.is_ascii_alphanumeric() || c == ')');
                let is_sum = is_glued && source[at.end..].starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(');
                let is_text = is_sum && (tag == Tag::Emphasis || source[at.clone()].contains(char::is_numeric))
                    || tag == Tag::Strikethrough && !source[at.start..].starts_with("~~");
                let marks = if is_text { &source[at.start..][..1 + usize::from(tag == Tag::Strong)] } else { "" };
                self.emphases.push((marks, document.style));
                document.text(marks);
                document.style.is_bold = document.style.is_bold.max(Some(tag == Tag::Strong && !is_text));
                document.style.is_struck = document.style.is_struck.max(Some(tag == Tag::Strikethrough && !is_text));
            }
            Tag::Image { dest_url, link_type, .. } => {
                // Obsidian embeds other notes as it does pictures.
                if !matches!(link_type, LinkType::WikiLink { .. }) || dest_url.contains('.') {
                    document.file(shield::lowered(&dest_url));
                }
                self.pictures += 1;
            }
            Tag::Item => {
                self.end_line();
                self.document.prose.open_items += 1;
            }
            Tag::List(_) | Tag::CodeBlock(_) => self.end_line(),
            Tag::Table(_) => document.open_table(String::new())?,
            Tag::TableHead | Tag::TableRow => {
                document.table().into_iter().for_each(|(_, place)| place.0 = line.min(u32::MAX as usize / 2) as u32);
                if tag == Tag::TableHead {
                    document.mark_header();
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, tag: TagEnd) -> Result<(), Limit> {
        let document = &mut self.document;
        match tag {
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough
                if let Some((marks, outer)) = self.emphases.pop() =>
            {
                document.text(marks);
                document.style = outer;
            }
            TagEnd::Image => self.pictures -= 1,
            TagEnd::Item => {
                self.end_line();
                self.document.prose.open_items -= 1;
            }
            TagEnd::Link => {}
            TagEnd::HtmlBlock => {
                self.page.feed(&shield::lowered(&std::mem::take(&mut self.html)), document)?;
                self.end_line();
            }
            TagEnd::TableCell => document.end_cell(1)?,
            TagEnd::TableHead | TagEnd::TableRow => document.end_row(1)?,
            TagEnd::Table => document.close_table(),
            _ => self.end_line(),
        }
        Ok(())
    }

    /// Each line is a paragraph, since each may be a pair.
    fn end_line(&mut self) {
        if !self.document.written().cell.text.is_empty() {
            let level = self.level.take();
            self.document.end_paragraph(level);
        }
    }

    /// From 0.
    fn line_of(&self, offset: usize) -> usize {
        self.lines.partition_point(|&start| start <= offset) - 1
    }
}

fn is_obeyed(html: &str) -> bool {
    let name = html.trim_start_matches(['<', '/']).split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    html.starts_with("<!--") || INLINE_TAGS.split(' ').any(|tag| tag.eq_ignore_ascii_case(name))
}
