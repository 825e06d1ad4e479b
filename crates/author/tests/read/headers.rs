//! Titles, headers and the choice of columns.

use memory_match_author::read::{Error, Options};
use serde_json::json;

use crate::{PETS, assert_lists, problems, read, read_with, sets, try_read};

const BODY: &str = "dog,perro\ncat,gato\nbird,pájaro";

#[test]
fn a_header_is_not_a_pair() {
    let tops = [
        "Term,Definition",
        "FRONT , BACK",
        "question,answer",
        "Wort,Übersetzung",
        "Слово,Перевод",
        "単語,意味",
        "Side 1,Side 2",
        "Column1,Column2",
        "Word A,Word B",
        "English word,Spanish word",
        "Word (English),Meaning",
        "Word,Spanish",
        "Inglés,Español",
        "British English,Mexican Spanish",
        "en,es",
        "EN-GB,es_MX",
        "#Term,Definition",
        "Animals, week 3\nEnglish,Spanish",
        "Pets\nMs Ortiz\n\nTerm,Definition",
        "Name:,Ana\nClass:,3b\nTerm,Definition",
        "Exported,2024-05-01\n\nterm,definition",
    ];
    let lists = tops.map(|top| format!("{top}\n{BODY}"));
    assert_lists(&lists.each_ref().map(|list| (list.as_str(), &PETS[..])));
    assert_lists(&[
        ("No.,Pet,Mascota\n1,dog,perro\n2,cat,gato\n3,bird,pájaro", &PETS),
        (",English,Spanish\n0,dog,perro\n1,cat,gato\n2,bird,pájaro", &PETS),
        ("id,unit,term,definition\na7,1,dog,perro\nb2,1,cat,gato\nc9,2,bird,pájaro", &PETS),
        ("Back,Tags,Front\nperro,x,dog\ngato,y,cat\npájaro,z,bird", &PETS),
    ]);
}

#[test]
fn any_other_first_row_is_a_pair() {
    for top in [
        "word,palabra",
        "question,Frage",
        "back,espalda",
        "Animal,Tier",
        "Spanish,Spain",
        "no,no",
        "name,nombre",
        "picture,cuadro",
    ] {
        assert_eq!(read(format!("{top}\n{BODY}")).deck.sets.len(), 4, "{top}");
    }
    assert_lists(&[
        ("English,inglés\nFrench,francés\nGerman,alemán", &["English | inglés", "French | francés", "German | alemán"]),
        ("it,es\nhe,er\nshe,sie", &["it | es", "he | er", "she | sie"]),
        ("up,down\nfront,back\nin,out\nhot,cold", &["up | down", "front | back", "in | out", "hot | cold"]),
        (
            "Dog,Perro\nEnglish,Inglés\nCat,Gato\nOwl,Búho",
            &["Dog | Perro", "English | Inglés", "Cat | Gato", "Owl | Búho"],
        ),
    ]);
}

#[test]
fn language_names_set_the_languages() {
    let languages = |list: &str, options| {
        read_with(list, options).deck.sets[1].faces.iter().map(|face| face.lang.clone()).collect::<Vec<_>>()
    };
    assert_eq!(languages(&format!("Englisch,ESPAÑOL\n{BODY}"), json!({})), ["en", "es"]);
    assert_eq!(languages(&format!("Front,Back (es-MX)\n{BODY}"), json!({})), ["", "es-MX"]);
    assert_eq!(languages(&format!("Word (new),Meaning\n{BODY}"), json!({})), ["", ""]);
    assert_eq!(languages(BODY, json!({ "languages": ["en-GB", "Spanish"] })), ["en-GB", "es"]);
    let options = Options { languages: vec!["Klingonese".into()], ..Options::default() };
    assert_eq!(try_read(BODY, &options), Err(Error::UnknownLanguage { name: "Klingonese".into() }));
}

#[test]
fn a_title_names_the_deck() {
    let reading = read(format!("## Pets, week 3\nLearn these\n\n{BODY}"));
    assert_eq!((reading.deck.title.as_str(), reading.assumed.title_line), ("Pets, week 3", Some(1)));
    assert_eq!(problems(&reading), ["2 notAPair"]);
    assert_eq!(read(format!("Pets\n{BODY}")).deck.title, "Pets");
    assert_eq!(read(format!("Name: ____\n\n{BODY}")).deck.title, "list");
}

#[test]
fn each_guess_can_be_overruled() {
    let list = "Word,Reading,Meaning,Hint\n犬,いぬ,dog,barks\n猫,ねこ,cat,";
    let reading = read(list);
    assert_eq!(sets(&reading), ["犬[いぬ] | dog", "猫[ねこ] | cat"]);
    let left_out: Vec<_> =
        reading.assumed.columns.iter().filter(|column| column.face.is_none()).map(|column| &column.name).collect();
    assert_eq!(left_out, ["Hint"]);

    assert_eq!(sets(&read_with(list, json!({ "columns": ["meaning", "1"] }))), ["dog | 犬", "cat | 猫"]);
    assert_eq!(sets(&read_with(list, json!({ "columns": ["A", "B", "C"] }))), ["犬 | いぬ | dog", "猫 | ねこ | cat"]);
    assert_eq!(sets(&read_with(list, json!({ "columns": ["Word+Reading", "3"] })))[0], "犬\nいぬ | dog");
    assert_eq!(sets(&read_with(list, json!({ "columns": ["3"] })))[0], "dog | dog");
    assert_eq!(read_with(list, json!({ "noteColumn": "hint" })).deck.sets[0].note, "barks");
    assert_eq!(sets(&read_with(list, json!({ "header": false, "columns": ["1", "2"] })))[0], "Word | Reading");
    assert_eq!(sets(&read_with(BODY, json!({ "header": true }))), PETS[1..]);
    assert_eq!(sets(&read_with("a,b,c\nd,e\nf,g\nh,i,j", json!({ "columns": ["1", "3"] }))), ["a | c", "h | j"]);

    let error = try_read(list, &Options { columns: vec!["Sense".into()], ..Options::default() }).unwrap_err();
    assert_eq!(error.to_string(), "no column “Sense”; choose from 1 (Word), 2 (Reading), 3 (Meaning), 4 (Hint)");
}
