-- Whole beetles, for a person's album.
CREATE TABLE beetles (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    species    INTEGER NOT NULL,
    finished   INTEGER NOT NULL,
    PRIMARY KEY (session_id, person_id, species)
) WITHOUT ROWID;
CREATE INDEX beetles_by_person ON beetles (person_id, species, finished);

-- Only the log has the species, and the rounds that had no result. A round closes with an action's last event.
WITH closed AS MATERIALIZED (
    SELECT session_id, CASE WHEN json_valid(events) THEN
        iif(json_type(events, '$[#-1].match') = 'object', json_extract(events, '$[#-1].match'), NULL) END AS state
    FROM sessions CROSS JOIN log ON session_id = id
    WHERE game = 'beetle' AND instr(events, '"round_closed"')
), winners AS (
    SELECT session_id, person_id, json_extract(state, '$.seats[' || seat || '].look') AS species
    FROM closed CROSS JOIN seats USING (session_id)
    WHERE CASE WHEN seat >= 0 AND seat = json_extract(state, '$.round.winner') THEN
        json_extract(state, '$.seats[' || seat || '].kind') = 'person' AND EXISTS (
            SELECT 1 FROM json_each(state, '$.round.sheets') AS sheet
            WHERE CASE WHEN sheet.type = 'object' THEN
                json_extract(sheet.value, '$.beetle') = json_extract(state, '$.round.variant.table.whole') END)
    END
)
INSERT INTO beetles
    SELECT session_id, person_id, species, count(*) FROM winners WHERE species IN (0, 1, 2, 3, 4, 5, 6, 7)
    GROUP BY session_id, person_id, species;

-- Apart from `results`, which a server's moderator can wipe.
CREATE TABLE computer_wins (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    level      TEXT NOT NULL,
    PRIMARY KEY (session_id, person_id)
) WITHOUT ROWID;
CREATE INDEX computer_wins_by_person ON computer_wins (person_id, level);
INSERT OR IGNORE INTO computer_wins
    SELECT session_id, person_id, computer FROM results
    WHERE game = 'bugball' AND won AND person_id IS NOT NULL AND computer IN ('easy', 'normal', 'hard');
