//! A round as a short code, for links and saves. `docs/mathematics.md` gives the format.

mod code;

use std::fmt;

use self::code::{Reader, Writer};
use crate::{Lineup, Miss, Move, Refusal, Round, Rules, Strength};

const VERSION: u64 = 1;
const LINK_KEY: &[u8] = b"replay=";
/// Bounds the search for a code in a long message.
const MOST_WORDS_BEFORE: usize = 300;
const MISSES: [(Miss, u32); 3] = [(Miss::Skip, 0), (Miss::Lock, 1), (Miss::Stay, 2)];
const COMPUTERS: [(Option<Strength>, u32); 5] = [
    (None, 0),
    (Some(Strength::Easy), 1),
    (Some(Strength::Medium), 2),
    (Some(Strength::Hard), 3),
    (Some(Strength::Expert), 4),
];
/// These take the first numbers. The cards of people follow, then those of the computer.
const CARDLESS_MOVES: [Move; 3] = [Move::PutBack, Move::Hint, Move::Revive];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Names the deck. ASCII letters and digits.
    pub deck: String,
    /// Which of a lesson's sets were dealt, in lineup order. Empty for built-in symbols.
    pub sets: Vec<u32>,
    /// It must come from [`Round::deal`], since a code holds the seed and not the cards. A pause is not kept.
    pub round: Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    Damaged,
    /// A later release wrote it.
    Newer,
    /// The code is intact, but the rules refuse the `step`th thing in it, counted from 1.
    Illegal {
        step: usize,
        refusal: Refusal,
    },
}

impl Replay {
    /// Letters and digits only.
    pub fn encode(&self) -> String {
        let round = &self.round;
        let mut code = Writer::default();
        code.number(VERSION);
        code.word(&self.deck);
        code.number(self.sets.len() as u64);
        self.sets.iter().for_each(|&set| code.number(set.into()));
        write_rules(&mut code, round.rules());
        write_lineup(&mut code, round.lineup());
        code.number(round.seed());
        let mut written_ms = 0;
        for timed in round.log() {
            code.number((timed.at_ms - written_ms).into());
            code.number(move_number(timed.action, round.cards().len()) as u64);
            written_ms = timed.at_ms;
        }
        code.number((round.time_ms() - written_ms).into());
        code.finish()
    }

    /// Reads a bare code, a whole link or a message with either, and plays every move in it.
    pub fn decode(text: &str) -> Result<Self, ReplayError> {
        let code = find_code(text).ok_or(ReplayError::Damaged)?;
        let mut code = Reader::new(&code).ok_or(ReplayError::Damaged)?;
        let mut replay = match code.number() {
            Some(VERSION) => read_deal(&mut code).ok_or(ReplayError::Damaged)?,
            Some(version) if version > VERSION => return Err(ReplayError::Newer),
            _ => return Err(ReplayError::Damaged),
        };
        let round = &mut replay.round;
        loop {
            round.advance(code.number().ok_or(ReplayError::Damaged)?);
            if code.is_empty() {
                return Ok(replay);
            }
            let action = numbered_move(code.number().ok_or(ReplayError::Damaged)?, round.cards().len());
            round.play(action).map_err(|refusal| ReplayError::Illegal { step: round.log().len() + 1, refusal })?;
        }
    }
}

/// Mail wraps lines, and people paste a code with words around it. So it is the first run of words whose checksum
/// agrees, from the last `replay=` on if there is one.
fn find_code(text: &str) -> Option<Vec<u8>> {
    let unbroken: Vec<u8> = text.bytes().filter(u8::is_ascii_graphic).collect();
    let key = unbroken.windows(LINK_KEY.len()).rposition(|window| window == LINK_KEY);
    let (mut letters, mut bounds, mut passed) = (Vec::new(), vec![0], 0);
    for byte in text.bytes().chain([b' ']) {
        passed += usize::from(byte.is_ascii_graphic());
        if byte.is_ascii_alphanumeric() && passed > key.map_or(0, |key| key + LINK_KEY.len()) {
            letters.push(byte);
        } else if bounds.last() != Some(&letters.len()) {
            bounds.push(letters.len());
        }
    }
    let mut starts = bounds.iter().enumerate().take(MOST_WORDS_BEFORE);
    starts.find_map(|(word, &start)| {
        let length = code::length(&letters[start..], &mut bounds[word + 1..].iter().map(|end| end - start))?;
        Some(letters[start..start + length].to_vec())
    })
}

