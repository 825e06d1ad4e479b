//! The flags that shape a game. Each sets one key of the configuration, whose schema then checks it.

use memory_match_author::config::Mistake;
use serde_json::{Value, json};

use super::option_flags::OptionFlags;

#[derive(clap::Args, Default)]
pub struct Flags {
    /// The game's title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// What the start screen says
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    instructions: Option<String>,
    #[command(flatten)]
    options: OptionFlags,
    /// dusk, meadow, candy, contrast, or one from the configuration
    #[arg(long, value_name = "ID")]
    theme: Option<String>,
    /// Open at the menu, or straight in the journey's next level
    #[arg(long, value_name = "menu|level")]
    opens_at: Option<String>,
    /// Ship the interface in these languages only, the default first
    #[arg(long, value_name = "TAG,..", value_delimiter = ',')]
    ui_languages: Option<Vec<String>>,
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
    flag: String,
    path: String,
    value: Value,
}

impl Flags {
    pub fn changes(&self) -> Vec<Change> {
        let lower = |name: &Option<String>| json!(name.as_deref().map(str::to_lowercase));
        let switch = |given: bool, value: bool| json!(given.then_some(value));
        let flags = [
            ("--title", "title", json!(self.title)),
            ("--instructions", "instructions", json!(self.instructions)),
            ("--theme", "theme", json!(self.theme)),
            ("--opens-at", "opensAt", lower(&self.opens_at)),
            ("--ui-languages", "ship.languages", json!(self.ui_languages)),
            ("--ui-languages", "language", json!(self.ui_languages.iter().flatten().next())),
            ("--origin", "embed.origin", json!(self.origin)),
            ("--paper", "print.paper", lower(&self.paper)),
            ("--backs", "print.backs", switch(self.backs, true)),
            ("--no-key", "print.key", switch(self.no_key, false)),
        ];
        let given = flags.into_iter().filter(|(_, _, value)| !value.is_null());
        let given = given.map(|(flag, path, value)| Change { flag: flag.into(), path: path.into(), value });
        let options = self.options.0.iter().map(|(option, value)| Change {
            flag: format!("--{}", option.flag.name),
            path: format!("options.{}", option.key),
            value: value.clone(),
        });
        given.chain(options).chain(self.set.clone()).collect()
    }
}

impl Change {
    /// The mistake in this flag's terms, if it is about what this flag set.
    pub fn explain(&self, mistake: &Mistake) -> Option<String> {
        let holds = |outer: &str, inner: &str| {
            inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        (holds(&self.path, &mistake.path) || holds(&mistake.path, &self.path)).then(|| match self.flag.as_str() {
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
    Ok(Change {
        flag: "--set".into(),
        path: path.into(),
        value: serde_json::from_str(value).unwrap_or_else(|_| value.into()),
    })
}
