//! A theme's colours, and the contrast between them.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Palette {
    /// The page behind the cards.
    pub table: Colour,
    /// The middle of the table.
    pub table_glow: Colour,
    /// Panels.
    pub surface: Colour,
    /// Plain buttons and chips.
    pub raised: Colour,
    pub text: Colour,
    /// Text that matters less.
    pub muted: Colour,
    /// The main button, and text that stands out.
    pub accent: Colour,
    /// Text on the main button.
    pub on_accent: Colour,
    /// A card's back.
    pub back: Colour,
    /// The back of a lesson's second side.
    pub back_alt: Colour,
    /// A card's face.
    pub face: Colour,
    /// Text on a card.
    pub face_text: Colour,
    /// A matched card's face.
    pub found: Colour,
    /// A matched card's tick and edge.
    pub found_mark: Colour,
    /// A wrong pair's edge.
    pub miss: Colour,
    /// The keyboard's cursor.
    pub focus: Colour,
}

/// What WCAG 2.2 AA asks of text, and of marks that show state.
const TEXT: f32 = 4.5;
const MARK: f32 = 3.0;

/// Each colour, the contrast that it needs, and what it is seen against.
const SEEN_AGAINST: [(&str, f32, &[&str]); 7] = [
    ("text", TEXT, &["table", "tableGlow", "surface", "raised"]),
    ("muted", TEXT, &["table", "tableGlow", "surface", "raised"]),
    ("accent", TEXT, &["surface"]),
    ("onAccent", TEXT, &["accent"]),
    ("faceText", TEXT, &["face", "found"]),
    ("foundMark", MARK, &["found"]),
    ("focus", MARK, &["table"]),
];

impl Palette {
    /// Every colour, with its key in the configuration.
    pub fn entries(&self) -> Vec<(String, Colour)> {
        let Ok(serde_json::Value::Object(colours)) = serde_json::to_value(self) else { return Vec::new() };
        colours.into_iter().filter_map(|(key, colour)| Some((key, Colour::parse(colour.as_str()?)?))).collect()
    }

    /// The key of each colour that is hard to see, with the reason.
    pub(super) fn poor_contrasts(&self) -> Vec<(&'static str, String)> {
        let entries = self.entries();
        let colour = |wanted: &str| entries.iter().find(|(key, _)| key == wanted).map(|(_, colour)| *colour);
        let poorest = |(key, needed, grounds): (&'static str, f32, &[&str])| {
            let ratios = grounds.iter().filter_map(|ground| Some((colour(key)?.contrast(colour(ground)?), ground)));
            let (ratio, ground) = ratios.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|(ratio, _)| *ratio < needed)?;
            let shown = (ratio * 10.0).floor() / 10.0;
            Some((key, format!("its contrast with `{ground}` is {shown:.1}:1; it needs {needed}:1 to be easy to see")))
        };
        SEEN_AGAINST.into_iter().filter_map(poorest).collect()
    }
}

impl Colour {
    /// Reads `#rrggbb` or `#rgb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?.chars().map(|digit| Some(digit.to_digit(16)? as u8));
        match digits.collect::<Option<Vec<u8>>>()?[..] {
            [r, g, b] => Some(Self([r * 17, g * 17, b * 17])),
            [r, r2, g, g2, b, b2] => Some(Self([r << 4 | r2, g << 4 | g2, b << 4 | b2])),
            _ => None,
        }
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance(), other.luminance());
        (a.max(b) + 0.05) / (a.min(b) + 0.05)
    }

    fn luminance(self) -> f32 {
        let [r, g, b] = self.0.map(|channel| match f32::from(channel) / 255.0 {
            share if share <= 0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(formatter, "#{r:02x}{g:02x}{b:02x}")
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| format!("\"{text}\" is not a colour; write it like \"#1a73e8\""))
    }
}

impl JsonSchema for Colour {
    fn schema_name() -> Cow<'static, str> {
        "Colour".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "format": "color-hex", "pattern": "^#([0-9a-fA-F]{3}){1,2}$" })
    }
}
