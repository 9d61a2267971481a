-- A `home` is whose a thing is: "s" and a server's id, or "u" and a user's. Times are Unix seconds.
-- A `case_data` or `review` is compressed JSON, in the shapes of shapes.py.

CREATE TABLE recent_cases (
    id TEXT NOT NULL UNIQUE,
    venue INTEGER NOT NULL,
    asker INTEGER NOT NULL,
    asked INTEGER NOT NULL,
    case_data BLOB NOT NULL
);
CREATE INDEX recent_cases_by_asker ON recent_cases (asker);
CREATE INDEX recent_cases_by_age ON recent_cases (asked);

CREATE TABLE usual_tables (
    home TEXT PRIMARY KEY,
    commander INTEGER NOT NULL,
    players INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE departures (
    home TEXT PRIMARY KEY,
    noticed INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE scenarios (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never used again, because old buttons hold it
    home TEXT NOT NULL,
    author INTEGER,  -- null once they have been forgotten
    saved INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT 1,
    undo_to INTEGER,  -- a revision in `versions`
    touched INTEGER NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0,
    checked TEXT NOT NULL,  -- the stamp of the engine and library that last ruled on it
    changed INTEGER NOT NULL DEFAULT 0,  -- whether its review found anything
    name TEXT NOT NULL,
    tags TEXT NOT NULL,  -- joined by commas
    ruling TEXT NOT NULL,
    ruling_by INTEGER,
    -- The rest is derived, for finding and listing.
    name_key TEXT NOT NULL,
    cards TEXT NOT NULL,  -- names, a line each
    cards_key TEXT NOT NULL,
    summary TEXT NOT NULL,
    title_words TEXT NOT NULL,
    words TEXT NOT NULL
);
CREATE UNIQUE INDEX scenarios_by_name ON scenarios (home, name_key) WHERE NOT deleted;
CREATE INDEX scenarios_by_cards ON scenarios (home, cards_key);
CREATE INDEX scenarios_by_author ON scenarios (author);
CREATE INDEX scenarios_by_ruling_author ON scenarios (ruling_by) WHERE ruling_by IS NOT NULL;
CREATE INDEX scenarios_by_stamp ON scenarios (checked) WHERE NOT deleted;
CREATE INDEX scenarios_deleted ON scenarios (touched) WHERE deleted;

-- Apart from `scenarios`, so that a search does not have to step over the answers.
CREATE TABLE answers (
    scenario INTEGER PRIMARY KEY REFERENCES scenarios ON DELETE CASCADE,
    case_data BLOB NOT NULL,
    review BLOB
);

-- What a scenario was before each change.
CREATE TABLE versions (
    scenario INTEGER NOT NULL REFERENCES scenarios ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    undo_to INTEGER,
    replaced INTEGER NOT NULL,
    deleted INTEGER NOT NULL,
    name TEXT NOT NULL,
    tags TEXT NOT NULL,
    ruling TEXT NOT NULL,
    ruling_by INTEGER,
    case_data BLOB NOT NULL,
    PRIMARY KEY (scenario, revision)
);
CREATE INDEX versions_by_age ON versions (replaced);
