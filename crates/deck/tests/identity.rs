//! A pair is found again in a later edition of its deck.

use memory_match_deck::{Face, PairId, Roster, Set};

fn id(pair: &str) -> PairId {
    PairId::of(&Set::<u32> { faces: pair.split('=').map(Face::of_text).collect(), note: String::new() }, &|_| 0)
}

/// `editions` read `a=x b=y`. Each follows the one before, by way of its stored text.
fn last_of(editions: &[&str]) -> Roster {
    editions.iter().fold(Roster::new(Vec::new()), |earlier, pairs| {
        let mut roster = Roster::new(pairs.split(' ').map(id).collect());
        roster.follow(&Roster::parse(&earlier.to_text()));
        roster
    })
}

#[test]
fn ids_are_frozen() {
    assert_eq!(
        ["dog=perro", "perro=dog", "a=b=c"].map(|pair| id(pair).to_text()),
        ["es7rapliql", "es7rapliql", "bcobifq2a5"]
    );
}

#[test]
fn a_picture_counts_by_its_content_and_not_by_its_number_or_description() {
    let photo = |number, alt: &str, content| {
        let face = Face { image: Some(number), alt: alt.into(), ..Face::default() };
        PairId::of(&Set { faces: vec![face; 2], note: String::new() }, &|_| content)
    };
    assert_eq!(photo(0, "IMG 1", 77), photo(5, "Granny", 77));
    assert_ne!(photo(0, "IMG 1", 77), photo(0, "IMG 1", 78));
}

#[test]
fn a_pair_outlives_a_new_order_and_a_correction_of_each_side_in_turn() {
    let roster = last_of(&["dgo=pero cat=gato", "cat=gato dog=pero", "owl=búho cat=gato dog=perro"]);
    assert_eq!(["dgo=pero", "dog=pero", "cat=gato"].map(|pair| roster.place(id(pair))), [Some(2), Some(2), Some(1)]);
}

#[test]
fn going_back_and_forth_between_editions_loses_nothing_and_stores_no_more() {
    let (old, new) = ("dgo=perro cat=gato", "dog=perro cat=gato");
    assert_eq!(last_of(&[old, new, old]).place(id("dog=perro")), Some(0));
    assert_eq!(last_of(&[old, new, old, new, old, new]).to_text(), last_of(&[old, new]).to_text());
}

#[test]
fn a_record_never_passes_to_a_pair_that_was_already_there_or_is_one_of_several() {
    assert_eq!(last_of(&["2+2=4 1+3=4", "1+3=4 2+3=5"]).place(id("2+2=4")), None);
    assert_eq!(last_of(&["2+2=4 a=b", "1+3=4 0+4=4 a=b"]).place(id("2+2=4")), None);
    assert_eq!(last_of(&["2+2=4 1+3=4 a=b", "0+4=4 a=b"]).place(id("2+2=4")), None);
}

#[test]
fn pairs_with_equal_ids_keep_apart() {
    let roster = last_of(&["a=b b=a a=b"]);
    assert_eq!(roster.read_places(&roster.write_places(&[2, 0, 1])), [2, 0, 1]);
}
