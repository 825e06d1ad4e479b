//! A word list, played as a lesson.

use harness::{Card, Game, PHONE, Page};

use super::access::examine;

pub const WORDS: [(&str, &str); 5] =
    [("dog", "perro"), ("cat", "gato"), ("cow", "vaca"), ("hen", "gallina"), ("pig", "cerdo")];

pub fn lesson(pairs: &[(&str, &str)], options: &str, keys: &str) -> Game {
    let page = Page::new();
    page.write("words.tsv", pairs.iter().map(|(front, back)| format!("{front}\t{back}\n")).collect::<String>());
    page.write("config.json", format!(r#"{{ "options": {{ {options} }} }}"#));
    let file = page.build(&["words.tsv", "--config", "config.json"]);
    Game::from_file(page, &file, keys)
}

/// Clears the board, and gives the faces that were on it.
#[track_caller]
pub fn play_round(game: &Game, pairs: &[(&str, &str)]) -> Vec<String> {
    game.match_all_by(pairs, |card| game.turn(&[card]));
    let faces = game.cards().into_iter().filter_map(|card| card.face).collect();
    game.see_results();
    faces
}

#[test]
fn a_lesson_runs_through_even_rounds_a_quiz_and_practice() {
    let game = lesson(&WORDS, "", "pairs=4");
    game.resize(PHONE);
    examine(&game, "lesson-menu");
    game.begin("start");
    let mut faces = play_round(&game, &WORDS);
    game.assert_shows("Round 1 of 2");
    examine(&game, "lesson-results");
    assert!((4..=6).contains(&faces.len()), "five pairs make rounds of three and two");

    game.reopen("pairs=4");
    game.begin("continue");
    faces.extend(play_round(&game, &WORDS));
    assert_eq!(faces.len(), 10);
    assert!(WORDS.iter().all(|(word, _)| faces.iter().any(|face| face == word)), "{faces:?}");

    game.act("next");
    for _ in WORDS {
        let prompt = game.attribute("[data-prompt]", "data-prompt").unwrap();
        let (front, back) = WORDS.into_iter().find(|(front, back)| [*front, *back].contains(&prompt.as_str())).unwrap();
        let right = format!("[data-answer='{}']", if prompt == front { back } else { front });
        assert_eq!((game.count("[data-answer]"), game.count(&right)), (4, 1));
        if front == "cow" {
            game.click(&format!("[data-answer]:not({right})"));
            examine(&game, "lesson-quiz");
        } else {
            game.click(&right);
        }
        game.act("next");
    }

    game.assert_shows("You know 4 of 5");
    game.fill("[data-field=pupil]", "Ada");
    examine(&game, "lesson-report");
    let report = game.copied_by("copy-report");
    assert!(report.contains("Ada") && report.contains("vaca"), "{report}");
    game.begin("next");
    assert!(play_round(&game, &WORDS).contains(&"vaca".to_owned()));
}

#[test]
fn a_rebuilt_list_goes_on_where_the_pupil_was() {
    let mut words = WORDS;
    words[0].0 = "dgo";
    let game = lesson(&words, "", "");
    game.begin("start");
    play_round(&game, &words);
    game.act("next");
    let prompt = game.attribute("[data-prompt]", "data-prompt").unwrap();
    game.click(&format!("[data-answer='{}']", words.iter().find(|(front, _)| *front == prompt).unwrap().1));

    game.write("words.tsv", "owl\tbúho\npig\tcerdo\nhen\tgallina\ncow\tvaca\ncat\tgato\ndog\tperro\n");
    game.open(&game.build(&["words.tsv"]), "");
    game.act("continue");
    game.assert_shows("2 / 6");
}

#[test]
fn either_four_matches_either_sum() {
    let game = lesson(&[("2+2", "4"), ("1+3", "4")], "", "");
    for crossed in [false, true] {
        game.reopen("mode=drag");
        game.begin("start");
        let cards = game.cards();
        let (mut fours, sums): (Vec<_>, Vec<_>) = (0..4).partition(|&card| cards[card].face.as_deref() == Some("4"));
        if crossed {
            fours.reverse();
        }
        game.finish(&[vec![sums[0], fours[0]], vec![sums[1], fours[1]]]);
        assert_eq!(game.hud("moves"), 2);
    }
}

#[test]
fn text_stays_text_and_fits_or_is_enlarged() {
    let long = "All of this must be read, though no card can hold it. ".repeat(6).trim().to_owned();
    let pairs = [
        ("</script><img src=x onerror=alert(1)>", "&amp; <b>$0 [play]"),
        ("Donaudampfschifffahrtsgesellschaft", "كتاب جميل"),
        ("日本語のとても長い言葉です", long.as_str()),
    ];
    let game = lesson(&pairs, "", "");
    game.resize((320, 480));
    game.begin("start");
    let sizes: Vec<_> = game.rects("[data-card]").iter().map(|card| (card.width, card.height)).collect();
    assert!(
        sizes.iter().all(|size| *size == sizes[0]) && game.text("#board").trim().is_empty(),
        "a back gives nothing away"
    );

    let mut faces = Vec::new();
    for card in 0..6 {
        game.turn(&[card]);
        game.settle();
        let face = game.cards()[card].face.clone().unwrap();
        let (text, size, fits): (String, f64, bool) = game.with(
            &format!("{} .text", Card::selector(card)),
            "const fits = element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight + 1;
            return [element.textContent, parseFloat(getComputedStyle(element).fontSize), fits]",
        );
        assert!(text == face && size >= 12.0, "{text} at {size} px");
        assert_eq!(fits, face != long, "{face}");
        if !fits {
            assert!(game.text("#enlarged").contains(&long));
            examine(&game, "lesson-enlarged");
        }
        faces.push(face);
        if game.shows("[data-action=fold]") {
            game.act("fold");
        }
    }
    assert!(
        pairs.iter().flat_map(|(front, back)| [front, back]).all(|text| faces.iter().any(|face| face == text)),
        "{faces:?}"
    );
}

#[test]
fn a_locked_lesson_ignores_the_address_and_a_wrong_pair_stays() {
    let game = lesson(&WORDS, r#""pairs": 5, "locked": true, "counters": false"#, "pairs=2&mode=countdown&miss=skip");
    game.begin("start");
    assert_eq!((game.cards().len(), game.shows("[data-hud]")), (10, false));
    game.turn(&[0, 1]);
    game.pass(60_000);
    game.assert_up(&[0, 1]);
}

#[test]
fn pictures_show_and_sounds_play_when_turned() {
    let page = Page::new();
    let [red, blue] = ["red", "blue"].map(|colour| page.picture(colour, 64));
    page.write("media/red.jpg", red);
    page.write("media/blue.jpg", blue);
    // A fifth of a second of 8-bit silence at 8 kHz.
    let header = b"RIFF\x64\x06\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x40\x06\0\0";
    page.write("media/hush.wav", [&header[..], &[128; 1600]].concat());
    let file = page.build(&["media"]);
    // A machine that runs tests may have no loudspeaker, so the clip is decoded rather than heard.
    page.prepend_script(&file, "HTMLMediaElement.prototype.play = async function () { window.played = this.src }");
    let game = Game::from_file(page, &file, "");
    game.begin("start");
    game.match_alike();
    game.wait_until(
        "[...document.querySelectorAll('[data-card] img')].filter((image) => image.naturalWidth == 64).length == 4",
    );
    let seconds: f64 = game.eval(
        "(await new OfflineAudioContext(1, 1, 8000).decodeAudioData(
            Uint8Array.from(atob(played.split(',')[1]), (byte) => byte.charCodeAt(0)).buffer)).duration",
    );
    assert!((seconds - 0.2).abs() < 0.01, "{seconds}");
    game.see_results();
    assert!(!game.shows("[data-action=next]"), "like faces get no quiz");
}
