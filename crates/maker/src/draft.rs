//! The game being made. Unlike a deck, it may hold unfinished rows, and it names its media without holding their bytes.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use memory_match_author::concern::Cause;
use memory_match_author::deck::{Deck, Face, Medium, Set, Units};
use memory_match_author::limits::MIN_SETS;
use memory_match_author::problem::Fault;
use memory_match_author::{pack, validate};
use serde::{Deserialize, Serialize};

use crate::choices::Choices;

/// Names bytes that the browser holds.
pub type BlobId = String;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub about: About,
    /// All have the same number of faces.
    pub rows: Vec<Rc<Row>>,
    pub media: Rc<BTreeMap<String, Asset>>,
    pub choices: Choices,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct About {
    pub title: String,
    pub instructions: String,
    pub credits: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    #[serde(flatten)]
    pub set: Set,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub unit: String,
    /// What the reader said of this row. It goes when the row is changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asset {
    pub blob: BlobId,
    pub mime: String,
    pub credit: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Picture,
    Sound,
}

impl Kind {
    pub fn on(self, face: &Face) -> Option<&String> {
        if self == Self::Picture { face.image.as_ref() } else { face.audio.as_ref() }
    }

    pub fn on_mut(self, face: &mut Face) -> &mut Option<String> {
        if self == Self::Picture { &mut face.image } else { &mut face.audio }
    }
}

/// What the author's own checks say of a draft.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    /// The rows that will be in the game.
    pub playable: Vec<usize>,
    /// Why the others will not, unless they are blank. A repeat names a row, counted from 1.
    pub faults: BTreeMap<usize, Fault>,
    /// What is wrong with the deck as a whole.
    pub overall: Option<Fault>,
}

impl From<Set> for Row {
    fn from(set: Set) -> Self {
        Self { set, ..Self::default() }
    }
}

impl Row {
    pub fn is_blank(&self) -> bool {
        self.set.faces.iter().all(Face::is_empty)
    }
}

impl Draft {
    pub fn sides(&self) -> usize {
        self.rows.first().map_or(2, |row| row.set.faces.len())
    }

    pub fn set_sides(&mut self, sides: usize) {
        for row in self.rows.iter_mut().filter(|row| row.set.faces.len() != sides) {
            Rc::make_mut(row).set.faces.resize(sides, Face::default());
        }
    }

    pub fn face(&self, row: usize, side: usize) -> Option<&Face> {
        self.rows.get(row)?.set.faces.get(side)
    }

    pub fn set_mut(&mut self, row: usize) -> Option<&mut Set> {
        let row = Rc::make_mut(self.rows.get_mut(row)?);
        row.remarks.clear();
        Some(&mut row.set)
    }

    pub fn face_mut(&mut self, row: usize, side: usize) -> Option<&mut Face> {
        self.set_mut(row)?.faces.get_mut(side)
    }

    pub fn sets_mut(&mut self) -> impl Iterator<Item = &mut Set> {
        self.rows.iter_mut().map(|row| &mut Rc::make_mut(row).set)
    }

    /// The language of a side, or nothing.
    pub fn language(&self, side: usize) -> &str {
        let mut tags = self.rows.iter().filter_map(|row| row.set.faces.get(side)).map(|face| face.lang.as_str());
        tags.find(|tag| !tag.is_empty()).unwrap_or_default()
    }

    /// Adds blank rows, in their sides' languages, until `row` exists.
    pub fn extend_to(&mut self, row: usize) {
        if row >= self.rows.len() {
            let blank = self.blank_row();
            self.rows.resize_with(row + 1, || Rc::new(blank.clone()));
        }
    }

    pub(crate) fn blank_row(&self) -> Row {
        let face = |side| Face { lang: self.language(side).into(), ..Face::default() };
        let set = Set { faces: (0..self.sides()).map(face).collect(), note: String::new() };
        Row { unit: self.rows.last().map(|last| last.unit.clone()).unwrap_or_default(), ..set.into() }
    }

    pub fn units(&self) -> Units {
        self.rows.iter().map(|row| row.unit.as_str()).collect()
    }

    pub fn has_units(&self) -> bool {
        self.rows.iter().any(|row| !row.unit.is_empty())
    }

    /// Whether a row is in another unit than the one above it.
    pub(crate) fn starts_a_unit(&self, row: usize) -> bool {
        self.rows[row].unit != row.checked_sub(1).map_or("", |above| &self.rows[above].unit)
    }

    /// Puts a row into a unit, and with it those below that were in its old one.
    pub(crate) fn name_unit(&mut self, row: usize, name: &str) {
        let Some(old) = self.rows.get(row).map(|row| row.unit.clone()) else { return };
        self.rows[row..]
            .iter_mut()
            .take_while(|row| row.unit == old)
            .for_each(|row| Rc::make_mut(row).unit = name.into());
    }

    /// Whether half of the smaller one's pairs are in both, as in two editions of one lesson.
    pub(crate) fn is_akin_to(&self, other: &Self) -> bool {
        let texts = |draft: &Self| {
            let filled = draft.rows.iter().filter(|row| !row.is_blank());
            BTreeSet::from_iter(filled.map(|row| Vec::from_iter(row.set.faces.iter().map(|it| it.label().to_owned()))))
        };
        let (ours, theirs) = (texts(self), texts(other));
        ours.intersection(&theirs).count() * 2 >= ours.len().min(theirs.len()).max(1)
    }

