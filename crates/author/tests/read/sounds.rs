//! Sounds without their tags. Each is put together twice here: with tags, and as it should come out.

use memory_match_author::media::prepare;

use crate::media::assert_settled_after_damage;

const MP3: &[u8] = b"\xff\xfb\x90\0 frames, which may spell ID3 or TAG";
const SECRET: &[u8] = b"Secret, at +48.85+002.35/";

/// What goes in, what comes out, and its type.
type Case = (Vec<u8>, Vec<u8>, &'static str);

#[track_caller]
fn assert_cleaned(cases: Vec<Case>) {
    for (number, (tagged, bare, mime)) in cases.iter().enumerate() {
        for source in [tagged, bare] {
            let medium = prepare(source).unwrap();
            let shown = |bytes: &[u8]| bytes.escape_ascii().to_string();
            assert_eq!((shown(&medium.bytes), medium.mime.as_str()), (shown(bare), *mime), "case {number}");
        }
    }
    assert_settled_after_damage(&Vec::from_iter(cases.into_iter().map(|(tagged, ..)| tagged)));
}

fn id3v2(version: u8, has_footer: bool) -> Vec<u8> {
    let mut body = [b"APIC", SECRET, b"\xff\xfb"].concat();
    body.resize(200, 0);
    let header = [version, 0, u8::from(has_footer) << 4, 0, 0, 1, 72];
    let footer = if has_footer { [b"3DI", &header[..]].concat() } else { Vec::new() };
    [b"ID3", &header[..], &body, &footer].concat()
}

fn padded(mark: &[u8], length: usize) -> Vec<u8> {
    let mut tag = [mark, SECRET].concat();
    tag.resize(length, b' ');
    tag
}

fn ape(has_header: bool, items: usize) -> Vec<u8> {
    let size = (items as u32 + 32).to_le_bytes();
    let end =
        [&b"APETAGEX\xd0\x07\0\0"[..], &size, &[1, 0, 0, 0, 0, 0, 0, u8::from(has_header) << 7], &[0; 8]].concat();
    [if has_header { &end[..] } else { &[] }, &padded(b"", items), &end].concat()
}

#[test]
fn mp3_and_aac_lose_the_tags_at_both_ends() {
    let id3v1 = padded(b"TAG", 128);
    let lyrics = [&padded(b"LYRICSBEGIN", 60)[..], b"000060LYRICS200"].concat();
    let old_lyrics = [b"LYRICSBEGIN", SECRET, b"LYRICSEND"].concat();
    let (aac, layer_2): (&[u8], &[u8]) = (b"\xff\xf1 frames", b"\xff\xfd frames");
    let mp3 = |parts: &[&[u8]]| (parts.concat(), MP3.to_vec(), "audio/mpeg");
    assert_cleaned(vec![
        mp3(&[&id3v2(2, false), MP3]),
        mp3(&[&id3v2(3, false), &id3v2(4, true), &[0; 9], MP3, &id3v1]),
        mp3(&[MP3, &ape(true, 40), &lyrics, &padded(b"TAG+", 227), &id3v1]),
        mp3(&[MP3, &old_lyrics, &id3v1, &ape(false, 40)]),
        mp3(&[MP3, &ape(true, 67)]),
        mp3(&[MP3, &id3v2(4, true), &id3v1]),
        ([&id3v2(3, false), MP3, &id3v1, &id3v2(3, false), MP3].concat(), MP3.repeat(2), "audio/mpeg"),
        ([&id3v2(4, false), aac, &id3v1].concat(), aac.to_vec(), "audio/aac"),
        ([&id3v2(3, false), layer_2].concat(), [b"ID3\x03\0\0\0\0\0\x0a", &[0; 10], layer_2].concat(), "audio/mpeg"),
    ]);
}

#[test]
fn wav_keeps_only_its_format_and_samples() {
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat();
    let wav = |chunks: &[&[u8]]| chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat());
    let (format, fact, data) = (chunk(b"fmt ", &[1; 16]), chunk(b"fact", &[3, 0, 0, 0]), chunk(b"data", b"abc"));
    let [list, bext, id3] = [b"LIST", b"bext", b"id3 "].map(|name| chunk(name, SECRET));
    let streamed = b"data\xff\xff\xff\xffsample";
    assert_cleaned(vec![
        (wav(&[&bext, &format, &fact, &list, &data, &id3]), wav(&[&format, &fact, &data]), "audio/wav"),
        (wav(&[&format, &list, streamed]), wav(&[&format, streamed]), "audio/wav"),
    ]);
}

