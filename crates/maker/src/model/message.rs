//! What goes into the model, and what comes out.

use std::ops::Range;

use memory_match_game::modes::Mode;

use super::{ClassDialog, ClassEffect, ClassField, ClassMsg};
use crate::draft::{BlobId, Kind};
use crate::jobs::{Export, Job, Reply, Upload};
use crate::packs::Pack;
use crate::signs::Sign;

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// A control has this value. A checkbox has `true` or `false`.
    Set(Field, String),
    /// A list was pasted outside its box.
    Paste(String),
    /// Several cells were pasted into one.
    PasteCells {
        row: usize,
        side: usize,
        text: String,
    },
    /// Likewise, with the card's text before and after the caret.
    PasteInCard {
        row: usize,
        side: usize,
        text: String,
        around: (String, String),
    },
    /// Pasted cells are to fill the table from here, over whatever it holds.
    FillCells {
        row: usize,
        side: usize,
        text: String,
    },
    /// Files for one place, or else for a deck.
    Files(Option<Slot>, Vec<Upload>),
    Example(usize),
    /// Brings back the rows that a file replaced.
    KeepBoth,
    /// One of the drafts that were set aside, by its place.
    BringBack(usize),
    Discard(usize),
    New,
    /// This and the next three name a game of the library by its key.
    OpenGame(String),
    CopyGame(String),
    DeleteGame(String),
    Undelete(String),
    BackUp,
    DeclineBackup,

    AddUnit,
    /// Makes units of the pairs that a file has just replaced, and of that file.
    KeepAsUnits,

    /// The text of a QR code that the camera has seen.
    Scanned(String),
    AddCodes(Vec<String>),
    RemoveCodes(Vec<String>),
    DownloadReport,
    Print,
    MakeHardest,

    AddRow,
    DeleteRow(usize),
    Move {
        from: usize,
        to: usize,
    },
    SwapSides,
    Key {
        row: usize,
        side: usize,
        key: Key,
    },
    Detach(Slot, Kind),
    Undo,
    Redo,
    /// Goes to the next row that has a problem.
    NextProblem,
    /// Whether a group of rows is on the screen, or nearly.
    Near(usize, bool),

    /// A card's field in the table has the focus.
    Entered {
        row: usize,
        side: usize,
    },
    /// Shows or hides the formula buttons.
    ToggleSigns,
    /// `selection` is that of the card's field, in UTF-16 units.
    Insert {
        row: usize,
        side: usize,
        sign: Sign,
        selection: Range<usize>,
    },

    /// Makes a draft of the starter pack whose dialog is open.
    StartPack,
    OpenPicker {
        row: usize,
        side: usize,
    },
    /// One of the picker's pictures, by the number that its button has.
    Pick(usize),
    AddSuggested,

    OpenCropper {
        row: usize,
        side: usize,
    },
    /// The width and height of the photo that is being cropped.
    Measured(u32, u32),
    /// Moves that photo by so many sides of its frame, and magnifies it by a factor.
    Reframe {
        by: (f64, f64),
        zoom: f64,
    },
    Crop,

    StartCapture(Slot, Kind),
    /// The camera or the microphone is running.
    Capturing,
    FinishCapture,
    CancelCapture,

    Open(Dialog),
    /// Leaves the picker or the cropper for the dialog that it is in.
    Back,
    Close,
    Download(Export),
    Copy(String),
    Copied,
    Dismiss,
    /// The browser would not do something. It holds the key of the message.
    Refused(&'static str),

    /// The draft has not changed for a moment.
    Rested,
    Reply(Box<Reply>),
    Cancel,
    Crashed,
    /// Whether the draft could be stored.
    Stored(bool),
    /// The browser has promised not to delete it.
    Persistent,
    Class(ClassMsg),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    List,
    /// The source whose guesses are shown.
    Source,
    Reading(Guess),

    Text {
        row: usize,
        side: usize,
    },
    Alt {
        row: usize,
        side: usize,
    },
    Credit {
        row: usize,
        side: usize,
        kind: Kind,
    },
    Note(usize),
    /// The unit of this row, and of those below it that are in the same.
    Unit(usize),
    SideLanguage(usize),
    Triples,

    Title,
    Instructions,
    Credits,
    Theme,
    Audience,
    GameLanguage,
    PlayMode(Mode),
    OfferMode(Mode),
    /// A value of the configuration, by its JSON pointer.
    Choice(&'static str),

    Language,
    Tab,
    Device,
    /// Where the hosted game is.
    Address,
    Dialog(Control),
    Results(ResultsField),
    Class(ClassField),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultsField {
    Codes,
    Names,
    Unit,
}

/// A control in a dialog, whose value is not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Pack(PackChoice),
    Search,
    Shelf,
    /// Whether a picked picture goes on every card of its row.
    AllCards,
    /// Whether the picture suggested for this row is accepted.
    Suggestion(usize),
    /// Whether the copies of this row's photo share a caption.
    OneCaption(usize),
    /// In per cent.
    Zoom,
    /// The unit that a link opens with.
    SharedUnit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackChoice {
    Language,
    /// Whether the cards are matched without reading.
    BySight,
    /// By its place among those on offer.
    Size,
    Table(usize),
}

/// Something that the reader guessed, and the user may overrule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Separator,
    OtherSeparator,
    RowSeparator,
    Header,
    Sheet,
    Column(usize),
    NoteColumn,
    Encoding,
    Names,
    /// One of several ways that are about as likely, by its place.
    Way,
}

/// A place for a picture or a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Face { row: usize, side: usize },
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Next,
    Up,
    Down,
    MoveUp,
    MoveDown,
    /// Backspace in an empty cell.
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Cards,
    Settings,
    /// Only where the preview has no room beside the editor.
    Preview,
    Results,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Cards, Self::Settings, Self::Preview, Self::Results];

    pub fn key(self) -> &'static str {
        ["cards", "settings", "preview", "results"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Row(usize),
    Formats,
    Share,
    Pack(Pack),
    Suggestions,
    Library,
    /// The link's QR code, filling the screen.
    Projected,
    /// The camera, looking for result codes.
    Scan,
    Class(ClassDialog),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Run(Box<Job>),
    RestartWorker,
    /// Store the draft, and send [`Msg::Rested`] when it has rested.
    Changed,
    /// Save the latest export under this name.
    Download(String),
    /// Show this page as the preview.
    Preview(String),
    /// By the element's id.
    Focus(String),
    /// Likewise, unless that would bring a keyboard up over the page.
    InviteTyping(String),
    /// In the field with this id, by UTF-16 units.
    Select(String, Range<usize>),
    /// Go to the preview, where it is a tab.
    RevealPreview,
    /// Hold these bytes, which the view is about to show.
    Keep {
        blob: BlobId,
        mime: String,
        bytes: Vec<u8>,
    },
    Copy(String),
    StartCapture(Slot, Kind),
    FinishCapture,
    /// Run the camera for as long as [`Dialog::Scan`] is open.
    Scan,
    Print,
    /// Send [`Msg::Persistent`] if the browser agrees.
    AskToPersist,
    Class(ClassEffect),
}
