-- Guests whose names differ only in letter case become one: the first, with everyone's tallies.
CREATE TEMP TABLE twins AS
    SELECT * FROM (
        SELECT id, user_id, guest_name, min(id) OVER alike AS first_id, first_value(guest_name) OVER alike AS first_name
        FROM family WINDOW alike AS (PARTITION BY user_id, folded(guest_name) ORDER BY id))
    WHERE id != first_id;

INSERT INTO family_tallies
    SELECT first_id, game, played, guest_wins, own_wins FROM twins JOIN family_tallies ON guest_id = id WHERE true
    ON CONFLICT DO UPDATE SET played = played + excluded.played, guest_wins = guest_wins + excluded.guest_wins,
        own_wins = own_wins + excluded.own_wins;

UPDATE family SET
        session_id = max(family.session_id, twin.session_id),
        species = coalesce(family.species, twin.species), colour = coalesce(family.colour, twin.colour)
    FROM (SELECT first_id, max(session_id) AS session_id, species, colour FROM twins JOIN family USING (id)
          GROUP BY first_id) AS twin
    WHERE family.id = twin.first_id;

UPDATE guests SET guest_name = twin.first_name
    FROM (SELECT session_id, seat, guest_name, first_name
          FROM twins JOIN people USING (user_id) JOIN seats ON person_id = people.id) AS twin
    WHERE (guests.session_id, guests.seat, guests.guest_name) = (twin.session_id, twin.seat, twin.guest_name);

DELETE FROM family_tallies WHERE guest_id IN (SELECT id FROM twins);
DELETE FROM family WHERE id IN (SELECT id FROM twins);
DROP TABLE twins;
