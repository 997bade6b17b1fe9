-- A club's database as format 34 was released. Never edit this file.
PRAGMA application_id = 1735223411;
PRAGMA user_version = 34;
BEGIN TRANSACTION;
CREATE TABLE actions (
    table_id INTEGER NOT NULL REFERENCES "tables" ON DELETE CASCADE,
    number INTEGER NOT NULL,
    request_id INTEGER,  -- NULL when a clock or the computer acted
    action TEXT NOT NULL, nonce TEXT, nonce_source TEXT,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,1,10002,'["open",0,[3,2],[],0,true]','10002','start');
INSERT INTO "actions" VALUES(1,2,10002,'["roll",0,[4,2],[],0,true]','10002','start');
INSERT INTO "actions" VALUES(1,3,10004,'["concede",1,null,[],0,false]',NULL,NULL);
INSERT INTO "actions" VALUES(2,1,10008,'["open",0,[3,6],[],0,true]','10008','start');
INSERT INTO "actions" VALUES(2,2,10008,'["roll",1,[6,5],[],0,true]','10008','start');
INSERT INTO "actions" VALUES(2,3,10010,'["concede",1,null,[],0,false]',NULL,NULL);
INSERT INTO "actions" VALUES(3,1,10014,'["open",0,[2,4],[],0,true]','10014','start');
INSERT INTO "actions" VALUES(3,2,10014,'["roll",1,[2,2],[],0,true]','10014','start');
INSERT INTO "actions" VALUES(3,3,10016,'["play",1,[2,2],[[13,11,2,false],[13,11,2,false],[6,4,2,false],[6,4,2,false]],0,false]',NULL,NULL);
INSERT INTO "actions" VALUES(3,4,10016,'["roll",0,[5,4],[],0,true]','10014','start');
INSERT INTO "actions" VALUES(3,5,10018,'["play",0,[5,4],[[24,20,4,false],[13,8,5,false]],0,false]',NULL,NULL);
INSERT INTO "actions" VALUES(3,6,10018,'["roll",1,[2,2],[],0,true]','10014','start');
INSERT INTO "actions" VALUES(3,7,10020,'["play",1,[2,2],[[13,11,2,false],[13,11,2,false],[11,9,2,false],[11,9,2,false]],0,false]',NULL,NULL);
INSERT INTO "actions" VALUES(3,8,10020,'["roll",0,[6,5],[],0,true]','10014','start');
INSERT INTO "actions" VALUES(4,1,10024,'["open",0,[6,3],[],0,true]','10024','start');
INSERT INTO "actions" VALUES(4,2,10026,'["play",0,[6,3],[[24,21,3,false],[24,18,6,false]],0,false]',NULL,NULL);
INSERT INTO "actions" VALUES(4,3,10028,'["double",1,null,[],0,false]',NULL,NULL);
INSERT INTO "actions" VALUES(5,1,10042,'["open",0,[1,6],[],0,true]','10042','start');
INSERT INTO "actions" VALUES(6,1,10049,'["open",0,[6,2],[],0,true]','10049','start');
INSERT INTO "actions" VALUES(6,2,10049,'["roll",0,[2,6],[],0,true]','10049','start');
INSERT INTO "actions" VALUES(6,3,10051,'["play",0,[6,2],[[24,22,2,false],[13,7,6,false]],0,false]',NULL,NULL);
INSERT INTO "actions" VALUES(6,4,10051,'["roll",1,[6,2],[],0,true]','10049','start');
INSERT INTO "actions" VALUES(6,5,NULL,'["play",1,[6,2],[[24,18,6,true],[8,6,2,false]],0,false]',NULL,NULL);
INSERT INTO "actions" VALUES(6,6,NULL,'["roll",0,[4,6],[],0,true]','10049','start');
CREATE TABLE alerts (
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    seeks INTEGER NOT NULL DEFAULT 0,
    turns INTEGER NOT NULL DEFAULT 0,
    refused INTEGER NOT NULL DEFAULT 0,  -- `turns` went off because a direct message was refused
    pinged_at REAL NOT NULL DEFAULT 0,
    pinged_for INTEGER,  -- a seek
    PRIMARY KEY (server, user)
) WITHOUT ROWID;
CREATE TABLE analysed_games (
    analysis INTEGER NOT NULL REFERENCES analyses ON DELETE CASCADE,
    game INTEGER NOT NULL,
    findings TEXT NOT NULL,
    PRIMARY KEY (analysis, game)
);
CREATE TABLE analyses (
    id INTEGER PRIMARY KEY,
    table_id INTEGER UNIQUE REFERENCES "tables" ON DELETE CASCADE,
    review INTEGER UNIQUE REFERENCES reviews ON DELETE CASCADE,
    done INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    waiting_since REAL,  -- when its table ended, until it is done or given up
    -- How far a running table's log has been followed.
    followed_at REAL,
    logged INTEGER NOT NULL DEFAULT 0,
    snapshot TEXT,
    moment INTEGER NOT NULL DEFAULT 0
, sets_pr INTEGER NOT NULL DEFAULT 1);
INSERT INTO "analyses" VALUES(1,1,NULL,0,0,1800000000.0,NULL,0,NULL,0,1);
INSERT INTO "analyses" VALUES(2,2,NULL,0,0,1800000000.0,NULL,0,NULL,0,1);
CREATE TABLE announcements (
    id INTEGER PRIMARY KEY,  -- that of its row in the outbox, for as long as it is owed
    tournament INTEGER NOT NULL REFERENCES tournaments,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    facts TEXT NOT NULL,
    director INTEGER,
    reason TEXT NOT NULL,
    batch INTEGER  -- the last announcement of the message that holds it
);
CREATE TABLE annulment_plans (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    at REAL NOT NULL,
    director INTEGER NOT NULL,
    member INTEGER NOT NULL,
    member_name TEXT NOT NULL,
    since REAL NOT NULL,
    reason TEXT NOT NULL,
    games TEXT NOT NULL,  -- those still to do, as JSON
    ruling INTEGER  -- set when it is confirmed
);
CREATE TABLE auto_review_off (server INTEGER PRIMARY KEY);
CREATE TABLE blocks (
    mark BLOB PRIMARY KEY,  -- a hash of the other three, which outlives the erasure of `blocked`
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    blocked INTEGER
) WITHOUT ROWID;
CREATE TABLE champions (
    user INTEGER NOT NULL,
    server INTEGER NOT NULL,
    role INTEGER NOT NULL,
    PRIMARY KEY (user, server, role)
) WITHOUT ROWID;
CREATE TABLE chouette_players (
    chouette INTEGER NOT NULL REFERENCES chouettes ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- from 0, which is shown as A
    user INTEGER NOT NULL,  -- -1 once erased
    name TEXT NOT NULL,
    place INTEGER,  -- in the next game's order, before the box is passed; NULL once they have left
    follows INTEGER NOT NULL,  -- the captain's cube actions
    note TEXT, mark BLOB,  -- why they were last moved or left out
    PRIMARY KEY (chouette, number)
) WITHOUT ROWID;
INSERT INTO "chouette_players" VALUES(1,0,101,'alice',0,1,NULL,NULL);
INSERT INTO "chouette_players" VALUES(1,1,102,'bob',1,1,NULL,NULL);
INSERT INTO "chouette_players" VALUES(1,2,103,'carol',2,1,NULL,NULL);
CREATE TABLE chouette_scores (
    table_id INTEGER NOT NULL REFERENCES "tables" ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    chouette INTEGER NOT NULL,
    player INTEGER NOT NULL,
    points INTEGER,  -- NULL until it has a result
    PRIMARY KEY (table_id, seat),
    FOREIGN KEY (chouette, player) REFERENCES chouette_players ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "chouette_scores" VALUES(5,0,1,0,NULL);
INSERT INTO "chouette_scores" VALUES(5,1,1,1,NULL);
INSERT INTO "chouette_scores" VALUES(5,2,1,2,NULL);
CREATE TABLE chouettes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL
);
INSERT INTO "chouettes" VALUES(1,500);
CREATE TABLE daily_answers (
    server INTEGER NOT NULL REFERENCES daily_puzzles,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    number INTEGER NOT NULL,
    streak INTEGER NOT NULL,  -- 0 for a wrong answer
    at REAL NOT NULL,
    PRIMARY KEY (server, user)
) WITHOUT ROWID;
CREATE TABLE daily_puzzles (
    server INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    parent INTEGER,
    is_on INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- how many there have been
    puzzle INTEGER REFERENCES puzzles,
    ends_at REAL NOT NULL  -- and the next is due
);
CREATE TABLE debts (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    ruling INTEGER NOT NULL REFERENCES rulings ON DELETE CASCADE,
    payer INTEGER NOT NULL,  -- seats of the ruling's game
    payee INTEGER NOT NULL,
    chips INTEGER NOT NULL CHECK (chips > 0)
);
CREATE TABLE decisions (
    analysis INTEGER NOT NULL REFERENCES analyses ON DELETE CASCADE,
    game INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    phase TEXT NOT NULL,  -- opening, contact, race or bear-off for a checker play; else cube
    side INTEGER NOT NULL,
    loss REAL NOT NULL,
    engine TEXT NOT NULL,  -- its version and settings
    detail BLOB NOT NULL,
    PRIMARY KEY (analysis, game, moment, phase)
) WITHOUT ROWID;
CREATE TABLE drills (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user INTEGER NOT NULL,
    xgid TEXT NOT NULL,
    played TEXT NOT NULL,  -- the play in standard notation, or the cube action
    loss REAL NOT NULL,
    review INTEGER,  -- that of its file, which may be gone; NULL for a game played here
    card TEXT,  -- the fsrs library's, once it has been answered
    due REAL NOT NULL,
    asked INTEGER NOT NULL DEFAULT 0,  -- the one that a typed answer is for
    UNIQUE (user, xgid)
);
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number INTEGER NOT NULL,
    user INTEGER NOT NULL,  -- -1 once erased
    name TEXT NOT NULL,
    checked_in INTEGER NOT NULL DEFAULT 0,
    passed_over INTEGER NOT NULL DEFAULT 0,  -- erased before the end, and so given no prize
    has_title INTEGER NOT NULL DEFAULT 0, mark BLOB,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1,1,101,'alice',1,0,0,NULL);
