//! A folder or zip: a list with its pictures and sounds, or the pictures and sounds alone.

use super::archive::{Archive, Within, parent};
use super::attach::{Absence, attach, base_name, names_medium, stem};
use super::{Error, Examined, Format, Job, Reading, game};
use crate::deck::{Face, Set};
use crate::limits::{Limit, MAX_FILES, MIN_SETS};
use crate::media::MediaError;
use crate::problem::{Fault, Problem};

/// How many of a folder's other files are tried as its list.
const MOST_LISTS: usize = 20;

pub fn read_zip(archive: &Archive, job: Job) -> Result<Examined, Error> {
    // Every package that the packer writes has its game here.
    let game = archive.has("index.html").then(|| archive.unpack("index.html", Limit::Bytes)).transpose()?;
    game.and_then(|page| game::read(&page, job)).unwrap_or_else(|| read(job))
}

pub fn read(job: Job) -> Result<Examined, Error> {
    let mut names = job.files.names();
    if names.len() > MAX_FILES {
        return Err(Limit::Files.into());
    }
    names.retain(|name| !is_hidden(name));
    names.sort_by_cached_key(|name| natural_order(name));

    let mut others: Vec<&String> = names.iter().filter(|name| !names_medium(name)).collect();
    others.sort_by_key(|name| name.matches('/').count());
    let (mut lists, mut refusal) = (Vec::new(), None);
    for name in others.into_iter().take(MOST_LISTS) {
        match read_list(name, job) {
            Ok(list) => lists.push(list),
            Err(Error::LoneMedium | Error::Heic) => {}
            Err(error) if refusal.is_none() || is_about_options(&error) => refusal = Some(error),
            Err(_) => {}
        }
    }
    if lists.iter().any(uses_folder) {
        lists.retain(uses_folder);
        return only(lists);
    }
    if let Some(error) = refusal.take_if(|error| is_about_options(error) && lists.is_empty()) {
        return Err(error);
    }
    let media = read_media(&names, job)?;
    if lists.len() > 1 {
        lists.retain(|list| list.reading.deck.sets.len() >= MIN_SETS);
    }
    match refusal {
        _ if media.deck.sets.len() >= MIN_SETS => Ok(media.into()),
        _ if !lists.is_empty() => only(lists),
        Some(error) if media.deck.sets.is_empty() => Err(error),
        _ => Ok(media.into()),
    }
}

/// Whoever names a column means the list, so its pictures alone will not do.
fn is_about_options(error: &Error) -> bool {
    matches!(error, Error::NoSuchColumn { .. } | Error::NoSuchSheet { .. } | Error::UnknownEncoding { .. })
}

fn read_list(name: &str, job: Job) -> Result<Examined, Error> {
    let bytes = job.files.open(name).map_err(|error| match error {
        MediaError::TooLarge { limit } => limit.into(),
        MediaError::Unreadable { detail } => Error::Damaged { detail },
        other => Error::damaged(format_args!("{name} {other}")),
    })?;
    let files = &Within { files: job.files, folder: parent(name) };
    let mut list = Job { files, is_nested: true, ..job }.read(&bytes)?;
    list.reading.assumed.list = Some(name.into());
    if list.reading.deck.title.is_empty() && list.reading.assumed.format != Format::Game {
        list.reading.deck.title = stem(name);
    }
    Ok(list)
}

/// Whether a list names pictures or sounds that it does not carry itself. A game that was built into
/// the folder of its photos must not stand in for them.
fn uses_folder(list: &Examined) -> bool {
    let has_media = list.reading.deck.sets.iter().flat_map(|set| &set.faces).any(|face| face.media().next().is_some());
    has_media && !matches!(list.reading.assumed.format, Format::Game | Format::AnkiPackage | Format::H5p)
}

fn only(mut lists: Vec<Examined>) -> Result<Examined, Error> {
    if lists.iter().any(|list| list.reading.assumed.format != Format::Game) {
        lists.retain(|list| list.reading.assumed.format != Format::Game);
    }
    match lists.len() {
        1 => Ok(lists.remove(0)),
        _ => {
            Err(Error::SeveralLists { names: lists.into_iter().filter_map(|list| list.reading.assumed.list).collect() })
        }
    }
}

/// One set for each picture or sound, numbered in the order of their names.
fn read_media(names: &[String], job: Job) -> Result<Reading, Error> {
    let mut all = Reading::of(Format::Folder);
    for name in names {
        let face = Face { image: Some(name.clone()), ..Face::default() };
        all.push(0, Set { faces: vec![face], note: String::new() });
    }
    let all = attach(all, Absence::Warning, job)?;

    let mut reading = Reading::of(Format::Folder);
    reading.deck.media = all.deck.media;
    for (name, face) in names.iter().zip(all.deck.sets.into_iter().flat_map(|set| set.faces)) {
        if !face.is_empty() {
            let other = if job.options.names { Face::of_text(stem(name)) } else { face.clone() };
            reading.push(reading.lines.len() + 1, Set { faces: vec![face, other], note: String::new() });
        }
    }
    let weigh = |problem: Problem| match problem.fault {
        Fault::FileLeftOut { name, error } if error == MediaError::Heic || names_medium(&name) => {
            Problem { line: None, fault: Fault::File { name, error } }
        }
        _ => problem,
    };
    reading.problems = all.problems.into_iter().map(weigh).collect();
    Ok(reading)
}

/// What systems and office programs leave in folders.
fn is_hidden(path: &str) -> bool {
    let name = base_name(path);
    path.split('/').any(|part| part.starts_with('.') && part != "." || part == "__MACOSX")
        || name.starts_with("~$")
        || ["thumbs.db", "desktop.ini", "icon\r"].iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// A key by which `2.jpg` comes before `10.jpg`.
fn natural_order(name: &str) -> (Vec<(usize, Vec<u8>)>, String) {
    let lower = name.to_lowercase();
    let runs = lower.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    (
        runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec())).collect(),
        name.into(),
    )
}
