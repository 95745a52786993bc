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
