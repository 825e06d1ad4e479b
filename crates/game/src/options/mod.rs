//! An author's options, each described once. The configuration and its schema, the command's flags, a link and the
//! maker's controls all follow this table.

mod asking;
mod description;
mod value;

pub use asking::{Ask, Direction};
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
    Control::new("quiz", Section::Quiz).hint("quizHint");

    /// The most questions in the quiz. A longer deck is sampled.
    questions: u16 = 40, "questions", range(1, 1_000), rule: true,
    Flag::new("questions", "The most questions in the quiz"),
    Control::new("questions", Section::Quiz).usual(&[5, 10, 15, 20, 30, 40, 60, 100]);

    /// Whether answers are chosen or typed. A formula, a picture or a sound is always chosen.
    ask: Ask = Ask::Choice, "ask", rule: true,
    Flag::new("ask", "Whether the quiz's answers are chosen or typed"),
    Control::new("ask", Section::Quiz);

    /// Which side the quiz shows: `forwards` shows the first and asks for the second.
    direction: Direction = Direction::Forwards, "direction", rule: true,
    Flag::new("direction", "Whether the quiz shows the first side, the second, or either"),
    Control::new("direction", Section::Quiz);

    /// Makes the first try at the quiz the score. Later ones are counted beside it.
    first_try: bool = false, "firstTry", rule: true,
    Flag::new("first-try", "Make the first try at the quiz the score"),
    Control::new("firstTry", Section::Marking).hint("firstTryHint");

    /// Lets a pupil list a lesson's pairs before playing. With null: unless it is locked.
    look_first: Option<bool> = None, "lookFirst", rule: false,
    Flag::new("no-look-first", "Do not list a lesson's pairs before it is played"),
    Control::new("lookFirst", Section::Steps).hint("lookFirstHint");

    /// Offers a lesson's pairs again on the days when they are due.
    revise: bool = true, "revise", rule: false,
    Flag::new("no-revise", "Do not offer pairs again when they are due"),
    Control::new("revise", Section::Steps).hint("reviseHint");

    /// Gives a pupil a code with the quiz's result, for the class report.
    hand_in: bool = true, "handIn", rule: false,
    Flag::new("no-hand-in", "Give no code for the class report"),
    Control::new("handIn", Section::Steps).hint("handInHint");

    /// Offers Review and Challenge after a lesson's rounds. A game of symbols always does.
    review: bool = false, "review", rule: false,
    Flag::new("review", "Offer Review and Challenge after a lesson's rounds"),
    Control::new("review", Section::Steps).hint("reviewHint");

    /// Teams that take turns, with scores large enough for a projector. The menu can change their number.
    teams: Option<u8> = None, "teams", range(2, 6), rule: true,
    Flag::new("teams", "Play in teams, with scores large enough for a projector"),
    Control::new("teams", Section::Rules).unset("none").usual(&[2, 3, 4, 5, 6]);

    /// Labels the rows and columns until the player turns it off.
    labels: bool = false, "labels", rule: false,
    Flag::new("labels", "Label the rows and columns"),
    Control::new("labels", Section::Ease);

    /// For those who cannot read: buttons are large pictures, and a round ends with a cheer.
    wordless: bool = false, "wordless", rule: false,
    Flag::new("wordless", "Show buttons as large pictures, and end with a cheer"),
    Control::new("wordless", Section::Ease).hint("wordlessHint");

    /// Gives the capital I its bars, so that it cannot be taken for a small l.
    plain_letters: bool = false, "plainLetters", rule: false,
    Flag::new("plain-letters", "Tell the capital I from the small l"),
    Control::new("plainLetters", Section::Ease);

    /// A match fills the screen until the next tap, and the ending shows every pair.
    linger: bool = false, "linger", rule: false,
    Flag::new("linger", "Fill the screen with each match until the next tap"),
    Control::new("linger", Section::Ease).hint("lingerHint");

    /// Offers the settings, and Restart during a round.
    settings: bool = true, "settings", rule: false,
    Flag::new("no-settings", "Hide the settings, and Restart during a round"),
    Control::new("showSettings", Section::Ease);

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

impl Options {
    pub fn lets_pupils_look(&self) -> bool {
        self.look_first.unwrap_or(!self.locked)
    }
}
