-- The store, format 2. docs/development/formats.md says what each column holds.
CREATE TABLE classes (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    began REAL NOT NULL,
    opened REAL NOT NULL,
    live INTEGER NOT NULL,
    lesson INTEGER NOT NULL,
    holds TEXT NOT NULL,
    truths TEXT NOT NULL,
    picks TEXT NOT NULL
);
CREATE TABLE pupils (
    key TEXT PRIMARY KEY,
    class_key TEXT REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    joined REAL NOT NULL,
    label TEXT NOT NULL,
    passes TEXT NOT NULL,
    device TEXT NOT NULL,
    locked INTEGER
);
CREATE INDEX pupils_by_class ON pupils (class_key);
CREATE TABLE aliases (
    key TEXT PRIMARY KEY,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE
);
CREATE TABLE seats (
    key TEXT PRIMARY KEY,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    occasion TEXT NOT NULL,
    seen REAL NOT NULL
);
CREATE TABLE work (
    owner TEXT NOT NULL,
    name TEXT NOT NULL,
    changed INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (owner, name)
);
CREATE INDEX work_stamps ON work (owner, name, changed);
CREATE TRIGGER class_takes_its_work AFTER DELETE ON classes
BEGIN DELETE FROM work WHERE owner = old.key; END;
CREATE TRIGGER pupil_takes_their_work AFTER DELETE ON pupils
BEGIN DELETE FROM work WHERE owner = old.key; END;
PRAGMA user_version = 2;
