//! What the formula buttons type.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Squared,
    LowTwo,
    Root,
    Fraction,
    Times,
    Divide,
    Pi,
    Arrow,
}

impl Sign {
    pub const ALL: [Self; 8] =
        [Self::Squared, Self::LowTwo, Self::Root, Self::Fraction, Self::Times, Self::Divide, Self::Pi, Self::Arrow];

    /// The key of its name among the strings.
    pub fn key(self) -> &'static str {
        ["squared", "lowTwo", "root", "fraction", "times", "divide", "pi", "arrow"][self as usize]
    }

    /// What it types outside a formula, unless it begins one.
    pub(crate) fn character(self) -> &'static str {
        ["²", "₂", "√", "½", "×", "÷", "π", "→"][self as usize]
    }

    /// The space after a command keeps the next letter out of its name.
    fn latex(self) -> &'static str {
        ["^{2}", "_{2}", r"\sqrt{}", r"\frac{}{}", r"\times ", r"\div ", r"\pi ", r"\to "][self as usize]
    }

    /// The text with this sign at the selection, and the selection after that. Both count UTF-16 units, as fields do.
    pub(crate) fn typed_into(self, text: &str, selection: Range<usize>) -> (String, Range<usize>) {
        let text = text.replace("\r\n", "\n");
        let (start, end) = (byte_at(&text, selection.start), byte_at(&text, selection.end.max(selection.start)));
        let (before, selected, after) = (&text[..start], &text[start..end], &text[end..]);
        let is_in_formula = before.rfind(r"\(") > before.rfind(r"\)");
        let (opening, inside, closing) = match self.latex().split_once("{}") {
            Some((command, rest)) => {
                let (open, close) = if is_in_formula { ("", "") } else { (r"\(", r"\)") };
                let inside = selected.replace(r"\(", "").replace(r"\)", "");
                ([open, command, "{"].concat(), inside, ["}", rest, close].concat())
            }
            None if is_in_formula => (self.latex().into(), String::new(), String::new()),
            None => (self.character().into(), String::new(), String::new()),
        };
        let units = |text: &str| text.encode_utf16().count();
        let caret = units(before) + units(&opening);
        ([before, &opening, &inside, &closing, after].concat(), caret..caret + units(&inside))
    }
}

fn byte_at(text: &str, unit: usize) -> usize {
    let mut units = 0;
    let mut places = text.char_indices().skip_while(|(_, letter)| {
        units += letter.len_utf16();
        units <= unit
    });
    places.next().map_or(text.len(), |(byte, _)| byte)
}
