-- A database as format 1 was released. Never edit this file.
PRAGMA application_id = 1735223411;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE actions (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event INTEGER,  -- NULL when a clock or the computer acted
    action TEXT NOT NULL,
    PRIMARY KEY (match, number)
) WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,1,10006,'["open",0,[1,5],[],0,true]');
INSERT INTO "actions" VALUES(1,2,10006,'["roll",1,[3,1],[],0,true]');
INSERT INTO "actions" VALUES(1,3,10008,'["play",1,[3,1],[[6,3,3,false],[3,2,1,false]],0,false]');
INSERT INTO "actions" VALUES(1,4,10008,'["roll",0,[6,1],[],0,true]');
INSERT INTO "actions" VALUES(1,5,10010,'["play",0,[6,1],[[8,2,6,false],[6,5,1,false]],0,false]');
INSERT INTO "actions" VALUES(1,6,10010,'["roll",1,[5,5],[],0,true]');
INSERT INTO "actions" VALUES(1,7,10012,'["play",1,[5,5],[[13,8,5,false],[8,3,5,false],[8,3,5,false],[8,3,5,false]],0,false]');
INSERT INTO "actions" VALUES(1,8,10012,'["roll",0,[1,2],[],0,true]');
INSERT INTO "actions" VALUES(1,9,10014,'["play",0,[2,1],[[5,3,2,false],[3,2,1,false]],0,false]');
INSERT INTO "actions" VALUES(1,10,10014,'["roll",1,[1,1],[],0,true]');
INSERT INTO "actions" VALUES(1,11,10016,'["play",1,[1,1],[[6,5,1,false],[3,2,1,false],[3,2,1,false],[3,2,1,false]],0,false]');
INSERT INTO "actions" VALUES(1,12,10016,'["roll",0,[4,3],[],0,true]');
INSERT INTO "actions" VALUES(1,13,10018,'["play",0,[4,3],[[6,2,4,false],[6,3,3,false]],0,false]');
INSERT INTO "actions" VALUES(1,14,10018,'["roll",1,[5,3],[],0,true]');
INSERT INTO "actions" VALUES(1,15,10020,'["concede",0,null,[],0,false]');
INSERT INTO "actions" VALUES(2,1,10034,'["open",0,[4,4],[],0,true]');
INSERT INTO "actions" VALUES(2,2,10034,'["open",0,[4,1],[],0,true]');
INSERT INTO "actions" VALUES(2,3,10036,'["play",0,[4,1],[[24,20,4,false],[24,23,1,false]],0,false]');
INSERT INTO "actions" VALUES(2,4,10038,'["double",1,null,[],0,false]');
INSERT INTO "actions" VALUES(3,1,10042,'["open",0,[2,2],[],0,true]');
INSERT INTO "actions" VALUES(3,2,10042,'["open",0,[1,5],[],0,true]');
INSERT INTO "actions" VALUES(3,3,10042,'["roll",1,[1,5],[],0,true]');
INSERT INTO "actions" VALUES(3,4,10044,'["hold",1,[5,1],[[13,8,5,false]],0,false]');
INSERT INTO "actions" VALUES(5,1,10048,'["open",0,[2,1],[],0,true]');
INSERT INTO "actions" VALUES(5,2,10048,'["roll",0,[4,5],[],0,true]');
INSERT INTO "actions" VALUES(6,1,10052,'["open",0,[3,6],[],0,true]');
INSERT INTO "actions" VALUES(6,2,10052,'["roll",1,[4,2],[],0,true]');
INSERT INTO "actions" VALUES(6,3,10054,'["concede",1,null,[],0,false]');
CREATE TABLE erased (mark BLOB PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "erased" VALUES(X'610D31968097C9AB99C788B0261449CC15F9D29104B8D98DE4FCB52262D07A46');
CREATE TABLE events (id INTEGER PRIMARY KEY, at REAL NOT NULL);
INSERT INTO "events" VALUES(10000,1800000000.0);
INSERT INTO "events" VALUES(10002,1800000000.0);
INSERT INTO "events" VALUES(10004,1800000000.0);
INSERT INTO "events" VALUES(10006,1800000000.0);
INSERT INTO "events" VALUES(10008,1800000000.0);
INSERT INTO "events" VALUES(10010,1800000000.0);
INSERT INTO "events" VALUES(10012,1800000000.0);
INSERT INTO "events" VALUES(10014,1800000000.0);
INSERT INTO "events" VALUES(10016,1800000000.0);
INSERT INTO "events" VALUES(10018,1800000000.0);
INSERT INTO "events" VALUES(10020,1800000000.0);
INSERT INTO "events" VALUES(10022,1800000000.0);
INSERT INTO "events" VALUES(10024,1800000000.0);
INSERT INTO "events" VALUES(10032,1800000000.0);
INSERT INTO "events" VALUES(10034,1800000000.0);
INSERT INTO "events" VALUES(10036,1800000000.0);
INSERT INTO "events" VALUES(10038,1800000000.0);
INSERT INTO "events" VALUES(10040,1800000000.0);
INSERT INTO "events" VALUES(10042,1800000000.0);
INSERT INTO "events" VALUES(10044,1800000000.0);
INSERT INTO "events" VALUES(10046,1800000000.0);
INSERT INTO "events" VALUES(10048,1800000000.0);
INSERT INTO "events" VALUES(10050,1800000000.0);
INSERT INTO "events" VALUES(10052,1800000000.0);
INSERT INTO "events" VALUES(10054,1800000000.0);
INSERT INTO "events" VALUES(10058,1800000000.0);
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
INSERT INTO "ledger" VALUES(1,500,101,'welcome',1000,0,NULL,1800000000.0);
INSERT INTO "ledger" VALUES(2,500,102,'welcome',1000,0,NULL,1800000000.0);
INSERT INTO "ledger" VALUES(3,500,101,'hold',-30,30,1,1800000000.0);
INSERT INTO "ledger" VALUES(4,500,102,'hold',-30,30,1,1800000000.0);
INSERT INTO "ledger" VALUES(5,500,101,'release',30,-30,1,1800000000.0);
INSERT INTO "ledger" VALUES(6,500,102,'release',30,-30,1,1800000000.0);
INSERT INTO "ledger" VALUES(7,500,101,'payment',-30,0,1,1800000000.0);
INSERT INTO "ledger" VALUES(8,500,102,'payment',30,0,1,1800000000.0);
INSERT INTO "ledger" VALUES(9,500,101,'hold',-5,5,2,1800000000.0);
INSERT INTO "ledger" VALUES(10,500,102,'hold',-5,5,2,1800000000.0);
INSERT INTO "ledger" VALUES(11,500,103,'welcome',1000,0,NULL,1800000000.0);
INSERT INTO "ledger" VALUES(12,500,101,'hold',-9,9,3,1800000000.0);
INSERT INTO "ledger" VALUES(13,500,103,'hold',-9,9,3,1800000000.0);
INSERT INTO "ledger" VALUES(14,500,-1171333588948651037,'welcome',1000,0,NULL,1800000000.0);
INSERT INTO "ledger" VALUES(15,500,103,'hold',-21,21,6,1800000000.0);
INSERT INTO "ledger" VALUES(16,500,-1171333588948651037,'hold',-21,21,6,1800000000.0);
INSERT INTO "ledger" VALUES(17,500,103,'release',21,-21,6,1800000000.0);
INSERT INTO "ledger" VALUES(18,500,-1171333588948651037,'release',21,-21,6,1800000000.0);
INSERT INTO "ledger" VALUES(19,500,103,'payment',7,0,6,1800000000.0);
INSERT INTO "ledger" VALUES(20,500,-1171333588948651037,'payment',-7,0,6,1800000000.0);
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
INSERT INTO "matches" VALUES(1,500,501,NULL,'finished',101,'alice',102,'bob',NULL,'{"length":0,"cube":false,"cube_limit":null,"jacoby":false,"beavers":false,"nackgammon":false}',10,'normal',30,1,0,'s0','10006','',1800000000.0,NULL,1800000000.0,1800001800.0,0,NULL,NULL,15,'{"board":["0000040000010300010000000004000000000000000000000200","0000030100000200020000000005000000000000000000000200"],"turn":1,"dice":[5,3],"cube":[1,null],"doubled":false,"score":[0,3],"crawford":false,"opening":false,"rolls":8,"results":[[1,3,1,"resigned"]],"void":false,"held":[],"actions":[["play",0,[4,3],[[6,2,4,false],[6,3,3,false]],0,false],null],"sides":[[],[0,1],[]]}','LmbwATAeneABMA',10021,15);
INSERT INTO "matches" VALUES(2,500,600,NULL,'playing',101,'alice',102,'bob',NULL,'{"length":2,"cube":true,"cube_limit":null,"jacoby":false,"beavers":false,"nackgammon":false}',5,'normal',5,1,0,'s1','10034','',NULL,NULL,1800000000.0,1800001800.0,0,NULL,1800001200.0,4,'{"board":["0000000000000500030000000005000000000000000000000200","0000000000000500030000000005000000000000010000010000"],"turn":1,"dice":null,"cube":[1,null],"doubled":true,"score":[0,0],"crawford":false,"opening":false,"rolls":2,"results":[],"void":false,"held":[],"actions":[["play",0,[4,1],[[24,20,4,false],[24,23,1,false]],0,false],null],"sides":[[],[0],[]]}','4HPwARHgc/ABMA',10039,4);
INSERT INTO "matches" VALUES(3,500,601,NULL,'playing',101,'alice',103,'carol',NULL,'{"length":0,"cube":false,"cube_limit":null,"jacoby":false,"beavers":false,"nackgammon":false}',3,'daily',9,1,0,'s2','10042','',NULL,NULL,1800000000.0,1800259200.0,0,NULL,1800172800.0,4,'{"board":["0000000000000500030000000005000000000000000000000200","0000000000000500030000000005000000000000000000000200"],"turn":1,"dice":[5,1],"cube":[1,null],"doubled":false,"score":[0,0],"crawford":false,"opening":false,"rolls":3,"results":[],"void":false,"held":[[13,8,5,false]],"actions":[null,null],"sides":[[],[],[]]}','4HPwATDgc/ABMA',10043,3);
INSERT INTO "matches" VALUES(4,500,602,NULL,'challenge',102,'bob',NULL,NULL,NULL,'{"length":0,"cube":true,"cube_limit":8,"jacoby":true,"beavers":false,"nackgammon":false}',2,'normal',0,1,0,'s3','','',NULL,NULL,1800000000.0,1800000900.0,0,NULL,1800000900.0,0,'{"board":["0000000000000500030000000005000000000000000000000200","0000000000000500030000000005000000000000000000000200"],"turn":0,"dice":null,"cube":[1,null],"doubled":false,"score":[0,0],"crawford":false,"opening":true,"rolls":0,"results":[],"void":false,"held":[],"actions":[null,null],"sides":[[],[],[]]}','4HPwATDgc/ABMA',10047,0);
INSERT INTO "matches" VALUES(5,500,603,NULL,'playing',101,'alice',0,'','beginner','{"length":0,"cube":false,"cube_limit":null,"jacoby":false,"beavers":false,"nackgammon":false}',0,'normal',0,0,0,'s4','10048','',NULL,NULL,1800000000.0,1800001800.0,0,NULL,1800001200.0,2,'{"board":["0000000000000500030000000005000000000000000000000200","0000000000000500030000000005000000000000000000000200"],"turn":0,"dice":[5,4],"cube":[1,null],"doubled":false,"score":[0,0],"crawford":false,"opening":false,"rolls":2,"results":[],"void":false,"held":[],"actions":[null,null],"sides":[[],[],[]]}','4HPwATDgc/ABMA',10049,2);
INSERT INTO "matches" VALUES(6,500,604,NULL,'finished',103,'carol',-1171333588948651037,'',NULL,'{"length":0,"cube":false,"cube_limit":null,"jacoby":false,"beavers":false,"nackgammon":false}',7,'normal',21,1,0,'s6','10052','',1800000000.0,NULL,1800000000.0,1800001800.0,0,NULL,NULL,3,'{"board":["0000000000000500030000000005000000000000000000000200","0000000000000500030000000005000000000000000000000200"],"turn":1,"dice":[4,2],"cube":[1,null],"doubled":false,"score":[1,0],"crawford":false,"opening":false,"rolls":2,"results":[[0,1,1,"resigned"]],"void":false,"held":[],"actions":[null,null],"sides":[[],[],[]]}','4HPwATDgc/ABMA',10055,3);
CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('erasure-key',X'B9425EB5B5D4E0A41F4D199F7C8E560CA782A53308D3897DFC01914D7B09CFE6');
INSERT INTO "meta" VALUES('last-alive',1800000000.0);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match INTEGER REFERENCES matches ON DELETE CASCADE,
    review INTEGER REFERENCES reviews ON DELETE CASCADE,
    notice TEXT NOT NULL,
    since INTEGER NOT NULL  -- how many actions had been told before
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
INSERT INTO "players" VALUES(500,-1171333588948651037,'',993,0,0.0,0.0,1490.02,1,0,1,-7);
INSERT INTO "players" VALUES(500,101,'alice',956,14,0.0,0.0,1490.02,1,0,1,-30);
INSERT INTO "players" VALUES(500,102,'bob',1025,5,0.0,0.0,1509.98,1,1,0,30);
INSERT INTO "players" VALUES(500,103,'carol',998,9,0.0,0.0,1509.98,1,1,0,7);
CREATE TABLE posed_puzzles (
    channel INTEGER PRIMARY KEY,
    puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE
);
INSERT INTO "posed_puzzles" VALUES(501,6);
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    xgid TEXT NOT NULL,
    from_play INTEGER NOT NULL,
    times_posed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (server, xgid)
);
INSERT INTO "puzzles" VALUES(1,500,'XGID=-bD--AC-A---eD---b-d---bB-:0:0:-1:43:0:0:0:0:0',1,0);
INSERT INTO "puzzles" VALUES(2,500,'XGID=-bAC--D-A---eD---b-d---bB-:0:0:1:11:0:0:0:0:0',1,0);
INSERT INTO "puzzles" VALUES(3,500,'XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:0',1,0);
INSERT INTO "puzzles" VALUES(4,500,'XGID=-bA---D-C---eE---c-e----B-:0:0:-1:61:0:0:0:0:0',1,0);
INSERT INTO "puzzles" VALUES(5,500,'XGID=-bAC--D-A---eD---b-da--aB-:0:0:-1:21:0:0:0:0:0',1,0);
INSERT INTO "puzzles" VALUES(6,500,'XGID=-bA---D-C---eE---b-da--aB-:0:0:1:55:0:0:0:0:0',1,1);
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
INSERT INTO "results" VALUES(1,0,500,101,102,1800000000.0,0,0,0,-30,970,1500.0,1490.02,1.2472,3);
INSERT INTO "results" VALUES(1,1,500,102,101,1800000000.0,1,0,1,30,1030,1500.0,1509.98,1.0151,3);
INSERT INTO "results" VALUES(6,0,500,103,-1171333588948651037,1800000000.0,1,0,0,7,1007,1500.0,1509.98,NULL,NULL);
INSERT INTO "results" VALUES(6,1,500,-1171333588948651037,103,1800000000.0,0,0,0,-7,993,1500.0,1490.02,NULL,NULL);
CREATE TABLE reviewed_games (
    review INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    game INTEGER NOT NULL,
    findings TEXT NOT NULL,
    PRIMARY KEY (review, game)
);
INSERT INTO "reviewed_games" VALUES(1,0,'{"tallies":[{"checker_loss":1.2472,"checker_decisions":3,"cube_loss":0.0,"cube_decisions":0,"luck":0.38476241656786037},{"checker_loss":1.0151,"checker_decisions":3,"cube_loss":0.0,"cube_decisions":0,"luck":0.3109154512575414}],"chances":[0.5440382361412048,0.4661899209022522,0.5293271541595459,0.4651792049407959,0.6046717166900635,0.4528716802597046,0.43253982067108154],"mistakes":[{"game":0,"moment":5,"side":0,"loss":0.8290000000000001,"played":"play","best":"play","best_steps":[[24,20,4,true],[20,17,3,true]],"played_chances":{"win":0.4528716802597046,"gammon":0.12727905809879303,"backgammon":0.0067920745350420475,"lose_gammon":0.1862933188676834,"lose_backgammon":0.014474933035671711},"best_chances":{"win":0.7092759609222412,"gammon":0.28921061754226685,"backgammon":0.02927001751959324,"lose_gammon":0.06653448194265366,"lose_backgammon":0.0024583563208580017}},{"game":0,"moment":4,"side":1,"loss":0.6172,"played":"play","best":"play","best_steps":[[8,7,1,false],[6,5,1,false],[6,5,1,false],[3,2,1,false]],"played_chances":{"win":0.3953282833099365,"gammon":0.11777036637067795,"backgammon":0.006500307936221361,"lose_gammon":0.20646682381629944,"lose_backgammon":0.014576677232980728},"best_chances":{"win":0.5951658487319946,"gammon":0.224492609500885,"backgammon":0.015351259149610996,"lose_gammon":0.11282788217067719,"lose_backgammon":0.006203370168805122}},{"game":0,"moment":0,"side":1,"loss":0.28969999999999996,"played":"play","best":"play","best_steps":[[8,5,3,false],[6,5,1,false]],"played_chances":{"win":0.45596176385879517,"gammon":0.12334149330854416,"backgammon":0.006011868827044964,"lose_gammon":0.16079139709472656,"lose_backgammon":0.00938939768821001},"best_chances":{"win":0.55165034532547,"gammon":0.1714237630367279,"backgammon":0.008432392030954361,"lose_gammon":0.11663292348384857,"lose_backgammon":0.005698984954506159}},{"game":0,"moment":1,"side":0,"loss":0.2421,"played":"play","best":"play","best_steps":[[13,7,6,false],[8,7,1,false]],"played_chances":{"win":0.4661899209022522,"gammon":0.130384162068367,"backgammon":0.006993495859205723,"lose_gammon":0.17698615789413452,"lose_backgammon":0.01454611960798502},"best_chances":{"win":0.542190670967102,"gammon":0.159319669008255,"backgammon":0.008128397166728973,"lose_gammon":0.12506230175495148,"lose_backgammon":0.006426139734685421}},{"game":0,"moment":3,"side":0,"loss":0.17609999999999998,"played":"play","best":"play","best_steps":[[13,11,2,false],[6,5,1,false]],"played_chances":{"win":0.4651792049407959,"gammon":0.1394709199666977,"backgammon":0.006971805356442928,"lose_gammon":0.18298646807670593,"lose_backgammon":0.014269964769482613},"best_chances":{"win":0.5294038653373718,"gammon":0.17020612955093384,"backgammon":0.00974393542855978,"lose_gammon":0.16838932037353516,"lose_backgammon":0.014762252569198608}},{"game":0,"moment":2,"side":1,"loss":0.10819999999999999,"played":"play","best":"play","best_steps":[[13,8,5,false],[13,8,5,false],[8,3,5,false],[8,3,5,false]],"played_chances":{"win":0.4706728458404541,"gammon":0.16190166771411896,"backgammon":0.012082028202712536,"lose_gammon":0.17481376230716705,"lose_backgammon":0.010101808235049248},"best_chances":{"win":0.5078722238540649,"gammon":0.17196735739707947,"backgammon":0.013199243694543839,"lose_gammon":0.15440037846565247,"lose_backgammon":0.007889862172305584}}]}');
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
INSERT INTO "reviews" VALUES(1,500,501,102,1,1800000000.0,'done',100,10023,NULL,NULL);
CREATE TABLE servers (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
INSERT INTO "servers" VALUES(500,'{"prefix": "!", "channels": [], "threads": false, "pace": "normal", "rules": {"length": 0, "cube": false, "cube_limit": null, "jacoby": false, "beavers": false, "nackgammon": false}, "max_stake": 500, "tidy": false, "theme": "red", "language": null, "seen_language": null}');
CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL DEFAULT '{}',
    next_seed TEXT  -- for the next game against the computer
);
INSERT INTO "users" VALUES(101,'{}','s5');
INSERT INTO "users" VALUES(103,'{"theme": null, "home_left": true, "language": null, "seen_language": null}',NULL);
CREATE INDEX players_by_user ON players (user);
CREATE INDEX players_by_rating ON players (server, rating DESC, user, experience)
    WHERE experience > 0 AND user > 0;
CREATE INDEX players_by_net ON players (server, net DESC, user, experience)
    WHERE experience > 0 AND user > 0;
CREATE INDEX players_by_wins ON players (server, wins DESC, user, experience)
    WHERE experience > 0 AND user > 0;
CREATE UNIQUE INDEX open_matches ON matches (channel) WHERE ended_at IS NULL;
CREATE INDEX due_matches ON matches (due) WHERE ended_at IS NULL;
CREATE INDEX finished_matches ON matches (channel, ended_at) WHERE stage = 'finished';
CREATE INDEX matches_by_white ON matches (white, server);
CREATE INDEX matches_by_black ON matches (black, server);
CREATE INDEX ledger_by_user ON ledger (user);
CREATE INDEX results_by_user ON results (user, server, at);
CREATE INDEX reviews_by_user ON reviews (user, digest);
CREATE INDEX running_reviews ON reviews (id) WHERE stage = 'running';
CREATE INDEX uploaded_reviews ON reviews (at) WHERE match IS NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',6);
INSERT INTO "sqlite_sequence" VALUES('outbox',22);
INSERT INTO "sqlite_sequence" VALUES('reviews',1);
INSERT INTO "sqlite_sequence" VALUES('puzzles',6);
COMMIT;
