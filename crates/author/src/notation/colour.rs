//! A face such as `#e11d48`, which is drawn as that colour.

use std::collections::{BTreeMap, BTreeSet};

use memory_match_game::typeset::{Piece, Pieces};

/// Six digits only: `#add` and `#123` are more often a tag and a number.
pub fn is_colour(text: &str) -> bool {
    channels(text).is_some()
}

fn channels(text: &str) -> Option<[u8; 3]> {
    let digits =
        text.strip_prefix('#').filter(|digits| digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit()))?;
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}

pub fn swatch(colour: &str) -> Pieces {
    let mut pieces = Pieces::default();
    pieces.push(Piece::Drawing, &["1", "1", "0 0 40 40"]);
    pieces.push(Piece::Path, &["1", colour, "M6 1h28q5 0 5 5v28q0 5-5 5H6q-5 0-5-5V6q0-5 5-5"]);
    pieces.push(Piece::EndOfDrawing, &[]);
    pieces
}

/// The colours of a deck that go by each name.
pub struct Names(BTreeMap<&'static str, BTreeSet<[u8; 3]>>);

impl Names {
    pub fn among<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let mut named = BTreeMap::<_, BTreeSet<_>>::new();
        texts.filter_map(channels).for_each(|colour| _ = named.entry(name(colour)).or_default().insert(colour));
        Self(named)
    }

    /// The key of a colour's name, or its digits where the name would not tell it from another.
    pub fn of<'a>(&self, colour: &'a str) -> &'a str {
        channels(colour).map(name).filter(|name| self.0.get(name).is_none_or(|all| all.len() == 1)).unwrap_or(colour)
    }
}

/// The nearest of the eleven colours that most languages have a plain word for.
fn name(colour: [u8; 3]) -> &'static str {
    let [red, green, blue] = colour.map(i32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let (spread, lightness) = (most - least, (most + least) / 2);
    if spread < 32 {
        return match lightness {
            ..50 => "black",
            50..220 => "grey",
            _ => "white",
        };
    }
    let sixths = match most {
        _ if most == red => 60 * (green - blue) / spread,
        _ if most == green => 120 + 60 * (blue - red) / spread,
        _ => 240 + 60 * (red - green) / spread,
    };
    match sixths.rem_euclid(360) {
        ..14 | 340.. if lightness > 175 => "pink",
        ..14 | 340.. => "red",
        14..66 if most < 175 => "brown",
        14..43 => "orange",
        43..68 => "yellow",
        68..175 => "green",
        175..255 => "blue",
        255..305 => "purple",
        _ if most < 160 => "purple",
        _ => "pink",
    }
}
