//! The slow work, which the page hands to a worker: every call into the author's readers and packers.

mod backup;
mod reading;
mod unfinished;

use memory_match_author::class::{self, Report, Wanted};
use memory_match_author::classroom::upload;
use memory_match_author::config::Config;
use memory_match_author::deck::{Deck, Medium};
use memory_match_author::encode::fingerprint;
use memory_match_author::media::{self, MediaError, Square};
use memory_match_author::pack::{self, Extras, Format, Player};
use memory_match_author::{deck_json, export, read};
use serde::{Deserialize, Serialize};

pub use backup::FILE_NAME as BACKUP_NAME;
pub use reading::{AsUnit, Input, Read};

pub use self::Browser as Host;

pub use crate::draft::BlobId;
use crate::draft::{Asset, Draft};
use crate::share::{self, Shared};

/// The blob that holds the latest export.
pub const DOWNLOAD: &str = "download";
/// The blob that holds the latest lesson for a class server.
pub(crate) const UPLOAD: &str = "for-class";
/// A preview holds no more, so that reloading it never gets in the way of typing.
pub const PREVIEW_SETS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    /// With `/` between folders.
    pub path: String,
    pub blob: BlobId,
    /// Whether the browser takes it for a picture or a sound.
    pub is_medium: bool,
}

/// A square of a photo, cut from its original if that can still be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crop {
    pub(crate) name: String,
    /// The photo at card size.
    pub(crate) whole: BlobId,
    pub(crate) original: Option<BlobId>,
    pub(crate) square: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    /// By its place in [`Format::ALL`].
    Game(usize),
    /// The game without a deck, which opens share links once it is on the web.
    Plain,
    Json,
    Csv,
}

/// Drafts hold only their playable rows, but for that of an export.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Read(Input),
    Prepare(Upload),
    Crop(Crop),
    /// In `language`, unless the game has one of its own.
    Preview {
        draft: Draft,
        language: String,
    },
    Export {
        draft: Draft,
        export: Export,
    },
    Share {
        draft: Draft,
        game: String,
        unit: String,
    },
    /// Writes a lesson for a class server.
    Upload(Draft),
    /// Finds the result codes in files.
    Collect(Vec<Upload>),
    /// `others` are the ids of the library's other lessons.
    Report {
        draft: Draft,
        others: Vec<String>,
        wanted: Wanted,
    },
    /// `blobs` are those that `saved` names, with their types.
    Backup {
        saved: String,
        blobs: Vec<(BlobId, String)>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The job goes on. Every other reply ends it.
    Progress {
        done: usize,
        total: usize,
    },
    Read(Box<Read>),
    /// `address` holds a picture as a `data:` address.
    Prepared {
        asset: Asset,
        address: Option<String>,
    },
    /// `size` is that of the whole game.
    Preview {
        page: String,
        size: usize,
    },
    Exported {
        size: usize,
    },
    Shared(Shared),
    /// With the name of each file that had none or could not be read.
    Collected {
        codes: Vec<String>,
        barren: Vec<(String, Option<Failure>)>,
    },
    Report(Box<Report>),
    /// The file was a backup, of this library.
    Restored(String),
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    Read(read::Error),
    Medium(String, MediaError),
    /// The choices cannot be played, in the command line's words.
    Choices(String),
}

/// What a job needs from the browser.
pub trait Browser: Sync {
    fn load(&self, id: &str) -> Option<Vec<u8>>;
    fn keep(&self, id: &str, mime: &str, bytes: &[u8]);
    fn progress(&self, done: usize, total: usize);
}

impl Export {
    pub const PAGE: Self = Self::Game(Format::Html as usize);

