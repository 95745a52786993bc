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
