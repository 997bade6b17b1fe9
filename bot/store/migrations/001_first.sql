-- Times are Unix seconds. A `server` below 0 is a DM, and a `user` below 0 has been erased.

CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;

-- Events that changed something lately, so that one delivered twice acts once.
CREATE TABLE events (id INTEGER PRIMARY KEY, at REAL NOT NULL);

CREATE TABLE servers (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);

CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL DEFAULT '{}',
    next_seed TEXT  -- for the next game against the computer
);

CREATE TABLE players (
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    chips INTEGER NOT NULL DEFAULT 0 CHECK (chips >= 0),
    held INTEGER NOT NULL DEFAULT 0 CHECK (held >= 0),
    top_up_from REAL NOT NULL DEFAULT 0,
    rated_from REAL NOT NULL DEFAULT 0,
    -- The rest sums the rated results.
    rating REAL NOT NULL DEFAULT 1500,
    experience INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    net INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, user)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user);
CREATE INDEX players_by_rating ON players (server, rating DESC, user, experience)
    WHERE experience > 0 AND user > 0;
CREATE INDEX players_by_net ON players (server, net DESC, user, experience)
    WHERE experience > 0 AND user > 0;
CREATE INDEX players_by_wins ON players (server, wins DESC, user, experience)
    WHERE experience > 0 AND user > 0;

CREATE TABLE erased (mark BLOB PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons name it
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    parent INTEGER,
    stage TEXT NOT NULL,
    white INTEGER NOT NULL,
    white_name TEXT NOT NULL,
    black INTEGER,  -- NULL in an open challenge, 0 for the computer
    black_name TEXT,
    level TEXT,
    rules TEXT NOT NULL,
    stake INTEGER NOT NULL,
    pace TEXT NOT NULL,
    hold INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    hinted INTEGER NOT NULL,
    seed TEXT NOT NULL,
    nonce TEXT NOT NULL,
    phrase_hash TEXT NOT NULL,
    ended_at REAL,
    why_closed TEXT,
    clock_began REAL NOT NULL,
    deadline REAL NOT NULL,
    alarms INTEGER NOT NULL,
    paused_at REAL,
    due REAL,  -- when the clock next needs attention
    logged INTEGER NOT NULL,
    snapshot TEXT NOT NULL,  -- what the actions add up to; rebuilt from them if unreadable
    position TEXT NOT NULL,
    message INTEGER,  -- the message whose buttons are live, and how many actions it shows
    message_logged INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX open_matches ON matches (channel) WHERE ended_at IS NULL;
CREATE INDEX due_matches ON matches (due) WHERE ended_at IS NULL;
CREATE INDEX finished_matches ON matches (channel, ended_at) WHERE stage = 'finished';
CREATE INDEX matches_by_white ON matches (white, server);
CREATE INDEX matches_by_black ON matches (black, server);

CREATE TABLE actions (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event INTEGER,  -- NULL when a clock or the computer acted
    action TEXT NOT NULL,
    PRIMARY KEY (match, number)
) WITHOUT ROWID;

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    kind TEXT NOT NULL,
    chips INTEGER NOT NULL,
    held INTEGER NOT NULL,
    match INTEGER,
    at REAL NOT NULL
);
CREATE INDEX ledger_by_user ON ledger (user);

-- One row for each person in a finished match.
CREATE TABLE results (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    at REAL NOT NULL,
    won INTEGER NOT NULL,
    gammons INTEGER NOT NULL,
    backgammons INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    rating_before REAL,  -- NULL if unrated
    rating_after REAL,
    equity_lost REAL,  -- NULL until reviewed, and for good if hints were used
    decisions INTEGER,
    PRIMARY KEY (match, side)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user, server, at);

CREATE TABLE reviews (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL,
    match INTEGER UNIQUE REFERENCES matches ON DELETE CASCADE,
    at REAL NOT NULL,
    stage TEXT NOT NULL,
    percent INTEGER NOT NULL DEFAULT 0,
    message INTEGER,
    digest TEXT,
    transcript BLOB
);
CREATE INDEX reviews_by_user ON reviews (user, digest);
CREATE INDEX running_reviews ON reviews (id) WHERE stage = 'running';
CREATE INDEX uploaded_reviews ON reviews (at) WHERE match IS NULL;

CREATE TABLE reviewed_games (
    review INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    game INTEGER NOT NULL,
    findings TEXT NOT NULL,
    PRIMARY KEY (review, game)
);

CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    xgid TEXT NOT NULL,
    from_play INTEGER NOT NULL,
    times_posed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (server, xgid)
);

CREATE TABLE posed_puzzles (
    channel INTEGER PRIMARY KEY,
    puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE
);

-- Posts that are owed, about a match or a review.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match INTEGER REFERENCES matches ON DELETE CASCADE,
    review INTEGER REFERENCES reviews ON DELETE CASCADE,
    notice TEXT NOT NULL,
    since INTEGER NOT NULL  -- how many actions had been told before
);
