-- Drives and cups that were won.
CREATE TABLE titles (
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game       TEXT NOT NULL,     -- whose leaderboard it goes on
    guild_id   INTEGER NOT NULL,  -- as in people and tallies
    home_id    INTEGER NOT NULL,
    at         REAL NOT NULL,
    counts     INTEGER NOT NULL   -- 0 keeps it off the leaderboards
);
CREATE INDEX titles_by_person ON titles (person_id);
CREATE INDEX titles_by_server ON titles (guild_id, game, at);

-- A day, week or month is read from `results` by time, so a server's time zone is in nothing that is stored.
ALTER TABLE results ADD COLUMN guild_id INTEGER;  -- as in people and tallies
ALTER TABLE results ADD COLUMN home_id INTEGER;   -- where it was played. The session may have moved since
ALTER TABLE results ADD COLUMN expected REAL;
ALTER TABLE results ADD COLUMN lowest INTEGER;
ALTER TABLE results ADD COLUMN highest INTEGER;
UPDATE results SET
    guild_id = (SELECT guild_id FROM people WHERE id = person_id),
    home_id = (SELECT home_id FROM sessions WHERE id = session_id),
    expected = iif(game = 'bugball', 0.5, NULL);

-- The rest is filled in only as far back as a leaderboard can show. Of earlier months, only the wins are read.
CREATE TEMP TABLE recent AS
    SELECT results.id, session_id, round, seat, results.guild_id, results.game, results.home_id, person_id, won,
        strftime('%Y-%m', at, 'unixepoch') AS period, changed_at - at AS lasted
    FROM results JOIN sessions ON sessions.id = session_id
    WHERE computer IS NULL AND person_id IS NOT NULL
        AND at >= (SELECT 0 + strftime('%s', max(at), 'unixepoch', 'start of month', '-2 months') FROM results);

-- Beetle's own figures are in the log. A round closes with an action's last event.
WITH closed AS MATERIALIZED (
    SELECT session_id,
        CASE WHEN json_valid(events) THEN json_remove(events, '$[#-1].match.round.rolls') END AS events
    FROM log
    WHERE session_id IN (SELECT session_id FROM recent WHERE game = 'beetle') AND instr(events, '"round_closed"')
), rounds AS MATERIALIZED (
    SELECT session_id, json_extract(events, '$[#-1].match.round_number') AS round,
        json_array_length(events, '$[#-1].match.round.sheets') - (
            SELECT count(DISTINCT excused.value)
            FROM json_each(events, '$[#-1].match.excused') AS excused,
                json_each(events, '$[#-1].match.round.sheets') AS sheet
            WHERE excused.value = iif(sheet.type = 'object', json_extract(sheet.value, '$.seat'), NULL)) AS contenders,
        json_extract(events, '$[#-1].match.round.variant.table.name') = 'bille'
            AND NOT json_extract(events, '$[#-1].match.round.variant.roll_again')
            AND NOT json_extract(events, '$[#-1].match.round.variant.score_by_parts') AS is_plain,
        json_extract(events, '$[#-1].match.round.variant.table.whole') AS whole, events
    FROM closed
), sheets AS MATERIALIZED (
    SELECT session_id, round, json_extract(value, '$.seat') AS seat, 1.0 / contenders AS expected,
        iif(is_plain AND json_extract(value, '$.beetle') = whole, json_extract(value, '$.rolls'), NULL) AS lowest,
        iif(is_plain, coalesce(json_extract(value, '$.wait'), 0), NULL) AS highest
    FROM rounds, json_each(events, '$[#-1].match.round.sheets') WHERE type = 'object'
)
UPDATE results SET expected = sheets.expected, lowest = sheets.lowest, highest = sheets.highest
    FROM sheets
    WHERE (results.session_id, results.round, results.seat) = (sheets.session_id, sheets.round, sheets.seat);

-- Only the months' tallies tell that a match has moved: one channel has more results than it counted, and another
-- has fewer. Those whose match went on longest afterwards are taken to be the ones from before the move.
CREATE TEMP TABLE missing AS
    SELECT person_id, game, period, home_id, won, sum(count) AS count FROM (
        SELECT person_id, game, period, home_id, won, iif(won, wins, played - wins) AS count
        FROM tallies, (SELECT 0 AS won UNION SELECT 1) WHERE home_id != 0 AND period IN (SELECT period FROM recent)
        UNION ALL SELECT person_id, game, period, home_id, won, -1 FROM recent)
    GROUP BY person_id, game, period, home_id, won HAVING sum(count) != 0;
WITH candidates AS (
    SELECT id, person_id, game, period, won, -count AS surplus,
        row_number() OVER (PARTITION BY person_id, game, period, home_id, won ORDER BY lasted DESC, id) AS number
    FROM recent JOIN missing USING (person_id, game, period, home_id, won)
), moved AS (
    SELECT id, home_id FROM candidates JOIN missing USING (person_id, game, period, won)
    WHERE number <= surplus AND count > 0
)
UPDATE results SET home_id = moved.home_id FROM moved WHERE results.id = moved.id;
DROP TABLE missing;
DROP TABLE recent;

DELETE FROM tallies WHERE period != 'all';
CREATE INDEX results_by_time ON results (guild_id, game, at, home_id, person_id, won) WHERE computer IS NULL;

-- What a moderator has asked the bot to post in a channel by itself.
CREATE TABLE posts (
    channel_id   INTEGER NOT NULL,
    kind         TEXT NOT NULL,
    guild_id     INTEGER NOT NULL,
    language     TEXT NOT NULL,               -- of whoever asked
    asked_at     REAL NOT NULL,
    due_at       REAL,                        -- when to look at it next. NULL while it is off
    latest       TEXT NOT NULL DEFAULT '',    -- the latest date that has had its post, or an attempt at it
    attempted_at REAL,                        -- while it is unknown whether that post arrived
    was_refused  INTEGER NOT NULL DEFAULT 0,  -- off because Discord would not take it
    PRIMARY KEY (channel_id, kind)
) WITHOUT ROWID;
CREATE INDEX posts_due ON posts (due_at) WHERE due_at IS NOT NULL;
