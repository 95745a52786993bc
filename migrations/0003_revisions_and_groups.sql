-- The revisions that each sheet, payment and the like has been through, by which copies are merged.
-- An undo adds one, so these outlast the actions that made them. Only the undoing of a merge hides
-- any: `born` is the latest merge that brought the thing a revision, or 0.
CREATE TABLE revision (
    thing TEXT NOT NULL,
    stamp INTEGER NOT NULL,
    born INTEGER NOT NULL,
    PRIMARY KEY (thing, stamp)
) STRICT, WITHOUT ROWID;

CREATE VIEW live_revision AS SELECT * FROM revision WHERE born <= (SELECT action FROM head);

-- Whether it took in another copy's work. Earlier formats did not tell that from a spreadsheet's.
ALTER TABLE action ADD COLUMN is_merge INTEGER NOT NULL DEFAULT 0;
UPDATE action SET is_merge = 1 WHERE summary LIKE 'imported %';

-- The earlier action of the same sheet that it takes back, as Undo does on the pages.
ALTER TABLE action ADD COLUMN takes_back INTEGER;

-- At a drive, a digest of a phone and of the result that it reported, which only it may correct.
ALTER TABLE action ADD COLUMN claim TEXT;
CREATE INDEX action_claim ON action (claim) WHERE claim IS NOT NULL;

-- A random number, so that no line of another copy's log is taken for this one.
ALTER TABLE log ADD COLUMN stamp INTEGER;

-- Every command asks whether anything has been undone since the backups were last compared.
CREATE INDEX log_undoing ON log (id) WHERE verb = 'undid';

-- A sheet that has gone to the scorebook of another group, or has come from one.
CREATE TABLE move (
    sheet INTEGER NOT NULL REFERENCES sheet,
    born INTEGER NOT NULL,
    other_group TEXT NOT NULL,
    PRIMARY KEY (sheet, born)
) STRICT, WITHOUT ROWID;

-- A sheet that has gone to `other_group`, or else was taken back, here or in a merged copy. It
-- keeps its row in `sheet`, so that its number is not used again.
CREATE VIEW absent_sheet AS
SELECT h.sheet, (SELECT other_group FROM move m WHERE m.sheet = h.sheet AND m.born = h.died) AS other_group
FROM heading h WHERE h.died <= (SELECT action FROM head) AND NOT EXISTS (
    SELECT 1 FROM heading later WHERE later.sheet = h.sheet AND later.born BETWEEN h.died AND (SELECT action FROM head));

-- Every id of the sheets that have gone to another group. No import brings those back.
CREATE VIEW moved_away AS
SELECT s.id FROM move m CROSS JOIN absent_sheet a ON a.sheet = m.sheet CROSS JOIN sheet s ON s.number = m.sheet
WHERE a.other_group IS NOT NULL
UNION SELECT o.id FROM origin o CROSS JOIN absent_sheet a ON a.sheet = o.sheet WHERE a.other_group IS NOT NULL;

-- The lines of a file that were stored before it stopped at a bad one.
CREATE TABLE stored_line (
    file TEXT NOT NULL,
    number INTEGER NOT NULL,
    -- The last action that it depends on.
    born INTEGER NOT NULL,
    evening TEXT NOT NULL,
    text TEXT NOT NULL,
    -- The sheet that was on the table after it.
    sheet INTEGER,
    PRIMARY KEY (file, number)
) STRICT, WITHOUT ROWID;

-- How a spreadsheet with these headings was read. `was_paid` is what was said of its stakes.
CREATE TABLE layout (
    born INTEGER PRIMARY KEY,
    headings TEXT NOT NULL,
    layout TEXT NOT NULL,
    was_paid INTEGER
) STRICT;

-- As before, but an entry of both halves may give the deals played in each.
DROP VIEW drive_entries;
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
    coalesce(json_extract(value, printf('$.halves.deals[%d]', max(half - 1, 0))), json_extract(card, '$.deals'),
        CASE half WHEN 1 THEN rounds / 2 WHEN 2 THEN rounds - rounds / 2 ELSE rounds END)
FROM totals t WHERE card IS NOT NULL;
