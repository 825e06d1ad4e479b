//! `memory-match analyze LINK`, or `--deal FACES --flips CARDS`

mod report;

use memory_match_engine::{Lineup, MAX_SETS, Move, Replay, Round, Rules};

use self::report::Report;
use crate::failure::{Failure, Result};
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    /// A replay link or code, as the game's results give it
    #[arg(required_unless_present_any = ["deal", "flips"], conflicts_with_all = ["deal", "flips"])]
    link: Option<String>,
    /// The face of each card, such as 0,1,0,1
    #[arg(long, value_name = "FACES", value_delimiter = ',', requires = "flips")]
    deal: Vec<String>,
    /// The cards turned, in order and counted from 0, such as 0,2,1,3
    #[arg(long, value_name = "CARDS", value_delimiter = ',', requires = "deal", value_parser = card_number)]
    flips: Vec<usize>,
    /// Print the review as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result {
    let (round, faces) = match &arguments.link {
        Some(link) => {
            let round = Replay::decode(link).map_err(Failure::input)?.round;
            let faces = lettered_faces(&round);
            (round, faces)
        }
        None => {
            let faces: Vec<String> = arguments.deal.iter().map(|face| face.trim().to_string()).collect();
            (play(deal(&faces)?, &arguments.flips)?, faces)
        }
    };
    let report = Report::new(&round, &faces);
    if arguments.json { terminal::print(format_args!("{:#}", report.json())) } else { terminal::print(report.text()) }
}

fn card_number(text: &str) -> std::result::Result<usize, &'static str> {
    text.trim().parse().map_err(|_| "a card is a whole number, counted from 0")
}

/// A replay does not hold its deck, so a set gets a letter, and each of its differing faces a number.
fn lettered_faces(round: &Round) -> Vec<String> {
    let letters: Vec<char> = ('A'..='Z').chain('a'..='z').collect();
    let set_size = round.rules().set_size;
    let numbered = *round.lineup() != Lineup::identical(round.rules());
    let name = |face: u8| {
        let letter = letters[usize::from(face / set_size)];
        if numbered { format!("{letter}{}", face % set_size + 1) } else { letter.to_string() }
    };
    round.cards().iter().map(|card| name(card.face)).collect()
}

fn deal(faces: &[String]) -> Result<Round> {
    if let Some(slot) = faces.iter().position(String::is_empty) {
        return Err(Failure::input(format_args!("--deal gives no face for card {slot}")));
    }
    let copies = |face: &String| faces.iter().filter(|&other| other == face).count();
    let set_size = if faces.iter().all(|face| copies(face) == 3) { 3 } else { 2 };
    if let Some(face) = faces.iter().find(|face| copies(face) != set_size) {
        let found = report::counted(copies(face), "card");
        return Err(Failure::input(format_args!("--deal has {found} with the face {face:?}, and a pair needs 2")));
    }

    let mut names: Vec<&String> = Vec::new();
    let mut order = Vec::new();
    for (slot, face) in faces.iter().enumerate() {
        let set = names.iter().position(|&name| name == face).unwrap_or_else(|| {
            names.push(face);
            names.len() - 1
        });
        order.push(set * set_size + faces[..slot].iter().filter(|&other| other == face).count());
    }
    let sets = names.len().min(usize::from(MAX_SETS) + 1) as u8;
    // Flips have no times, so no card is ever still turning.
    let rules = Rules { set_size: set_size as u8, flip_ms: 0, ..Rules::classic(sets) };
    Round::arranged(rules, Lineup::identical(&rules), &order)
        .map_err(|fault| Failure::input(format_args!("--deal has {} different faces, and {fault}", names.len())))
}

fn play(mut round: Round, flips: &[usize]) -> Result<Round> {
    for (number, &slot) in (1..).zip(flips) {
        round
            .play(Move::Flip(slot))
            .map_err(|refusal| Failure::input(format_args!("flip {number} turns card {slot}, but {refusal}")))?;
    }
    if round.ending().is_none() {
        let left = round.shown().in_play.len();
        return Err(Failure::input(format_args!("--flips stops with {left} cards unmatched; give the whole game")));
    }
    Ok(round)
}
