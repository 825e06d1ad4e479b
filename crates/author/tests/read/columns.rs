//! Which columns become the faces, and when the reader asks.

use memory_match_author::concern::Cause;
use memory_match_author::read::Options;

use crate::{assert_lists, concerns, problems, read, sets, try_examine};

/// Each list gives these sets, and no doubt about them.
#[track_caller]
fn assert_sure(cases: &[(&str, &[&str])]) {
    assert_lists(cases);
    let doubts = cases.iter().flat_map(|(list, _)| concerns(list).into_iter().map(move |doubt| (list, doubt)));
    assert_eq!(Vec::from_iter(doubts), []);
}

#[test]
fn a_question_and_its_answer_win_wherever_they_stand() {
    let sets = ["Who? | Me", "Where? | Here"];
    assert_sure(&[
        ("Author,Topic,Answer,Question\nAda,people,Me,Who?\nBo,places,Here,Where?", &sets),
        ("Nr;Thema;Frage;Antwort\n1;Leute;Who?;Me\n2;Orte;Where?;Here", &sets),
        ("id\tquestion_text\thint\tanswer_text\nq1\tWho?\tnot you\tMe\nq2\tWhere?\tnot there\tHere", &sets),
    ]);
}

#[test]
fn a_word_keeps_its_reading_and_pairs_with_its_meaning() {
    assert_sure(&[
        (
            "你好,nǐ hǎo,hello\n谢谢,xièxie,thanks\n水,shuǐ,water",
            &["你好[nǐ hǎo] | hello", "谢谢[xièxie] | thanks", "水[shuǐ] | water"],
        ),
        ("猫\tmao1\tcat\n狗\tgou3\tdog\n鱼\tyu2\tfish", &["猫[mao1] | cat", "狗[gou3] | dog", "鱼[yu2] | fish"]),
        (
            "やま,山,mountain\nかわ,川,river\nそら,空,sky",
            &["山[やま] | mountain", "川[かわ] | river", "空[そら] | sky"],
        ),
        (
            "ship,/ʃɪp/,barco\nthink,/θɪŋk/,pensar\ncat,/kæt/,gato",
            &["｜ship[/ʃɪp/] | barco", "｜think[/θɪŋk/] | pensar", "｜cat[/kæt/] | gato"],
        ),
        ("serbian,serbianLatin,english\nда,da,yes\nне,ne,no", &["｜да[da] | yes", "｜не[ne] | no"]),
        // With nothing else, the reading is what is to be learnt.
        ("山,やま\n川,かわ\n空,そら", &["山 | やま", "川 | かわ", "空 | そら"]),
    ]);
}

#[test]
fn labels_numbers_and_names_of_languages_are_no_faces() {
    let sets = ["Hund | dog", "Katze | cat", "Pferd | horse", "Maus | mouse"];
    assert_sure(&[
        ("der,Hund,dog\ndie,Katze,cat\ndas,Pferd,horse\ndie,Maus,mouse", &sets),
        ("Hund,m.,dog\nKatze,f.,cat\nPferd,n.,horse\nMaus,f.,mouse", &sets),
        ("Hund,noun,dog\nKatze,noun,cat\nPferd,noun,horse\nMaus,noun,mouse", &sets),
        ("p. 12,Hund,dog\np. 12,Katze,cat\np. 15,Pferd,horse\np. 31,Maus,mouse", &sets),
        ("12,Hund,dog\n12,Katze,cat\n15,Pferd,horse\n31,Maus,mouse", &sets),
        ("w001,Hund,dog\nw002,Katze,cat\nw007,Pferd,horse\nw010,Maus,mouse", &sets),
        ("Hund,dog,12.5\nKatze,cat,0.25\nPferd,horse,7.1\nMaus,mouse,3.5", &sets),
        ("Unit 1,Hund,dog\nUnit 1,Katze,cat\nUnit 2,Pferd,horse\nUnit 2,Maus,mouse", &sets),
        ("de,en,Hund,dog\nde,en,Katze,cat\nde,en,Pferd,horse\nde,en,Maus,mouse", &sets),
        (
            "German,Hund,English,dog\nGerman,Katze,English,cat\nGerman,Pferd,English,horse\nGerman,Maus,English,mouse",
            &sets,
        ),
    ]);
}

