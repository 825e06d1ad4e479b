use memory_match_author::config::Config;
use memory_match_author::pack::{self, Format, pack};
use memory_match_author::read::{self, InTurn, NoFiles};
use memory_match_game::options::OPTIONS;
use memory_match_maker::jobs::Export;
use memory_match_maker::model::{Dialog, Field, Msg, Slot};
use memory_match_maker::share::Shared;
use serde_json::json;

use crate::stand_in::{ANIMALS, Maker, PLAYER, picture};

#[test]
fn every_format_is_offered_and_has_the_bytes_of_the_library() {
    let list = b"English,Spanish\ndog,perro\ncat,\nbird,ave\ndog,perro\n";
    let mut maker = Maker::with("");
    maker.give(None, &[("pets.csv", list)]);
    maker.set(Field::Choice("/options/pairs"), "4");
    maker.set(Field::Choice("/options/quiz"), "false");
    maker.set(Field::Choice("/options/quiz"), "true");
    maker.set(Field::Theme, "candy");

    let deck = read::file("pets.csv", list, &Default::default(), &NoFiles, &InTurn(|_, _| {})).unwrap().deck;
    let config = Config::new(json!({ "theme": "candy", "options": { "pairs": 4 } })).unwrap();
    for (index, format) in Format::ALL.into_iter().enumerate() {
        maker.send(Msg::Open(Dialog::Formats));
        assert_eq!(maker.texts("data-format", format.key()).len(), 1);
        if format == Format::Html {
            // Only the game file carries unfinished rows, and with none it too is the library's.
            maker.send(Msg::DeleteRow(1));
        }
        let game = maker.download(Export::Game(index));
        assert!(game == pack(format, &PLAYER, &config, Some(&deck)).unwrap(), "{format:?}");
        if format == Format::Html {
            maker.send(Msg::Undo);
        }
    }
    assert!(maker.notice().ends_with("1 row has a problem and was left out."), "{}", maker.notice());
}

#[test]
fn a_download_opens_again_with_nothing_lost() {
    let mut maker = Maker::with(ANIMALS);
    maker.set(Field::Title, "Pets: </script>");
    maker.set(Field::Note(1), "Miaow");
    maker.set(Field::SideLanguage(1), "es");
    maker.set(Field::GameLanguage, "es");
    maker.give(Some(Slot::Face { row: 0, side: 0 }), &[("dog.svg", &picture(1))]);
    maker.give(Some(Slot::Back), &[("logo.svg", &picture(2))]);
    let game = maker.download(Export::PAGE);
    assert_eq!(maker.downloads, ["Pets-script.html"]);

    let mut again = Maker::with("");
    again.give(None, &[("game.html", &game)]);
    assert_eq!(again.model.draft().choices.back(), maker.model.draft().choices.back());
    assert!(again.download(Export::PAGE) == game);
}

#[test]
fn cells_like_formulas_come_back_from_both_exports_unchanged() {
    let mut maker = Maker::with(ANIMALS);
    for (row, text) in ["=1+1", "-ing", "'@home"].into_iter().enumerate() {
        maker.write(row, 0, text);
    }
    assert!(String::from_utf8(maker.download(Export::Csv)).unwrap().contains("\"'=1+1\""));
    for export in [Export::Csv, Export::Json] {
        let mut again = Maker::with("");
        again.give(None, &[("deck", &maker.download(export))]);
        assert_eq!(again.rows(), maker.rows());
    }
}

#[test]
fn too_few_pairs_download_nothing_and_say_why() {
    let mut maker = Maker::with("dog,perro");
    maker.send(Msg::Download(Export::PAGE));
    assert_eq!((maker.downloads.len(), maker.notice()), (0, "A game needs at least two complete pairs."));
}

#[test]
fn the_preview_follows_the_deck_once_it_rests() {
    let mut maker = Maker::with(ANIMALS);
    maker.send(Msg::Rested);
    maker.set(Field::Title, "Pets");
    assert!(!maker.preview.is_empty() && !maker.preview.contains("<title>Pets"));
    maker.send(Msg::Rested);
    assert!(maker.preview.contains("<title>Pets"));
    let size = maker.download(Export::PAGE).len();
    assert_eq!(maker.model.preview.size, Some(size));
}

