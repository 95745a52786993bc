-- A sheet that has gone to the scorebook of another group, or has come from one. One that has gone
-- keeps its row in `sheet`, so that its number is not used again and no import brings it back.
CREATE TABLE move (
    sheet INTEGER NOT NULL REFERENCES sheet,
    born INTEGER NOT NULL,
    other_group TEXT NOT NULL,
    PRIMARY KEY (sheet, born)
) STRICT, WITHOUT ROWID;

CREATE VIEW moved_away AS
SELECT sheet, other_group, max(born) AS born FROM move
WHERE born <= (SELECT action FROM head) AND NOT EXISTS (SELECT 1 FROM live_heading h WHERE h.sheet = move.sheet)
GROUP BY sheet;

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
