//! M4A: nested boxes, some of which list where in the file the chunks of sound lie.

use std::ops::Range;

use memchr::memmem;

use super::big_endian;

/// Stands for the whole file as the parent of a box.
const FILE: &[u8] = b"";

#[derive(Clone, Copy)]
struct Atom<'a> {
    kind: &'a [u8],
    /// Where it starts in the file.
    start: usize,
    header: &'a [u8],
    body: &'a [u8],
}

#[derive(Default)]
struct Writer {
    bare: Vec<u8>,
    /// Fragments point at each other in many ways, so there nothing moves, and tags are blanked where they stand.
    is_fragmented: bool,
    /// Where the content of each `mdat` lay, and where it now starts.
    moves: Vec<(Range<usize>, usize)>,
    /// The bytes of `bare` that hold the offset of each chunk of sound.
    offsets: Vec<Range<usize>>,
}

pub fn untagged(bytes: &[u8]) -> Option<Vec<u8>> {
    let file = Atom { kind: FILE, start: 0, header: &[], body: bytes };
    let movie = file.find(&[b"moov"]).filter(|movie| movie.children().any(Atom::is_sound_track))?;
    let mut writer = Writer { is_fragmented: movie.find(&[b"mvex"]).is_some(), ..Writer::default() };
    writer.write_children(file);
    if !writer.is_fragmented {
        writer.correct_offsets()?;
        writer.blank_other_tracks(movie);
    }
    Some(writer.bare)
}

impl<'a> Atom<'a> {
    /// One that is cut short ends where its parent does.
    fn children(self) -> impl Iterator<Item = Self> {
        let mut rest = self.body;
        std::iter::from_fn(move || {
            let (start, kind) = (self.start + self.len() - rest.len(), rest.get(4..8)?);
            let (size, header) = match big_endian(&rest[..4]) {
                0 => (u64::MAX, 8),
                1 => (big_endian(rest.get(8..16)?), 16),
                size => (size, 8),
            };
            // Except in QuickTime's files, `meta` has a version before its children.
            let version = if kind == b"meta" && rest.get(header..header + 4) == Some(&[0; 4]) { 4 } else { 0 };
            let whole = rest.split_off(..size.min(rest.len() as u64) as usize)?;
            let (header, body) = whole.split_at_checked(header + version)?;
            Some(Self { kind, start, header, body })
        })
    }

    fn len(self) -> usize {
        self.header.len() + self.body.len()
    }

    fn find(self, path: &[&[u8; 4]]) -> Option<Self> {
        path.iter().try_fold(self, |parent, kind| parent.children().find(|child| child.kind == *kind))
    }

    fn is_sound_track(self) -> bool {
        self.find(&[b"mdia", b"hdlr"]).is_some_and(|handler| handler.body.get(8..12) == Some(b"soun"))
    }

    /// Where in its body the offsets stand, if it is a table of chunks.
    fn offsets(self) -> impl Iterator<Item = Range<usize>> {
        let (width, count) = match (self.kind, self.body.get(4..8)) {
            (b"stco", Some(count)) => (4, big_endian(count)),
            (b"co64", Some(count)) => (8, big_endian(count)),
            _ => (4, 0),
        };
        let places = (8..).step_by(width).map(move |at| at..at + width);
        places.take(count as usize).take_while(move |place| place.end <= self.body.len())
    }
}

impl Writer {
    fn keeps(&self, parent: &[u8], atom: Atom) -> bool {
        match (parent, atom.kind) {
            (FILE, b"ftyp" | b"moov" | b"mdat" | b"moof" | b"styp" | b"sidx" | b"mfra") => true,
            // This one tag says how many samples at either end are the encoder's own, and not to be played.
            (b"moov", b"udta") | (b"udta", b"meta") | (b"meta", b"ilst") | (b"ilst", b"----") => {
                memmem::find(atom.body, b"iTunSMPB").is_some()
            }
            (b"meta", b"hdlr") => true,
            (FILE | b"udta" | b"meta" | b"ilst", _) => false,
            (b"moov", b"trak") => self.is_fragmented || atom.is_sound_track(),
            (_, kind) => !matches!(kind, b"udta" | b"meta" | b"uuid" | b"tref" | b"free" | b"skip"),
        }
    }

