-- Posts and votes say what they are in columns.

ALTER TABLE posts ADD COLUMN kind TEXT NOT NULL DEFAULT 'turn';

-- A damaged body is left as it is, for the check-up to report.
CREATE TEMP TABLE old_posts AS
SELECT id AS post_id, CAST(body AS TEXT) AS post FROM posts WHERE json_valid(CAST(body AS TEXT));

UPDATE posts SET kind = CASE
    WHEN json_extract(post, '$.lobby') THEN 'lobby'
    WHEN json_extract(post, '$.call') AND json_extract(post, '$.pings') IS NOT NULL THEN 'reminder'
    WHEN json_extract(post, '$.call') THEN 'news_ping'
    WHEN json_extract(post, '$.motion') IS NOT NULL THEN 'ballot'
    WHEN json_extract(post, '$.link') THEN 'moved'
    WHEN json_extract(post, '$.reason') = 'pause' THEN 'cut_off'
    WHEN json_extract(post, '$.turn') THEN 'turn'
    WHEN json_extract(post, '$.checkpoint') IS NOT NULL THEN 'turn'
    WHEN json_extract(post, '$.waiting') IS NOT NULL THEN 'turn'
    ELSE 'notice'
END
FROM old_posts WHERE id = post_id;

-- A ping whose person has deleted their data would never have been sent.
DELETE FROM posts
WHERE kind = 'news_ping' AND id IN (SELECT post_id FROM old_posts WHERE json_extract(post, '$.notify[0]') IS NULL);

-- In each body below, json_patch drops the fields that are null, so that they take their defaults.

UPDATE posts SET body = CAST('{}' AS BLOB) WHERE kind = 'lobby';

UPDATE posts SET body = CAST(json_patch('{}', json_object(
    'events', json_extract(post, '$.events'),
    'checkpoint', json_extract(post, '$.checkpoint'),
    'waiting', json_extract(post, '$.waiting'),
    'pings', json_extract(post, '$.pings'),
    'invited', json_extract(post, '$.invited'),
    'notify', json_extract(post, '$.notify'),
    'routine', json(iif(json_extract(post, '$.turn'), 'true', NULL)),
    'game_over', json(iif(json_extract(post, '$.offer') = 'rematch', 'true', NULL))
)) AS BLOB)
FROM old_posts WHERE id = post_id AND kind = 'turn';

-- An offer was "resume" or "seat:N".
UPDATE posts SET body = CAST(json_patch('{}', json_object(
    'event', json_extract(post, '$.events[0]'),
    'notify', json_extract(post, '$.notify'),
    'until', json_extract(post, '$.until'),
    'offer', json(CASE
        WHEN json_extract(post, '$.offer') = 'resume' THEN json_object('kind', 'resume')
        WHEN json_extract(post, '$.offer') LIKE 'seat:%'
            THEN json_object('kind', 'seat', 'seat', CAST(substr(json_extract(post, '$.offer'), 6) AS INTEGER))
    END)
)) AS BLOB)
FROM old_posts WHERE id = post_id AND kind = 'notice';

UPDATE posts SET body = CAST(json_object('channel_id', json_extract(post, '$.channel')) AS BLOB)
FROM old_posts WHERE id = post_id AND kind = 'moved';

UPDATE posts SET body = CAST(json_patch('{}', json_object(
    'text', json_extract(post, '$.events[0].text'),
    'channel_id', json_extract(post, '$.channel'),
    'notify', json_extract(post, '$.notify')
)) AS BLOB)
FROM old_posts WHERE id = post_id AND kind = 'cut_off';

UPDATE posts SET body = CAST(json_patch('{}', json_object(
    'seat', (SELECT CAST(key AS INTEGER) FROM json_each(post, '$.pings')),
    'revision', (SELECT value FROM json_each(post, '$.pings')),
    'pings_sent', coalesce(json_extract(post, '$.calls'), 0),
    'nudger', json_extract(post, '$.nudger'),
    'channel_id', json_extract(post, '$.channel'),
    'dm_user_id', json_extract(post, '$.dm'),
    'dm_refused', json(iif(json_extract(post, '$.no_dm'), 'true', NULL))
)) AS BLOB)
FROM old_posts WHERE id = post_id AND kind = 'reminder';

UPDATE posts SET body = CAST(json_patch('{}', json_object(
    'user_id', json_extract(post, '$.notify[0]'),
    'subject', coalesce(json_extract(post, '$.reason'), 'news'),
    'text', json_extract(post, '$.events[0].text'),
    'channel_id', json_extract(post, '$.channel'),
    'dm_user_id', json_extract(post, '$.dm'),
    'dm_refused', json(iif(json_extract(post, '$.no_dm'), 'true', NULL))
)) AS BLOB)
FROM old_posts WHERE id = post_id AND kind = 'news_ping';

-- A motion was "end", "seat:SEAT:NEWCOMER" or "computer:SEAT:LEVEL". A seat's number is one digit.
CREATE TEMP TABLE old_motions AS
SELECT
    motion AS old_motion,
    CASE WHEN motion LIKE 'seat:%' THEN 'seat' WHEN motion LIKE 'computer:%' THEN 'computer' ELSE 'end' END AS new_kind,
    CAST(substr(motion, instr(motion, ':') + 1, 1) AS INTEGER) AS seat,
    iif(motion LIKE 'seat:%', CAST(substr(motion, length('seat:0:') + 1) AS INTEGER), NULL) AS newcomer_id,
    iif(motion LIKE 'computer:%', substr(motion, length('computer:0:') + 1), NULL) AS level
FROM (SELECT motion FROM votes UNION SELECT json_extract(post, '$.motion') FROM old_posts);

UPDATE posts SET body = CAST(json_patch('{}', json_object(
    'event', json_extract(post, '$.events[0]'),
    'notify', json_extract(post, '$.notify'),
    'motion', json_object(
        'kind', new_kind, 'seat', iif(new_kind = 'end', NULL, seat), 'newcomer_id', newcomer_id, 'level', level
    )
)) AS BLOB)
FROM old_posts JOIN old_motions ON old_motion = json_extract(post, '$.motion')
WHERE id = post_id AND kind = 'ballot';

ALTER TABLE votes RENAME TO old_votes;

-- The columns that a kind of motion does not use are 0 or empty, because a key cannot hold NULL.
CREATE TABLE votes (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    seat INTEGER NOT NULL,
    newcomer_id INTEGER NOT NULL,
    level TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    cast_at REAL NOT NULL,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    -- This is how the file from /privacy names a motion.
    motion TEXT GENERATED ALWAYS AS (CASE kind
        WHEN 'seat' THEN 'seat:' || seat || ':' || newcomer_id
        WHEN 'computer' THEN 'computer:' || seat || ':' || level
        ELSE kind
    END),
    PRIMARY KEY (table_id, kind, seat, newcomer_id, level, user_id)
) WITHOUT ROWID;

INSERT INTO votes
SELECT table_id, new_kind, seat, coalesce(newcomer_id, 0), coalesce(level, ''), user_id, cast_at, name, handle
FROM old_votes JOIN old_motions ON old_motion = motion
WHERE table_id IN (SELECT id FROM tables);

DROP TABLE old_votes;
DROP TABLE old_motions;
DROP TABLE old_posts;
