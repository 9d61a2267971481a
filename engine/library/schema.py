"""The tables of a library file. A file is written once, then only read or replaced whole."""

APPLICATION_ID = 0x544A4C42  # "TJLB"

# Raise this when the tables change, or how names, search terms or fingerprints are made.
FORMAT = 2

TABLES = """
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE cards (
    id INTEGER PRIMARY KEY,
    kind INTEGER NOT NULL,
    played INTEGER NOT NULL,
    name TEXT NOT NULL,
    faces TEXT NOT NULL,  -- JSON: a list of the fields of each Face
    layout TEXT NOT NULL,
    oracle_id TEXT NOT NULL,
    rank INTEGER,
    color_identity TEXT NOT NULL,
    url TEXT NOT NULL,
    keywords TEXT NOT NULL,  -- JSON
    images TEXT NOT NULL,  -- JSON
    legalities INTEGER NOT NULL REFERENCES legalities
);
CREATE INDEX cards_by_oracle_id ON cards (oracle_id);
CREATE INDEX cards_by_rank ON cards (rank) WHERE rank > 0;

-- Shared, as tens of thousands of cards have a few hundred patterns between them.
CREATE TABLE legalities (id INTEGER PRIMARY KEY, formats TEXT NOT NULL);

-- The key's columns come first, or SQLite 3.40's integrity check reports nulls that aren't there.
CREATE TABLE names (
    key TEXT NOT NULL,
    card INTEGER NOT NULL REFERENCES cards,
    face INTEGER NOT NULL,  -- -1 for the whole card
    kind INTEGER NOT NULL,
    PRIMARY KEY (key, card, face)
) WITHOUT ROWID;

-- The names of real cards from each of their words on, for short forms and completion.
CREATE TABLE name_tails (
    tail TEXT NOT NULL,
    card INTEGER NOT NULL REFERENCES cards,
    face INTEGER NOT NULL,
    place INTEGER NOT NULL,  -- of the tail's first word in the name
    popularity INTEGER NOT NULL,  -- the rank, or UNRANKED
    PRIMARY KEY (tail, card, face)
) WITHOUT ROWID;
CREATE TABLE spellings (length INTEGER NOT NULL, key TEXT NOT NULL, PRIMARY KEY (length, key)) WITHOUT ROWID;

CREATE TABLE rulings (id INTEGER PRIMARY KEY, oracle_id TEXT NOT NULL, date TEXT NOT NULL, text TEXT NOT NULL);
CREATE INDEX rulings_by_oracle_id ON rulings (oracle_id);
CREATE TABLE ruling_terms (term TEXT PRIMARY KEY, rulings INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE rules (
    id INTEGER PRIMARY KEY,  -- in the book's order
    number TEXT NOT NULL UNIQUE,
    text TEXT NOT NULL,
    examples TEXT NOT NULL,  -- JSON
    heading TEXT NOT NULL,
    word_groups INTEGER NOT NULL
);
CREATE TABLE rule_word_groups (hash INTEGER NOT NULL, rule INTEGER NOT NULL, PRIMARY KEY (hash, rule)) WITHOUT ROWID;

CREATE TABLE glossary (id INTEGER PRIMARY KEY, term TEXT NOT NULL, text TEXT NOT NULL);
CREATE TABLE glossary_keys (key TEXT PRIMARY KEY, entry INTEGER NOT NULL REFERENCES glossary) WITHOUT ROWID;

CREATE TABLE policy (
    id INTEGER PRIMARY KEY,  -- in each document's order
    document TEXT NOT NULL,
    number TEXT NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    effective TEXT NOT NULL
);
"""

# Filled with `terms.terms` of each text, so that FTS5 sees "-1/-1" and stems just as the rest of the library does.
_SEARCH = """CREATE VIRTUAL TABLE {} USING fts5({}, content='', tokenize="ascii tokenchars '+-/{{}}'");"""
SEARCHES = "".join(
    _SEARCH.format(*table)
    for table in (
        ("rule_search", "heading, text, examples"),
        ("ruling_search", "text"),
        ("policy_search", "title, text"),
    )
)

WHOLE_CARD = -1
UNRANKED = 1_000_000