#[test]
fn a_deck_that_is_of_numbers_articles_or_verb_forms_still_works() {
    assert_lists(&[
        ("1,one\n2,two\n3,three", &["1 | one", "2 | two", "3 | three"]),
        ("2,4\n3,9\n4,16", &["2 | 4", "3 | 9", "4 | 16"]),
        ("1,2,4\n2,3,9\n3,4,16\n4,7,49", &["2 | 4", "3 | 9", "4 | 16", "7 | 49"]),
        ("7 × 8,56,hard\n2 × 2,4,easy\n9 × 6,54,hard", &["7 × 8 | 56", "2 × 2 | 4", "9 × 6 | 54"]),
        ("Hund,der\nKatze,die\nPferd,das", &["Hund | der", "Katze | die", "Pferd | das"]),
        ("go,went,gone\nsee,saw,seen\ntake,took,taken", &["go | went", "see | saw", "take | took"]),
    ]);
}

#[test]
fn what_stands_above_the_pairs_is_no_pair() {
    let sets = ["Hastings | 1066", "Agincourt | 1415", "Waterloo | 1815"];
    let body = "Hastings,1066\nAgincourt,1415\nWaterloo,1815";
    for top in ["Battle,Fought", "History,Year 7\nBattle,Fought", "Name: ____,Class: ____", "Name:,________"] {
        assert_sure(&[(&format!("{top}\n{body}"), &sets)]);
    }
    assert_eq!(read("Unit 6: Food and drink\nBrot: bread\nMilch: milk\nEi: egg").deck.sets.len(), 3);
    assert_eq!(problems(&read("Name: ________\nnoun: a thing\nverb: an action")), ["1 notAPair"]);
}

#[test]
fn a_header_may_be_of_tags_a_programs_names_or_one_known_word() {
    let sets = ["dog | perro", "cat | gato", "cow | vaca"];
    let body = |last: &str| format!("dog,perro,{last}1\ncat,gato,{last}2\ncow,vaca,{last}3");
    assert_sure(&[
        (&format!("EN,ES,ImageURL\n{}", body("https://example.org/")), &sets),
        (&format!("word,meaning_es,example_xx\n{}", body("Look at this one, number ").replace(", n", " n")), &sets),
        ("level,en,es\nA1,dog,perro\nA1,cat,gato\nA2,cow,vaca", &sets),
        (
            "english,spanish,datum\ndog,perro,2025-01-23 13:20:28\ncat,gato,2025-01-23 13:21:28\ncow,vaca,2025-01-24 09:00:00",
            &sets,
        ),
        (
            "Word,Gist\ndog,an animal that barks\ncat,an animal that purrs\ncow,an animal that moos",
            &["dog | an animal that barks", "cat | an animal that purrs", "cow | an animal that moos"],
        ),
    ]);
}

