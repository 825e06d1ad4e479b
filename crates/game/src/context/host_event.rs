//! What the page's adapters are told. The game never learns which host it is in.

use memory_match_engine::{Round, Rules};

use super::Context;
use super::words::{Piece, Words, only_if};
use crate::event::Effect;
use crate::modes::Modes;
use crate::records::push_hexadecimal;

/// `docs/embedding.md` describes each.
#[derive(Clone, Copy)]
pub(crate) enum HostEvent<'a> {
    Ready,
    Start(&'a Rules),
    Pause,
    Resume,
    Stop,
    Break,
    Reward,
    Match(&'a Round),
    Round(&'a Round),
    /// `pair` and `chosen` are places in the deck.
    Answer {
        pair: usize,
        chosen: Option<usize>,
        prompt: &'a str,
        answer: &'a str,
        correct: &'a str,
        is_right: bool,
        ms: u64,
    },
    Progress(&'a str),
    Finished(&'a Summary),
    /// An errand for the script that holds the line to a class server, with its text.
    ForServer(&'a str, &'a str),
}

/// How a game or a whole lesson went.
pub(crate) struct Summary {
    pub is_won: bool,
    /// Per cent.
    pub score: u64,
    pub moves: u64,
    pub seconds: u64,
    /// How many pairs were known, and how many were asked.
    pub quiz: Option<(usize, usize)>,
}

impl Summary {
    /// The score where there is no quiz. Blind guesses cost nothing, so any game without forgetting scores 100.
    pub fn memory_score(sets: u64, avoidable_misses: u64) -> u64 {
        sets * 100 / sets.saturating_add(avoidable_misses).max(1)
    }
}

impl Context {
    pub fn emit(&mut self, event: HostEvent) {
        self.perform(event.effect(self));
    }
}

impl HostEvent<'_> {
    pub fn effect(self, context: &Context) -> Effect {
        let json = |kind, fields: &[(&str, &dyn Piece)]| object(kind, fields, &context.words);
        Effect::Emit(match self {
            HostEvent::Ready => json("ready", &[]),
            HostEvent::Pause => json("pause", &[]),
            HostEvent::Resume => json("resume", &[]),
            HostEvent::Stop => json("stop", &[]),
            HostEvent::Break => json("break", &[]),
            HostEvent::Reward => json("reward", &[]),
            HostEvent::Start(rules) => {
                json("start", &[("pairs", &rules.sets), ("mode", &Quoted(&Modes::behind(rules).to_text()))])
            }
            HostEvent::Match(round) => {
                let (found, moves) = (round.found().len(), round.tally().moves);
                json("match", &[("found", &found), ("pairs", &round.rules().sets), ("moves", &moves)])
            }
            HostEvent::Round(round) => {
                let (won, tally, seconds) = (crate::rules::is_won(round), round.tally(), round.clock_ms() / 1000);
                json(
                    "round",
                    &[("won", &won), ("moves", &tally.moves), ("seconds", &seconds), ("points", &tally.score)],
                )
            }
            HostEvent::Answer { pair, chosen, prompt, answer, correct, is_right, ms } => json(
                "answer",
                &[
                    ("index", &pair),
                    ("answerIndex", only_if(chosen.is_some(), &chosen.unwrap_or(0))),
                    ("prompt", &Quoted(prompt)),
                    ("answer", &Quoted(answer)),
                    ("correct", &Quoted(correct)),
                    ("right", &is_right),
                    ("ms", &ms),
                ],
            ),
            HostEvent::ForServer(errand, text) => json(errand, &[("text", &Quoted(text))]),
            HostEvent::Progress(state) => json("progress", &[("state", &Quoted(state))]),
            HostEvent::Finished(Summary { is_won, score, moves, seconds, quiz }) => {
                let passed = *is_won && *score >= context.bundle.options.pass_mark.into();
                let (known, asked) = quiz.unwrap_or_default();
                json(
                    "finished",
                    &[
                        ("won", is_won),
                        ("score", score),
                        ("passed", &passed),
                        ("moves", moves),
                        ("seconds", seconds),
                        ("known", only_if(quiz.is_some(), &known)),
                        ("asked", only_if(quiz.is_some(), &asked)),
                    ],
                )
            }
        })
    }
}

/// A field with nothing in it is left out.
fn object(kind: &str, fields: &[(&str, &dyn Piece)], words: &Words) -> String {
    let mut json = ["{\"type\":\"", kind, "\""].concat();
    for (name, value) in fields {
        let value = value.text(words);
        if !value.is_empty() {
            json += &[",\"", name, "\":", &value].concat();
        }
    }
    json + "}"
}

/// A JSON string.
struct Quoted<'a>(&'a str);

impl Piece for Quoted<'_> {
    fn text(&self, _: &Words) -> String {
        let mut json = String::from("\"");
        for letter in self.0.chars() {
            if letter < ' ' || letter == '"' || letter == '\\' {
                json.push_str("\\u00");
                push_hexadecimal(&mut json, letter as u8);
            } else {
                json.push(letter);
            }
        }
        json + "\""
    }
}
