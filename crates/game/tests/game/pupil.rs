//! A pupil who knows the lesson, and tells what each screen showed.

use memory_match_game::Region;

use crate::tab::{Tab, quoted};

impl Tab {
    /// The question on screen, as `prompt: choice choice …`.
    pub fn question(&self) -> String {
        let panel = self.region(Region::Panel);
        format!("{}: {}", quoted(&panel, "data-prompt=\"")[0], quoted(&panel, "data-answer=\"").join(" "))
    }

    /// Answers the question on screen, goes on, and returns its prompt.
    #[track_caller]
    pub fn answer(&mut self, rightly: bool) -> String {
        let panel = self.region(Region::Panel);
        let (prompt, answers) = (quoted(&panel, "data-prompt=\"").remove(0), quoted(&panel, "data-answer=\""));
        let is_right = |answer: &String| self.belong_together(&[&prompt, answer]);
        assert_eq!(answers.iter().filter(|answer| is_right(answer)).count(), 1, "{prompt}: {answers:?}");
        assert!((2..=4).contains(&answers.len()) && !self.offers("next"));
        let choice = answers.iter().position(|answer| is_right(answer) == rightly).unwrap();
        self.press(&format!("answer:{choice} next"));
        prompt
    }

    /// Plays every round that is left, and returns the faces of each.
    pub fn play_rounds(&mut self) -> Vec<Vec<String>> {
        let mut rounds = Vec::new();
        while self.screen() == "playing" {
            self.finish();
            assert!(!self.states().contains(['u', 'd']));
            rounds.push(self.cards("data-face"));
            if self.offers("next") {
                self.press("next");
            }
        }
        rounds
    }

    /// Plays to the end without a mistake: a line for each board and question, and then the report.
    pub fn finish_lesson(&mut self) -> Vec<String> {
        let mut seen = Vec::from_iter((self.screen() == "playing").then(|| self.states()));
        seen.extend(self.play_rounds().iter().map(|faces| faces.join(" ")));
        while self.screen() == "quiz" {
            seen.push(self.question());
            self.answer(true);
        }
        self.press("copy-report");
        seen.push(self.handed_out());
        seen
    }
}
