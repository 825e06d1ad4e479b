//! Going from one game of the library to another: new, open, copy, delete and restore.

use std::rc::Rc;

use memory_match_author::config::LESSON_ID;
use memory_match_author::encode::fingerprint;

use super::library::{Entry, Game, Shelf};
use super::provenance::Work;
use super::{Dialog, Effect, Model, Msg, Saved, State, Tab};
use crate::draft::Draft;
use crate::history::History;

impl Model {
    /// All of them, the one in hand first.
    pub(crate) fn games(&self) -> Vec<Game> {
        let (entry, set_aside) = (self.library.current.clone(), self.set_aside.clone());
        [vec![Game { entry, work: Rc::new(self.work()), set_aside }], self.library.others.clone()].concat()
    }

    pub(super) fn visit(&self) -> String {
        format!("{:x}", self.visit)
    }

    fn new_entry(&mut self) -> Entry {
        self.entries_made += 1;
        let mut entry = Entry { key: format!("{}-{}", self.visit(), self.entries_made), ..Entry::default() };
        entry.stamps.add(&entry.key.clone());
        entry
    }

    /// Makes this the game in hand, and gives the one that was.
    fn exchange(&mut self, game: Game) -> Game {
        let was = Game {
            entry: std::mem::replace(&mut self.library.current, game.entry),
            work: Rc::new(self.replace_work(Rc::unwrap_or_clone(game.work))),
            set_aside: std::mem::replace(&mut self.set_aside, game.set_aside),
        };
        (self.history, self.cursor, self.suggestions) = (History::new(), None, Vec::new());
        (self.changed, self.leaves_game_unchanged, self.tab, self.notice) = (true, true, Tab::Cards, None);
        (self.results, self.shared_unit, self.preview.size) = Default::default();
        was
    }

    /// Likewise, and the one that was goes into the library. Says whether it had anything to keep.
    fn switch_to(&mut self, game: Game) -> bool {
        let was = self.exchange(game);
        let is_kept = !was.is_empty();
        self.library.others.splice(..0, is_kept.then_some(was));
        is_kept
    }

    /// Whatever the worker has yet to do was meant for the game that is being left.
    fn drop_tasks(&mut self) {
        self.queue.clear();
        self.effects.extend(self.running.take().map(|_| Effect::RestartWorker));
    }

    /// Begins another game with this draft, and says where the one in hand has gone.
    pub(super) fn begin_game(&mut self, draft: Draft) {
        let (entry, work) = (self.new_entry(), Work { state: State { draft, ..State::default() }, ..Work::default() });
        let key = self.library.current.key.clone();
        if self.switch_to(Game { entry, work: Rc::new(work), set_aside: Vec::new() }) {
            self.tell(self.strings.get("lastGameKept"), vec![("backToIt", Msg::OpenGame(key))]);
        }
    }

    pub(super) fn start_afresh(&mut self) {
        self.drop_tasks();
        self.close();
        self.begin_game(Draft::default());
        self.effects.push(Effect::Focus("list".into()));
    }

    pub(super) fn open_game(&mut self, key: &str) {
        self.close();
        if let Some(place) = self.library.others.iter().position(|game| game.entry.key == key) {
            self.drop_tasks();
            let game = self.library.others.remove(place);
            self.switch_to(game);
            self.effects.push(Effect::Focus("pairs-title".into()));
        }
    }

    /// The copy is another lesson, with no results.
    pub(super) fn copy_game(&mut self, key: &str) {
        let Some(game) = self.games().into_iter().find(|game| game.entry.key == key) else { return };
        let (entry, mut work) = (self.new_entry(), Work::clone(&game.work));
        let draft = &mut work.state.draft;
        draft.about.title = self.strings.fill("copyOf", &[("name", &self.title_of(game.draft()))]);
        draft.choices.0[LESSON_ID] = fingerprint([entry.key.as_bytes()]).into();
        self.library.others.insert(0, Game { entry, work: Rc::new(work), set_aside: Vec::new() });
        self.keep_library();
        self.tell(self.strings.get("gameCopied"), Vec::new());
    }

    pub(super) fn delete_game(&mut self, key: &str) {
        let game = match self.library.others.iter().position(|game| game.entry.key == key) {
            Some(place) => self.library.others.remove(place),
            None if self.library.current.key == key => {
                self.drop_tasks();
                let entry = self.new_entry();
                self.exchange(Game { entry, ..Game::default() })
            }
            None => return,
        };
        self.library.deleted.insert(key.into(), game.entry.stamps.clone());
        self.keep_library();
        let text = self.strings.fill("gameDeleted", &[("name", &self.title_of(game.draft()))]);
        self.tell(text, vec![("undo", Msg::Undelete(key.into()))]);
        self.effects.extend((self.dialog == Some(Dialog::Library)).then(|| Effect::Focus("dialog-title".into())));
        self.deleted_games.push(game);
    }

    pub(super) fn undelete(&mut self, key: &str) {
        let Some(place) = self.deleted_games.iter().position(|game| game.entry.key == key) else { return };
        let mut game = self.deleted_games.remove(place);
        game.entry.stamps.add(&self.visit());
        self.library.others.insert(0, game);
        self.notice = None;
        self.keep_library();
    }

    pub(super) fn restore(&mut self, text: &str) {
        let Some(backup) = Saved::decode(text) else { return self.fail(self.strings.get("damaged")) };
        let mut shelf = Shelf { games: self.games(), deleted: Default::default() };
        let added = shelf.restore(backup.into_shelf(), &mut || self.new_entry());
        self.library.current = shelf.games.remove(0).entry;
        self.library.others = shelf.games;
        self.keep_library();
        self.open(Dialog::Library);
        self.tell(self.strings.count("gamesRestored", added), Vec::new());
    }

    /// Stores a change to the library that is none to the game in hand.
    pub(super) fn keep_library(&mut self) {
        self.leaves_game_unchanged = true;
        self.outdate_backup();
        self.effects.push(Effect::Changed);
    }

    /// A game with no title goes by its first pair.
    pub(crate) fn title_of(&self, draft: &Draft) -> String {
        let first = draft.rows.iter().find(|row| !row.is_blank());
        let first = first.map(|row| {
            let mut faces = memory_match_author::class::faces(&row.set);
            faces.dedup();
            faces.join(" = ") + "…"
        });
        let title = Some(draft.about.title.trim().to_owned()).filter(|title| !title.is_empty());
        memory_match_author::problem::excerpt(&title.or(first).unwrap_or_else(|| self.strings.get("new")), 60)
    }
}