#[test]
fn lists_in_other_shapes_are_read_whole() {
    let sets = ["red | rojo", "blue | azul", "one | uno", "two | dos"];
    assert_sure(&[
        ("English,Spanish,English,Spanish\nred,rojo,one,uno\nblue,azul,two,dos", &sets),
        ("red\t\t\trojo\nblue\t\tazul\none\t\t\tuno\ntwo\tdos", &sets),
        ("apple n. 苹果\nrun v. 跑\nice cream n. 冰淇淋", &["apple | 苹果", "run | 跑", "ice cream | 冰淇淋"]),
        ("Q: Who?\nA: Me\n\nQ: Where?\nA: Here", &["Who? | Me", "Where? | Here"]),
        (
            "Learn these.\n\nQ1: Who?\nA1: Me,\nand you\nTags: a\nQ2: Where?\nA2: Here\nTags: b\nQ3: When?\nA3: Now\nTags: c",
            &["Who? | Me,\nand you", "Where? | Here", "When? | Now"],
        ),
        ("red\n    rojo\nblue\n    azul\none\n    uno\ntwo\n    dos", &sets),
        ("- red\n> rojo\n- blue\n> azul\n- one\n> uno\n- two\n> dos", &sets),
        ("-Red <> rojo\n-Blue <> azul", &["Red | rojo", "Blue | azul"]),
        ("red#rojo\nblue#azul\none#uno\ntwo#dos", &sets),
        ("red\n\nrojo\n\n\nblue\n\nazul\n\n\none\n\nuno\n\n\ntwo\n\ndos", &sets),
        ("'red','rojo',\"a, b\"\n'blue','azul',\n'one','uno',\n'two','dos',", &sets),
        ("Id: 7\nQuestion: Who?\nAnswer: Me\n\nId: 9\nQuestion: Where?\nAnswer: Here", &["Who? | Me", "Where? | Here"]),
        ("red:\nrojo\n--\nblue:\nazul\n--\none:\nuno\n\ntwo:\ndos", &sets),
        ("1- red|rojo\n2- blue|azul\n3- one|uno\n4- two|dos", &sets),
        ("[red]\nMeaning: rojo\nExample: A red car.\n\n[blue]\nMeaning: azul\nExample: A blue sky.", &sets[..2]),
        ("red (rojo)\nblue (azul)\none (uno)\ntwo (dos)", &sets),
        ("**red**\trojo\n**blue**\tazul\n**one**\tuno\n**two**\tdos", &sets),
        (
            "ship\n/ʃɪp/\nbarco\ncat\n/kæt/\ngato\nthin\n/θɪn/\nfino",
            &["｜ship[/ʃɪp/] | barco", "｜cat[/kæt/] | gato", "｜thin[/θɪn/] | fino"],
        ),
        ("dog\n犬\ncat\n猫\nbird\n鳥", &["dog | 犬", "cat | 猫", "bird | 鳥"]),
    ]);
    assert_lists(&[("red,rojo,,one,uno\nblue,azul,,two,dos", &sets)]);
    let across = read("one,two,three,four,five,six,seven\nuno,dos,tres,cuatro,cinco,seis,siete");
    assert_eq!((across.deck.sets.len(), crate::sets(&across)[6].as_str()), (7, "seven | siete"));
}

#[test]
fn a_label_that_follows_each_word_makes_no_pairs() {
    let reading = read("big - grande\nsyn - large\nsmall - chico\nsyn - little\nold - viejo\nsyn - aged");
    assert_eq!(sets(&reading), ["big | grande", "small | chico", "old | viejo"]);
    assert_eq!(problems(&reading), ["2 notAPair", "4 notAPair", "6 notAPair"]);
    assert_eq!(read("fish,trout\nfish,cod\nfish,eel\nbird,owl\ninsect,bee\nmammal,fox").deck.sets.len(), 6);
}

#[test]
fn a_close_choice_is_asked_and_each_way_gives_its_samples_and_asks_no_more() {
    for (list, other_way) in [
        ("dog,perro,chien\ncat,gato,chat\ncow,vaca,vache", "dog | chien"),
        ("English,kabyle\nmoon,aggur\nwater,aman\ncow,tafunast", "English | kabyle"),
        ("Thing,Said\nmoon,луна\nwater,вода\ncow,корова", "Thing | Said"),
        ("dog\nperro\ncat\ngato\ncow\nvaca", "dog | perro"),
        ("| dog | perro |\n|---|---|\n| cat | gato |\n| cow | vaca |", "dog | perro"),
    ] {
        let examined = try_examine(list, &Options::default()).unwrap();
        let [Cause::CloseChoice { ways }] = &Vec::from_iter(examined.concerns.into_iter().map(|it| it.cause))[..]
        else {
            panic!("{list:?} is not asked about");
        };
        assert_eq!(ways[0].samples[0].join(" | "), sets(&examined.reading)[0]);
        assert!(ways[1..].iter().any(|way| way.samples[0].join(" | ") == other_way), "{list:?}: {ways:?}");
        for way in ways {
            let again = try_examine(list, &way.options).unwrap();
            let samples = Vec::from_iter(way.samples.iter().map(|pair| pair.join(" | ")));
            assert_eq!((&sets(&again.reading)[..samples.len()], &again.concerns[..]), (&samples[..], &[][..]));
        }
    }
}

