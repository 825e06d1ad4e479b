//! From bytes to text with `\n` line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::limits::{Limit, MAX_TEXT_BYTES};
use crate::read::Error;

/// How much of a file a guess looks at.
const SAMPLE: usize = 64 * 1024;

/// The upper half of code page 850, which Excel's "CSV (MS-DOS)" writes and `encoding_rs` lacks.
const DOS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
                   └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

/// The letters beyond ASCII of the languages that Western code pages serve.
const WESTERN: [&str; 6] = ["àâæçéèêëîïôœùûü", "äöüßé", "áéíóúüñ", "áàâãçéêíóôõú", "àèéìòù", "åäöæøé"];

#[derive(Clone, Copy, PartialEq)]
enum Charset {
    Standard(&'static Encoding),
    Dos,
    Utf32 { big_endian: bool },
}

/// Text in the encoding that is `named`, or else in whichever it seems to be, and that encoding's name.
pub fn decode(bytes: &[u8], named: Option<&str>) -> Result<(String, &'static str), Error> {
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        return Err(Limit::Text.into());
    }
    let charset = match named {
        Some(name) => Charset::named(name, bytes).ok_or_else(|| Error::UnknownEncoding { name: name.into() })?,
        None => guess(bytes),
    };
    let text = match charset {
        Charset::Standard(encoding) if encoding == UTF_8 && named.is_none() => patched_utf8(bytes),
        _ => charset.decode(bytes),
    };
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    let text = without_colours(text);
    let start = || text.chars().take(SAMPLE);
    if start().filter(|&c| c < ' ' && !c.is_whitespace()).count() * 20 > start().count() {
        return Err(Error::unsupported(""));
    }
    let text =
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(['\r', '\u{c}', '\u{2028}', '\u{2029}'], "\n");
    Ok((text, charset.name()))
}

/// Text without the colour codes of a terminal that it was copied from.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next();
    let plain = pieces.map(|piece| {
        piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m').unwrap_or(piece)
    });
    first.into_iter().chain(plain).collect()
}

impl Charset {
    fn named(name: &str, bytes: &[u8]) -> Option<Self> {
        let label = name.trim().to_ascii_lowercase();
        Some(match label.replace(['-', '_', ' '], "").as_str() {
            "cp850" | "ibm850" | "cp437" | "dos" => Self::Dos,
            "macroman" => Self::Standard(MACINTOSH),
            "utf16" | "utf32" => wide(bytes).unwrap_or(Self::Standard(UTF_16LE)),
            "utf32le" => Self::Utf32 { big_endian: false },
            "utf32be" => Self::Utf32 { big_endian: true },
            _ => Self::Standard(Encoding::for_label_no_replacement(label.as_bytes())?),
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Standard(encoding) => encoding.name(),
            Self::Dos => "cp850",
            Self::Utf32 { big_endian: false } => "UTF-32LE",
            Self::Utf32 { big_endian: true } => "UTF-32BE",
        }
    }

    fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Standard(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
            Self::Dos => {
                let letters: Vec<char> = ('\0'..='\x7f').chain(DOS.chars()).collect();
                bytes.iter().map(|&byte| letters[usize::from(byte)]).collect()
            }
            Self::Utf32 { big_endian } => {
                let number = if big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
                let units = bytes.as_chunks().0.iter();
                units.map(|&unit| char::from_u32(number(unit)).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
            }
        }
    }
}

fn guess(bytes: &[u8]) -> Charset {
    if let Some(charset) = wide(bytes) {
        return charset;
    }
    // Other encodings are valid UTF-8 here and there by chance, but not line by line.
    let (good, bad) = utf8_counts(bytes);
    let is_mixed = |line| matches!(utf8_counts(line), (1.., 1..));
    let is_utf8 = good >= 8 * bad || good >= bad && !bytes.split(|&byte| byte == b'\n').any(is_mixed);
    if is_utf8 { Charset::Standard(UTF_8) } else { legacy(bytes) }
}

/// The characters beyond ASCII that are valid UTF-8, and the bytes that are not.
fn utf8_counts(bytes: &[u8]) -> (usize, usize) {
    bytes.utf8_chunks().fold((0, 0), |(good, bad), chunk| {
        (good + chunk.valid().chars().filter(|c| !c.is_ascii()).count(), bad + chunk.invalid().len())
    })
}

/// UTF-16 or UTF-32. Without a mark, the zero bytes of line breaks, separators and Latin letters betray them.
fn wide(bytes: &[u8]) -> Option<Charset> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => return Some(Charset::Utf32 { big_endian: false }),
        [0, 0, 0xfe, 0xff, ..] => return Some(Charset::Utf32 { big_endian: true }),
        [0xff, 0xfe, ..] => return Some(Charset::Standard(UTF_16LE)),
        [0xfe, 0xff, ..] => return Some(Charset::Standard(UTF_16BE)),
        _ => {}
    }
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let evidence = |unit: fn([u8; 2]) -> u16| -> usize {
        let weight = |&pair: &[u8; 2]| match u8::try_from(unit(pair)) {
            Ok(b'\t' | b'\n' | b'\r' | b',' | b';') => 8,
            Ok(b' '..=b'~') => 1,
            _ => 0,
        };
        sample.as_chunks().0.iter().map(weight).sum()
    };
    let (little, big) = (evidence(u16::from_le_bytes), evidence(u16::from_be_bytes));
    let encoding = if little >= big { UTF_16LE } else { UTF_16BE };
    (little.max(big) > 8.max(sample.len() / 20)).then_some(Charset::Standard(encoding))
}