INSERT INTO "entrants" VALUES(1,2,102,'bob',1,0,0,NULL);
CREATE TABLE erased (mark BLOB PRIMARY KEY, server INTEGER, at REAL NOT NULL DEFAULT 0) WITHOUT ROWID;
CREATE TABLE estimated_analyses (analysis INTEGER PRIMARY KEY REFERENCES analyses ON DELETE CASCADE);
CREATE TABLE fixtures (
    id INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    key TEXT NOT NULL,
    first INTEGER NOT NULL,  -- entrants' numbers
    second INTEGER NOT NULL,
    is_open INTEGER NOT NULL DEFAULT 1,
    channel INTEGER,
    game INTEGER UNIQUE,  -- its table. No foreign key: an erasure deletes unplayed tables
    began INTEGER NOT NULL DEFAULT 0,
    by_appointment INTEGER NOT NULL DEFAULT 0,
    overtime INTEGER NOT NULL DEFAULT 0,
    deadline REAL,
    remind_at REAL,
    due REAL,  -- for an open one, the earlier of those two; then, when its thread is archived
    pr_deadline REAL, board INTEGER, opens_at REAL,  -- while its result waits for the players' PRs: when it stops waiting
    UNIQUE (tournament, key)
);
CREATE TABLE import_plans (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    director INTEGER NOT NULL,
    at REAL NOT NULL,
    ratings TEXT NOT NULL  -- JSON
);
CREATE TABLE imported_ratings (
    user INTEGER NOT NULL,
    server INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    rating REAL NOT NULL,
    experience INTEGER NOT NULL,
    PRIMARY KEY (user, server, serial)
) WITHOUT ROWID;
CREATE TABLE judged_moments (
    analysis INTEGER NOT NULL REFERENCES analyses ON DELETE CASCADE,
    game INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    side INTEGER NOT NULL,
    luck REAL NOT NULL,
    chances TEXT NOT NULL,
    PRIMARY KEY (analysis, game, moment)
) WITHOUT ROWID;
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    kind TEXT NOT NULL,
    chips INTEGER NOT NULL,
    held INTEGER NOT NULL,
    table_id INTEGER,
    at REAL NOT NULL
);
INSERT INTO "ledger" VALUES(1,500,101,'welcome',1000,0,NULL,1800000000.0);
INSERT INTO "ledger" VALUES(2,500,102,'welcome',1000,0,NULL,1800000000.0);
INSERT INTO "ledger" VALUES(3,500,101,'hold',-30,30,1,1800000000.0);
INSERT INTO "ledger" VALUES(4,500,102,'hold',-30,30,1,1800000000.0);
INSERT INTO "ledger" VALUES(5,500,101,'release',30,-30,1,1800000000.0);
INSERT INTO "ledger" VALUES(6,500,102,'release',30,-30,1,1800000000.0);
INSERT INTO "ledger" VALUES(7,500,101,'payment',10,0,1,1800000000.0);
INSERT INTO "ledger" VALUES(8,500,102,'payment',-10,0,1,1800000000.0);
INSERT INTO "ledger" VALUES(9,500,103,'welcome',1000,0,NULL,1800000000.0);
INSERT INTO "ledger" VALUES(10,500,102,'hold',-15,15,2,1800000000.0);
INSERT INTO "ledger" VALUES(11,500,103,'hold',-15,15,2,1800000000.0);
INSERT INTO "ledger" VALUES(12,500,102,'release',15,-15,2,1800000000.0);
INSERT INTO "ledger" VALUES(13,500,103,'release',15,-15,2,1800000000.0);
INSERT INTO "ledger" VALUES(14,500,102,'payment',5,0,2,1800000000.0);
INSERT INTO "ledger" VALUES(15,500,103,'payment',-5,0,2,1800000000.0);
INSERT INTO "ledger" VALUES(16,500,101,'hold',-48,48,5,1800000000.0);
INSERT INTO "ledger" VALUES(17,500,102,'hold',-24,24,5,1800000000.0);
INSERT INTO "ledger" VALUES(18,500,103,'hold',-24,24,5,1800000000.0);
CREATE TABLE links (
    digest BLOB PRIMARY KEY,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    parent INTEGER,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    first_table INTEGER NOT NULL,
    watches INTEGER NOT NULL,
    expires REAL NOT NULL
);
CREATE TABLE live_messages (
    kind TEXT NOT NULL,
    about INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    server INTEGER NOT NULL,
    message INTEGER NOT NULL,
    version INTEGER NOT NULL,  -- for a board, how many actions it shows
    posted_at REAL NOT NULL,  -- 0 once it is not to be edited again
    old_text TEXT,  -- what it says once replaced: '' for the same, NULL to be deleted
    PRIMARY KEY (kind, about, channel)
) WITHOUT ROWID;
INSERT INTO "live_messages" VALUES('board',1,510,500,10005,3,1800000000.0,NULL);
INSERT INTO "live_messages" VALUES('board',2,510,500,10011,3,1800000000.0,NULL);
INSERT INTO "live_messages" VALUES('board',3,511,500,10021,8,1800000000.0,NULL);
INSERT INTO "live_messages" VALUES('board',4,512,500,10029,3,1800000000.0,NULL);
INSERT INTO "live_messages" VALUES('board',5,514,500,10043,1,1800000000.0,NULL);
INSERT INTO "live_messages" VALUES('board',6,517,500,10052,6,1800000000.0,NULL);
INSERT INTO "live_messages" VALUES('report',1,515,500,10045,0,1800000000.0,NULL);
INSERT INTO "live_messages" VALUES('seek-list',0,516,500,10048,1,1800000000.0,NULL);
INSERT INTO "live_messages" VALUES('tournament',1,513,500,10031,0,1800000000.0,'**Winter cup**
-# Tournament 1 · hash of the draw: ||`5b840157e7e86aef3b3fd0fc24f3add3`||');
CREATE TABLE long_replies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    text TEXT NOT NULL,
    at REAL NOT NULL
);
CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('erasure-key',X'BDC76BD1673EF6B66EE5BB91A2A1921235B7E706CCB570A7FA1DB581A205AAA6');
INSERT INTO "meta" VALUES('last-alive',1800000000.0);
INSERT INTO "meta" VALUES('last-serial',2);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- buttons name it, so it is never reused
    fixture INTEGER NOT NULL REFERENCES fixtures,
    side INTEGER NOT NULL,
    made_at REAL NOT NULL,
    at REAL NOT NULL,
    state TEXT NOT NULL,
    due REAL  -- when it passes, or its players are next reminded
);
CREATE TABLE old_messages (
    message INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    parent INTEGER,
    text TEXT);
