//! Which cards say the same in other ways: `1/2`, `0.5` and `50%`, or `Dog` and `dog`.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::plain;
use crate::deck::Deck;

/// The zeros of the digits that are read besides our own: Arabic, Persian, Devanagari and Bengali.
const ZEROS: [char; 4] = ['٠', '۰', '०', '০'];
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

#[derive(PartialEq, Eq, Hash)]
enum Value {
    Number(Ratio),
    Words(String),
}

/// In its lowest terms.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Ratio(i128, i128);

/// For each card, a key that it shares with those that say the same. It is empty unless that tells the player something:
/// that cards of different sets, which look different, must not be told apart.
pub fn shared(deck: &Deck, typeset: &[String]) -> Vec<String> {
    let cards = deck.sets.iter().flat_map(|set| set.faces.iter().cycle().take(3));
    let texts = Vec::from_iter(cards.map(|face| plain(&face.text)));
    let has_comma = texts.iter().any(|text| number(text, ',').is_some() && number(text, '.').is_none());
    let point = if has_comma { ',' } else { '.' };
    let mut alike: HashMap<Value, Vec<usize>> = HashMap::new();
    for (card, text) in texts.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
        let number = number(text, point).or_else(|| number(text, '.'));
        alike.entry(number.map_or_else(|| Value::Words(folded(text)), Value::Number)).or_default().push(card);
    }
    let mut keys = vec![String::new(); texts.len()];
    for cards in alike.values() {
        let look = |card: usize| (&texts[card], typeset.get(card));
        let first = cards[0];
        if cards.iter().any(|&card| look(card) != look(first)) && cards.iter().any(|card| card / 3 != first / 3) {
            // No card's own text starts with a control character.
            cards.iter().for_each(|&card| keys[card] = format!("\u{1}{first}"));
        }
    }
    keys
}

/// By way of capitals, so that `ß` is `ss`. Turkish has two more letters i, which are all taken for one.
fn folded(text: &str) -> String {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    words.replace('İ', "I").to_uppercase().to_lowercase()
}

pub fn is_number(text: &str) -> bool {
    ['.', ','].into_iter().any(|point| number(text, point).is_some())
}

/// Reads `-3`, `1,000.5`, `3/4`, `1 ½`, `75%`, `2³` and `3×10⁻²`.
fn number(text: &str, point: char) -> Option<Ratio> {
    if text.len() > 60 || !text.contains(char::is_numeric) {
        return None;
    }
    let text: String = text.chars().map(spelt_out).collect();
    let (text, sign) =
        text.trim().strip_prefix('-').map_or((text.trim().trim_start_matches('+'), 1), |rest| (rest, -1));
    let (text, parts) = match text.trim_start_matches('%').trim_end_matches(['%', '‰']) {
        bare if bare.len() == text.len() => (text, 1),
        bare => (bare, if text.ends_with('‰') { 1000 } else { 100 }),
    };
    let size = match (text.split_once('/'), text.split_once(['×', '⋅', '·'])) {
        (Some((above, below)), _) => {
            let (whole, above) = above.trim().rsplit_once(' ').unwrap_or(("0", above));
            let (whole, below) = (decimal(whole, point)?, decimal(below, point)?);
            whole.plus(decimal(above, point)?.times(Ratio::new(below.1, below.0)?)?)?
        }
        (_, Some((digits, tens))) if tens.trim().starts_with("10") && tens.contains(|c| RAISED.contains(c)) => {
            decimal(digits, point)?.times(power(tens, point)?)?
        }
        _ => power(text, point)?,
    };
    size.times(Ratio::new(sign, parts)?)
}

fn spelt_out(letter: char) -> String {
    let digit = ZEROS.iter().find_map(|&zero| char::from_digit((letter as u32).checked_sub(zero as u32)?, 10));
    match letter {
        '−' | '–' => "-".into(),
        '⁄' | '∕' => "/".into(),
        '٪' => "%".into(),
        '٫' => ".".into(),
        '¼'..='¾' | '⅐'..='⅞' => format!(" {}", letter.nfkc().collect::<String>().replace('⁄', "/")),
        _ if RAISED.contains(letter) => letter.into(),
        _ => digit.unwrap_or(letter).nfkc().collect(),
    }
}

fn power(text: &str, point: char) -> Option<Ratio> {
    let (base, raised) = text.trim().split_at(text.trim().trim_end_matches(|c| RAISED.contains(c)).len());
    let base = decimal(base, point)?;
    let exponent: i8 =
        if raised.is_empty() { 1 } else { raised.nfkc().collect::<String>().replace('−', "-").parse().ok()? };
    let factor = if exponent < 0 { Ratio::new(base.1, base.0)? } else { base };
    (0..exponent.unsigned_abs()).try_fold(Ratio(1, 1), |product, _| product.times(factor))
}

/// Thousands may be set apart by spaces, apostrophes or the mark that is not the `point`.
fn decimal(text: &str, point: char) -> Option<Ratio> {
    let (whole, places) = text.trim().split_once(point).unwrap_or((text.trim(), ""));
    let groups = Vec::from_iter(whole.split([' ', '\'', '’', '.', ',']));
    let is_grouped =
        (1..=3).contains(&groups[0].len()) && !whole.starts_with('0') && groups[1..].iter().all(|it| it.len() == 3);
    let digits = groups.concat() + places;
    // `1.` is "first".
    let is_whole = !text.trim().ends_with(point) && digits.bytes().all(|byte| byte.is_ascii_digit());
    Ratio::new(
        digits.parse().ok().filter(|_| is_whole && (groups.len() == 1 || is_grouped))?,
        10_i128.checked_pow(places.len() as u32)?,
    )
}

impl Ratio {
    fn new(above: i128, below: i128) -> Option<Self> {
        let (mut common, mut rest) = (below, above.checked_abs()?);
        while rest > 0 {
            (common, rest) = (rest, common % rest);
        }
        (below > 0).then(|| Self(above / common, below / common))
    }

    fn times(self, other: Self) -> Option<Self> {
        Self::new(self.0.checked_mul(other.0)?, self.1.checked_mul(other.1)?)
    }

    fn plus(self, other: Self) -> Option<Self> {
        Self::new(self.0.checked_mul(other.1)?.checked_add(other.0.checked_mul(self.1)?)?, self.1.checked_mul(other.1)?)
    }
}