#[test]
fn flac_keeps_only_the_blocks_that_playing_needs() {
    let block = |kind: u8, body: &[u8]| [&[kind, 0, 0, body.len() as u8], body].concat();
    let (start, frames) = ([b"fLaC", &block(0, &[7; 34])[..]].concat(), b"\xff\xf8 frames".to_vec());
    let tagged = [&start[..], &block(4, SECRET), &block(3, &[1; 18]), &block(0x86, SECRET), &frames].concat();
    let bare = [start, block(0x83, &[1; 18]), frames].concat();
    let wrapped = [id3v2(3, false), tagged.clone(), padded(b"TAG", 128)].concat();
    assert_cleaned(vec![(tagged, bare.clone(), "audio/flac"), (wrapped, bare, "audio/flac")]);
}

/// Each page is its flags and its segments.
fn ogg(pages: &[(u8, &[&[u8]])]) -> Vec<u8> {
    let page = |(&(flags, segments), number): (&(u8, &[&[u8]]), u32)| {
        let lengths = Vec::from_iter(segments.iter().map(|segment| segment.len() as u8));
        let header = [&b"OggS\0"[..], &[flags], &[0; 8], b"one!", &number.to_le_bytes(), &[0; 4]].concat();
        let mut page = [header, vec![lengths.len() as u8], lengths, segments.concat()].concat();
        // Ogg's checksum is zip's with the bits in the other order, and inverted at neither end.
        let sum = |bytes: &[u8]| {
            let mut sum = flate2::Crc::new();
            sum.update(bytes);
            sum.sum()
        };
        let mirrored = Vec::from_iter(page.iter().map(|byte| byte.reverse_bits()));
        let checksum = (sum(&mirrored) ^ sum(&vec![0; page.len()])).reverse_bits();
        page[22..26].copy_from_slice(&checksum.to_le_bytes());
        page
    };
    pages.iter().zip(0..).flat_map(page).collect()
}

#[test]
fn ogg_gets_empty_comments_and_pages_that_still_follow_each_other() {
    let cover = padded(b"\x03vorbis", 255);
    let vorbis = (
        ogg(&[(2, &[b"\x01vorbis"]), (0, &[&cover]), (1, &[&cover]), (1, &[SECRET, b"\x05setup"]), (4, &[b"sound"])]),
        ogg(&[(2, &[b"\x01vorbis"]), (0, &[b"\x03vorbis\0\0\0\0\0\0\0\0\x01", b"\x05setup"]), (4, &[b"sound"])]),
    );
    let opus = |tags: &[u8]| ogg(&[(2, &[b"OpusHead"]), (0, &[tags]), (0, &[&[9; 255]]), (5, &[b"sound"])]);
    let flac = |blocks: &[&[u8]]| ogg(&[(2, &[b"\x7fFLAC"]), (0, blocks), (4, &[b"\xff\xf8"])]);
    assert_cleaned(vec![
        (vorbis.0.repeat(2), vorbis.1.repeat(2), "audio/ogg"),
        (opus(&padded(b"OpusTags", 50)), opus(b"OpusTags\0\0\0\0\0\0\0\0"), "audio/ogg"),
        (
            flac(&[&padded(b"\x04", 50), &padded(b"\x86", 50)]),
            flac(&[b"\x04\0\0\x08\0\0\0\0\0\0\0\0", b"\x81\0\0\0"]),
            "audio/ogg",
        ),
    ]);
}

#[test]
fn webm_has_its_tags_blanked_so_that_nothing_moves() {
    fn element(id: &[u8], body: &[u8]) -> Vec<u8> {
        [id, &[0x80 | body.len() as u8], body].concat()
    }
    let webm = |private: fn(&[u8], &[u8]) -> Vec<u8>| {
        let parts = [
            element(b"\x1a\x45\xdf\xa3", b"\x42\x82\x84webm"),
            b"\x18\x53\x80\x67\xff".to_vec(),
            element(b"\x11\x4d\x9b\x74", &private(b"\x4d\xbb", b"\x53\xab\x84\x12\x54\xc3\x67\x53\xac\x81\x70")),
            element(b"\x15\x49\xa9\x66", &[private(b"\x7b\xa9", SECRET), element(b"\x44\x89", b"time")].concat()),
            element(b"\x16\x54\xae\x6b", &element(b"\xae", &private(b"\x53\x6e", SECRET))),
            private(b"\x19\x41\xa4\x69", SECRET),
            [b"\x1f\x43\xb6\x75\xff".to_vec(), element(b"\xa3", b"sound")].concat(),
            private(b"\x12\x54\xc3\x67", SECRET),
        ];
        parts.concat()
    };
    let void = |id: &[u8], body: &[u8]| {
        let zeros = element(id, body).len() - 9;
        [&[0xec, 1, 0, 0, 0, 0, 0, 0, zeros as u8], &vec![0; zeros][..]].concat()
    };
    assert_cleaned(vec![(webm(element), webm(void), "audio/webm")]);
}

