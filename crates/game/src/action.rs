//! What a button can do. The keys are the page's `data-action` values.

macro_rules! actions {
    ($($name:ident = $key:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Action { $($name,)* }

        const ACTIONS: &[(Action, &str)] = &[$((Action::$name, $key),)*];
    };
}

actions! {
    Start = "start",
    Continue = "continue",
    Pause = "pause",
    Resume = "resume",
    Restart = "restart",
    Next = "next",
    Menu = "menu",
    Open = "open",
    Back = "back",
    StartWith = "start-with",
    Level = "level",
    Hint = "hint",
    Reward = "reward",
    Fold = "fold",
    Set = "set",
    Toggle = "toggle",
    More = "more",
    Less = "less",
    Mode = "mode",
    Answer = "answer",
    Listen = "listen",
    Retake = "retake",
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
    Player = "player",
    AddPlayer = "add-player",
    Export = "export",
    Import = "import",
    Erase = "erase",
}

impl Action {
    pub fn key(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    pub fn from_key(key: &str) -> Option<Self> {
        ACTIONS.iter().find(|(_, name)| *name == key).map(|(action, _)| *action)
    }
}
