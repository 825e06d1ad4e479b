//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::failure::{Failure, Result};
use crate::terminal;

/// Whether a path is `-`, which stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Replaces `path` with `bytes`. An interruption or a full disk leaves the earlier file as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result {
    if is_standard_stream(path) {
        return terminal::write(bytes);
    }
    replace(path, |file| file.write_all(bytes)).map_err(|error| Failure::file("write", path, &error))
}

/// Fills a draft beside `path`, then renames it, which file systems do in one step.
fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    match &earlier {
        Some(found) if found.is_dir() => return Err(io::Error::other("it is a folder; name a file")),
        // A device or a pipe has nothing to lose, and a rename would destroy it.
        Some(found) if !found.is_file() => return fill(&mut File::options().write(true).open(path)?),
        Some(found) if found.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        _ => {}
    }
    // A symbolic link stays a link, and the file behind it changes.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().filter(|folder| folder.is_dir());
    let folder = folder.ok_or_else(|| io::Error::other("its folder does not exist"))?;
    let mut draft = tempfile::Builder::new().prefix(".memory-match-").make_in(folder, |name| File::create_new(name))?;
    fill(draft.as_file_mut())?;
    if let Some(earlier) = earlier {
        // Some file systems, such as those of memory sticks, have no permissions to keep.
        let _ = draft.as_file().set_permissions(earlier.permissions());
    }
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|refused| refused.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_earlier_file_is_whole_during_a_write_and_after_a_full_disk() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.html");
        write(&path, b"earlier").unwrap();

        let outcome = replace(&path, |file| {
            file.write_all(b"half of the new")?;
            assert_eq!(fs::read(&path)?, b"earlier", "an interruption here must find the earlier file");
            Err(io::ErrorKind::StorageFull.into())
        });

        assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"earlier");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "the draft is cleared away");

        write(&path, b"later").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"later");
    }

    #[test]
    fn an_unwritable_path_is_named_with_its_cause() {
        let folder = tempfile::tempdir().unwrap();
        let lost = folder.path().join("missing").join("game.html");
        let message = |path| write(path, b"").unwrap_err().to_string();
        assert_eq!(message(&lost), format!("cannot write {}: its folder does not exist", lost.display()));
        assert!(message(folder.path()).ends_with("it is a folder; name a file"));
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, "earlier").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        write(&link, b"later").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"later");
    }
}