    pub fn key(self) -> &'static str {
        match self {
            Self::Game(format) => Format::ALL[format].key(),
            Self::Plain => "plain",
            Self::Json => "json",
            Self::Csv => "csv",
        }
    }

    /// A name that every system takes, and that tells the packages of one game apart.
    pub fn file_name(self, title: &str) -> String {
        let words = title.split(|c: char| c.is_whitespace() || c.is_control() || c.is_ascii_punctuation());
        let stem: String =
            words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").chars().take(60).collect();
        let stem = if stem.is_empty() { "memory-game" } else { &stem };
        match self {
            Self::Game(format) if self != Self::PAGE => {
                format!("{stem}-{}.{}", self.key(), Format::ALL[format].extension())
            }
            Self::Plain => share::GAME.into(),
            _ => format!("{stem}.{}", self.key()),
        }
    }
}

impl Job {
    /// The blobs that it may load.
    pub fn blobs(&self) -> Vec<&BlobId> {
        match self {
            Self::Read(input) => input.files.iter().map(|file| &file.blob).collect(),
            Self::Prepare(file) => vec![&file.blob],
            Self::Crop(crop) => [&crop.whole].into_iter().chain(&crop.original).collect(),
            Self::Collect(files) => files.iter().map(|file| &file.blob).collect(),
            Self::Backup { blobs, .. } => blobs.iter().map(|(id, _)| id).collect(),
            Self::Preview { draft, .. }
            | Self::Export { draft, .. }
            | Self::Share { draft, .. }
            | Self::Upload(draft)
            | Self::Report { draft, .. } => draft.assets().map(|asset| &asset.blob).collect(),
        }
    }

    pub fn run(self, player: &Player, browser: &dyn Browser) -> Reply {
        let reply = match self {
            Self::Read(input) => input.read(browser),
            Self::Prepare(file) => prepare(&file, browser),
            Self::Crop(crop) => cut(&crop, browser),
            Self::Preview { draft, language } => preview(draft, &language, player, browser),
            Self::Export { draft, export: kind } => export(&draft, kind, player, browser),
            Self::Share { draft, game, unit } => open(&draft, browser)
                .map(|(config, deck)| Reply::Shared(share::share_units(&game, &config, &deck, draft.units(), &unit))),
            Self::Upload(draft) => open(&draft, browser).map(|(config, deck)| {
                let bytes = upload::Lesson { config, deck, units: draft.units() }.write();
                browser.keep(UPLOAD, "application/json", &bytes);
                Reply::Exported { size: bytes.len() }
            }),
            Self::Collect(files) => Ok(collect(&files, browser)),
            Self::Report { draft, others, wanted } => open(&draft, browser).map(|(config, deck)| {
                Reply::Report(class::report(&config, &deck, &draft.units(), &others, &wanted).into())
            }),
            Self::Backup { saved, blobs } => Ok(backup::write(&saved, &blobs, browser)),
        };
        reply.unwrap_or_else(Reply::Failed)
    }
}

impl Upload {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// Whether it is a picture or a sound, or something else that a camera's folder holds.
    pub(crate) fn is_no_list(&self) -> bool {
        const OF_A_CAMERA: &str = "heic heif dng tif tiff mov mp4 m4v 3gp avi aae thm xmp db ini ds_store";
        let extension = self.path.rsplit('.').next().unwrap_or_default();
        self.is_medium || OF_A_CAMERA.split(' ').any(|known| known.eq_ignore_ascii_case(extension))
    }

    fn load(&self, browser: &dyn Browser) -> Result<Vec<u8>, MediaError> {
        browser.load(&self.blob).ok_or(MediaError::Unreadable { detail: "the browser could not open it".into() })
    }
}

/// Hands a medium's bytes to the browser, under an id that equal bytes share.
fn keep(medium: &Medium, browser: &dyn Browser) -> Asset {
    let blob = fingerprint([medium.bytes.as_slice()]);
    browser.keep(&blob, &medium.mime, &medium.bytes);
    Asset { blob, mime: medium.mime.clone(), credit: medium.credit.clone() }
}