/// UTF-8 with the odd Windows-1252 byte, as when a second editor added lines.
fn patched_utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
    }
    text
}

/// `chardetng` knows the web's code pages. It does not know the Mac's or DOS's, and a short list gives it
/// little to go on, so a Western code page that spells flawless words goes first.
fn legacy(bytes: &[u8]) -> Charset {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let detected = detector.guess(None, Utf8Detection::Deny);
    let mut western = [Charset::Standard(WINDOWS_1252), Charset::Standard(MACINTOSH), Charset::Dos];
    // Only old Mac programs end lines with a lone carriage return.
    if bytes.contains(&b'\r') && !bytes.contains(&b'\n') {
        western.swap(0, 1);
    }
    if let Some(&flawless) = western.iter().find(|charset| is_flawless(&charset.decode(&sample))) {
        return flawless;
    }
    let detected = Charset::Standard(detected);
    let oddities = |charset: &Charset| oddities(&charset.decode(&sample));
    let rival = [Charset::Standard(MACINTOSH), Charset::Dos].into_iter().min_by_key(oddities).unwrap_or(detected);
    let is_latin = sample.windows(3).filter(|run| run.iter().all(|byte| !byte.is_ascii())).count() * 50 < sample.len();
    if is_latin && oddities(&rival) * 2 < oddities(&detected) { rival } else { detected }
}

/// Whether `text` could be written in one Western language, with its accents thinly spread.
fn is_flawless(text: &str) -> bool {
    let letters = || text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()).flat_map(char::to_lowercase);
    oddities(text) == 0 && WESTERN.iter().any(|alphabet| letters().all(|letter| alphabet.contains(letter)))
}

/// Counts what words do not hold: a symbol against a letter, a capital after a small letter, three accents in a row.
fn oddities(text: &str) -> usize {
    let characters: Vec<char> = "\n".chars().chain(text.chars()).chain("\n".chars()).collect();
    let has_columns = text.lines().all(|line| line.contains([',', ';', '\t']));
    let is_odd = |&[before, c, after]: &[char; 3]| match c {
        _ if c.is_ascii() => false,
        '–' | '—' => has_columns && before.is_lowercase() && after.is_lowercase(),
        '’' | '´' | '…' | '\u{a0}' | '°' | '€' | '£' | '×' | '÷' => false,
        '¿' | '¡' | '„' | '‚' | '•' => before.is_alphabetic(),
        '“' | '”' | '‘' | '«' | '»' | '²' | '³' => before.is_alphabetic() && after.is_alphabetic(),
        'ƒ' | 'ˆ' | 'ˇ' => true,
        _ if c.is_control() => true,
        _ if !c.is_alphabetic() => before.is_alphabetic() || after.is_alphabetic(),
        _ if [before, after].iter().all(|other| other.is_alphabetic() && !other.is_ascii()) => true,
        _ => c.is_uppercase() && before.is_lowercase(),
    };
    characters.array_windows().filter(|run| is_odd(run)).count()
}
