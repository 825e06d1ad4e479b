//! MathML, which LibreOffice and web pages write.

use super::{Element, accent, enclosed, matrix, signs, words};

pub(super) fn latex(element: &Element) -> Option<String> {
    let parts = |element: &Element| element.children.iter().map(latex).collect::<Option<Vec<_>>>();
    let text = element.text.trim();
    match element.name.as_str() {
        "semantics" => return latex(element.children.first()?),
        "mtable" => return Some(matrix(element.children.iter().map(parts).collect::<Option<_>>()?)),
        _ => {}
    }
    let sign = |at: usize| element.children.get(at).map_or("", |child| child.text.as_str());
    Some(match (element.name.as_str(), &parts(element)?[..]) {
        ("mi", _) if ["sin", "cos", "tan", "cot", "log", "ln", "exp", "lim"].contains(&text) => format!("\\{text} "),
        ("mi", _) if element.attribute("mathvariant") == Some("normal") || is_upright_word(element) => {
            format!("\\mathrm{{{}}}", signs(text))
        }
        ("mi" | "mn" | "mo", _) => signs(text),
        ("mtext" | "ms", _) => words(&element.text),
        ("mspace", _) => "\\ ".into(),
        ("mfrac", [above, below])
            if element.attribute("linethickness").is_some_and(|it| it.starts_with('0') && !it.contains('.')) =>
        {
            format!("{{{above}\\atop {below}}}")
        }
        ("mfrac", [above, below]) => format!("\\frac{{{above}}}{{{below}}}"),
        ("msqrt", inside) => format!("\\sqrt{{{}}}", inside.concat()),
        ("mroot", [inside, degree]) => format!("\\sqrt[{{{degree}}}]{{{inside}}}"),
        ("msup", [base, raised]) => format!("{{{base}}}^{{{raised}}}"),
        ("msub", [base, lowered]) => format!("{{{base}}}_{{{lowered}}}"),
        ("msubsup", [base, lowered, raised]) => format!("{{{base}}}_{{{lowered}}}^{{{raised}}}"),
        ("mover", [base, _]) if let Some(accent) = accent(sign(1)) => format!("{accent}{{{base}}}"),
        ("mover", [base, above]) => format!("\\mathop{{{base}}}\\limits^{{{above}}}"),
        ("munder", [base, below]) => format!("\\mathop{{{base}}}\\limits_{{{below}}}"),
        ("munderover", [base, below, above]) => format!("\\mathop{{{base}}}\\limits_{{{below}}}^{{{above}}}"),
        ("mmultiscripts", [base, scripts @ ..]) => {
            let mark =
                element.children[1..].iter().position(|child| child.name == "mprescripts").unwrap_or(scripts.len());
            let written = |scripts: &[String]| {
                scripts.chunks_exact(2).map(|it| format!("{{}}_{{{}}}^{{{}}}", it[0], it[1])).collect::<String>()
            };
            format!("{}{{{base}}}{}", written(scripts.get(mark + 1..).unwrap_or_default()), written(&scripts[..mark]))
        }
        ("mfenced", inside) => {
            let [open, between, close] = [("open", "("), ("separators", ","), ("close", ")")]
                .map(|(name, usual)| element.attribute(name).unwrap_or(usual));
            enclosed(open, &inside.join(&signs(between)), close)?
        }
        ("mrow", [_, inside @ .., _])
            if is_fenced(element)
                && let Some(fenced) = enclosed(sign(0), &inside.concat(), sign(inside.len() + 1)) =>
        {
            fenced
        }
        ("menclose", inside) if element.attribute("notation").is_some_and(|it| it.contains("strike")) => {
            format!("\\cancel{{{}}}", inside.concat())
        }
        ("menclose", inside) if element.attribute("notation") == Some("box") => {
            format!("\\boxed{{{}}}", inside.concat())
        }
        ("math" | "mrow" | "mstyle" | "mpadded" | "mtd", inside) => inside.concat(),
        ("mphantom" | "none" | "mprescripts", _) => String::new(),
        _ => return None,
    })
}

/// LibreOffice says so when it sets `ab` in italics.
fn is_upright_word(identifier: &Element) -> bool {
    identifier.text.trim().chars().count() > 1 && identifier.attribute("mathvariant").is_none()
}

/// Whether a row has brackets at its ends, and no sign between them that could close the first.
fn is_fenced(row: &Element) -> bool {
    let [first, inside @ .., last] = &row.children[..] else { return false };
    let is_bracket =
        |element: &Element| element.name == "mo" && element.text.contains(['(', ')', '[', ']', '{', '}', '|']);
    is_bracket(first) && is_bracket(last) && !inside.iter().any(is_bracket)
}
