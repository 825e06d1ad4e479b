//! Raised and lowered text, in Unicode's own characters where it has them.

use super::formula::escaped;

const RAISED: [&str; 2] = [
    "0123456789+-−–=() abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW∘°®™′",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ°°®™′",
];
const LOWERED: [&str; 2] = ["0123456789+-−–=() aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];
/// What word processors raise in `1st` and `2ème`, which say the same on the line.
const ORDINALS: [&str; 9] = ["st", "nd", "rd", "th", "er", "re", "ère", "ème", "nde"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shift {
    #[default]
    None,
    Raised,
    Lowered,
}

impl Shift {
    /// By the word that Office or CSS has for it.
    pub fn named(name: &str) -> Self {
        match name {
            "superscript" | "super" => Self::Raised,
            "subscript" | "sub" => Self::Lowered,
            _ => Self::None,
        }
    }

    /// Nothing, if Unicode lacks one of the characters.
    pub fn in_unicode(self, text: &str) -> Option<String> {
        let [level, shifted] = match self {
            Self::None => return Some(text.into()),
            Self::Raised => RAISED,
            Self::Lowered => LOWERED,
        };
        text.chars().map(|c| shifted.chars().nth(level.chars().position(|plain| plain == c)?)).collect()
    }

    /// How to write a run of text that follows `before`.
    pub fn written(self, before: &str, run: &str) -> String {
        let text = run.trim();
        let is_ordinal = before.ends_with(|c: char| c.is_ascii_digit()) && ORDINALS.contains(&text);
        if self == Self::None || text.is_empty() || is_ordinal && self == Self::Raised {
            return run.into();
        }
        // Few fonts have the shifted letters, but for ⁿ.
        let is_common = !text.contains(|c: char| c.is_alphabetic() && (c, self) != ('n', Self::Raised));
        let shifted = self.in_unicode(text).filter(|_| is_common).unwrap_or_else(|| {
            format!("\\({{}}{}{{\\text{{{}}}}}\\)", if self == Self::Raised { '^' } else { '_' }, escaped(text))
        });
        run.replacen(text, &shifted, 1)
    }
}
