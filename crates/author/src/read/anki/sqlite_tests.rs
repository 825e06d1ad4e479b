//! The reader against SQLite itself.

use rusqlite::Connection;
use rusqlite::types::Value as Owned;

use super::{Database, Value};

/// A database with rows of every size, some of them deleted again, in both kinds of table.
fn database(page_size: usize, folder: &std::path::Path) -> (Connection, Vec<u8>) {
    let path = folder.join(format!("{page_size}.db"));
    let connection = Connection::open(&path).unwrap();
    let script = format!(
        "PRAGMA page_size = {page_size};
         CREATE TABLE plain (id INTEGER PRIMARY KEY, number, text, other);
         WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 700)
         INSERT INTO plain SELECT n * n * n * n * n * n - 500, (1 - n % 2 * 2) * ((1 << n % 63) - 1),
             printf('%d%.*c', n, n * n % 4500 + (n = 7) * 150000, 'é'),
             CASE n % 3 WHEN 0 THEN NULL WHEN 1 THEN n + 0.25 ELSE zeroblob(n) END FROM counter;
         DELETE FROM plain WHERE length(text) % 5 = 0;
         CREATE TABLE keyed (id, number, text, other, PRIMARY KEY (id)) WITHOUT ROWID;
         INSERT INTO keyed SELECT * FROM plain;"
    );
    connection.execute_batch(&script).unwrap();
    (connection, std::fs::read(path).unwrap())
}

fn owned(value: &Value) -> Owned {
    match *value {
        Value::Null => Owned::Null,
        Value::Integer(number) => Owned::Integer(number),
        Value::Real(number) => Owned::Real(number),
        Value::Text(text) => Owned::Text(String::from_utf8(text.to_vec()).unwrap()),
        Value::Blob(bytes) => Owned::Blob(bytes.to_vec()),
    }
}

#[test]
fn reads_the_same_rows_as_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    for page_size in [512, 4096, 65_536] {
        let (connection, bytes) = database(page_size, folder.path());
        for table in ["plain", "keyed"] {
            let mut query = connection.prepare(&format!("SELECT * FROM {table} ORDER BY id")).unwrap();
            let expected = query.query_map([], |row| (0..4).map(|column| row.get::<_, Owned>(column)).collect());
            let expected: Vec<Vec<Owned>> = expected.unwrap().map(Result::unwrap).collect();

            let mut found = Vec::new();
            let exists = Database::new(&bytes).unwrap().rows(table, &mut |mut row| {
                if table == "plain" {
                    row.values[0] = Value::Integer(row.id);
                }
                found.push(row.values.iter().map(owned).collect::<Vec<_>>());
                Ok(())
            });
            assert_eq!(exists, Ok(true));
            assert!(expected.len() > 400);
            assert!(found == expected, "{table} with pages of {page_size} bytes");
        }
        assert_eq!(Database::new(&bytes).unwrap().rows("absent", &mut |_| Ok(())), Ok(false));
    }
}

#[test]
fn a_tree_that_contains_itself_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (_, mut bytes) = database(4096, folder.path());
    let root = 4096;
    assert_eq!(bytes[root], super::TABLE_BRANCH);
    bytes[root + 8..root + 12].copy_from_slice(&2_u32.to_be_bytes());
    assert_eq!(Database::new(&bytes).unwrap().rows("plain", &mut |_| Ok(())), Err(super::broken()));
}
