//! A formula on one line, with the brackets that it needs to stay true: `(x+1)/(x-2)`, `√49`, `SO₄²⁻`.

use ratex_parser::parse_node::AtomFamily;
use ratex_parser::{Mode, ParseNode};
use unicode_normalization::UnicodeNormalization;

use crate::notation::shifted::Shift;

/// The combining character for each accent, by a part of its command.
const ACCENTS: [(&str, char); 16] = [
    ("ddot", '\u{308}'),
    ("dot", '\u{307}'),
    ("hat", '\u{302}'),
    ("tilde", '\u{303}'),
    ("bar", '\u{304}'),
    ("vec", '\u{20d7}'),
    ("arrow", '\u{20d7}'),
    ("acute", '\u{301}'),
    ("grave", '\u{300}'),
    ("\\'", '\u{301}'),
    ("\\`", '\u{300}'),
    ("\\^", '\u{302}'),
    ("\\~", '\u{303}'),
    ("\\\"", '\u{308}'),
    ("\\=", '\u{304}'),
    ("\\c", '\u{327}'),
];
/// Operators and arrows that are drawn as shapes, and so are in no table of symbols. Longer names come first.
const SHAPES: [(&str, &str); 18] = [
    ("iiint", "∭"),
    ("iint", "∬"),
    ("oint", "∮"),
    ("int", "∫"),
    ("sum", "∑"),
    ("prod", "∏"),
    ("bigcup", "⋃"),
    ("bigcap", "⋂"),
    ("harpoons", "⇌"),
    ("equilibrium", "⇌"),
    ("leftrightarrows", "⇄"),
    ("tofrom", "⇄"),
    ("Leftrightarrow", "⇔"),
    ("leftrightarrow", "↔"),
    ("Rightarrow", "⇒"),
    ("leftarrow", "←"),
    ("longequal", "="),
    ("arrow", "→"),
];

/// A piece of the line, by what it does to its neighbours.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Factor,
    /// It binds less tightly than a fraction's stroke.
    Loose,
    Fraction,
    /// Its end is not plain to see, as in `√2` or `x^a`.
    OpenEnded,
    /// `sin`, which a space keeps from its argument.
    Name,
}

type Line = Vec<(Role, String)>;

pub fn of(nodes: &[ParseNode]) -> String {
    joined(&line(nodes)).split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

fn of_one(node: &ParseNode) -> String {
    of(std::slice::from_ref(node))
}

fn line(nodes: &[ParseNode]) -> Line {
    nodes.iter().flat_map(pieces).filter(|(_, text)| !text.is_empty()).collect()
}

fn joined(line: &Line) -> String {
    let mut text = String::new();
    for (at, (role, piece)) in line.iter().enumerate() {
        let [before, after] = [at.checked_sub(1), Some(at + 1)].map(|at| line.get(at?));
        let binds = |neighbour: Option<&(Role, String)>| neighbour.is_some_and(|(role, _)| *role != Role::Loose);
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'/');
        let is_mixed = before.is_some_and(|(role, text)| *role == Role::Factor && is_digits(text)) && is_digits(piece);
        let runs_on = binds(after) && after.is_some_and(|(_, text)| text.starts_with(|c: char| c.is_alphanumeric()));
        match role {
            Role::Fraction if is_mixed && !binds(after) => text.extend([" ", piece]),
            Role::Fraction if binds(before) || binds(after) => text.extend(["(", piece, ")"]),
            Role::OpenEnded if runs_on => text.extend([piece, " "]),
            Role::Name => {
                text.extend(text.ends_with(char::is_alphabetic).then_some(' '));
                text.extend([piece.as_str(), if runs_on { " " } else { "" }]);
            }
            _ => text += piece,
        }
    }
    text
}

