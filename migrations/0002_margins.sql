-- A sheet's title, notes, substitutes and leavers, as JSON. NULL where it has none.
ALTER TABLE heading ADD COLUMN margin TEXT;

CREATE VIEW titles AS
SELECT sheet, json_extract(margin, '$.title') AS title FROM live_heading WHERE json_extract(margin, '$.title') IS NOT NULL;

CREATE VIEW notes AS
SELECT h.sheet, n.key + 1 AS note, json_extract(n.value, '$.entry') AS entry, json_extract(n.value, '$.text') AS text
FROM live_heading h, json_each(h.margin, '$.notes') n;
