-- Nothing is overwritten. A row is `born` at one action and `died` at a later one, or at
-- 2147483647 while it stands. The live_ views show what is alive at `head`, which undo and redo move.

CREATE TABLE head (action INTEGER NOT NULL CHECK (action >= 0)) STRICT;
INSERT INTO head VALUES (0);

CREATE TABLE action (
    id INTEGER PRIMARY KEY,
    summary TEXT NOT NULL,
    -- The range of sheets that it touched, so that discarding it need not scan the others.
    first_sheet INTEGER,
    last_sheet INTEGER
) STRICT;

-- Only ever appended to.
CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    verb TEXT NOT NULL CHECK (verb IN ('did', 'undid', 'redid')),
    summary TEXT NOT NULL,
    -- For a restore: the name, in the backups' folder, of the scorebook that it replaced.
    kept TEXT
) STRICT;

CREATE TABLE player (id INTEGER PRIMARY KEY, born INTEGER NOT NULL) STRICT;

CREATE TABLE name (
    key TEXT NOT NULL,
    born INTEGER NOT NULL,
    died INTEGER NOT NULL DEFAULT 2147483647,
    player INTEGER NOT NULL REFERENCES player,
    spelling TEXT NOT NULL,
    alias INTEGER NOT NULL CHECK (alias IN (0, 1)),
    PRIMARY KEY (key, born)
) STRICT, WITHOUT ROWID;
CREATE INDEX name_by_player ON name (player);

CREATE TABLE sheet (
    number INTEGER PRIMARY KEY,
    born INTEGER NOT NULL,
    id TEXT NOT NULL UNIQUE,
    -- No CHECK, so that a new game needs no rebuilding of this table.
    game TEXT NOT NULL
) STRICT;

-- Other ids that a sheet has been imported under, so that it never comes in twice.
CREATE TABLE origin (
    id TEXT PRIMARY KEY,
    born INTEGER NOT NULL,
    sheet INTEGER NOT NULL REFERENCES sheet
) STRICT, WITHOUT ROWID;

CREATE TABLE heading (
    sheet INTEGER NOT NULL REFERENCES sheet,
    born INTEGER NOT NULL,
    died INTEGER NOT NULL DEFAULT 2147483647,
    date TEXT NOT NULL CHECK (date IS date(date)),
    status TEXT NOT NULL CHECK (status = 'open' OR status = 'finished' OR status = 'unfinished' OR status = 'void'),
    -- The current sheet is the open one with the highest of these.
    taken_up INTEGER NOT NULL,
    dealer INTEGER NOT NULL CHECK (dealer >= 0),
    stake INTEGER CHECK (stake > 0),
    unit TEXT CHECK ((unit IS NULL) = (stake IS NULL)),
    rules TEXT NOT NULL,
    schedule TEXT,
    PRIMARY KEY (sheet, born)
) STRICT, WITHOUT ROWID;
CREATE INDEX heading_by_date ON heading (date, sheet);
CREATE INDEX heading_open ON heading (died) WHERE status = 'open';

CREATE TABLE seat (
    sheet INTEGER NOT NULL REFERENCES sheet,
    number INTEGER NOT NULL CHECK (number >= 0),
    born INTEGER NOT NULL,
    died INTEGER NOT NULL DEFAULT 2147483647,
    player INTEGER NOT NULL REFERENCES player,
    waiting INTEGER NOT NULL CHECK (waiting IN (0, 1)),
    PRIMARY KEY (sheet, number, born)
) STRICT, WITHOUT ROWID;
CREATE INDEX seat_by_player ON seat (player);

CREATE TABLE entry (
    sheet INTEGER NOT NULL REFERENCES sheet,
    number INTEGER NOT NULL CHECK (number >= 1),
    born INTEGER NOT NULL,
    died INTEGER NOT NULL DEFAULT 2147483647,
    -- JSON, which names seats and never people.
    value TEXT NOT NULL,
    PRIMARY KEY (sheet, number, born)
) STRICT, WITHOUT ROWID;

CREATE TABLE payment (
    number INTEGER NOT NULL,
    born INTEGER NOT NULL,
    died INTEGER NOT NULL DEFAULT 2147483647,
    id TEXT NOT NULL,
    date TEXT NOT NULL CHECK (date IS date(date)),
    payer INTEGER NOT NULL REFERENCES player,
    payee INTEGER NOT NULL REFERENCES player,
    amount INTEGER NOT NULL CHECK (amount > 0),
    unit TEXT NOT NULL,
    void INTEGER NOT NULL CHECK (void IN (0, 1)),
    PRIMARY KEY (number, born)
) STRICT, WITHOUT ROWID;

CREATE VIEW live_name AS SELECT * FROM name WHERE born <= (SELECT action FROM head) AND died > (SELECT action FROM head);
CREATE VIEW live_heading AS SELECT * FROM heading WHERE born <= (SELECT action FROM head) AND died > (SELECT action FROM head);
CREATE VIEW live_seat AS SELECT * FROM seat WHERE born <= (SELECT action FROM head) AND died > (SELECT action FROM head);
CREATE VIEW live_entry AS SELECT * FROM entry WHERE born <= (SELECT action FROM head) AND died > (SELECT action FROM head);
CREATE VIEW live_payment AS SELECT * FROM payment WHERE born <= (SELECT action FROM head) AND died > (SELECT action FROM head);

-- The views below are for people with the sqlite3 shell. They avoid `->>`, which older shells cannot parse.

CREATE VIEW players AS SELECT player AS id, spelling AS name FROM live_name WHERE NOT alias;

CREATE VIEW seats AS
SELECT s.sheet, s.number AS seat, p.name AS player, s.waiting FROM live_seat s JOIN players p ON p.id = s.player;

CREATE VIEW sheets AS
SELECT h.sheet, s.id, s.game, h.date, h.status, h.stake, h.unit, h.rules FROM live_heading h JOIN sheet s ON s.number = h.sheet;

CREATE VIEW deals AS
SELECT s.sheet, e.number AS deal, s.date, s.status,
    (SELECT player FROM seats WHERE sheet = s.sheet AND seat = 0) AS north,
    (SELECT player FROM seats WHERE sheet = s.sheet AND seat = 1) AS east,
    (SELECT player FROM seats WHERE sheet = s.sheet AND seat = 2) AS south,
    (SELECT player FROM seats WHERE sheet = s.sheet AND seat = 3) AS west,
    json_extract(e.value, '$.deal.trump') AS trump,
    json_extract(e.value, '$.deal.ns_tricks') AS ns_tricks,
    13 - json_extract(e.value, '$.deal.ns_tricks') AS ew_tricks,
    json_extract(e.value, '$.deal.honours.side') || ' ' || json_extract(e.value, '$.deal.honours.held') AS honours,
    (SELECT group_concat(json_extract(r.value, '$.offender') || ' ' || json_extract(r.value, '$.penalty'), '; ')
        FROM json_each(e.value, '$.deal.revokes') r) AS revokes
FROM sheets s JOIN live_entry e ON e.sheet = s.sheet
WHERE s.game = 'rubber' AND json_type(e.value, '$.deal') IS NOT NULL;

CREATE VIEW payments AS
SELECT m.number AS payment, m.id, m.date, f.name AS payer, t.name AS payee, m.amount, m.unit, m.void
FROM live_payment m JOIN players f ON f.id = m.payer JOIN players t ON t.id = m.payee;
