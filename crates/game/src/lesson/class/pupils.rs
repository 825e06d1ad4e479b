//! The pupils who have joined on this device. In a class's save, a player goes by the pupil's key.

use crate::context::{Context, Store};

/// The record of a pupil's name, and of the name of one whom the server no longer knows.
pub(super) const NAME: &str = "pupil";
const FORMER_NAME: &str = "formerly";

fn with_record<'a>(record: &str, store: &'a Store) -> Vec<(&'a str, &'a str)> {
    store.players().into_iter().filter_map(|key| Some((key, store.common(&[record, "@", key].concat())?))).collect()
}

/// Each one's key and name.
pub(super) fn named(store: &Store) -> Vec<(&str, &str)> {
    with_record(NAME, store)
}

/// Gives the player a name. One who joins again under a former name takes up that work, and nobody else does.
pub(super) fn admit(name: &str, context: &mut Context) {
    let (store, device) = (&mut context.store, &context.device);
    let is_theirs = |(_, former): &(&str, &str)| device.lower_case(former) == device.lower_case(name);
    let former = with_record(FORMER_NAME, store).into_iter().find(is_theirs).map(|(key, _)| key.to_owned());
    if let Some(former) = former.filter(|_| store.get(NAME).is_none()) {
        let key = store.act_as(former);
        store.rename_player(&key);
    }
    store.set(FORMER_NAME, None);
    store.set(NAME, Some(name));
}

/// The player's work stays on the device.
pub(super) fn dismiss(store: &mut Store) {
    if let Some(name) = store.get(NAME).map(str::to_owned) {
        store.set(FORMER_NAME, Some(&name));
        store.set(NAME, None);
    }
}
