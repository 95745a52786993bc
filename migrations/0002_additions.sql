-- A sheet's title, notes, substitutes and leavers, as JSON. NULL where it has none.
ALTER TABLE heading ADD COLUMN margin TEXT;

CREATE VIEW titles AS
SELECT sheet, json_extract(margin, '$.title') AS title FROM live_heading WHERE json_extract(margin, '$.title') IS NOT NULL;

CREATE VIEW notes AS
SELECT h.sheet, n.key + 1 AS note, json_extract(n.value, '$.entry') AS entry, json_extract(n.value, '$.text') AS text
FROM live_heading h, json_each(h.margin, '$.notes') n;

-- The evening on which an action was made. NULL for those of format 1.
ALTER TABLE action ADD COLUMN evening TEXT;

-- The id that a phone gave its request. NULL for what was done at a terminal. The log keeps it when
-- an undone action has been discarded, so that a request is never carried out twice.
ALTER TABLE action ADD COLUMN request TEXT;
ALTER TABLE log ADD COLUMN request TEXT;
CREATE INDEX action_by_request ON action (request) WHERE request IS NOT NULL;
CREATE UNIQUE INDEX log_by_request ON log (request) WHERE request IS NOT NULL;

-- A row for each table's result, and for each total from a paper card.
CREATE VIEW drive_entries AS
WITH written AS (
    SELECT s.sheet, e.number AS entry, s.date, s.status, e.value, h.schedule,
        json_extract(s.rules, '$.deals') AS rounds,
        json_extract(e.value, '$.deal.round') AS round,
        json_extract(e.value, '$.deal.table') AS table_number
    FROM sheets s JOIN live_heading h ON h.sheet = s.sheet JOIN live_entry e ON e.sheet = s.sheet
    WHERE s.game = 'drive'
), played AS (
    SELECT *, json_extract(schedule, printf('$.rounds[%d].tables[%d]', max(round - 1, 0), max(table_number - 1, 0))) AS chairs
    FROM written WHERE round IS NOT NULL
), totals AS (
    SELECT *, json_extract(value, '$.card') AS card, iif(json_extract(value, '$.card.half') = 'first', 1, 2) AS half,
        json_extract(value, '$.card.tricks') AS tricks FROM written
    UNION ALL SELECT *, json_extract(value, '$.halves'), 1, json_extract(value, '$.halves.first') FROM written
    UNION ALL SELECT *, json_extract(value, '$.halves'), 2, json_extract(value, '$.halves.second') FROM written
    UNION ALL SELECT *, json_extract(value, '$.whole'), NULL, json_extract(value, '$.whole.tricks') FROM written
)
SELECT sheet, entry, date, status, round, table_number,
    (SELECT player FROM seats WHERE sheet = p.sheet AND seat = json_extract(chairs, '$[0]')) AS north,
    (SELECT player FROM seats WHERE sheet = p.sheet AND seat = json_extract(chairs, '$[1]')) AS east,
    (SELECT player FROM seats WHERE sheet = p.sheet AND seat = json_extract(chairs, '$[2]')) AS south,
    (SELECT player FROM seats WHERE sheet = p.sheet AND seat = json_extract(chairs, '$[3]')) AS west,
    json_extract(value, '$.deal.ns_tricks') AS ns_tricks,
    13 - json_extract(value, '$.deal.ns_tricks') AS ew_tricks,
    (SELECT group_concat(r.value, '; ') FROM json_each(p.value, '$.deal.revokes') r) AS revokes,
    NULL AS player, NULL AS half, NULL AS tricks, NULL AS deals
FROM played p
UNION ALL
SELECT sheet, entry, date, status, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL,
    (SELECT player FROM seats WHERE sheet = t.sheet AND seat = json_extract(card, '$.player')),
    half, tricks,
    coalesce(json_extract(card, '$.deals'), CASE half WHEN 1 THEN rounds / 2 WHEN 2 THEN rounds - rounds / 2 ELSE rounds END)
FROM totals t WHERE card IS NOT NULL;

ALTER TABLE payment ADD COLUMN note TEXT;
-- Whether it only evens out a shared purse, so that no money has really moved.
ALTER TABLE payment ADD COLUMN within_purse INTEGER NOT NULL DEFAULT 0 CHECK (within_purse IN (0, 1));

-- What `payer` has still to pay `payee`, apart from any sheet. It has the columns of `payment`.
CREATE TABLE debt (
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
    note TEXT,
    within_purse INTEGER NOT NULL CHECK (within_purse = 0),
    PRIMARY KEY (number, born)
) STRICT, WITHOUT ROWID;

-- The keeper of a purse has place 0. A purse of one is somebody who has left theirs.
CREATE TABLE purse (
    player INTEGER NOT NULL REFERENCES player,
    born INTEGER NOT NULL,
    died INTEGER NOT NULL DEFAULT 2147483647,
    keeper INTEGER NOT NULL REFERENCES player,
    place INTEGER NOT NULL CHECK (place >= 0),
    PRIMARY KEY (player, born)
) STRICT, WITHOUT ROWID;

CREATE TABLE season (
    key TEXT NOT NULL,
    born INTEGER NOT NULL,
    died INTEGER NOT NULL DEFAULT 2147483647,
    -- JSON, as in an export.
    value TEXT NOT NULL,
    PRIMARY KEY (key, born)
) STRICT, WITHOUT ROWID;

CREATE VIEW live_debt AS SELECT * FROM debt WHERE born <= (SELECT action FROM head) AND died > (SELECT action FROM head);
CREATE VIEW live_purse AS SELECT * FROM purse WHERE born <= (SELECT action FROM head) AND died > (SELECT action FROM head);
CREATE VIEW live_season AS SELECT * FROM season WHERE born <= (SELECT action FROM head) AND died > (SELECT action FROM head);

DROP VIEW payments;
CREATE VIEW payments AS
SELECT m.number AS payment, m.id, m.date, f.name AS payer, t.name AS payee, m.amount, m.unit, m.void, m.note, m.within_purse
FROM live_payment m JOIN players f ON f.id = m.payer JOIN players t ON t.id = m.payee;

CREATE VIEW debts AS
SELECT m.number AS debt, m.id, m.date, f.name AS debtor, t.name AS creditor, m.amount, m.unit, m.void, m.note
FROM live_debt m JOIN players f ON f.id = m.payer JOIN players t ON t.id = m.payee;

CREATE VIEW purses AS
SELECT p.name AS player, k.name AS keeper
FROM live_purse m JOIN players p ON p.id = m.player JOIN players k ON k.id = m.keeper
WHERE m.keeper IN (SELECT keeper FROM live_purse WHERE place > 0);

CREATE VIEW seasons AS
SELECT json_extract(value, '$.name') AS season, json_extract(value, '$.since') AS since, json_extract(value, '$.until') AS until,
    json_extract(value, '$.best') AS best, json_extract(value, '$.least') AS least
FROM live_season WHERE json_extract(value, '$.removed') IS NULL;

-- Other ids that a payment or debt has been imported under, so that it is asked about only once.
-- `chit` is NULL for one that was left out.
CREATE TABLE chit_origin (
    id TEXT PRIMARY KEY,
    born INTEGER NOT NULL,
    chit TEXT
) STRICT, WITHOUT ROWID;
