//! The questions at the end of a lesson.

use memory_match_engine::Random;

use super::{Lesson, Looks};

const MOST_CHOICES: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub set: usize,
    /// Which of the first two faces is asked. The other answers.
    pub prompt_side: usize,
    /// The sets whose answers are offered. Only `set`'s is right.
    pub choices: Vec<usize>,
}

impl Question {
    pub fn answer_side(&self) -> usize {
        1 - self.prompt_side
    }
}

pub(super) fn questions(lesson: &Lesson, looks: &Looks, most: usize, random: &mut Random) -> Vec<Question> {
    let order = random.order(lesson.sets.len());
    let look = |set: usize, side: usize| looks.of_set(set, 2)[side];
    let mut questions = Vec::new();
    for &set in order.iter().filter(|&&set| look(set, 0) != look(set, 1)) {
        // A sound makes a good prompt and a poor button.
        let second = lesson.sets[set].face(1);
        let prompt_side = usize::from(second.text.is_empty() && second.image.is_none());
        let (prompt, answer_side) = (look(set, prompt_side), 1 - prompt_side);
        let mut choices = vec![set];
        let start = random.below(order.len());
        for step in 0..order.len() {
            let other = order[(start + step) % order.len()];
            let answer = look(other, answer_side);
            let is_wrong = answer != prompt && !looks.go_together(prompt, answer);
            if is_wrong && choices.iter().all(|&chosen| look(chosen, answer_side) != answer) {
                choices.push(other);
            }
            if choices.len() == MOST_CHOICES {
                break;
            }
        }
        if choices.len() > 1 {
            random.shuffle(&mut choices);
            questions.push(Question { set, prompt_side, choices });
        }
        if questions.len() == most {
            break;
        }
    }
    questions
}
