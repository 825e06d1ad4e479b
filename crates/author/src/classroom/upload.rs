//! A lesson on its way to a server: a deck and a configuration, and never a page.

use serde_json::Value;

use crate::config::Config;
use crate::deck::{Deck, Units};
use crate::media::data_address;
use crate::read::{self, InTurn, NoFiles, Options};
use crate::source::Source;
use crate::{deck_json, validate};

const VERSION: u64 = 1;

#[derive(Clone, Debug)]
pub struct Lesson {
    pub config: Config,
    pub deck: Deck,
    pub units: Units,
}

impl Lesson {
    pub fn write(&self) -> Vec<u8> {
        let deck = Some(deck_json::written(&self.deck, &self.units, |_, medium| data_address(medium)));
        let source = Source { version: VERSION, deck, config: self.config.changes() };
        serde_json::to_vec(&source).expect("a deck holds only plain data")
    }

    /// Its pictures, sounds and drawings are cleaned as those of any file are. An error names the cause.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        const NO_DECK: &str = r#"the server takes only a deck, as {"version": 1, "deck": {…}, "config": {…}}"#;
        let source: Source<Value, Option<Value>> =
            read::parse_json(bytes).map_err(|error| format!("{error}; {NO_DECK}"))?;
        if source.version > VERSION {
            return Err(read::Error::Newer { version: source.version }.to_string());
        }
        let deck = source.deck.filter(|deck| deck["sets"].is_array()).ok_or(NO_DECK)?.to_string();
        let examined = read::examine_file("", deck.as_bytes(), &Options::default(), &NoFiles, &InTurn(|_, _| {}));
        let examined = examined.map_err(|error| format!("the deck: {error}"))?;
        let (units, read::Reading { deck, problems, .. }) = (examined.units(), examined.reading);
        // A row that is left out in silence would be missed by nobody until the lesson.
        if let Some(problem) = problems.iter().chain(&validate::problems(&deck)).next() {
            return Err(format!("the deck: {problem}"));
        }
        let config = source.config.map_or_else(|| Ok(Config::builtin()), Config::new);
        Ok(Self { config: config.map_err(|mistakes| format!("the configuration: {mistakes}"))?, deck, units })
    }
}
