//! An author's options, each described once. The configuration and its schema, the command's flags, a link and the
//! maker's controls all follow this table.

mod description;
mod value;

pub use description::{Control, Description, Flag, Kind, Section};

use self::description::options;
use crate::modes::{MissPolicy, Mode};

// The doc comments become the schema's descriptions, so they are written for authors. A `rule` changes what a pupil
// is asked to do, so a locked lesson keeps its runs apart from those under other rules.
options! {
    /// Sets on the board; for a lesson, the most in one round. With null: 8, or what suits the screen in a lesson.
    pairs: Option<u8> = None, "pairs", range(2, 50), rule: true,
    Flag::new("pairs", "Pairs on the board; for a lesson, the most in one round"),
    Control::new("boardSize", Section::First).unset("fitScreen").usual(&[2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 24]);

    /// The modes that Play starts with, combined. None is the classic game.
    mode: Vec<Mode> = Vec::new(), "mode", rule: true,
    Flag::new("mode", "Play with any of countdown, preview, lives, triple, drag, relaxed, daily, versus, computer"),
    Control::new("playModes", Section::Rules);

    /// The modes that the menu offers. With null: all of them, or none in a lesson.
    modes: Option<Vec<Mode>> = None, "modes", rule: false,
    Flag::new("modes", "The modes that the menu offers"),
    Control::new("offerModes", Section::Rules);

    /// What a wrong pair does. With null: `skip`, or `stay` in a lesson.
    miss: Option<MissPolicy> = None, "miss", rule: true,
    Flag::new("miss", "Whether a tap ends the wait after a wrong pair, is refused, or is waited for"),
    Control::new("miss", Section::Rules).unset("missStay");

    /// Gives the sides of a lesson's sets different backs.
    side_backs: bool = false, "sideBacks", rule: true,
    Flag::new("side-backs", "Give the two sides of a lesson different backs"),
    Control::new("sideBacks", Section::Backs).hint("sideBacksHint");

    /// Shows the clock and the counters.
    counters: bool = true, "counters", rule: false,
    Flag::new("no-counters", "Hide the clock and the counters"),
    Control::new("counters", Section::Rules);

    /// Ends a lesson with a quiz.
    quiz: bool = true, "quiz", rule: true,
    Flag::new("no-quiz", "End a lesson without its quiz"),
    Control::new("quiz", Section::First).hint("quizHint");

    /// The most questions in the quiz. A longer deck is sampled.
    questions: u16 = 40, "questions", range(1, 1_000), rule: true,
    Flag::new("questions", "The most questions in the quiz"),
    Control::new("questions", Section::Marking).usual(&[5, 10, 15, 20, 30, 40, 60, 100]);

    /// Reads cards aloud until the player turns it off.
    read_aloud: bool = false, "readAloud", rule: false,
    Flag::new("read-aloud", "Read cards aloud"),
    Control::new("readAloud", Section::Languages).hint("readAloudHint");

    /// Stops the menu and the address from changing the rules.
    locked: bool = false, "locked", rule: true,
    Flag::new("lock", "Stop the menu and the address from changing the rules"),
    Control::new("locked", Section::Rules).hint("lockedHint");

    /// Lets a player stretch a time limit, up to ten times, even under a lock. The result says by how much.
    extra_time: bool = true, "extraTime", rule: true,
    Flag::new("no-extra-time", "Forbid longer time limits, which even a lock allows"),
    Control::new("extraTime", Section::Rules).hint("extraTimeHint");

    /// The score, in per cent, that a course platform records as a pass.
    pass_mark: u8 = 70, "passMark", range(0, 100), rule: false,
    Flag::new("pass-mark", "SCORM: the score that passes, in per cent"),
    Control::new("passMark", Section::Marking).usual(&[0, 40, 50, 60, 70, 80, 90, 100]);
}