fn read_deal(code: &mut Reader) -> Option<Replay> {
    let deck = code.word()?;
    let sets = read_list(code)?;
    let rules = read_rules(code)?;
    let lineup = read_lineup(code, &rules)?;
    Some(Replay { deck, sets, round: Round::deal(rules, lineup, code.number()?).ok()? })
}

fn read_list(code: &mut Reader) -> Option<Vec<u32>> {
    let mut list = Vec::new();
    for _ in 0..code.number::<u8>()? {
        list.push(code.number()?);
    }
    Some(list)
}

fn write_rules(code: &mut Writer, rules: &Rules) {
    let numbers = [
        rules.sets.into(),
        rules.set_size.into(),
        number_of(rules.miss, &MISSES),
        rules.miss_ms,
        rules.flip_ms,
        rules.preview_ms,
        rules.time_limit_ms.unwrap_or(0),
        rules.lives.unwrap_or(0).into(),
        rules.face_up.into(),
        rules.side_backs.into(),
        rules.relaxed.into(),
        rules.seats.into(),
        number_of(rules.computer, &COMPUTERS),
        rules.match_points.into(),
        rules.streak_points.into(),
    ];
    numbers.iter().for_each(|&number| code.number(number.into()));
}

fn read_rules(code: &mut Reader) -> Option<Rules> {
    let rules = Rules {
        sets: code.number()?,
        set_size: code.number()?,
        miss: numbered(code.number()?, &MISSES)?,
        miss_ms: code.number()?,
        flip_ms: code.number()?,
        preview_ms: code.number()?,
        time_limit_ms: Some(code.number()?).filter(|&limit| limit > 0),
        lives: Some(code.number()?).filter(|&lives| lives > 0),
        face_up: code.number::<u8>()? > 0,
        side_backs: code.number::<u8>()? > 0,
        relaxed: code.number::<u8>()? > 0,
        seats: code.number()?,
        computer: numbered(code.number()?, &COMPUTERS)?,
        match_points: code.number()?,
        streak_points: code.number()?,
    };
    rules.validate().ok().map(|()| rules)
}

fn number_of<T: PartialEq>(value: T, numbers: &[(T, u32)]) -> u32 {
    numbers.iter().find(|(other, _)| *other == value).expect("every value has a number").1
}

fn numbered<T: Copy>(number: u32, numbers: &[(T, u32)]) -> Option<T> {
    numbers.iter().find(|(_, other)| *other == number).map(|(value, _)| *value)
}

/// For each card, how far back its face first appeared. When every set reads the same, one stands for all.
fn write_lineup(code: &mut Writer, lineup: &Lineup) {
    let distance = |place: usize| place - usize::from(lineup.faces()[place]);
    let (cards, set_size) = (lineup.faces().len(), lineup.set_size());
    let repeats = (0..cards).all(|place| distance(place) == distance(place % set_size));
    let length = if repeats { set_size } else { cards };
    code.number(length as u64);
    (0..length).for_each(|place| code.number(distance(place) as u64));
}

fn read_lineup(code: &mut Reader, rules: &Rules) -> Option<Lineup> {
    let distances = read_list(code)?;
    let mut looks = Vec::new();
    for (place, &distance) in (0..rules.cards()).zip(distances.iter().cycle()) {
        looks.push(place.checked_sub(distance as usize)?);
    }
    Some(Lineup::new(rules.set_size, &looks))
}

fn move_number(action: Move, cards: usize) -> usize {
    match action {
        Move::Flip(slot) => CARDLESS_MOVES.len() + slot,
        Move::ComputerFlip(slot) => CARDLESS_MOVES.len() + cards + slot,
        _ => CARDLESS_MOVES.iter().position(|&other| other == action).expect("a log holds no pauses"),
    }
}

fn numbered_move(number: usize, cards: usize) -> Move {
    match number.checked_sub(CARDLESS_MOVES.len()) {
        None => CARDLESS_MOVES[number],
        Some(slot) if slot < cards => Move::Flip(slot),
        Some(slot) => Move::ComputerFlip(slot - cards),
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged => formatter.write_str("the replay is damaged or cut short; copy the whole code again"),
            Self::Newer => formatter.write_str("the replay was made by a newer version of Memory Match"),
            Self::Illegal { step, refusal } => {
                write!(formatter, "the replay breaks the rules at step {step}: {refusal}")
            }
        }
    }
}

impl std::error::Error for ReplayError {}