fn atom(kind: &[u8], parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 8).to_be_bytes(), kind, &body].concat()
}

fn track(handler: &[u8], table: &[u8], chunks: &[usize], more: &[u8]) -> Vec<u8> {
    let skipped = if table == b"stco" { 4 } else { 0 };
    let offsets = Vec::from_iter(chunks.iter().flat_map(|&at| (at as u64).to_be_bytes().into_iter().skip(skipped)));
    let table = atom(b"stbl", &[&atom(table, &[&(chunks.len() as u64).to_be_bytes(), &offsets])]);
    atom(b"trak", &[&atom(b"mdia", &[&atom(b"hdlr", &[&[0; 8], handler]), &atom(b"minf", &[&table])]), more])
}

/// `movie` is given the offset of the samples.
fn m4a(samples: &[u8], is_movie_first: bool, movie: &dyn Fn(usize) -> Vec<u8>) -> Vec<u8> {
    let (start, data) = (atom(b"ftyp", &[b"M4A "]), atom(b"mdat", &[samples]));
    let movie = movie(start.len() + 8 + if is_movie_first { movie(0).len() } else { 0 });
    if is_movie_first { [start, movie, data] } else { [start, data, movie] }.concat()
}

#[test]
fn m4a_loses_its_tags_and_still_finds_its_chunks() {
    let list = |items: &[&[u8]]| atom(b"meta", &[&[0; 4], &atom(b"hdlr", &[b"mdir"]), &atom(b"ilst", items)]);
    let (place, cover) = (atom(b"\xa9xyz", &[SECRET]), atom(b"covr", &[SECRET]));
    let gapless = atom(b"----", &[&atom(b"name", &[b"iTunSMPB"]), &atom(b"data", &[b" 00000840"])]);
    let header = |date: &[u8; 8]| atom(b"mvhd", &[&[0; 4], date, b"duration"]);
    let mut cases = Vec::new();
    for (is_movie_first, table) in [(true, b"stco"), (true, b"co64"), (false, b"stco")] {
        let tagged = m4a(b"oneSecrettwo", is_movie_first, &|at| {
            let sound = track(b"soun", table, &[at, at + 9], &atom(b"udta", &[&place]));
            let tags = atom(b"udta", &[&place, &list(&[&cover, &gapless]), &[0; 4]]);
            let chapters = track(b"text", table, &[at + 3], &[]);
            let movie = atom(b"moov", &[&header(b"lastweek"), &sound, &chapters, &tags, &list(&[&place])]);
            [movie, atom(b"uuid", &[SECRET]), atom(b"free", &[SECRET])].concat()
        });
        let bare = m4a(b"one\0\0\0\0\0\0two", is_movie_first, &|at| {
            let tags = atom(b"udta", &[&list(&[&gapless])]);
            atom(b"moov", &[&header(&[0; 8]), &track(b"soun", table, &[at, at + 9], &[]), &tags])
        });
        cases.push((tagged, bare, "audio/mp4"));
    }
    let fragmented = |tags: Vec<u8>| {
        let movie = atom(b"moov", &[&track(b"soun", b"stco", &[], &[]), &atom(b"mvex", &[]), &tags]);
        m4a(b"sound", true, &|_| [&movie[..], &atom(b"moof", &[&atom(b"traf", &[])])].concat())
    };
    let blank = atom(b"free", &[&vec![0; place.len()]]);
    cases.push((fragmented(atom(b"udta", &[&place])), fragmented(blank), "audio/mp4"));
    assert_cleaned(cases);
}

#[test]
fn a_sound_that_is_not_understood_is_kept_as_it_is() {
    for sound in [
        &b"ID3\x04\0\0\0\0\x7f\x7f cut short"[..],
        b"\0\0\0\x0cftypM4A \0\0\0\x0dmdatsound",
        b"RIFF\0\0\0\0WAVEdata\x02\0\0\0ab",
        b"fLaC\0\0\0\x22 cut short",
        b"OggS\0 cut short",
        b"\x1a\x45\xdf\xa3\0 damaged",
    ] {
        assert_eq!(prepare(sound).unwrap().bytes, sound);
    }
}

#[test]
fn sounds_that_an_older_ipad_cannot_play_are_named_in_one_warning() {
    let list = b"a.ogg,one\nb.wav,two\nc.webm,three";
    let deck = crate::zip(&[
        ("list.csv", list),
        ("a.ogg", b"OggS\0a"),
        ("b.wav", crate::WAV),
        ("c.webm", b"\x1a\x45\xdf\xa3c"),
    ]);
    assert_eq!(
        crate::concerns(deck),
        ["older iPads and iPhones cannot play Ogg or WebM; convert to MP3, M4A or WAV: a.ogg, c.webm"]
    );
}
