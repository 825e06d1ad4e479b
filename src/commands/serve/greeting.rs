//! What a server prints once it listens.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use memory_match_author::classroom::Given;
use qrcodegen::{QrCode, QrCodeEcc};
use serde_json::{Value, json};

use super::places::Addresses;
use crate::failure::Result;
use crate::terminal;

const QUIET_ZONE: i32 = 2;

pub struct Greeting {
    pub addresses: Addresses,
    pub maker: String,
    pub given: Option<Given>,
    pub data: PathBuf,
}

impl Greeting {
    pub fn as_json(&self) -> Value {
        let of_lesson = |part: fn(&Given) -> &String| self.given.as_ref().map(part);
        json!({
            "url": self.addresses.pupils.clone() + "/",
            "teacher": of_lesson(|given| &given.teacher),
            "join": of_lesson(|given| &given.join),
            "code": of_lesson(|given| &given.code),
            "maker": self.maker,
        })
    }

    pub fn first_page(&self) -> &str {
        self.given.as_ref().map_or(&self.maker, |given| &given.teacher)
    }

    pub fn print(&self, with_keys: bool, with_picture: bool) -> Result {
        let Addresses { pupils, others, is_local, .. } = &self.addresses;
        let (link, mut rows) = (self.given.as_ref().map_or(pupils, |given| &given.join), Vec::new());
        let mut row = |label: &str, value: &str| rows.push(vec![label.to_owned(), value.to_owned()]);
        row("Pupils open", link);
        self.given.iter().for_each(|given| row("Their code", &given.code));
        others.iter().for_each(|other| row("Or, failing that", &link.replacen(pupils, other, 1)));
        if with_keys {
            self.given.iter().for_each(|given| row("Your page (private)", &given.teacher));
            row("The maker (private)", &self.maker);
        }
        row("Kept in", &self.data.display().to_string());
        if with_picture {
            terminal::write(picture(link, io::stdout().is_terminal()).as_bytes())?;
        }
        terminal::print(terminal::aligned(&rows).trim_end())?;
        terminal::note(match (is_local, with_picture) {
            (false, _) => "Press Ctrl+C to stop.",
            (true, true) => "warning: it is on no network, so no other device can reach it. Press Ctrl+C to stop.",
            (true, false) => "Only this computer can reach it; --lan opens it to your network. Press Ctrl+C to stop.",
        });
        Ok(())
    }
}

/// A QR code, two rows to a line. In colour it is black on white, whatever the terminal's own colours are.
fn picture(link: &str, in_colour: bool) -> String {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else { return String::new() };
    let (span, (start, end)) =
        (-QUIET_ZONE..code.size() + QUIET_ZONE, if in_colour { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") });
    let line = |y| {
        let cell =
            |x| [' ', '▄', '▀', '█'][2 * usize::from(code.get_module(x, y)) + usize::from(code.get_module(x, y + 1))];
        format!("{start}{}{end}\n", String::from_iter(span.clone().map(cell)))
    };
    span.clone().step_by(2).map(line).collect()
}