#[test]
fn json_has_its_cards_wherever_they_lie() {
    let sets = ["dog | perro", "cat | gato"];
    assert_sure(&[
        (r#"{"version": 1, "name": "Pets", "cards": [{"q": "dog", "a": "perro"}, {"q": "cat", "a": "gato"}]}"#, &sets),
        (r#"{"data": {"words": [["dog", "perro"], ["cat", "gato"]]}, "tags": ["pets", "easy"]}"#, &sets),
        (r#"{"title": "Pets", "words": {"dog": "perro", "cat": "gato"}}"#, &sets),
        (r#"{"meta": {"by": "us", "year": 2024}, "Pets": {"dog": "perro", "cat": "gato"}}"#, &sets),
        ("{\"q\": \"dog\", \"a\": \"perro\"}\n{\"q\": \"cat\", \"a\": \"gato\"}\n", &sets),
        ("[('dog', 'perro'), (\"cat\", 'gato')]", &sets),
        (r#"[{"id": 1, "in": {"en": "dog", "es": "perro"}}, {"id": 2, "in": {"en": "cat", "es": "gato"}}]"#, &sets),
        ("const words = {'dog': 'perro', 'cat': 'gato'};", &sets),
        (r#"{"dog": {"meaning": "perro", "id": 7}, "cat": {"meaning": "gato", "id": 9}}"#, &sets),
        (r#"[{"id": 1, "back": ["perro"], "front": "dog"}, {"front": "cat", "id": 2, "back": ["gato"]}]"#, &sets),
        (r#"[{"front": {"text": "dog"}, "back": {"text": "perro"}}, {"front": "cat", "back": "gato"}]"#, &sets),
        (
            r#"[{"unit": "One", "id": 1, "cards": [{"front": "dog", "back": "perro"}]},
                {"unit": "Two", "id": 2, "cards": [{"front": "cat", "back": "gato"}]}]"#,
            &sets,
        ),
        (
            r#"[{"word": "dog", "meaning": "perro", "examples": [{"en": "A dog.", "es": "Un perro."}]},
                {"word": "cat", "meaning": "gato", "examples": [{"en": "A cat.", "es": "Un gato."}]}]"#,
            &sets,
        ),
    ]);
    assert_eq!(read(r#"{"deck": {"name": "Pets", "cards": [["a", "b"], ["c", "d"]]}}"#).deck.title, "Pets");
}

#[test]
fn ankis_text_has_speech_entities_and_every_header() {
    let list = "#separator:tab\n#match scope:notetype\n[anki:tts lang=es_ES]perro[/anki:tts]\tdog\n\
                gato [anki:tts lang=es_ES]gato[/anki:tts]\tcat [sound:tom&amp;jerry&#39;s.mp3]\n{{c1::東京::とうきょう}}\t";
    let reading = read(list);
    assert_eq!(sets(&reading)[..2], ["perro | dog", "gato | cat"]);
    assert_eq!(reading.deck.sets[0].faces[0].lang, "es-ES");
    assert_eq!(problems(&reading), ["4 fileLeftOut"]);
    assert!(reading.problems[0].to_string().contains("tom&jerry's.mp3"));
}
