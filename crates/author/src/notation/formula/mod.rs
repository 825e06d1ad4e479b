//! LaTeX, parsed and laid out by RaTeX.

mod outline;
mod plain;

use memory_match_game::typeset::{Piece, Pieces};
use ratex_layout::{LayoutOptions, layout, to_display_list, validate_layout};
use ratex_parser::ParseNode;
use ratex_parser::parse_node::AtomFamily;
use ratex_types::display_item::DisplayList;

use super::marks::Marked;

/// A wider formula may break after a relation or a sign. In ems.
const WIDEST_LINE: f64 = 5.0;
/// No card could show more, and a few macros can ask for far more.
const MOST_SHAPES: usize = 2_000;
const LARGEST: f64 = 1_000.0;

pub struct Formula {
    nodes: Vec<ParseNode>,
    drawn: DisplayList,
}

impl Formula {
    pub fn parse(marked: &Marked) -> Result<Self, String> {
        let latex = marked.latex.ok_or("it is not closed")?;
        // On a card, a percent sign starts no comment.
        let latex = latex.replace("\\%", "%").replace('%', "\\%").replace('\u{a0}', " ");
        let nodes = ratex_parser::parse(&latex).map_err(|error| error.message)?;
        let drawn = laid_out(&nodes).ok_or("it is too large for a card")?;
        if drawn.items.is_empty() {
            return Err("it shows nothing".into());
        }
        Ok(Self { nodes, drawn })
    }

    pub fn plain(&self) -> String {
        plain::of(&self.nodes)
    }

    pub fn draw(&self, pieces: &mut Pieces) {
        let lines = if self.drawn.width > WIDEST_LINE { self.lines() } else { None };
        // Its parts stand from left to right in a sentence that runs the other way too.
        pieces.push(Piece::Text, &["\u{2066}"]);
        lines
            .as_deref()
            .unwrap_or(std::slice::from_ref(&self.drawn))
            .iter()
            .for_each(|line| outline::draw(line, pieces));
        pieces.push(Piece::Text, &["\u{2069}"]);
    }

    /// The parts that a line may break between.
    fn lines(&self) -> Option<Vec<DisplayList>> {
        let mut nodes = &self.nodes[..];
        while let [ParseNode::OrdGroup { body, .. }] = nodes {
            nodes = body;
        }
        let is_sign = |node: &ParseNode| match node {
            ParseNode::Atom { family: AtomFamily::Bin, text, .. } => text == "+" || text == "-",
            ParseNode::Atom { family, .. } => *family == AtomFamily::Rel,
            other => matches!(other, ParseNode::XArrow { .. }),
        };
        // An empty group behind a sign keeps the space that follows it.
        let nothing = ratex_parser::parse("{}").ok()?;
        let (mut lines, mut start, mut depth) = (Vec::new(), 0, 0);
        for (at, node) in nodes.iter().enumerate() {
            if let ParseNode::Atom { family, .. } = node {
                depth += i32::from(*family == AtomFamily::Open) - i32::from(*family == AtomFamily::Close);
            }
            if depth <= 0 && at > start && is_sign(node) && nodes.get(at + 1).is_some_and(|next| !is_sign(next)) {
                lines.push(laid_out(&[&nodes[start..=at], &nothing].concat())?);
                start = at + 1;
            }
        }
        lines.push(laid_out(&nodes[start..])?);
        Some(lines)
    }
}

fn laid_out(nodes: &[ParseNode]) -> Option<DisplayList> {
    let boxes = layout(nodes, &LayoutOptions::default());
    validate_layout(&boxes).ok()?;
    let drawn = to_display_list(&boxes);
    let fits = [drawn.width, drawn.height, drawn.depth].iter().all(|length| length.abs() <= LARGEST);
    (fits && drawn.items.len() <= MOST_SHAPES).then_some(drawn)
}

/// Text as LaTeX must be given it.
pub fn escaped(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '\\' => "\\backslash ".into(),
        '^' => "\\text{\\textasciicircum}".into(),
        '~' => "\\text{\\textasciitilde}".into(),
        '{' | '}' | '$' | '%' | '&' | '#' | '_' => format!("\\{letter}"),
        _ => letter.to_string(),
    };
    text.chars().map(escaped).collect()
}
