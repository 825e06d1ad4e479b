//! The author's options as flags. Each sets one key of the configuration, whose schema then checks it.

use memory_match_author::config::Mistake;
use serde_json::{Value, json};

#[derive(clap::Args, Default)]
pub struct Options {
    /// The game's title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// What the start screen says
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    instructions: Option<String>,
    /// Pairs on the board; for a lesson, the most in one round
    #[arg(long, value_name = "2-50")]
    pairs: Option<u32>,
    /// Whether a tap ends the wait after a wrong pair, is refused, or is waited for
    #[arg(long, value_name = "skip|lock|stay")]
    miss: Option<String>,
    /// Play with any of countdown, preview, lives, triple, drag, relaxed, daily, versus, computer
    #[arg(long, value_name = "MODE,..", value_delimiter = ',')]
    mode: Option<Vec<String>>,
    /// The modes that the menu offers
    #[arg(long, value_name = "MODE,..", value_delimiter = ',')]
    modes: Option<Vec<String>>,
    /// Give the two sides of a lesson different backs
    #[arg(long)]
    side_backs: bool,
    /// Hide the clock and the counters
    #[arg(long)]
    no_counters: bool,
    /// End a lesson without its quiz
    #[arg(long)]
    no_quiz: bool,
    /// The most questions in the quiz
    #[arg(long, value_name = "NUMBER")]
    questions: Option<u32>,
    /// Read cards aloud
    #[arg(long)]
    read_aloud: bool,
    /// Stop the menu and the address from changing the rules
    #[arg(long)]
    lock: bool,
    /// dusk, meadow, candy, contrast, or one from the configuration
    #[arg(long, value_name = "ID")]
    theme: Option<String>,
    /// Ship the interface in these languages only, the default first
    #[arg(long, value_name = "TAG,..", value_delimiter = ',')]
    ui_languages: Option<Vec<String>>,
    /// SCORM: the score that passes, in per cent
    #[arg(long, value_name = "0-100")]
    pass_mark: Option<u32>,
    /// Embedding: exchange messages only with this site
    #[arg(long, value_name = "https://HOST")]
    origin: Option<String>,
    /// Print: the size of the sheets
    #[arg(long, value_name = "a4|letter")]
    paper: Option<String>,
    /// Print: add the cards' backs, for printing on both sides
    #[arg(long)]
    backs: bool,
    /// Print: leave out the answer key
    #[arg(long)]
    no_key: bool,
    /// Set any key of the configuration, such as options.quiz=true or timings.miss=1500
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
    set: Vec<Change>,
}

#[derive(Clone)]
pub struct Change {
    flag: &'static str,
    path: String,
    value: Value,
}

impl Options {
    pub fn changes(&self) -> Vec<Change> {
        let lower = |name: &Option<String>| json!(name.as_deref().map(str::to_lowercase));
        let switch = |given: bool, value: bool| json!(given.then_some(value));
        let flags = [
            ("--title", "title", json!(self.title)),
            ("--instructions", "instructions", json!(self.instructions)),
            ("--pairs", "options.pairs", json!(self.pairs)),
            ("--miss", "options.miss", lower(&self.miss)),
            ("--modes", "options.modes", json!(self.modes)),
            ("--mode", "options.mode", json!(self.mode)),
            ("--side-backs", "options.sideBacks", switch(self.side_backs, true)),
            ("--no-counters", "options.counters", switch(self.no_counters, false)),
            ("--no-quiz", "options.quiz", switch(self.no_quiz, false)),
            ("--questions", "options.questions", json!(self.questions)),
            ("--read-aloud", "options.readAloud", switch(self.read_aloud, true)),
            ("--lock", "options.locked", switch(self.lock, true)),
            ("--theme", "theme", json!(self.theme)),
            ("--ui-languages", "ship.languages", json!(self.ui_languages)),
            ("--ui-languages", "language", json!(self.ui_languages.iter().flatten().next())),
            ("--pass-mark", "options.passMark", json!(self.pass_mark)),
            ("--origin", "embed.origin", json!(self.origin)),
            ("--paper", "print.paper", lower(&self.paper)),
            ("--backs", "print.backs", switch(self.backs, true)),
            ("--no-key", "print.key", switch(self.no_key, false)),
        ];
        let given = flags.into_iter().filter(|(_, _, value)| !value.is_null());
        given.map(|(flag, path, value)| Change { flag, path: path.into(), value }).chain(self.set.clone()).collect()
    }
}

impl Change {
    /// The mistake in this flag's terms, if it is about what this flag set.
    pub fn explain(&self, mistake: &Mistake) -> Option<String> {
        let holds = |outer: &str, inner: &str| {
            inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        (holds(&self.path, &mistake.path) || holds(&mistake.path, &self.path)).then(|| match self.flag {
            "--set" => format!("--set {mistake}"),
            flag => format!("{flag}: {}", mistake.message),
        })
    }
}

/// The changes as part of a configuration.
pub fn as_json(changes: &[Change]) -> Value {
    let mut whole = json!({});
    for change in changes {
        let place = change.path.split('.').fold(&mut whole, |owner, key| {
            if !owner.is_object() {
                *owner = json!({});
            }
            &mut owner[key]
        });
        *place = change.value.clone();
    }
    whole
}

/// The value is JSON or, failing that, plain text.
fn assignment(text: &str) -> Result<Change, &'static str> {
    let (path, value) = text.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok(Change { flag: "--set", path: path.into(), value: serde_json::from_str(value).unwrap_or_else(|_| value.into()) })
}
