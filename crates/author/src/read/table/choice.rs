//! Picks the faces of one list, by the roles of its columns.

use super::columns::FaceColumns;
use super::content::script_of;
use super::roles::{Role, roles};
use super::survey::Profile;
use crate::script::Script;

/// Whether the file that a cell names is at hand.
pub type HasFile<'a> = &'a dyn Fn(&str) -> bool;

/// How many other ways are offered.
const MOST_RIVALS: usize = 3;

pub struct Candidates<'a> {
    columns: Vec<&'a Profile<'a>>,
    roles: Vec<Role>,
    has_file: HasFile<'a>,
}

#[derive(Default)]
pub struct Choice {
    pub faces: Vec<FaceColumns>,
    /// Other faces that are nearly as likely.
    pub rivals: Vec<Vec<FaceColumns>>,
}

impl<'a> Candidates<'a> {
    pub fn new(columns: Vec<&'a Profile<'a>>, has_file: HasFile<'a>) -> Self {
        Self {
            roles: if columns.len() > 2 { roles(&columns) } else { vec![Role::Words; columns.len()] },
            columns,
            has_file,
        }
    }

    pub fn choose(&self) -> Choice {
        let headed = |meaning| {
            Vec::from_iter(
                self.places().filter(|&at| self.columns[at].heading.has(&[meaning]) && self.roles[at].is_text()),
            )
        };
        let mut answers = headed("answer");
        answers.extend(self.places().filter(|&at| self.columns[at].name.eq_ignore_ascii_case("a")));
        if let ([question, ..], [answer, others @ ..]) = (&headed("question")[..], &answers[..]) {
            return self.choice([*question, *answer], others.iter().map(|&other| [*question, other]));
        }
        let mut able = Vec::from_iter(self.places().filter(|&at| self.roles[at].makes_a_face()));
        // A few pictures in a further column are no face of their own.
        let fullest = self.columns.iter().map(|column| column.filled).max().unwrap_or(0);
        able.retain(|&at| self.columns.len() <= 2 || self.columns[at].filled * 2 > fullest);
        match able.len() {
            _ if self.columns.len() < 2 => {
                Choice { faces: self.faces(&Vec::from_iter(self.places())), rivals: Vec::new() }
            }
            0 | 1 => self.making_do(able),
            _ => self.among(&able),
        }
    }

    /// The faces of a flashcard whose template shows these columns.
    pub fn by_template(&self, [front, back]: &[Vec<usize>; 2]) -> Option<Choice> {
        let places = |shown: &[usize]| {
            Vec::from_iter(
                shown.iter().filter_map(|&index| self.columns.iter().position(|column| column.index == index)),
            )
        };
        let (front, back) = (places(front), places(back));
        let best = |side: &[usize], wanted: Role| {
            side.iter().copied().min_by_key(|&at| (self.roles[at] != wanted, self.roles[at].max(Role::Words)))
        };
        let chosen = [best(&front, Role::Term)?, best(&back, Role::Meaning)?];
        let mut faces = self.faces(&chosen);
        for ((face, shown), chosen) in faces.iter_mut().zip([&front, &back]).zip(chosen) {
            // A question needs all its words. An answer's further ones are mostly remarks.
            let is_needed = |at: usize| {
                matches!(self.roles[at], Role::Picture | Role::Sound) || self.roles[at].is_text() && front.contains(&at)
            };
            face.content =
                shown.iter().filter(|&&at| at == chosen || is_needed(at)).map(|&at| self.columns[at].index).collect();
        }
        Some(Choice { faces, rivals: Vec::new() })
    }

    fn places(&self) -> std::ops::Range<usize> {
        0..self.columns.len()
    }