CREATE TABLE "outbox" (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    about INTEGER NOT NULL,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    parent INTEGER
);
CREATE TABLE period_totals (
    server INTEGER NOT NULL,
    period INTEGER NOT NULL,  -- a month in UTC, as 202612; or below 0, a season's id
    user INTEGER NOT NULL,
    rating REAL NOT NULL,  -- gained
    experience INTEGER NOT NULL,  -- rated results
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    net INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (server, user, period)
) WITHOUT ROWID;
INSERT INTO "period_totals" VALUES(500,202701,101,0.0,1,1,0,10,1);
INSERT INTO "period_totals" VALUES(500,202701,102,-9.979999542236328125e+00,2,1,1,-5,2);
INSERT INTO "period_totals" VALUES(500,202701,103,-1.00373344421386718745e+01,1,0,1,-5,1);
CREATE TABLE placings (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number INTEGER NOT NULL,
    points INTEGER NOT NULL,
    at REAL NOT NULL,
    season INTEGER REFERENCES seasons ON DELETE SET NULL, month INTEGER,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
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
    net INTEGER NOT NULL DEFAULT 0, played INTEGER NOT NULL DEFAULT 0, fees INTEGER NOT NULL DEFAULT 0, username TEXT NOT NULL DEFAULT '', imported INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, user)
) WITHOUT ROWID;
INSERT INTO "players" VALUES(500,101,'alice',962,48,0.0,0.0,1500.0,1,1,0,10,1,0,'',0);
INSERT INTO "players" VALUES(500,102,'bob',971,24,0.0,0.0,1490.02,2,1,1,-5,2,0,'',0);
INSERT INTO "players" VALUES(500,103,'carol',971,24,0.0,0.0,1.48996266603168328406e+03,1,0,1,-5,1,0,'',0);
CREATE TABLE pool_entries (
    entry INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    player INTEGER NOT NULL
);
CREATE TABLE posed_puzzles (
    channel INTEGER PRIMARY KEY,
    puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE
);
CREATE TABLE pr_totals (
    server INTEGER NOT NULL,
    period INTEGER NOT NULL,  -- as in `period_totals`; or 0, for all time
    user INTEGER NOT NULL,
    lost REAL NOT NULL,  -- equity
    decisions INTEGER NOT NULL,
    PRIMARY KEY (server, user, period)
) WITHOUT ROWID;
CREATE TABLE private_replies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    text TEXT NOT NULL,
    buttons TEXT NOT NULL,  -- JSON
    at REAL NOT NULL
);
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    xgid TEXT NOT NULL,
    from_play INTEGER NOT NULL,
    times_posed INTEGER NOT NULL DEFAULT 0, chosen INTEGER NOT NULL DEFAULT 0,
    UNIQUE (server, xgid)
);
CREATE TABLE recent_acts (
    server INTEGER NOT NULL,
    mark BLOB NOT NULL,
    act TEXT NOT NULL,
    towards BLOB,  -- another member's mark
    at REAL NOT NULL
);
INSERT INTO "recent_acts" VALUES(500,X'E52CE5ACAB4B0E52705CEFB66E3CB9D03DE83C35EBCD6527333B918A7798406E','ping',X'C6A827BB97F8BB4C82ECCBFC665B8F2F0FC8D5915AD207F310AC918CE0DD9FC4',1800000000.0);
CREATE TABLE refused_advice (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,  -- the game's, wherever the request was made
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES "tables" ON DELETE CASCADE,
    at REAL NOT NULL
);
CREATE TABLE removals (
    server INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    deleting INTEGER NOT NULL DEFAULT 0  -- once begun, a deletion is finished whatever happens
);
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    parent INTEGER,
    user INTEGER NOT NULL,  -- who reported it
    name TEXT NOT NULL,
    opponent INTEGER NOT NULL,
    opponent_name TEXT NOT NULL,
    score INTEGER NOT NULL,
    opponent_score INTEGER NOT NULL,
    stage TEXT NOT NULL,
    due REAL NOT NULL,  -- a week after its stage began
    pings INTEGER NOT NULL,
    fixture INTEGER,  -- the one that it settles, if that is still open when it counts
    table_id INTEGER,  -- once it counts
    transcript BLOB  -- until it is decided
);
INSERT INTO "reports" VALUES(1,500,515,NULL,101,'alice',102,'bob',5,3,'waiting',1800604800.0,1,NULL,NULL,NULL);
CREATE TABLE "requests" (id INTEGER PRIMARY KEY, at REAL NOT NULL);
INSERT INTO "requests" VALUES(10000,1800000000.0);
INSERT INTO "requests" VALUES(10002,1800000000.0);
INSERT INTO "requests" VALUES(10004,1800000000.0);
INSERT INTO "requests" VALUES(10006,1800000000.0);
INSERT INTO "requests" VALUES(10008,1800000000.0);
INSERT INTO "requests" VALUES(10010,1800000000.0);
INSERT INTO "requests" VALUES(10012,1800000000.0);
INSERT INTO "requests" VALUES(10014,1800000000.0);
INSERT INTO "requests" VALUES(10016,1800000000.0);
INSERT INTO "requests" VALUES(10018,1800000000.0);
INSERT INTO "requests" VALUES(10020,1800000000.0);
INSERT INTO "requests" VALUES(10022,1800000000.0);
INSERT INTO "requests" VALUES(10024,1800000000.0);
INSERT INTO "requests" VALUES(10026,1800000000.0);
INSERT INTO "requests" VALUES(10028,1800000000.0);
INSERT INTO "requests" VALUES(10030,1800000000.0);
INSERT INTO "requests" VALUES(10032,1800000000.0);
INSERT INTO "requests" VALUES(10034,1800000000.0);
INSERT INTO "requests" VALUES(10036,1800000000.0);
INSERT INTO "requests" VALUES(10038,1800000000.0);
INSERT INTO "requests" VALUES(10040,1800000000.0);
INSERT INTO "requests" VALUES(10042,1800000000.0);
INSERT INTO "requests" VALUES(10044,1800000000.0);
INSERT INTO "requests" VALUES(10046,1800000000.0);
INSERT INTO "requests" VALUES(10049,1800000000.0);
INSERT INTO "requests" VALUES(10051,1800000000.0);
CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES "tables" ON DELETE CASCADE,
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
    decisions INTEGER, serial INTEGER NOT NULL DEFAULT 0, length INTEGER NOT NULL DEFAULT 1, gains INTEGER NOT NULL DEFAULT 0, experience INTEGER NOT NULL DEFAULT 0, games INTEGER NOT NULL DEFAULT 1, month INTEGER,
    PRIMARY KEY (table_id, side)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,0,500,101,102,1800000000.0,1,0,0,10,1010,1500.0,1500.0,NULL,NULL,1,1,0,1,1,202701);