fn pieces(node: &ParseNode) -> Line {
    use ParseNode as Node;
    let one = |role, text: String| vec![(role, text)];
    match node {
        Node::Atom { family, text, .. } => {
            let sign = symbol(text, node.mode());
            let divides = *family == AtomFamily::Bin && sign == "÷" || sign == ":";
            one(if divides { Role::Factor } else { Role::Loose }, sign)
        }
        Node::MathOrd { text, .. } | Node::TextOrd { text, .. } | Node::OpToken { text, .. } => {
            one(Role::Factor, symbol(text, node.mode()))
        }
        Node::SpacingNode { .. } | Node::Cr { .. } => one(Role::Loose, " ".into()),
        Node::Kern { dimension, .. } if dimension.number >= if dimension.unit == "mu" { 3.0 } else { 0.16 } => {
            one(Role::Loose, " ".into())
        }
        Node::SupSub { base, sup, sub, .. } => scripted(base.as_deref(), sub.as_deref(), sup.as_deref()),
        Node::GenFrac { numer, denom, has_bar_line: true, .. } => {
            one(Role::Fraction, format!("{}/{}", grouped(of_one(numer), is_product), grouped(of_one(denom), is_single)))
        }
        Node::GenFrac { numer, denom, .. } => {
            one(Role::Factor, format!("({} choose {})", of_one(numer), of_one(denom)))
        }
        Node::Sqrt { body, index, .. } => {
            let sign = match index.as_deref().map(of_one).as_deref() {
                None | Some("" | "2") => "√".into(),
                Some("3") => "∛".into(),
                Some("4") => "∜".into(),
                Some(index) => Shift::Raised.in_unicode(index).unwrap_or_else(|| format!("({index})")) + "√",
            };
            let content = grouped(of_one(body), is_single);
            one(if content.ends_with(')') { Role::Factor } else { Role::OpenEnded }, sign + &content)
        }
        Node::Accent { label, base, .. } => {
            let mark = ACCENTS.iter().find(|(name, _)| label.contains(name)).map(|(_, mark)| *mark);
            one(Role::Factor, grouped(of_one(base), is_product).chars().chain(mark).collect())
        }
        Node::Overline { body, .. } => one(Role::Factor, marked(body, '\u{305}')),
        Node::Enclose { label, body, .. } if label.contains("cancel") => one(Role::Factor, marked(body, '\u{336}')),
        Node::Op { name: Some(name), symbol, .. } => {
            one(Role::Name, if *symbol { shape(name) } else { name.trim_start_matches('\\').into() })
        }
        Node::Op { body: Some(body), .. } | Node::OperatorName { body, .. } => one(Role::Name, of(body)),
        Node::Font { font, body, .. } if font.contains("bb") => {
            one(Role::Factor, of_one(body).chars().map(double_struck).collect())
        }
        Node::DelimSizing { delim, .. } | Node::Middle { delim, .. } => one(Role::Loose, delimiter(delim)),
        Node::LeftRight { body, left, right, .. } => {
            one(Role::Factor, [delimiter(left), of(body), delimiter(right)].concat())
        }
        Node::Array { body, .. } => {
            let row = |cells: &Vec<ParseNode>| {
                Vec::from_iter(cells.iter().map(of_one).filter(|it| !it.is_empty())).join(", ")
            };
            one(Role::Factor, Vec::from_iter(body.iter().map(row)).join("; ").replace(", =", "="))
        }
        Node::XArrow { label, body, below, .. } => {
            let notes = [Some(body), below.as_ref()].into_iter().flatten().map(|note| of_one(note));
            let notes = Vec::from_iter(notes.filter(|note| !note.is_empty())).join(", ");
            one(Role::Loose, if notes.is_empty() { shape(label) } else { format!("{}({notes}) ", shape(label)) })
        }
        Node::Verb { body: text, .. } | Node::Url { url: text, .. } | Node::Raw { string: text, .. } => {
            one(Role::Factor, text.clone())
        }
        Node::OrdGroup { body, .. }
        | Node::Text { body, .. }
        | Node::Color { body, .. }
        | Node::Styling { body, .. }
        | Node::Sizing { body, .. }
        | Node::MClass { body, .. }
        | Node::Href { body, .. }
        | Node::HBox { body, .. }
        | Node::Pmb { body, .. }
        | Node::Tag { body, .. }
        | Node::Html { body, .. }
        | Node::MathChoice { text: body, .. }
        | Node::HtmlMathMl { mathml: body, .. } => line(body),
        Node::Font { body, .. }
        | Node::Underline { body, .. }
        | Node::Smash { body, .. }
        | Node::Enclose { body, .. }
        | Node::Lap { body, .. }
        | Node::RaiseBox { body, .. }
        | Node::VCenter { body, .. }
        | Node::AccentUnder { base: body, .. }
        | Node::HorizBrace { base: body, .. } => pieces(body),
        _ => Vec::new(),
    }
}