    /// Of two or more columns that could make a face: the term, and what says its meaning.
    fn among(&self, able: &[usize]) -> Choice {
        let role = |at: usize| self.roles[at];
        let is_language = |at: usize| self.columns[at].heading.is_language();
        let explains = |at: usize| role(at) == Role::Meaning || is_language(at);
        let term = able.iter().copied().find(|&at| role(at) == Role::Term);
        let gives_way = !is_language(able[0]) && able.iter().any(|&at| explains(at));
        let first = term.filter(|_| gives_way).unwrap_or(able[0]);
        let rank = |at: usize| {
            (!explains(at) || role(first) == Role::Picture, role(at) == Role::Term && role(first) == Role::Term)
        };
        let mut others = Vec::from_iter(able.iter().copied().filter(|&at| at != first));
        others.sort_by_key(|&at| rank(at));
        let second = others.remove(0);

        let is_named_pair = role(first) == Role::Term && explains(second) || is_language(first) && is_language(second);
        let is_rival = |&at: &usize| {
            let (column, chosen) = (self.columns[at], self.columns[second]);
            let is_prose = at > second && column.usual_length() > 2 * chosen.usual_length() + 10;
            let is_thin = column.filled * 10 < chosen.filled * 9;
            role(at).is_text() && !is_prose && !is_thin && (!is_named_pair || explains(at))
        };
        // A column of numbers that stands among the words may be their answers.
        let numbers = (first..second).filter(|&at| role(at) == Role::Number && !is_named_pair);
        let examples = (first..second).filter(|&at| role(at) == Role::Example && self.columns[at].name.is_empty());
        let rivals = others.into_iter().filter(is_rival).chain(numbers).chain(examples);
        let in_order = |other: usize| [first.min(other), first.max(other)];
        self.choice(in_order(second), rivals.map(in_order))
    }

    /// With too few columns of words, the likeliest of the others serve: a deck may be of numbers, or of articles.
    fn making_do(&self, mut chosen: Vec<usize>) -> Choice {
        let mut spare = Vec::from_iter(self.places().filter(|at| !chosen.contains(at)));
        // Of two columns that count, the first numbers the rows.
        let numbers_rows = spare.first() == Some(&0) && self.roles[0] == Role::Reference;
        spare.rotate_left(numbers_rows.into());
        spare.sort_by_key(|&at| {
            (self.roles[at], self.roles[at] == Role::Reading && self.columns[at].script() == Some(Script::Latin))
        });
        chosen.extend(spare.drain(..2 - chosen.len()));
        let (kept, last) = (chosen[0], self.roles[chosen[1]]);
        let is_rival =
            |&at: &usize| self.roles[at] < Role::Note && last != Role::Reading && self.roles[at] != Role::Reading;
        let in_order = |other: usize| [kept.min(other), kept.max(other)];
        self.choice(in_order(chosen[1]), spare.into_iter().filter(is_rival).map(in_order))
    }

    fn choice(&self, chosen: [usize; 2], rivals: impl Iterator<Item = [usize; 2]>) -> Choice {
        Choice {
            faces: self.faces(&chosen),
            rivals: rivals.take(MOST_RIVALS).map(|rival| self.faces(&rival)).collect(),
        }
    }

    /// A face for each chosen column, joined by the reading, picture and sound that belong to it.
    fn faces(&self, chosen: &[usize]) -> Vec<FaceColumns> {
        let mut faces = Vec::from_iter(chosen.iter().map(|&at| FaceColumns::of(vec![self.columns[at].index])));
        let spare = |role: Role| self.places().filter(move |at| self.roles[*at] == role && !chosen.contains(at));
        let nearest = |at: usize| {
            (0..chosen.len()).filter(|&side| chosen[side] < at).max_by_key(|&side| chosen[side]).unwrap_or(0)
        };

        if let Some(reading) = spare(Role::Reading).min_by_key(|&at| self.columns[at].script() == Some(Script::Latin)) {
            let is_phonetic = super::readings::is_phonetic(self.columns[reading]);
            let is_foreign = |side: &usize| {
                let column = self.columns[chosen[*side]];
                column.has_share(50, |text| script_of(text).is_some_and(|script| script != Script::Latin))
            };
            let foreign = Vec::from_iter((0..chosen.len()).filter(|side| is_foreign(side) != is_phonetic));
            let side = if let [only] = foreign[..] { only } else { nearest(reading) };
            faces[side].reading = Some(self.columns[reading].index);
        }
        for role in
            [Role::Picture, Role::Sound].into_iter().filter(|role| chosen.iter().all(|&at| self.roles[at] != *role))
        {
            let is_at_hand =
                |at: &usize| self.columns[*at].embedded > 0 || self.columns[*at].has_share(100, self.has_file);
            if let Some(medium) = spare(role).find(is_at_hand) {
                let term = (0..chosen.len()).find(|&side| self.roles[chosen[side]] == Role::Term);
                let side = if role == Role::Sound { term.unwrap_or(nearest(medium)) } else { nearest(medium) };
                faces[side].content.push(self.columns[medium].index);
            }
        }
        // A translator's saved words name each row's two languages.
        if let [one, other] = Vec::from_iter(spare(Role::Language))[..] {
            faces.iter_mut().zip([one, other]).for_each(|(face, at)| face.language = Some(self.columns[at].index));
        }
        faces
    }
}