INSERT INTO "results" VALUES(1,1,500,102,101,1800000000.0,0,0,0,-10,990,1500.0,1490.02,NULL,NULL,1,1,0,1,1,202701);
INSERT INTO "results" VALUES(2,0,500,102,103,1800000000.0,1,0,0,5,995,1490.02,1490.02,NULL,NULL,2,1,0,2,1,202701);
INSERT INTO "results" VALUES(2,1,500,103,102,1800000000.0,0,0,0,-5,995,1500.0,1.48996266603168328406e+03,NULL,NULL,2,1,0,1,1,202701);
CREATE TABLE "reviews" (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL,
    table_id INTEGER UNIQUE REFERENCES "tables" ON DELETE CASCADE,
    at REAL NOT NULL,
    stage TEXT NOT NULL,
    percent INTEGER NOT NULL DEFAULT 0,
    digest TEXT,
    transcript BLOB
);
CREATE TABLE rollouts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL,
    at REAL NOT NULL,
    xgid TEXT NOT NULL,
    played TEXT NOT NULL,  -- a play to roll out beside the top ones, as a JSON list of steps
    is_open INTEGER NOT NULL,  -- its figures may stand in the channel
    stage TEXT NOT NULL,
    wanted INTEGER NOT NULL,  -- trials
    trials INTEGER NOT NULL DEFAULT 0,
    engine TEXT NOT NULL DEFAULT '',  -- the version and settings that played the rounds
    rounds TEXT
);
CREATE TABLE ruling_channels (server INTEGER PRIMARY KEY, channel INTEGER NOT NULL);
CREATE TABLE rulings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    kind TEXT NOT NULL,
    at REAL NOT NULL,
    director INTEGER NOT NULL,
    director_name TEXT NOT NULL,
    reason TEXT NOT NULL,
    table_id INTEGER REFERENCES "tables" ON DELETE CASCADE,
    winner INTEGER,  -- a side
    member INTEGER,
    member_name TEXT NOT NULL,
    time REAL,
    chips INTEGER NOT NULL,
    shortfall INTEGER NOT NULL,
    serial INTEGER NOT NULL
, event INTEGER);
CREATE TABLE season_settings (
    server INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    turn TEXT NOT NULL,
    champion_role INTEGER,
    next_turn REAL,
    next_digest REAL
, rank TEXT NOT NULL DEFAULT 'rating');
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    began REAL NOT NULL,
    after INTEGER NOT NULL,
    ended REAL,
    until INTEGER, rank TEXT NOT NULL DEFAULT 'rating',
    UNIQUE (server, number)
);
CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES "tables" ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- 0 is the challenger's
    side INTEGER NOT NULL,
    user INTEGER NOT NULL,  -- 0 for the computer
    name TEXT NOT NULL,
    level TEXT,  -- the computer's
    reserve REAL NOT NULL DEFAULT 0,
    acted_at REAL NOT NULL DEFAULT 0,
    agrees INTEGER NOT NULL DEFAULT 0,
    auto_roll INTEGER NOT NULL DEFAULT 0,
    score INTEGER NOT NULL DEFAULT 0, letter TEXT NOT NULL DEFAULT '', time_used REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,0,101,'alice',NULL,0.0,1800000000.0,0,0,0,'',0.0);
