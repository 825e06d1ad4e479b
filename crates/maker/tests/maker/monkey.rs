//! Random edits, pastes, drops, guesses, crashes and reloads, with a worker that answers late. Every word and picture is
//! unique, so it shows when one is doubled, or is gone without having been asked to go and without a way back.

use std::collections::BTreeSet;

use memory_match_engine::Random;
use memory_match_maker::model::{Control, Dialog, Field, Guess, Msg, Slot, Task};
use memory_match_maker::packs::Pack;
use memory_match_maker::signs::Sign;

use crate::photos::quarters;
use crate::stand_in::Maker;

struct Monkey {
    maker: Maker,
    random: Random,
    words_used: usize,
}

/// What a step may take away.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Takes {
    Nothing,
    /// Only with a notice that offers the way back.
    WithNotice,
    /// That is what it is for.
    OnPurpose,
}

impl Monkey {
    fn word(&mut self) -> String {
        self.words_used += 1;
        format!("w{}", self.words_used)
    }

    fn list(&mut self, columns: usize) -> String {
        let lines = 2 + self.random.below(2);
        Vec::from_iter((0..lines).map(|_| Vec::from_iter((0..columns).map(|_| self.word())).join("\t"))).join("\n")
    }

    fn give_pictures(&mut self, slot: Option<Slot>) {
        let names = [self.word(), self.word()];
        let drawing = |name| format!(r#"<svg xmlns="http://www.w3.org/2000/svg"><text>{name}</text></svg>"#);
        let files = names.map(|name| (format!("{name}.svg"), drawing(name)));
        self.maker.give(slot, &files.each_ref().map(|(name, drawing)| (name.as_str(), drawing.as_bytes())));
    }

    /// For each row, its words and the names of its pictures.
    fn rows(&self) -> Vec<BTreeSet<String>> {
        let faces = self.maker.model.draft().rows.iter().map(|row| row.set.faces.iter());
        let parts = faces.map(|faces| faces.flat_map(|face| face.media().chain([&face.text])));
        parts
            .map(|parts| {
                parts
                    .flat_map(|part| part.split(['\n', '\t', ' ']))
                    .filter(|it| !it.is_empty())
                    .map(Into::into)
                    .collect()
            })
            .collect()
    }

    fn content(&self) -> BTreeSet<String> {
        self.rows().into_iter().flatten().collect()
    }

    fn step(&mut self) -> (&'static str, Takes) {
        let count = self.maker.model.draft().rows.len();
        let (row, other, side) =
            (self.random.below(count.max(1)), self.random.below(count.max(1)), self.random.below(2));
        let is_on = ["true", "false"][self.random.below(2)];
        let (name, takes, message) = match self.random.below(19) {
            0 | 1 if count > 0 => {
                let text = Field::Text { row, side }.value(self.maker.model.draft());
                ("type", Takes::Nothing, Msg::Set(Field::Text { row, side }, format!("{text} {}", self.word())))
            }
            2 if count > 0 => {
                let columns = 1 + self.random.below(2);
                ("paste cells", Takes::WithNotice, Msg::PasteCells { row, side, text: self.list(columns) })
            }
            3 => ("paste", Takes::Nothing, Msg::Paste(self.list(2))),
            4 => ("delete", Takes::WithNotice, Msg::DeleteRow(row)),
            5 => ("move", Takes::Nothing, Msg::Move { from: row, to: other }),
            6 => ("swap", Takes::Nothing, Msg::SwapSides),
            7 => ("header", Takes::OnPurpose, Msg::Set(Field::Reading(Guess::Header), is_on.into())),
            8 => ("names", Takes::OnPurpose, Msg::Set(Field::Reading(Guess::Names), is_on.into())),
            9 => ("source", Takes::Nothing, Msg::Set(Field::Source, self.random.below(5).to_string())),
            10 => ("triples", Takes::WithNotice, Msg::Set(Field::Triples, is_on.into())),
            11 if side == 0 => ("new", Takes::WithNotice, Msg::New),
            12 => ("keep both", Takes::Nothing, Msg::KeepBoth),
            13 => ("add", Takes::Nothing, Msg::AddRow),
            14 => ("undo", Takes::OnPurpose, Msg::Undo),
            15 if side == 0 => {
                let list = self.list(2);
                self.maker.give(None, &[("list.tsv", list.as_bytes())]);
                return ("file", Takes::WithNotice);
            }
            16 => {
                self.give_pictures(None);
                return ("photos", Takes::Nothing);
            }
            17 if count > 0 => {
                self.give_pictures(Some(Slot::Face { row, side }));
                return ("photos on a row", Takes::WithNotice);
            }
            _ => {
                self.maker.reload();
                return ("reload", Takes::Nothing);
            }
        };
        self.maker.send(message);
        (name, takes)
    }

    /// A step in the dialogs of packs, pictures and photos, whether or not its button is on show.
    fn step_without_a_file(&mut self) -> Msg {
        let (row, side) = (self.random.below(self.maker.model.draft().rows.len().min(3) + 1), self.random.below(2));
        let is_on = ["true", "false"][self.random.below(2)];
        let set = |control, value: &str| Msg::Set(Field::Dialog(control), value.into());
        match self.random.below(28) {
            0 => Msg::Open(Dialog::Pack(Pack::ALL[self.random.below(Pack::ALL.len())])),
            1 | 2 => Msg::StartPack,
            3 => Msg::Open(Dialog::Suggestions),
            4 | 5 => Msg::AddSuggested,
            6 => set(Control::Suggestion(row), is_on),
            7..10 => Msg::Open(Dialog::Row(row)),
            10 | 11 => Msg::OpenPicker { row, side },
            12 | 13 => Msg::Pick(self.random.below(1_250)),
            14 => set([Control::AllCards, Control::Search, Control::Zoom][self.random.below(3)], is_on),
            15..18 => Msg::OpenCropper { row, side },
            18 => Msg::Reframe { by: (0.3, -2.0), zoom: [0.0, 1.7, f64::NAN][self.random.below(3)] },
            19..22 => Msg::Crop,
            22 => set(Control::OneCaption(row), is_on),
            23 => [Msg::Back, Msg::Close, Msg::ToggleSigns, Msg::Entered { row, side }][self.random.below(4)].clone(),
            24 => Msg::Measured(self.random.below(9) as u32, 4),
            25 => Msg::Insert { row, side, sign: Sign::ALL[self.random.below(8)], selection: 99..99 },
            26 => Msg::DeleteRow(row),
            _ => Msg::Undo,
        }
    }

    #[track_caller]
    fn assert_is_sound(&mut self, story: &[&str]) {
        let words = Vec::from_iter(self.rows().into_iter().flatten());
        assert_eq!(words.len(), self.content().len(), "something is doubled in {} after {story:?}", self.maker.rows());
        assert!(self.maker.texts("class", "problem").iter().all(|text| !text.contains("missing")), "{story:?}");
    }
}

fn monkey(seed: u64) -> Monkey {
    Monkey { maker: Maker::with(""), random: Random::new(seed), words_used: 0 }
}

#[test]
fn nothing_disappears_unless_it_was_asked_for_and_can_be_undone() {
    let mut undone = BTreeSet::new();
    for seed in 0..150 {
        let (mut monkey, mut story) = (monkey(seed), Vec::new());
        for _ in 0..40 {
            let before = monkey.content();
            let (name, takes) = monkey.step();
            story.push(name);
            monkey.assert_is_sound(&story);
            if name == "new" && !before.is_empty() {
                monkey.maker.accept_notice();
                assert_eq!(monkey.content(), before, "{seed}: {story:?}");
                undone.insert(name);
            } else if !before.is_subset(&monkey.content()) {
                let offers_undo = monkey.maker.texts("data-action", "undo").contains(&"Undo".into());
                assert!(takes == Takes::OnPurpose || takes == Takes::WithNotice && offers_undo, "{seed}: {story:?}");
                let [back, forth] = if name == "undo" { [Msg::Redo, Msg::Undo] } else { [Msg::Undo, Msg::Redo] };
                monkey.maker.send(back);
                assert_eq!(monkey.content(), before, "{seed}: {story:?}");
                monkey.maker.send(forth);
                undone.insert(name);
            }
        }
    }
    assert!(undone.len() >= 8, "{undone:?}");
}

#[test]
fn a_late_reply_doubles_no_row_and_takes_nothing_that_was_typed() {
    for seed in 0..300 {
        let (mut monkey, mut story) = (monkey(seed), Vec::new());
        monkey.maker.is_slow = true;
        for _ in 0..40 {
            story.push(monkey.step().0);
            let (before, is_rereading) =
                (monkey.content(), matches!(monkey.maker.model.running, Some(Task::Reread(_))));
            let is_asked = story.contains(&"header") || story.contains(&"names");
            match monkey.random.below(8) {
                0..3 => monkey.maker.finish_job(),
                3 => monkey.maker.send(Msg::Crashed),
                _ => {}
            }
            assert!(!is_rereading || is_asked || before.is_subset(&monkey.content()), "{seed}: {story:?}");
            monkey.assert_is_sound(&story);
        }
    }
}

#[test]
fn packs_pictures_crops_and_signs_take_no_word_unasked_and_are_one_step_of_undo() {
    let mut changes = BTreeSet::new();
    for seed in 0..60 {
        let (mut monkey, mut story) = (monkey(seed), Vec::new());
        monkey.maker.give(None, &[("one.png", &quarters(8, 6)), ("two.png", &quarters(6, 8))]);
        monkey.maker.send(Msg::Paste("dog\tperro\nkite\tcometa".into()));
        monkey.maker.send(Msg::Move { from: 2, to: 0 });
        monkey.maker.is_slow = seed % 2 == 1;
        for _ in 0..80 {
            let (before, message) = (monkey.maker.model.draft().clone(), monkey.step_without_a_file());
            story.push(format!("{message:?}"));
            monkey.maker.send(message.clone());
            let has_replied = monkey.maker.model.draft() == &before && monkey.random.below(2) == 0;
            if has_replied {
                monkey.maker.finish_job();
            }
            let after = monkey.maker.model.draft().clone();
            let mut faces = after.rows.iter().flat_map(|row| &row.set.faces);
            assert!(faces.all(|face| face.media().all(|key| after.media.contains_key(key))), "{seed}: {story:?}");
            if after == before || message == Msg::Undo {
                continue;
            }
            let offers_undo = monkey.maker.texts("data-action", "undo").contains(&"Undo".into());
            let keeps = |word: &&str| monkey.maker.rows().contains(word);
            let had = |word: &&str| before.rows.iter().flat_map(|it| &it.set.faces).any(|it| it.text.contains(word));
            let keeps_words = ["dog", "perro", "kite", "cometa"].into_iter().filter(had).all(|word| keeps(&word));
            assert!(keeps_words || offers_undo, "{seed}: {story:?}");
            if monkey.random.below(3) == 0 {
                monkey.maker.send(Msg::Undo);
                assert_eq!(monkey.maker.model.draft(), &before, "{seed}: {story:?}");
                monkey.maker.send(Msg::Redo);
            }
            changes.insert(String::from_iter(story[story.len() - 1].chars().take_while(char::is_ascii_alphabetic)));
        }
        monkey.maker.reload();
        monkey.maker.finish_jobs();
        assert_eq!(monkey.maker.model.preview.failure, None, "{seed}: {story:?}");
    }
    assert!(
        ["AddSuggested", "Crop", "Insert", "Pick", "StartPack"].iter().all(|it| changes.contains(*it)),
        "{changes:?}"
    );
}
