//! Taking a lesson in, correcting it, and deleting it.

use std::sync::Arc;

use memory_match_author::classroom::upload::Lesson;
use memory_match_author::classroom::{Given, News, Refusal, Stage};
use memory_match_author::config::LESSON_ID;
use memory_match_author::encode::{fingerprint, hexadecimal};
use memory_match_author::pack::{self, Extras, Format};
use memory_match_game::lesson::class::{self, ToPupil};

use super::{Entry, Kept, School};
use crate::clock::now_ms;
use crate::edition::{self, Edition};
use crate::keys;
use crate::room::Room;
use crate::store::lessons;

impl School {
    /// Runs slow work off the threads that serve sockets, one piece at a time.
    pub async fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let _turn = self.packing.acquire().await;
        tokio::task::spawn_blocking(work).await.unwrap_or(Err(Refusal::Broken))
    }

    fn given(&self, code: String, key: String) -> Given {
        let join = format!("{}/{code}", self.settings.pupils_address);
        Given { teacher: format!("{}/teacher#class={code}&key={key}", self.settings.teachers_address), join, code, key }
    }

    pub async fn publish(&self, lesson: Lesson) -> Result<Given, Refusal> {
        let is_free = |code: &String| !self.lessons().contains_key(code);
        let code = std::iter::repeat_with(keys::new_code).find(is_free).expect("the search has no end");
        let (key, settings, most) = (keys::new_key(), self.settings.clone(), self.settings.limits.lessons);
        let (key_hash, own_code) = (keys::hash(&key), code.clone());
        let (edition, contents) = self.in_turn(move || Edition::new(lesson, &own_code, None, &settings)).await?;
        let own_code = code.clone();
        let create = move |database: &_| {
            let id = lessons::create(database, &own_code, &key_hash, most)?;
            lessons::put_edition(database, id, &contents).map(|()| id)
        };
        let entry = Entry::new(self.store.write(create).await?, &code, key_hash);
        let room = Room::open(entry.id, self.store.clone(), edition, None);
        *entry.room.lock().await = Some(Kept { room, used_at_ms: now_ms() });
        tracing::info!(lesson = entry.id, "published");
        self.lessons().insert(code.clone(), entry);
        Ok(self.given(code, key))
    }

    /// Puts a new edition under the same code. Unless it `insists`, it leaves a race that is under way its cards.
    pub async fn correct(&self, entry: &Entry, lesson: Lesson, insists: bool) -> Result<(), Refusal> {
        let mut kept = entry.room.lock().await;
        let room = self.room_in(&mut kept, entry).await?;
        let (earlier, id, code, settings) = (room.edition(), entry.id, entry.code.clone(), self.settings.clone());
        let (edition, contents) = self.in_turn(move || Edition::new(lesson, &code, Some(&earlier), &settings)).await?;
        let has_new_cards = edition.cards != room.edition().cards;
        if !insists && matches!(room.race_stage(), Some(Stage::Running | Stage::Paused)) {
            return Err(Refusal::RaceIsOn);
        }
        let store = move |database: &_| {
            lessons::put_edition(database, id, &contents)?;
            if has_new_cards { lessons::put_race(database, id, None) } else { Ok(()) }
        };
        self.store.write(store).await?;
        if edition.about.edition != room.edition().about.edition {
            tracing::info!(lesson = id, "corrected");
        }
        room.correct(edition);
        Ok(())
    }

    /// A lesson of the command's has the key that follows from its code, so each start can print it.
    pub async fn adopt(&self, origin: &str, lesson: Lesson) -> Result<Given, Refusal> {
        let origin = hexadecimal(&keys::hash(origin));
        let entry = match self.earlier_edition(&origin, &lesson).await? {
            Some(entry) => self.correct(&entry, lesson, true).await.map(|()| entry)?,
            None => {
                let code = self.publish(lesson).await?.code;
                self.lessons()[&code].clone()
            }
        };
        let key = self.secret.key_for(&entry.code);
        let (id, key_hash) = (entry.id, keys::hash(&key));
        self.store.write(move |database| lessons::claim(database, id, &origin, &key_hash)).await?;
        let claimed = Entry::new(id, &entry.code, key_hash);
        *claimed.room.lock().await = entry.room.lock().await.take();
        self.lessons().insert(entry.code.clone(), claimed);
        Ok(self.given(entry.code.clone(), key))
    }

    /// The lesson from the same files, unless they now hold another list. Failing that, one with the very same id.
    async fn earlier_edition(
        &self,
        origin: &str,
        Lesson { config, deck, .. }: &Lesson,
    ) -> Result<Option<Arc<Entry>>, Refusal> {
        let (id, roster) = (pack::lesson_id(config, deck), pack::roster(config, deck));
        let mut listed = self.store.read(lessons::all).await?;
        listed.retain(|lesson| lesson.origin.is_some());
        listed.sort_by_key(|lesson| lesson.origin.as_deref() == Some(origin));
        for earlier in listed.iter().rev() {
            let lesson = earlier.id;
            let stored = move |database: &_| Ok(edition::lesson_in(lessons::contents(database, lesson)?)?);
            let Lesson { config, deck, .. } = self.store.read(stored).await?;
            let theirs = pack::roster(&config, &deck);
            let is_mostly_the_same = roster.shared_with(&theirs) * 2 >= roster.pair_count().min(theirs.pair_count());
            if earlier.origin.as_deref() == Some(origin) && is_mostly_the_same || pack::lesson_id(&config, &deck) == id
            {
                return Ok(self.lessons().get(&earlier.code).cloned());
            }
        }
        Ok(None)
    }

    pub async fn delete(&self, entry: &Entry) -> Result<(), Refusal> {
        let id = entry.id;
        self.store.write(move |database| lessons::delete(database, id)).await?;
        self.forget(entry).await;
        self.store.empty_journal().await;
        Ok(())
    }

    /// Ends the use of a lesson that is no longer stored.
    pub(super) async fn forget(&self, entry: &Entry) {
        self.lessons().remove(&entry.code);
        if let Some(Kept { room, .. }) = entry.room.lock().await.take() {
            room.close(Some((ToPupil::Refused(class::Refusal::Gone), News::Refused(Refusal::NoLesson))));
        }
        tracing::info!(lesson = entry.id, "deleted");
    }

    /// Some of a lesson's pairs, by their places, as another lesson in one file.
    pub async fn game_of(&self, entry: &Entry, places: Vec<usize>, title: String) -> Result<Vec<u8>, Refusal> {
        let (id, player) = (entry.id, self.settings.pages.players.lesson);
        let contents = self.store.read(move |database| lessons::contents(database, id)).await?;
        let build = move || {
            let Lesson { config, mut deck, .. } = edition::lesson_in(contents)?;
            let chosen = deck.sets.into_iter().enumerate().filter(|(place, _)| places.contains(place));
            (deck.sets, deck.title) = (chosen.map(|(_, set)| set).collect(), title);
            deck.drop_unused_media();
            if let Some(problem) = memory_match_author::validate::problems(&deck).first() {
                return Err(Refusal::BadInput(problem.to_string()));
            }
            let changes = serde_json::json!({ "title": "", LESSON_ID: fingerprint([keys::new_key().as_bytes()]) });
            let packed = config
                .with(changes)
                .and_then(|it| pack::pack_with(Format::Html, &player, &it, Some(&deck), Extras::default()));
            packed.map_err(|mistakes| Refusal::BadInput(mistakes.to_string()))
        };
        self.in_turn(build).await
    }
}