fn prepare(file: &Upload, browser: &dyn Browser) -> Result<Reply, Failure> {
    let medium = file.load(browser).and_then(|bytes| media::prepare(&bytes));
    let medium = medium.map_err(|error| Failure::Medium(file.name().into(), error))?;
    Ok(Reply::Prepared {
        asset: keep(&medium, browser),
        address: medium.is_picture().then(|| media::data_address(&medium)),
    })
}

fn cut(crop: &Crop, browser: &dyn Browser) -> Result<Reply, Failure> {
    let from = |blob: &BlobId| media::crop(&browser.load(blob).ok_or(MediaError::Missing)?, crop.square);
    let medium = crop.original.as_ref().and_then(|original| from(original).ok()).map_or_else(|| from(&crop.whole), Ok);
    let medium = medium.map_err(|error| Failure::Medium(crop.name.clone(), error))?;
    Ok(Reply::Prepared { asset: keep(&medium, browser), address: None })
}

fn collect(files: &[Upload], browser: &dyn Browser) -> Reply {
    let (mut codes, mut barren) = (Vec::new(), Vec::new());
    for file in files {
        let bytes = file.load(browser).map_err(|error| Failure::Medium(file.name().into(), error));
        match bytes.and_then(|bytes| read::whole_text(&bytes).map_err(Failure::Read)).map(|it| class::find_codes(&it)) {
            Ok(found) if !found.is_empty() => codes.extend(found),
            other => barren.push((file.name().into(), other.err())),
        }
    }
    Reply::Collected { codes, barren }
}

fn refused(mistakes: impl ToString) -> Failure {
    Failure::Choices(mistakes.to_string())
}

fn open(draft: &Draft, browser: &dyn Browser) -> Result<(Config, Deck), Failure> {
    let deck = draft.to_deck(|blob| browser.load(blob)).map_err(|name| Failure::Medium(name, MediaError::Missing))?;
    Ok((Config::new(draft.choices.0.clone()).map_err(refused)?, deck))
}

fn build(draft: &Draft, format: Format, player: &Player, browser: &dyn Browser) -> Result<Vec<u8>, Failure> {
    let (config, deck) = open(draft, browser)?;
    pack::pack_with(format, player, &config, Some(&deck), Extras::with_units(&draft.units())).map_err(refused)
}

fn preview(draft: Draft, language: &str, player: &Player, browser: &dyn Browser) -> Result<Reply, Failure> {
    let size = build(&draft, Format::Html, player, browser)?.len();
    let mut shown = draft.only(&Vec::from_iter(0..draft.rows.len().min(PREVIEW_SETS)));
    if shown.choices.get("/ship/languages").is_null() {
        shown.choices.set_language(language);
    }
    let page = build(&shown, Format::Html, player, browser)?;
    Ok(Reply::Preview { page: String::from_utf8_lossy(&page).into_owned(), size })
}

fn export(draft: &Draft, kind: Export, player: &Player, browser: &dyn Browser) -> Result<Reply, Failure> {
    let filled = || draft.only(&Vec::from_iter((0..draft.rows.len()).filter(|&row| !draft.rows[row].is_blank())));
    let bytes = match kind {
        Export::Game(format) => {
            let mut game = build(&draft.only(&draft.judge().playable), Format::ALL[format], player, browser)?;
            if kind == Export::PAGE {
                unfinished::add_to(&mut game, draft, browser)?;
            }
            game
        }
        Export::Plain => pack::pack(Format::Html, player, &Config::builtin(), None).map_err(refused)?,
        Export::Json => deck_json::write_with_units(&open(&filled(), browser)?.1, &filled().units()).into_bytes(),
        Export::Csv => export::csv_with_units(&open(&filled(), browser)?.1, &filled().units()).into_bytes(),
    };
    browser.keep(DOWNLOAD, "application/octet-stream", &bytes);
    Ok(Reply::Exported { size: bytes.len() })
}
