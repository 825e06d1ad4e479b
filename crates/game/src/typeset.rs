//! A face that is more than plain text, as the author has laid it out. It travels in links, so it is no markup: it is a
//! list of pieces, each of which names a template of ours and gives the values for it.

/// Between the pieces, and between the name and the values of one. Neither can stand in a value.
const PIECE_BREAK: char = '\u{1e}';
const VALUE_BREAK: char = '\u{1f}';

/// Links hold their letters, so those never change.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Piece {
    Text = b't',
    /// A word, and its reading.
    Ruby = b'r',
    /// Opens a drawing: its width and height in ems, and its view box.
    Drawing = b'd',
    /// A scale, a paint and SVG's path data.
    Path = b'p',
    /// A character that the device draws: the middle of its baseline as x and y, its size, and the character.
    Character = b'c',
    EndOfDrawing = b'e',
}

const TEMPLATES: [(Piece, &str); 6] = [
    (Piece::Text, "$"),
    (Piece::Ruby, "<ruby>$<rt>$</rt></ruby>"),
    (Piece::Drawing, r#"<svg width="$em" height="$em" viewBox="$">"#),
    (Piece::Path, r#"<path transform="scale($)" fill="$" d="$"/>"#),
    (Piece::Character, r#"<text x="$" y="$" font-size="$">$</text>"#),
    (Piece::EndOfDrawing, "</svg>"),
];

/// The kind of face whose words are the key of a colour's name.
pub const COLOUR: &str = "colour";
pub const EMOJI: &str = "emoji";
pub const READING: &str = "reading";

#[derive(Clone, Copy)]
pub struct Typeset<'a> {
    /// `formula`, `reading`, `emoji` or `colour`.
    pub kind: &'a str,
    /// What a screen reader says.
    pub words: &'a str,
    pieces: &'a str,
}

impl<'a> Typeset<'a> {
    /// Nothing, for the empty text that stands for a plain face.
    pub fn parse(text: &'a str) -> Option<Self> {
        let (kind, rest) = text.split_once(VALUE_BREAK)?;
        let (words, pieces) = rest.split_once(PIECE_BREAK)?;
        Some(Self { kind, words, pieces })
    }

    /// Each piece with its values.
    pub fn pieces(self) -> impl Iterator<Item = (Piece, impl Iterator<Item = &'a str>)> {
        self.templates().map(|((piece, _), values)| (*piece, values))
    }

    /// Pieces that a later release may add are passed over.
    fn templates(self) -> impl Iterator<Item = (&'static (Piece, &'static str), impl Iterator<Item = &'a str>)> {
        self.pieces.split(PIECE_BREAK).filter_map(|piece| {
            let template = TEMPLATES.iter().find(|(name, _)| piece.as_bytes().first() == Some(&(*name as u8)))?;
            Some((template, piece.get(1..)?.split(VALUE_BREAK)))
        })
    }

    /// Adds the face to `html`, with every value escaped.
    pub fn write(self, html: &mut String) {
        for ((_, template), mut values) in self.templates() {
            for letter in template.chars() {
                match letter {
                    '$' => push_escaped(html, values.next().unwrap_or_default()),
                    _ => html.push(letter),
                }
            }
        }
    }
}

/// Collects pieces, for the author.
#[derive(Default)]
pub struct Pieces(String);

impl Pieces {
    pub fn push(&mut self, piece: Piece, values: &[&str]) {
        self.0.extend([PIECE_BREAK, char::from(piece as u8)]);
        self.0 += &Vec::from_iter(values.iter().map(|value| without_breaks(value))).join(&VALUE_BREAK.to_string());
    }

    /// The text that [`Typeset::parse`] reads.
    pub fn finish(self, kind: &str, words: &str) -> String {
        format!("{kind}{VALUE_BREAK}{}{}", without_breaks(words), self.0)
    }
}

fn without_breaks(value: &str) -> String {
    value.replace([PIECE_BREAK, VALUE_BREAK], "")
}

pub(crate) fn push_escaped(html: &mut String, text: &str) {
    for letter in text.chars() {
        match letter {
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '"' => html.push_str("&quot;"),
            _ => html.push(letter),
        }
    }
}
