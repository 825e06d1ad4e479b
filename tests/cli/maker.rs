use std::fs;

use crate::run;

#[test]
fn the_maker_is_written_where_it_is_asked_for_and_says_where() {
    let folder = tempfile::tempdir().unwrap();
    let outcome = run(folder.path(), &["maker", "-o", "maker.html"]);
    assert_eq!((outcome.status, outcome.stdout.trim()), (Some(0), "maker.html"), "{}", outcome.stderr);
    assert!(
        fs::read_to_string(folder.path().join("maker.html")).unwrap().contains("<title>Memory Match Maker</title>")
    );
}