#[test]
fn sharing_says_what_fits_a_code_and_what_fits_a_link() {
    let share = |pairs: u64| {
        let noise = |n: u64| n.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let mut maker = Maker::with(
            &(1..=pairs).map(|n| format!("a{:x}\tb{:x}\n", noise(n), noise(n * n + 7))).collect::<String>(),
        );
        maker.send(Msg::Open(Dialog::Share));
        assert_eq!(maker.model.shared, None, "a maker in a file knows of no hosted game");
        maker.set(Field::Address, "school.example/game.html");
        maker.model.shared.unwrap()
    };
    let starts_right = |link: &str| link.starts_with("https://school.example/game.html#deck=H4sI");
    assert!(matches!(share(40), Shared::Link { link, code: Some(_) } if starts_right(&link)));
    assert!(matches!(share(300), Shared::Link { code: None, .. }));
    assert_eq!(share(1_000), Shared::TooLarge);

    let mut maker = Maker::with(ANIMALS);
    maker.give(Some(Slot::Face { row: 0, side: 0 }), &[("dog.svg", &picture(1))]);
    maker.send(Msg::Open(Dialog::Share));
    assert!(maker.texts("class", "problem")[0].starts_with("Pictures and sounds do not fit in a link."));
}

fn lesson_id(game: &[u8]) -> String {
    let reading = read::file("game.html", game, &Default::default(), &NoFiles, &InTurn(|_, _| {})).unwrap();
    pack::lesson_id(&Config::new(reading.config.unwrap()).unwrap(), &reading.deck)
}

#[test]
fn a_lesson_keeps_its_id_through_corrections_a_reload_and_being_reopened() {
    let mut maker = Maker::with(ANIMALS);
    maker.give(Some(Slot::Face { row: 0, side: 0 }), &[("dog.svg", &picture(1))]);
    let first = maker.download(Export::PAGE);
    maker.reload();
    let mut elsewhere = Maker::with("");
    elsewhere.give(None, &[("game.html", &first)]);
    for maker in [&mut maker, &mut elsewhere] {
        maker.write(1, 1, "chat");
        maker.set(Field::Title, "Pets");
        assert_eq!(lesson_id(&maker.download(Export::PAGE)), lesson_id(&first));
    }
    maker.give(None, &[("sums.csv", b"1+1,2\n2+2,4")]);
    assert_ne!(lesson_id(&maker.download(Export::PAGE)), lesson_id(&first));
}

#[test]
fn every_option_has_a_control() {
    let mut maker = Maker::with(ANIMALS);
    maker.set(Field::Tab, "settings");
    let shown = maker.texts("class", "panel stack").concat();
    for option in OPTIONS {
        assert!(shown.contains(&maker.model.strings.get(option.control.label)), "{}", option.key);
    }
}

#[test]
fn a_game_and_a_json_deck_bring_back_unfinished_rows_in_their_places() {
    let mut maker = Maker::with("x,y\ndog,perro\n,gato\nbird,ave");
    ["</script>", ""].into_iter().enumerate().for_each(|(side, text)| maker.write(0, side, text));
    maker.give_pictures(Some(Slot::Face { row: 4, side: 0 }), &["cow.svg"]);
    maker.set(Field::Note(2), "Miaow");
    assert_eq!(maker.model.verdict.faults.len(), 3);
    for export in [Export::PAGE, Export::Json] {
        let mut again = Maker::with("");
        again.give(None, &[("backup", &maker.download(export))]);
        let [theirs, ours] = [&again, &maker].map(|it| it.model.draft());
        assert_eq!((&theirs.rows, &theirs.media), (&ours.rows, &ours.media), "{export:?}");
    }
}

#[test]
fn sharing_says_that_unfinished_rows_are_left_out() {
    let mut maker = Maker::with("dog,perro\ncat,\nbird,ave");
    maker.send(Msg::Open(Dialog::Share));
    assert_eq!(maker.texts("class", "offer"), ["1 row has a problem and was left out.Show"]);
}

#[test]
fn paper_is_in_the_makers_language_and_names_no_file() {
    let mut maker = Maker::with("Hund,IMG_2043.svg\nFuchs,red_fox.svg");
    maker.give_pictures(None, &["IMG_2043.svg", "red_fox.svg"]);
    maker.set(Field::Language, "de");
    let paper = String::from_utf8(maker.download(Export::Game(Format::Print as usize))).unwrap();
    assert!(paper.contains(&format!("<h2>{}</h2>", Config::builtin().text("de", "paper.key"))));
    assert!(paper.contains("<bdi>red fox</bdi>") && !paper.contains("<bdi>IMG"));
}

#[test]
fn a_game_that_was_cut_short_is_called_incomplete() {
    let mut maker = Maker::with(ANIMALS);
    let game = maker.download(Export::PAGE);
    maker.give(None, &[("game.html", &game[..game.len() / 3])]);
    assert_eq!(maker.notice(), "game.html could not be used. It is incomplete. Download or copy it again.");
}