fn scripted(base: Option<&ParseNode>, lowered: Option<&ParseNode>, raised: Option<&ParseNode>) -> Line {
    let base = base.map(|base| line(std::slice::from_ref(base))).unwrap_or_default();
    let (mut role, mut text) = match &base[..] {
        [(Role::Fraction | Role::OpenEnded, text)] => (Role::Factor, format!("({text})")),
        [(Role::Name, text)] => (Role::Name, text.clone()),
        _ => (Role::Factor, joined(&base)),
    };
    for (script, shift, sign) in [(lowered, Shift::Lowered, "_"), (raised, Shift::Raised, "^")] {
        let script = script.map(of_one).unwrap_or_default();
        match shift.in_unicode(&script) {
            Some(shifted) => text += &shifted,
            None => {
                text.extend([sign, &grouped(script, is_single)]);
                role = if role == Role::Name || text.ends_with(')') { role } else { Role::OpenEnded };
            }
        }
    }
    vec![(role, text)]
}

fn grouped(text: String, stands_alone: fn(&str) -> bool) -> String {
    if stands_alone(&text) || is_bracketed(&text) { text } else { format!("({text})") }
}

/// `3x²`, `√2`, `-1` or `0.5`, with no sign between its parts.
fn is_product(text: &str) -> bool {
    let text = text.strip_prefix('-').unwrap_or(text);
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "√∛∜∂∞.,!′°⁺⁻\u{304}\u{305}".contains(c))
}

/// One number or one letter, with its powers and its root.
fn is_single(text: &str) -> bool {
    let core = text.trim_start_matches(['√', '∛', '∜']).trim_end_matches(|c| "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ₀₁₂₃₄₅₆₇₈₉ₙ!".contains(c));
    let is_differential = core.len() == 2 && core.starts_with('d') && core.ends_with(['x', 'y', 't']);
    is_differential
        || core.chars().count() == 1
        || !core.is_empty() && core.chars().all(|c| c.is_ascii_digit() || ".,".contains(c))
}

fn is_bracketed(text: &str) -> bool {
    let mut depth = 0;
    let first_close = text.char_indices().find(|(_, c)| {
        depth += i32::from(*c == '(') - i32::from(*c == ')');
        depth == 0
    });
    text.starts_with('(') && first_close.is_some_and(|(at, _)| at + 1 == text.len())
}

fn marked(node: &ParseNode, mark: char) -> String {
    of_one(node).chars().flat_map(|letter| [letter, mark]).collect()
}

fn symbol(name: &str, mode: Mode) -> String {
    let mode = if mode == Mode::Math { ratex_font::Mode::Math } else { ratex_font::Mode::Text };
    let named =
        ratex_font::get_symbol(name, mode).and_then(|symbol| symbol.codepoint).filter(|_| name.starts_with('\\'));
    match named.map_or_else(|| name.trim_start_matches('\\').into(), String::from).as_str() {
        "−" => "-".into(),
        "∣" => "|".into(),
        "⋅" => "·".into(),
        // The stroke of `\not`.
        "\u{e020}" => "¬".into(),
        other => other.into(),
    }
}

fn delimiter(name: &str) -> String {
    if name == "." { String::new() } else { symbol(name, Mode::Math) }
}

fn shape(command: &str) -> String {
    let known = SHAPES.iter().find(|(name, _)| command.contains(name));
    known.map_or_else(|| symbol(command, Mode::Math), |(_, shape)| shape.to_string())
}

fn double_struck(letter: char) -> char {
    "CNPQRZ".find(letter).and_then(|at| "ℂℕℙℚℝℤ".chars().nth(at)).unwrap_or(letter)
}
