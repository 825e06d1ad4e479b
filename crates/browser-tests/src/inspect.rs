//! Looks at the page. A selector always means the first match that is on show, where there is one.

use std::path::PathBuf;
use std::{fs, thread};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use http::Method;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{Engine, Page, Point, repository};

/// Sets `shown` to the matches of `arguments[0]` that a user could reach, and `element` to the best match.
const FIND: &str = "
    const all = [...document.querySelectorAll(arguments[0])];
    const modal = [...document.querySelectorAll('dialog:modal')].pop();
    const shown = all.filter((element) => element.checkVisibility({ visibilityProperty: true })
        && !element.closest('[inert]') && (modal?.contains(element) ?? true));
    const element = shown[0] ?? all[0];";

/// Brings every animation that has an end to it, and lets the page react.
const SETTLE: &str = "
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    await new Promise(window.probe?.frame ?? requestAnimationFrame);";

/// A box in CSS pixels, from the viewport's corner.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Whether the boxes share more than a rounding error.
    pub fn overlaps(self, other: Self) -> bool {
        let shared = |a: f64, a_size: f64, b: f64, b_size: f64| (a + a_size).min(b + b_size) - a.max(b) > 0.5;
        shared(self.x, self.width, other.x, other.width) && shared(self.y, self.height, other.y, other.height)
    }
}

impl Page {
    /// Runs a function's body in which `element`, `shown` and `all` are the matches of `selector`.
    #[track_caller]
    pub fn with<T: DeserializeOwned>(&self, selector: &str, body: &str) -> T {
        self.call(&format!("{FIND}\n{body}"), &[json!(selector)])
    }

    pub fn count(&self, selector: &str) -> usize {
        self.with(selector, "return all.length")
    }

    pub fn shows(&self, selector: &str) -> bool {
        self.with(selector, "return shown.length > 0")
    }

    /// Waits until a match is on show.
    #[track_caller]
    pub fn wait_for(&self, selector: &str) {
        self.wait(selector, || self.shows(selector).then_some(()));
    }

    /// Waits until a match is on show and has stopped moving.
    #[track_caller]
    pub(crate) fn wait_for_settled(&self, selector: &str) {
        let settle_if_shown = format!("if (!shown.length) return false; {SETTLE} return true");
        self.wait(selector, || self.with::<bool>(selector, &settle_if_shown).then_some(()));
    }

    /// Waits for a match to exist, and gives the value of an expression about that `element`.
    #[track_caller]
    fn read<T: DeserializeOwned>(&self, selector: &str, expression: &str) -> T {
        let read_if_there = format!("return element ? [{expression}] : []");
        self.wait(selector, || self.with::<Vec<T>>(selector, &read_if_there).pop())
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.read(selector, "element.innerText")
    }

    #[track_caller]
    pub fn attribute(&self, selector: &str, name: &str) -> Option<String> {
        self.read(selector, &format!("element.getAttribute({})", json!(name)))
    }

    /// The name that the browser gives a screen reader.
    #[track_caller]
    pub fn accessible_name(&self, selector: &str) -> String {
        self.get(&format!("element/{}/computedlabel", self.element_id(selector))).as_str().unwrap().to_owned()
    }

    /// Waits for a match to exist, and gives WebDriver's reference to it.
    #[track_caller]
    pub fn element(&self, selector: &str) -> Value {
        self.wait(selector, || self.with(selector, "return element ?? null"))
    }

    #[track_caller]
    pub(crate) fn element_id(&self, selector: &str) -> String {
        self.element(selector)["element-6066-11e4-a52e-4f735466cecf"].as_str().unwrap().to_owned()
    }

    /// The boxes of the matches that are on show.
    pub fn rects(&self, selector: &str) -> Vec<Rect> {
        self.with(selector, "return shown.map((element) => element.getBoundingClientRect().toJSON())")
    }

    /// Waits until a match is on show with nothing over it, scrolling if need be, and gives its centre.
    #[track_caller]
    pub fn centre(&self, selector: &str) -> Point {
        let reach = "
            if (!shown.length) return null;
            const centre = () => {
                const { x, y, width, height } = element.getBoundingClientRect();
                const point = [x + width / 2, y + height / 2];
                const top = document.elementFromPoint(...point);
                return element.contains(top) || top?.closest('label')?.control == element ? point : null;
            };
            return centre() ?? (element.scrollIntoView({ block: 'center', behavior: 'instant' }), centre());";
        self.wait(&format!("{selector} to be in reach"), || self.with(selector, reach))
    }

    /// Brings every animation that has an end to it, and lets the page react.
    pub fn settle(&self) {
        self.run(SETTLE);
    }

    /// Fails on any violation that axe-core finds, of WCAG 2.2 AA or of its best practices.
    #[track_caller]
    pub fn assert_accessible(&self) {
        if !self.eval::<bool>("'axe' in window") {
            let axe = fs::read_to_string(repository().join("node_modules/axe-core/axe.min.js"));
            self.run(&axe.expect("axe-core is missing; run `npm ci`"));
        }
        self.settle();
        // axe guesses at a modal from its corner pixel, and on a miss measures the inert controls behind it as targets.
        let violations: Vec<String> = self.call(
            "const isInert = (element) => document.querySelector('dialog:modal') && !element.closest('dialog:modal');
            const { violations } = await window.axe.run({
                iframes: false, preload: false, elementRef: true, resultTypes: ['violations'],
                rules: { 'target-size': { enabled: true } },
            });
            return violations.flatMap(({ id, nodes }) => nodes
                .filter(({ element }) => id != 'target-size' || !isInert(element))
                .map((node) => `${id}: ${node.html}\n${node.failureSummary}`))",
            &[],
        );
        assert!(violations.is_empty(), "axe found:\n{}", violations.join("\n"));
    }

    /// Saves the viewport as `target/screenshots/ENGINE/NAME.png`.
    pub fn screenshot(&self, name: &str) -> PathBuf {
        self.settle();
        self.next_frame();
        save_picture(name, &self.get("screenshot"))
    }

    pub(crate) fn picture_failure(&self) {
        if let Ok(picture) = self.driver().send(Method::GET, "screenshot", None) {
            let name = format!("failed-{}", thread::current().name().unwrap_or("test").replace("::", "-"));
            eprintln!("The page at the failure: {}", save_picture(&name, &picture).display());
        }
    }
}

fn save_picture(name: &str, base64: &Value) -> PathBuf {
    let folder = repository().join("target/screenshots").join(format!("{:?}", Engine::current()).to_lowercase());
    fs::create_dir_all(&folder).unwrap();
    let path = folder.join(format!("{name}.png"));
    fs::write(&path, BASE64_STANDARD.decode(base64.as_str().unwrap()).unwrap()).unwrap();
    path
}