INSERT INTO "seats" VALUES(1,1,1,102,'bob',NULL,0.0,1800000000.0,0,0,0,'',0.0);
INSERT INTO "seats" VALUES(2,0,0,102,'bob',NULL,0.0,1800000000.0,0,0,0,'',0.0);
INSERT INTO "seats" VALUES(2,1,1,103,'carol',NULL,0.0,1800000000.0,0,0,0,'',0.0);
INSERT INTO "seats" VALUES(3,0,0,101,'alice',NULL,0.0,1800000000.0,0,0,0,'',0.0);
INSERT INTO "seats" VALUES(3,1,1,103,'carol',NULL,0.0,1800000000.0,0,0,0,'',0.0);
INSERT INTO "seats" VALUES(4,0,0,101,'alice',NULL,0.0,1800000000.0,0,0,0,'',0.0);
INSERT INTO "seats" VALUES(4,1,1,102,'bob',NULL,0.0,1800000000.0,0,0,0,'',0.0);
INSERT INTO "seats" VALUES(5,0,0,101,'alice',NULL,0.0,1800000000.0,0,0,0,'A',0.0);
INSERT INTO "seats" VALUES(5,1,1,102,'bob',NULL,0.0,0.0,0,0,0,'B',0.0);
INSERT INTO "seats" VALUES(5,2,1,103,'carol',NULL,0.0,0.0,0,0,0,'C',0.0);
INSERT INTO "seats" VALUES(6,0,0,101,'alice',NULL,0.0,1800000000.0,0,0,0,'',0.0);
INSERT INTO "seats" VALUES(6,1,1,0,'','beginner',0.0,0.0,0,0,0,'',0.0);
CREATE TABLE seek_lists (
    server INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    version INTEGER NOT NULL  -- grows with each change to the seeks
);
INSERT INTO "seek_lists" VALUES(500,516,1);
CREATE TABLE seeks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons name it
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    requested TEXT NOT NULL,  -- the rules that were named
    rules TEXT NOT NULL,  -- those, filled in from the server's
    stake INTEGER NOT NULL,
    pace TEXT NOT NULL,
    per_point REAL,
    delay REAL,
    rated INTEGER,  -- NULL for either
    session INTEGER NOT NULL,
    expires REAL NOT NULL,
    step TEXT NOT NULL,
    partner INTEGER,
    partner_name TEXT
);
INSERT INTO "seeks" VALUES(1,500,516,103,'carol','{"length": null, "cube": null, "limit": null, "jacoby": null, "beavers": null, "nackgammon": null}','{"length":0,"cube":false,"cube_limit":null,"jacoby":false,"beavers":false,"nackgammon":false}',0,'normal',NULL,NULL,NULL,0,1800003600.0,'open',NULL,NULL);
CREATE TABLE seen_puzzles (
    user INTEGER NOT NULL,
    puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    PRIMARY KEY (user, puzzle)
) WITHOUT ROWID;
CREATE TABLE servers (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
CREATE TABLE stale_ratings (server INTEGER PRIMARY KEY, serial INTEGER NOT NULL);
CREATE TABLE suspensions (
    mark BLOB PRIMARY KEY,
    until REAL NOT NULL,
    ruling INTEGER NOT NULL REFERENCES rulings
) WITHOUT ROWID;
CREATE TABLE "tables" (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons name it
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    parent INTEGER,
    stage TEXT NOT NULL,
    rules TEXT NOT NULL,
    stake INTEGER NOT NULL,
    pace TEXT NOT NULL,
    per_point REAL,  -- the match clock, if there is one
    delay REAL,
    -- What started it, and the policy that came with that.
    origin TEXT NOT NULL,
    origin_id INTEGER NOT NULL DEFAULT 0,
    policy TEXT NOT NULL,
    hold INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    hinted INTEGER NOT NULL,
    seed TEXT NOT NULL,
    phrase_hash TEXT NOT NULL,
    ended_at REAL,
    why_closed TEXT,
    offer_unanswered INTEGER NOT NULL DEFAULT 0,
    replaced_at REAL NOT NULL DEFAULT 0,
    clock_began REAL NOT NULL,
    deadline REAL NOT NULL,
    alarms INTEGER NOT NULL,
    paused_at REAL,
    break_until REAL,
    ping_at REAL,
    to_ping INTEGER,  -- a side
    due REAL,  -- when the clock next needs attention
    logged INTEGER NOT NULL,
    snapshot TEXT NOT NULL,  -- what the actions add up to; rebuilt from them if unreadable
    position TEXT NOT NULL
, old_seeds TEXT, team TEXT, seating TEXT NOT NULL DEFAULT 'two');
INSERT INTO "tables" VALUES(1,500,510,NULL,'finished','{"length":0,"cube":false,"cube_limit":null,"jacoby":false,"beavers":false,"nackgammon":false}',10,'normal',NULL,NULL,'challenge',0,'{"rated":true,"capped":true,"may_call_off":true,"forfeits_unclaimed":false,"pings":true,"ready_check":false,"starts_unasked":false,"analysed":false,"reported":false}',30,1,0,'s0','',1800000000.0,NULL,0,0.0,1800000000.0,1800001800.0,0,NULL,NULL,NULL,0,NULL,3,'{"board":["0000000000000500030000000005000000000000000000000200","0000000000000500030000000005000000000000000000000200"],"turn":0,"dice":[4,2],"cube":[1,null],"doubled":false,"score":[1,0],"crawford":false,"opening":false,"rolls":2,"results":[[0,1,1,"resigned"]],"void":false,"pending":[],"actions":[null,null],"sides":[[],[],[]]}','4HPwATDgc/ABMA',NULL,NULL,'two');
INSERT INTO "tables" VALUES(2,500,510,NULL,'finished','{"length":0,"cube":false,"cube_limit":null,"jacoby":false,"beavers":false,"nackgammon":false}',5,'normal',NULL,NULL,'challenge',0,'{"rated":true,"capped":true,"may_call_off":true,"forfeits_unclaimed":false,"pings":true,"ready_check":false,"starts_unasked":false,"analysed":false,"reported":false}',15,1,0,'s1','',1800000000.0,NULL,0,0.0,1800000000.0,1800001800.0,0,NULL,NULL,NULL,0,NULL,3,'{"board":["0000000000000500030000000005000000000000000000000200","0000000000000500030000000005000000000000000000000200"],"turn":1,"dice":[6,5],"cube":[1,null],"doubled":false,"score":[1,0],"crawford":false,"opening":false,"rolls":2,"results":[[0,1,1,"resigned"]],"void":false,"pending":[],"actions":[null,null],"sides":[[],[],[]]}','4HPwATDgc/ABMA',NULL,NULL,'two');
INSERT INTO "tables" VALUES(3,500,511,NULL,'playing','{"length":0,"cube":false,"cube_limit":null,"jacoby":false,"beavers":false,"nackgammon":false}',0,'normal',NULL,NULL,'challenge',0,'{"rated":true,"capped":true,"may_call_off":true,"forfeits_unclaimed":false,"pings":true,"ready_check":false,"starts_unasked":false,"analysed":false,"reported":false}',0,1,0,'s2','',NULL,NULL,0,0.0,1800000000.0,1800001800.0,0,NULL,NULL,1800000030.0,NULL,1800000030.0,8,'{"board":["0000000000000500040000000004000000000000010000000100","0000000002000300030200020001000000000000000000000200"],"turn":0,"dice":[6,5],"cube":[1,null],"doubled":false,"score":[0,0],"crawford":false,"opening":false,"rolls":5,"results":[],"void":false,"pending":[],"actions":[["play",1,[2,2],[[13,11,2,false],[13,11,2,false],[11,9,2,false],[11,9,2,false]],0,false],null],"sides":[[],[0,1],[]]}','mHMzATDg8+ABIQ',NULL,NULL,'two');
INSERT INTO "tables" VALUES(4,500,512,NULL,'playing','{"length":5,"cube":true,"cube_limit":null,"jacoby":false,"beavers":false,"nackgammon":false}',0,'normal',NULL,NULL,'challenge',0,'{"rated":true,"capped":true,"may_call_off":true,"forfeits_unclaimed":false,"pings":true,"ready_check":false,"starts_unasked":false,"analysed":false,"reported":false}',0,1,0,'s3','',NULL,NULL,0,0.0,1800000000.0,1800001800.0,0,NULL,NULL,1800000030.0,NULL,1800000030.0,3,'{"board":["0000000000000500030000000005000000000000000000000200","0000000000000500030000000005000000000100000100000000"],"turn":1,"dice":null,"cube":[1,null],"doubled":true,"score":[0,0],"crawford":false,"opening":false,"rolls":1,"results":[],"void":false,"pending":[],"actions":[["play",0,[6,3],[[24,21,3,false],[24,18,6,false]],0,false],null],"sides":[[],[0],[]]}','4HPwQQTgc/ABMA',NULL,NULL,'two');
INSERT INTO "tables" VALUES(5,500,514,NULL,'playing','{"length":0,"cube":true,"cube_limit":8,"jacoby":true,"beavers":false,"nackgammon":false}',1,'fast',NULL,NULL,'chouette',1,'{"rated":false,"capped":true,"may_call_off":false,"forfeits_unclaimed":true,"pings":true,"ready_check":true,"starts_unasked":false,"analysed":false,"reported":false}',24,0,1,'s5','',NULL,NULL,0,0.0,1800000000.0,1800000180.0,0,NULL,NULL,NULL,NULL,1800000120.0,1,'{"board":["0000000000000500030000000005000000000000000000000200","0000000000000500030000000005000000000000000000000200"],"turn":1,"dice":[6,1],"cube":[1,null],"doubled":false,"score":[0,0],"crawford":false,"opening":false,"rolls":1,"results":[],"void":false,"pending":[],"actions":[null,null],"sides":[[],[],[]]}','4HPwATDgc/ABMA',NULL,'[1,[1,null,false,null,true,null],[1,null,false,null,true,null]]','chouette');
INSERT INTO "tables" VALUES(6,500,517,NULL,'playing','{"length":0,"cube":false,"cube_limit":null,"jacoby":false,"beavers":false,"nackgammon":false}',0,'normal',NULL,NULL,'computer',0,'{"rated":false,"capped":true,"may_call_off":true,"forfeits_unclaimed":false,"pings":true,"ready_check":false,"starts_unasked":false,"analysed":false,"reported":false}',0,0,0,'s6','',NULL,NULL,0,0.0,1800000000.0,1800001800.0,0,NULL,NULL,NULL,NULL,1800001200.0,6,'{"board":["0000000000000500030000000004000000000000000001000101","0000000000000600020000000005000000000100000000000100"],"turn":0,"dice":[6,4],"cube":[1,null],"doubled":false,"score":[0,0],"crawford":false,"opening":false,"rolls":4,"results":[],"void":false,"pending":[],"actions":[["play",1,[6,2],[[24,18,6,true],[8,6,2,false]],0,false],null],"sides":[[],[0,1],[]]}','4GfwQSDgc/AAUg',NULL,NULL,'two');
CREATE TABLE tournament_log (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
INSERT INTO "tournament_log" VALUES(1,1,'{"kind":"entered","player":1,"rating":1500.0,"number":null}');
INSERT INTO "tournament_log" VALUES(1,2,'{"kind":"entered","player":2,"rating":1490.02,"number":null}');
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    parent INTEGER,
    plan TEXT NOT NULL,
    seed TEXT NOT NULL,
    opened_at REAL NOT NULL,
    phase TEXT NOT NULL DEFAULT 'sign-up',
    starts_at REAL,
    checking_in INTEGER NOT NULL DEFAULT 0,
    paused_at REAL,
    overdue INTEGER,  -- the latest round whose deadline has passed
    lacking TEXT,  -- why a thread could not be opened
    listing INTEGER,  -- its scheduled event in Discord
    listed_for REAL,  -- the start for which that was last tried
    season INTEGER NOT NULL DEFAULT 1,
    division INTEGER NOT NULL DEFAULT 0,
    top INTEGER REFERENCES tournaments,  -- the first division of its season, once that has begun
    previous INTEGER REFERENCES tournaments,  -- the event or season that it follows
    misses INTEGER NOT NULL DEFAULT 0,  -- how many before it in a row had too few players
    short INTEGER NOT NULL DEFAULT 0,  -- a prize could not be taken back in full
    ended_at REAL,
    due REAL
, collecting INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tournaments" VALUES(1,500,513,NULL,'{"rules": {"format": "knockout", "length": 5, "seeded": false, "final_length": null, "consolation": false, "consolation_length": null, "rounds": null, "losses": 2, "league": false}, "name": "Winter cup", "fee": 0, "clock": "standard", "deadline": null, "first_start": null, "zone": "", "repeat": "once", "division": 6, "pr": false, "ping": null, "in_person": false}','s4',1800000000.0,'sign-up',NULL,0,NULL,NULL,NULL,NULL,NULL,1,0,NULL,NULL,0,0,NULL,1802592000.0,0);
CREATE TABLE transcripts (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    data BLOB NOT NULL
);
CREATE TABLE turn_alerts (
    table_id INTEGER PRIMARY KEY REFERENCES "tables" ON DELETE CASCADE,
    user INTEGER NOT NULL,
    due REAL  -- NULL once there is nothing more to send for this turn
);
CREATE TABLE tutored (user INTEGER PRIMARY KEY);
CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL DEFAULT '{}',
    next_seed TEXT  -- for the next game against the computer
);
INSERT INTO "users" VALUES(101,'{}','s7');
CREATE TABLE votes (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES "tables" ON DELETE CASCADE,
    decision INTEGER NOT NULL,  -- twice the number of rolls so far, and 1 more if it is on the cube
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    choice TEXT NOT NULL,
    xgid TEXT NOT NULL,
    UNIQUE (table_id, decision, user)
);
CREATE INDEX players_by_user ON players (user);
CREATE INDEX players_by_wins ON players (server, wins DESC, user, experience)
    WHERE experience > 0 AND user > 0;
CREATE INDEX ledger_by_user ON ledger (user);
CREATE INDEX results_by_user ON results (user, server, at);
CREATE INDEX seats_by_user ON seats (user);
CREATE INDEX outbox_by_post ON outbox (about, kind);
CREATE INDEX reviews_by_user ON reviews (user, digest);
CREATE INDEX running_reviews ON reviews (id) WHERE stage = 'running';
CREATE INDEX uploaded_reviews ON reviews (at) WHERE table_id IS NULL;
CREATE INDEX posed_by_puzzle ON posed_puzzles (puzzle);
CREATE TRIGGER forget_review_posts AFTER DELETE ON reviews BEGIN
    DELETE FROM outbox WHERE kind = 'review' AND about = old.id;
    DELETE FROM live_messages WHERE kind = 'review' AND about = old.id;
END;
CREATE INDEX refused_advice_by_user ON refused_advice (user, server, at);
CREATE INDEX refused_advice_by_time ON refused_advice (at);
CREATE INDEX puzzles_to_pose ON puzzles (server, times_posed, id DESC) WHERE from_play;
CREATE INDEX players_by_net ON players (server, net DESC, user, played)
    WHERE played > 0 AND user > 0;
CREATE INDEX tournaments_by_server ON tournaments (server);
CREATE INDEX tournaments_by_channel ON tournaments (channel);
CREATE INDEX live_tournaments ON tournaments (server) WHERE ended_at IS NULL;
CREATE INDEX due_tournaments ON tournaments (due) WHERE due NOT NULL;
CREATE INDEX tournaments_by_top ON tournaments (top) WHERE top NOT NULL;
CREATE UNIQUE INDEX tournaments_by_previous ON tournaments (previous) WHERE previous NOT NULL;
CREATE INDEX entrants_by_user ON entrants (user);
CREATE INDEX open_fixtures ON fixtures (tournament) WHERE is_open;
CREATE INDEX due_fixtures ON fixtures (due) WHERE due NOT NULL;
CREATE INDEX fixtures_awaiting_prs ON fixtures (tournament) WHERE pr_deadline NOT NULL;
CREATE INDEX fixtures_by_channel ON fixtures (channel);
CREATE INDEX pool_entries_by_tournament ON pool_entries (tournament, player);
CREATE INDEX announcements_by_tournament ON announcements (tournament);
CREATE INDEX announcements_by_director ON announcements (director) WHERE director NOT NULL;
CREATE INDEX rulings_by_server ON rulings (server);
CREATE INDEX rulings_by_director ON rulings (director);
CREATE INDEX rulings_by_member ON rulings (member, server);
CREATE TRIGGER forget_ruling_posts AFTER DELETE ON rulings BEGIN
    DELETE FROM outbox WHERE kind IN ('ruling', 'ruling-notice') AND about = old.id;
END;
CREATE INDEX rated_results ON results (server, serial) WHERE rating_after NOT NULL;
CREATE INDEX rated_results_by_user ON results (user, server, serial) WHERE rating_after NOT NULL;
CREATE INDEX seasons_to_turn ON season_settings (next_turn);
CREATE INDEX digests_to_post ON season_settings (next_digest);
CREATE INDEX results_by_time ON results (server, at) WHERE opponent != 0;
CREATE INDEX period_totals_by_rating ON period_totals (server, period, rating DESC, user, experience)
    WHERE experience > 0 AND user > 0;
CREATE INDEX period_totals_by_wins ON period_totals (server, period, wins DESC, user, experience)
    WHERE experience > 0 AND user > 0;
CREATE INDEX period_totals_by_net ON period_totals (server, period, net DESC, user, played)
    WHERE played > 0 AND user > 0;
CREATE TRIGGER total_emptied AFTER UPDATE OF played ON period_totals WHEN new.played = 0 BEGIN
    DELETE FROM period_totals WHERE server = new.server AND user = new.user AND period = new.period;
END;
CREATE INDEX seeks_by_server ON seeks (server);
CREATE INDEX lapsing_seeks ON seeks (expires) WHERE step IN ('open', 'no-room');
CREATE INDEX blocks_by_user ON blocks (user, server);
CREATE INDEX blocks_by_blocked ON blocks (blocked);
CREATE INDEX alerts_by_user ON alerts (user);
CREATE INDEX due_turn_alerts ON turn_alerts (due) WHERE due NOT NULL;
CREATE INDEX waiting_analyses ON analyses (waiting_since) WHERE waiting_since NOT NULL;
CREATE INDEX pr_totals_by_pr ON pr_totals (server, period, -lost / decisions DESC, user, decisions, lost)
    WHERE user > 0;
CREATE TRIGGER pr_total_emptied AFTER UPDATE OF decisions ON pr_totals WHEN new.decisions = 0 BEGIN
    DELETE FROM pr_totals WHERE server = new.server AND user = new.user AND period = new.period;
END;
CREATE INDEX seen_by_puzzle ON seen_puzzles (puzzle);
CREATE INDEX daily_puzzles_due ON daily_puzzles (ends_at) WHERE is_on;
CREATE INDEX daily_by_puzzle ON daily_puzzles (puzzle);
CREATE INDEX daily_answers_by_user ON daily_answers (user);
CREATE INDEX chouette_players_by_user ON chouette_players (user);
CREATE INDEX chouette_scores_by_player ON chouette_scores (chouette, player);
CREATE INDEX votes_by_user ON votes (user);
CREATE VIEW fees_in_play AS
SELECT tournaments.server, user, -chips AS chips
FROM tournaments INDEXED BY live_tournaments
CROSS JOIN pool_entries ON tournament = tournaments.id CROSS JOIN ledger ON ledger.id = entry
WHERE ended_at IS NULL AND kind = 'fee';
CREATE INDEX debts_by_server ON debts (server);
CREATE INDEX debts_by_ruling ON debts (ruling);
CREATE INDEX collecting_tournaments ON tournaments (server) WHERE collecting;
CREATE INDEX recent_acts_by_mark ON recent_acts (mark);
CREATE INDEX recent_acts_by_time ON recent_acts (at);
CREATE UNIQUE INDEX open_tables ON tables (channel) WHERE ended_at IS NULL;
CREATE INDEX due_tables ON tables (due) WHERE ended_at IS NULL;
CREATE INDEX finished_tables ON tables (channel, ended_at) WHERE stage = 'finished';
CREATE INDEX unplayed_tables ON tables (channel, ended_at) WHERE stage = 'unplayed';
CREATE INDEX tables_by_origin ON tables (origin, origin_id) WHERE origin_id > 0;
CREATE TRIGGER forget_table_posts AFTER DELETE ON tables BEGIN
    DELETE FROM outbox WHERE kind IN ('board', 'reminder') AND about = old.id;
    DELETE FROM live_messages WHERE kind IN ('board', 'reminder') AND about = old.id;
END;
CREATE INDEX refused_advice_by_table ON refused_advice (table_id);
CREATE INDEX rulings_by_table ON rulings (table_id);
CREATE VIEW count_in_periods (table_id, side, sign) AS SELECT NULL, NULL, NULL;
CREATE TRIGGER count_in_periods INSTEAD OF INSERT ON count_in_periods BEGIN
    INSERT INTO period_totals (server, period, user, rating, experience, wins, losses, net, played)
        SELECT server, period, user, new.sign * rating, new.sign * experience, new.sign * wins,
            new.sign * losses, new.sign * net, new.sign
        FROM period_parts WHERE table_id = new.table_id AND side = new.side
    ON CONFLICT (server, user, period) DO UPDATE SET
        rating = rating + excluded.rating, experience = experience + excluded.experience,
        wins = wins + excluded.wins, losses = losses + excluded.losses,
        net = net + excluded.net, played = played + excluded.played;
END;
CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    INSERT INTO count_in_periods VALUES (new.table_id, new.side, 1);
END;
CREATE TRIGGER result_to_go BEFORE DELETE ON results BEGIN
    INSERT INTO count_in_periods VALUES (old.table_id, old.side, -1);
END;
CREATE TRIGGER result_to_change BEFORE UPDATE OF user, rating_before, rating_after ON results BEGIN
    INSERT INTO count_in_periods VALUES (old.table_id, old.side, -1);
END;
CREATE TRIGGER result_changed AFTER UPDATE OF user, rating_before, rating_after ON results BEGIN
    INSERT INTO count_in_periods VALUES (new.table_id, new.side, 1);
END;
CREATE TRIGGER forget_thread_news AFTER DELETE ON tables BEGIN
    DELETE FROM outbox WHERE kind = 'thread-news' AND about = old.id;
    DELETE FROM live_messages WHERE kind = 'thread-news' AND about = old.id;
END;
CREATE VIEW count_in_pr (table_id, side, sign) AS SELECT NULL, NULL, NULL;
CREATE TRIGGER count_in_pr INSTEAD OF INSERT ON count_in_pr BEGIN
    INSERT INTO pr_totals (server, period, user, lost, decisions)
        SELECT server, period, user, new.sign * lost, new.sign * decisions
        FROM pr_parts WHERE table_id = new.table_id AND side = new.side
    ON CONFLICT (server, user, period) DO UPDATE SET
        lost = lost + excluded.lost, decisions = decisions + excluded.decisions;
END;
CREATE TRIGGER errors_added AFTER INSERT ON results WHEN new.decisions BEGIN
    INSERT INTO count_in_pr VALUES (new.table_id, new.side, 1);
END;
CREATE TRIGGER errors_to_go BEFORE DELETE ON results WHEN old.decisions BEGIN
    INSERT INTO count_in_pr VALUES (old.table_id, old.side, -1);
END;
CREATE TRIGGER errors_to_change BEFORE UPDATE OF user, equity_lost, decisions ON results BEGIN
    INSERT INTO count_in_pr VALUES (old.table_id, old.side, -1);
END;
CREATE TRIGGER errors_changed AFTER UPDATE OF user, equity_lost, decisions ON results BEGIN
    INSERT INTO count_in_pr VALUES (new.table_id, new.side, 1);
END;
CREATE VIEW pr_parts AS
SELECT table_id, side, results.server, CASE WHEN is_all_time THEN 0 ELSE period END AS period,
    results.user, round(equity_lost * 1048576) / 1048576 AS lost, decisions
FROM results JOIN period_parts USING (table_id, side)
CROSS JOIN (SELECT 0 AS is_all_time UNION ALL SELECT 1)
WHERE decisions >= 10 * games AND (period > 0 OR NOT is_all_time);
CREATE INDEX reports_by_user ON reports (user);
CREATE INDEX reports_by_opponent ON reports (opponent);
CREATE INDEX due_reports ON reports (due);
CREATE TRIGGER forget_report_posts AFTER DELETE ON reports BEGIN
    DELETE FROM outbox WHERE kind = 'report' AND about = old.id;
    DELETE FROM live_messages WHERE kind = 'report' AND about = old.id;
END;
CREATE INDEX imported_ratings_in_order ON imported_ratings (server, serial);
CREATE INDEX players_by_rating ON players (server, rating DESC, user, experience, imported)
    WHERE (experience > 0 OR imported) AND user > 0;
CREATE INDEX links_by_user ON links (user, server);
CREATE INDEX rollouts_by_decision ON rollouts (server, xgid);
CREATE INDEX rollouts_by_user ON rollouts (user, at);
CREATE INDEX running_rollouts ON rollouts (trials) WHERE stage = 'running';
CREATE TRIGGER forget_rollout_posts AFTER DELETE ON rollouts BEGIN
    DELETE FROM outbox WHERE kind = 'rollout' AND about = old.id;
    DELETE FROM live_messages WHERE kind = 'rollout' AND about = old.id;
END;
CREATE INDEX offers_by_fixture ON offers (fixture);
CREATE INDEX due_offers ON offers (due) WHERE due NOT NULL;
CREATE VIEW period_parts AS
SELECT table_id, side, results.server,
    CASE WHEN is_season THEN -seasons.id
        ELSE coalesce(month, CAST(strftime('%Y%m', at, 'unixepoch') AS INTEGER)) END AS period,
    user,
    coalesce(round((rating_after - rating_before) * 1048576) / 1048576, 0) AS rating,
    rating_after NOT NULL AS experience,
    rating_after NOT NULL AND won AS wins,
    rating_after NOT NULL AND NOT won AS losses,
    chips AS net
FROM results CROSS JOIN (SELECT 0 AS is_season UNION ALL SELECT 1)
LEFT JOIN seasons ON is_season AND seasons.server = results.server
    AND serial > after AND serial <= coalesce(until, serial)
WHERE opponent != 0 AND (NOT is_season OR seasons.id NOT NULL);
CREATE VIEW placing_totals AS
SELECT server,
    CASE span WHEN 0 THEN 0
        WHEN 1 THEN coalesce(month, CAST(strftime('%Y%m', at, 'unixepoch') AS INTEGER))
        ELSE -placings.season END AS period,
    user, sum(points) AS points, count(*) AS nights
FROM tournaments JOIN placings ON placings.tournament = tournaments.id
JOIN entrants USING (tournament, number)
CROSS JOIN (SELECT 0 AS span UNION ALL SELECT 1 UNION ALL SELECT 2)
WHERE phase = 'finished' AND points > 0
GROUP BY server, period, user;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',27);
INSERT INTO "sqlite_sequence" VALUES('offers',0);
INSERT INTO "sqlite_sequence" VALUES('tables',6);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1);
INSERT INTO "sqlite_sequence" VALUES('chouettes',1);
INSERT INTO "sqlite_sequence" VALUES('reports',1);
INSERT INTO "sqlite_sequence" VALUES('seeks',1);
COMMIT;
