-- The private key that every server on this database shows. There is one row.
CREATE TABLE host_key (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    private_key BYTEA NOT NULL
);

CREATE TABLE players (
    id BIGSERIAL PRIMARY KEY,
    fingerprint TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL UNIQUE,
    likeness TEXT NOT NULL UNIQUE, -- what all the names that look like this one have in common
    joined BIGINT NOT NULL
);

-- A key may be banned before it has a player.
CREATE TABLE bans (
    fingerprint TEXT PRIMARY KEY,
    reason TEXT NOT NULL,
    since BIGINT NOT NULL
);

-- The players whom others may see.
CREATE VIEW listed_players AS
    SELECT id, name FROM players WHERE fingerprint NOT IN (SELECT fingerprint FROM bans);

-- The running programs that have had a player. Each draws a new id when it starts.
CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    seen BIGINT NOT NULL
);

-- A player's latest login. Only the session with that login's number may write the player's files.
CREATE TABLE leases (
    player BIGINT PRIMARY KEY REFERENCES players (id),
    login BIGINT NOT NULL,
    server BIGINT NOT NULL, -- 0 once the session has ended
    stage TEXT NOT NULL CHECK (stage IN ('held', 'wanted', 'leaving', 'free')),
    address TEXT NOT NULL,
    game TEXT NOT NULL,
    since BIGINT NOT NULL
);
CREATE INDEX leases_by_server ON leases (server, stage);

CREATE TABLE files (
    player BIGINT NOT NULL REFERENCES players (id),
    path TEXT NOT NULL, -- from the top of the player's store, with slashes
    modified BIGINT NOT NULL,
    data BYTEA NOT NULL,
    PRIMARY KEY (player, path)
);