    fn write_children(&mut self, parent: Atom) {
        let end = self.bare.len() + parent.body.len();
        for atom in parent.children() {
            if self.keeps(parent.kind, atom) {
                self.write(parent.kind, atom);
            } else if self.is_fragmented {
                self.bare.extend((atom.len() as u32).to_be_bytes().iter().chain(b"free"));
                self.bare.resize(self.bare.len() + atom.len() - 8, 0);
            }
        }
        if self.is_fragmented {
            self.bare.resize(end, 0);
        }
    }

    fn write(&mut self, parent: &[u8], atom: Atom) {
        let (start, body) = (self.bare.len(), self.bare.len() + atom.header.len());
        self.bare.extend(atom.header);
        if has_children(parent, atom.kind) {
            self.write_children(atom);
            let size = if big_endian(&atom.header[..4]) == 1 { start + 8..start + 16 } else { start..start + 4 };
            return self.set(size, (self.bare.len() - start) as u64);
        }
        self.bare.extend(atom.body);
        self.offsets.extend(atom.offsets().map(|place| body + place.start..body + place.end));
        let old_body = atom.start + atom.header.len();
        match (atom.kind, atom.body) {
            (b"mdat", _) if parent == FILE => self.moves.push((old_body..old_body + atom.body.len(), body)),
            // When it was recorded, and when last changed.
            (b"mvhd" | b"tkhd" | b"mdhd", [version, ..]) if atom.body.len() >= 20 => {
                self.bare[body + 4..body + if *version == 0 { 12 } else { 20 }].fill(0);
            }
            _ => {}
        }
    }

    fn set(&mut self, place: Range<usize>, number: u64) {
        let width = place.len();
        self.bare[place].copy_from_slice(&number.to_be_bytes()[8 - width..]);
    }

    /// Where a chunk now starts, and where its `mdat` ends. In a file that is cut short, it may start after that.
    fn moved(&self, offset: u64) -> Option<(u64, usize)> {
        let (old, new) = self.moves[..self.moves.partition_point(|(old, _)| old.start as u64 <= offset)].last()?;
        Some((offset - (old.start - new) as u64, new + old.len()))
    }

    fn correct_offsets(&mut self) -> Option<()> {
        for place in std::mem::take(&mut self.offsets) {
            let (offset, _) = self.moved(big_endian(&self.bare[place.clone()]))?;
            self.set(place, offset);
        }
        Some(())
    }

    /// The chunks of chapter titles and of positions along the way lie among the sound's. Each reaches up to the next.
    fn blank_other_tracks(&mut self, movie: Atom) {
        let mut chunks = Vec::new();
        for track in movie.children() {
            let is_sound = track.is_sound_track();
            for table in track.find(&[b"mdia", b"minf", b"stbl"]).into_iter().flat_map(Atom::children) {
                let moved = table.offsets().filter_map(|place| self.moved(big_endian(&table.body[place])));
                chunks.extend(moved.map(|(start, limit)| (start.min(limit as u64) as usize, is_sound, limit)));
            }
        }
        chunks.sort_unstable();
        for (index, &(start, is_sound, limit)) in chunks.iter().enumerate() {
            if !is_sound {
                self.bare[start..chunks.get(index + 1).map_or(limit, |next| next.0.min(limit))].fill(0);
            }
        }
    }
}

fn has_children(parent: &[u8], kind: &[u8]) -> bool {
    matches!(
        (parent, kind),
        (FILE, b"moov" | b"moof")
            | (b"moov", b"trak" | b"udta")
            | (b"trak", b"mdia")
            | (b"mdia", b"minf")
            | (b"minf", b"stbl")
            | (b"moof", b"traf")
            | (b"udta", b"meta")
            | (b"meta", b"ilst")
    )
}
