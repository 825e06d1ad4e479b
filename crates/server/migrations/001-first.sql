-- Times are seconds since 1970. docs/server.md says what each table holds, and for how long.

CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    key_hash BLOB NOT NULL,
    -- A hash of the paths that `serve` was given. Null for a lesson from the maker.
    origin TEXT,
    is_open INTEGER NOT NULL DEFAULT 1,
    names TEXT NOT NULL DEFAULT '',
    used_at INTEGER NOT NULL
) STRICT;

CREATE TABLE editions (
    lesson INTEGER PRIMARY KEY REFERENCES lessons ON DELETE CASCADE,
    json TEXT NOT NULL
) STRICT;

CREATE TABLE media (
    lesson INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    file TEXT NOT NULL,
    mime TEXT NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (lesson, file)
) STRICT;

CREATE TABLE races (
    lesson INTEGER PRIMARY KEY REFERENCES lessons ON DELETE CASCADE,
    json TEXT NOT NULL,
    kept_at INTEGER NOT NULL
) STRICT;

CREATE TABLE codes (
    lesson INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    code TEXT NOT NULL,
    kept_at INTEGER NOT NULL,
    UNIQUE (lesson, code)
) STRICT;

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    lesson INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    -- Of the pupil's answers and records.
    bytes INTEGER NOT NULL DEFAULT 0,
    seen_at INTEGER NOT NULL,
    UNIQUE (lesson, name_key)
) STRICT;

CREATE TABLE pupil_keys (
    hash BLOB NOT NULL,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    UNIQUE (hash, pupil)
) STRICT;
CREATE INDEX keys_of_pupil ON pupil_keys (pupil);

CREATE TABLE answers (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    digest INTEGER NOT NULL,
    -- As in a save's log. Null once it has expired, when the digest keeps a device from bringing it back.
    attempt TEXT,
    is_right INTEGER,
    kept_at INTEGER NOT NULL,
    UNIQUE (pupil, digest)
) STRICT;

CREATE TABLE records (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    kept_at INTEGER NOT NULL,
    UNIQUE (pupil, name)
) STRICT;
