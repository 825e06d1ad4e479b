//! What a button can do. The page holds its key in `data-action`, and its argument in `data-value`.

use super::Screen;
use crate::context::{Count, Setting, Switch};
use crate::modes::Mode;
use crate::records::digits;

macro_rules! actions {
    ($($name:ident $(($value:ident: $argument:ty))? = $key:literal,)*) => {
        #[derive(Clone, Copy)]
        pub(crate) enum Action<'a> { $($name $(($argument))?,)* }

        impl<'a> Action<'a> {
            pub fn parse(key: &str, value: &'a str) -> Option<Self> {
                match key {
                    $($key => Some(Self::$name $((<$argument as Argument>::parse(value)?))?),)*
                    _ => None,
                }
            }

            pub fn key(&self) -> &'static str {
                match self { $(Self::$name { .. } => $key,)* }
            }

            pub fn value(&self) -> String {
                match self {
                    $($(Self::$name($value) => $value.to_text(),)?)*
                    _ => String::new(),
                }
            }
        }
    };
}

actions! {
    Start = "start",
    StartWith(mode: Mode) = "start-with",
    Level(index: usize) = "level",
    Goals(level: usize) = "goals",
    Month(back: usize) = "month",
    Continue = "continue",
    ContinueWith(record: &'a str) = "continue-with",
    Undo = "undo",
    Pause = "pause",
    Resume = "resume",
    Restart = "restart",
    Next = "next",
    Menu = "menu",
    Open(screen: Screen) = "open",
    Back = "back",
    Hint = "hint",
    Reward = "reward",
    Fold = "fold",
    Set(assignment: Assignment<'a>) = "set",
    Toggle(switch: Switch) = "toggle",
    More(count: Count) = "more",
    Less(count: Count) = "less",
    Mode(mode: Mode) = "mode",
    Answer(choice: usize) = "answer",
    Check = "check",
    GiveUp = "give-up",
    Letter(letter: &'a str) = "letter",
    Listen = "listen",
    Say(pair: usize) = "say",
    ShowMore = "show-more",
    Unit(place: usize) = "unit",
    Revise(due: usize) = "revise",
    HandIn = "hand-in",
    CopyCode = "copy-code",
    Retake = "retake",
    LastResult = "last-result",
    Review = "review",
    Forward = "forward",
    Rewind = "rewind",
    NextSlip = "next-slip",
    Autoplay = "autoplay",
    Watch = "watch",
    Challenge = "challenge",
    Share = "share",
    CopyDaily = "copy-daily",
    CopyReport = "copy-report",
    Print = "print",
    Player(name: &'a str) = "player",
    AddPlayer = "add-player",
    RenamePlayer = "rename-player",
    RemovePlayer = "remove-player",
    Restore = "restore",
    Export = "export",
    NotNow = "not-now",
    Import = "import",
    Erase = "erase",
    Join = "join",
    Race = "race",
}

/// A setting, and a value as the address would give it.
#[derive(Clone, Copy)]
pub(crate) struct Assignment<'a>(pub Setting, pub &'a str);

trait Argument<'a>: Sized {
    fn parse(text: &'a str) -> Option<Self>;
    fn to_text(self) -> String;
}

impl<'a> Argument<'a> for Assignment<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (key, value) = text.split_once('=')?;
        Some(Self(Setting::from_key(key)?, value))
    }

    fn to_text(self) -> String {
        [self.0.key(), "=", self.1].concat()
    }
}

impl<'a> Argument<'a> for &'a str {
    fn parse(text: &'a str) -> Option<Self> {
        Some(text)
    }

    fn to_text(self) -> String {
        self.to_owned()
    }
}

impl Argument<'_> for usize {
    fn parse(text: &str) -> Option<Self> {
        Some(text.parse::<u64>().unwrap_or(0) as Self)
    }

    fn to_text(self) -> String {
        digits(self as u64)
    }
}

macro_rules! keyed_arguments {
    ($($keyed:ty),*) => {$(
        impl Argument<'_> for $keyed {
            fn parse(text: &str) -> Option<Self> {
                Self::from_key(text)
            }

            fn to_text(self) -> String {
                self.key().to_owned()
            }
        }
    )*};
}
keyed_arguments!(Mode, Screen, Switch, Count);