    pub(crate) fn pair_count(&self) -> usize {
        self.rows.iter().filter(|row| !row.is_blank()).count()
    }

    pub fn assets(&self) -> impl Iterator<Item = &Asset> {
        self.media.values()
    }

    pub fn asset(&self, face: &Face, kind: Kind) -> Option<&Asset> {
        self.media.get(kind.on(face)?)
    }

    /// Returns the asset's key: `name`, unless another asset has that.
    pub fn add_asset(&mut self, name: &str, asset: Asset) -> String {
        let keys = (1..).map(|copy| if copy == 1 { name.to_owned() } else { format!("{copy}-{name}") });
        let key = { keys }.find(|key| self.media.get(key).is_none_or(|it| it.blob == asset.blob)).unwrap_or_default();
        Rc::make_mut(&mut self.media).entry(key.clone()).or_insert(asset);
        key
    }

    /// Forgets the media that no row uses.
    pub fn prune(&mut self) {
        let used: BTreeSet<_> = self.rows.iter().flat_map(|row| &row.set.faces).flat_map(Face::media).collect();
        if self.media.keys().any(|key| !used.contains(key)) {
            Rc::make_mut(&mut self.media).retain(|key, _| used.contains(key));
        }
    }

    /// Adds another draft's rows after these.
    pub fn append(&mut self, other: Self) {
        let rows = self.take_in(other);
        self.rows.extend(rows);
        self.set_sides(self.rows.iter().map(|row| row.set.faces.len()).max().unwrap_or(2).clamp(2, 3));
    }

    /// Takes another draft's media, and gives its rows with the keys that those have here.
    pub(crate) fn take_in(&mut self, mut other: Self) -> Vec<Rc<Row>> {
        let media = other.media.clone();
        let keys: BTreeMap<_, _> =
            media.iter().map(|(name, asset)| (name, self.add_asset(name, asset.clone()))).collect();
        for face in other.sets_mut().flat_map(|set| &mut set.faces) {
            for name in face.image.iter_mut().chain(&mut face.audio) {
                *name = keys.get(name).unwrap_or(name).clone();
            }
        }
        other.rows
    }

    pub fn judge(&self) -> Verdict {
        let filled: Vec<usize> = (0..self.rows.len()).filter(|&row| !self.rows[row].is_blank()).collect();
        let deck = Deck {
            sets: filled.iter().map(|&row| self.rows[row].set.clone()).collect(),
            media: self.media.keys().map(|key| (key.clone(), Medium::default())).collect(),
            ..Deck::default()
        };
        let mut verdict = Verdict::default();
        for problem in validate::problems(&deck) {
            let fault = match problem.fault {
                Fault::Repeated { first } => Fault::Repeated { first: filled[first - 1] + 1 },
                fault => fault,
            };
            match problem.line {
                Some(line) => drop(verdict.faults.insert(filled[line - 1], fault)),
                None => verdict.overall = Some(fault),
            }
        }
        // The command line refuses such a deck. Here the row waits to be mended, as any other does.
        for &row in filled.iter().filter(|&&row| Cause::long_faces(&self.rows[row].set).next().is_some()) {
            verdict.faults.entry(row).or_insert(Fault::NotAPair { text: String::new() });
        }
        verdict.playable = filled.into_iter().filter(|row| !verdict.faults.contains_key(row)).collect();
        if let found @ ..MIN_SETS = verdict.playable.len() {
            verdict.overall.get_or_insert(Fault::TooFewPairs { found });
        }
        verdict
    }

    /// From when a lesson is first handed out it keeps its id, so that pupils keep their progress through corrections.
    /// Says whether that has changed the draft.
    pub(crate) fn keep_lesson_id(&mut self) -> bool {
        let (playable, Self { rows, media, choices, .. }) = (self.judge().playable, self);
        let sets = playable.iter().map(|&row| &rows[row].set);
        choices.keep_lesson_id(|| pack::first_lesson_id(sets, &|key| media.get(key).map(|asset| asset.blob.clone())))
    }

    /// The same draft with only these rows.
    pub fn only(&self, rows: &[usize]) -> Self {
        let mut part = Self { rows: rows.iter().map(|&row| self.rows[row].clone()).collect(), ..self.clone() };
        part.prune();
        part
    }

    /// `load` gives a blob's bytes. Fails with the name of a medium that it cannot give.
    pub fn to_deck(&self, load: impl Fn(&str) -> Option<Vec<u8>>) -> Result<Deck, String> {
        let medium = |(key, asset): (&String, &Asset)| {
            let bytes = load(&asset.blob).ok_or_else(|| key.clone())?;
            Ok((key.clone(), Medium { mime: asset.mime.clone(), bytes, credit: asset.credit.clone() }))
        };
        let About { title, instructions, mut credits } = self.about.clone();
        credits.retain(|credit| !credit.trim().is_empty());
        let sets = self.rows.iter().map(|row| row.set.clone()).collect();
        Ok(Deck {
            title,
            instructions,
            credits,
            sets,
            media: self.media.iter().map(medium).collect::<Result<_, String>>()?,
        })
    }
}
