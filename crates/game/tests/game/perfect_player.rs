//! Finishes any round from what the view shows, with a perfect memory and no peeking.

use std::collections::BTreeMap;

use crate::tab::{Tab, attribute};

impl Tab {
    pub fn finish(&mut self) {
        let starts = self.emitted("start");
        let is_triple = starts.last().is_some_and(|start| start["mode"].as_str().unwrap().contains("triple"));
        let mut known: BTreeMap<usize, String> = BTreeMap::new();
        for _ in 0..5_000 {
            let view = self.app.view();
            if view.screen != "playing" {
                return;
            }
            let (mut picked, mut open) = (Vec::new(), Vec::new());
            for (slot, card) in view.cards.iter().enumerate() {
                let (state, class) = (attribute(card, "data-state"), attribute(card, "class"));
                if state == "up" {
                    known.insert(slot, attribute(card, "data-face").into());
                }
                if state == "up" && !class.contains("missed") && (!view.cards_drag || class.contains("picked")) {
                    picked.push(slot);
                } else if state != "matched" {
                    open.push(slot);
                }
            }
            let fit = |slots: &[usize]| {
                let faces: Option<Vec<&String>> = slots.iter().map(|slot| known.get(slot)).collect();
                faces.is_some_and(|faces| self.belong_together(&faces))
            };
            let unseen = open.iter().copied().find(|slot| !known.contains_key(slot));
            let choice = if picked.is_empty() {
                let ready =
                    open.iter().copied().find(|&slot| open.iter().any(|&other| other != slot && fit(&[slot, other])));
                if is_triple { unseen.or(ready) } else { ready.or(unseen) }
            } else {
                open.iter().copied().find(|&slot| fit(&[&picked[..], &[slot]].concat())).or(unseen)
            };
            self.flip(&[choice.or(open.first().copied()).unwrap_or(0)]);
        }
        panic!("the round cannot be finished: {} {known:?}", self.states());
    }

    pub fn belong_together(&self, faces: &[&String]) -> bool {
        let Some(lesson) = &self.bundle.lesson else { return faces.iter().all(|face| *face == faces[0]) };
        lesson.sets.iter().any(|set| {
            let mut left: Vec<&String> =
                (0..set.faces.len().max(faces.len())).map(|side| &set.face(side).text).collect();
            faces.iter().all(|face| left.iter().position(|text| text == face).map(|place| left.remove(place)).is_some())
        })
    }
}
