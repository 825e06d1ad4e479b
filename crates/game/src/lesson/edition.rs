//! This build of a lesson, and how it knows the saves of its earlier builds.

use memory_match_deck::{Likeness, PairId, Roster, fingerprint};
use memory_match_engine::{Lineup, Rules};

use crate::bundle::Packed;
use crate::context::{Context, Store};
use crate::host::Host;
use crate::records::Records;

/// The record, common to all players, of the edition that used a save last.
pub(super) const EDITION: &str = "edition";
pub(super) const RUN: &str = "run:";
pub(super) const BOARD: &str = "board:";
pub(super) const TRY: &str = "try:";

pub(super) struct Edition {
    pub likeness: Likeness,
    pub roster: Roster,
    /// The records of a run, of its round in play, of a challenge, and of each go at the quiz. A locked lesson's are
    /// named after its rules, so that it takes up nothing that began under others.
    pub run_record: String,
    pub board_record: String,
    pub challenge_record: String,
    pub try_prefix: String,
    lesson_id: String,
    /// A fingerprint, or zero for none.
    title: u64,
}

impl Edition {
    pub fn of(Packed { bundle, lesson_id, media, details }: &Packed) -> Self {
        let content = |number: &u32| *media.get(*number as usize).unwrap_or(number);
        let rules = if bundle.options.locked { bundle.options.changed_rules().to_line() } else { String::new() };
        Self {
            likeness: Likeness::of(bundle.sets(), details),
            roster: Roster::new(bundle.sets().iter().map(|set| PairId::of(set, &content)).collect()),
            run_record: [RUN, &rules].concat(),
            board_record: [BOARD, &rules].concat(),
            challenge_record: [BOARD, "challenge:", &rules].concat(),
            try_prefix: [TRY, &rules, ":"].concat(),
            lesson_id: lesson_id.clone(),
            title: if bundle.title.is_empty() { 0 } else { fingerprint(bundle.title.as_bytes()).into() },
        }
    }

    pub fn line_up(&self, rules: &Rules, sets: &[usize]) -> Option<Lineup> {
        let (shown, size) = (&self.likeness.shown, rules.set_size);
        if sets.iter().any(|&set| set >= shown.set_count()) || !shown.make_a_board(sets, size) {
            return None;
        }
        let mut looks = Vec::new();
        sets.iter().for_each(|&set| looks.extend_from_slice(shown.of_set(set, size)));
        Some(Lineup::new(size, &looks))
    }

    /// The id of the save on this device that is most like this edition, unless it has one of its own.
    pub fn earlier_save(&self, own_id: &str, device: &dyn Host) -> Option<String> {
        let (mut likest, mut most) = (None, 0);
        if !Store::exists(device, own_id) {
            Store::listed(device, EDITION, &mut |id, record| {
                let shared = self.kinship(record, false);
                if shared > most {
                    (likest, most) = (Some(id.to_owned()), shared);
                }
            });
        }
        likest
    }

    /// How many pairs it shares with the edition in a record, or zero if that is of another lesson. A name alone
    /// proves nothing, since many lists are called "Week 1", and a draft may be refilled with other words.
    pub fn kinship(&self, record: &str, is_in_its_place: bool) -> usize {
        let fields = Records::from_line(record);
        let theirs = Roster::parse(fields.text("pairs"));
        let (shared, sizes) = (self.roster.shared_with(&theirs), (self.roster.pair_count(), theirs.pair_count()));
        let has_its_title = fields.number("title") == self.title && (self.title != 0 || shared > 1);
        let is_same_lesson = if is_in_its_place || has_its_title || fields.text("id") == self.lesson_id {
            shared * 2 >= sizes.0.min(sizes.1)
        } else {
            shared * 5 >= sizes.0.max(sizes.1) * 4
        };
        if is_same_lesson { shared } else { 0 }
    }

    /// Learns which of its pairs are corrections of those that a save speaks of.
    pub fn follow(&mut self, store: &Store) {
        let earlier = Records::from_line(store.common(EDITION).unwrap_or_default());
        self.roster.follow(&Roster::parse(earlier.text("pairs")));
    }

    /// Makes way for a new run or a repeat of the quiz, with a way back.
    pub fn give_up_run(&self, context: &mut Context) {
        context.give_up(&[&self.run_record, &self.board_record]);
    }

    pub fn is_known_to(&self, store: &Store) -> bool {
        store.common(EDITION).is_some()
    }

    /// Lets the next edition find the save.
    pub fn note_in(&self, store: &mut Store) {
        let mut fields = Records::default();
        fields.push("id", &self.lesson_id);
        fields.push_number("title", self.title);
        fields.push("pairs", &self.roster.to_text());
        store.set_common(EDITION, &fields.to_line());
        store.list(true);
    }
}
