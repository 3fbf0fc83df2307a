-- A player's best result on a board.
CREATE TABLE scores (
    id BIGSERIAL PRIMARY KEY,
    game TEXT NOT NULL,
    edition TEXT NOT NULL, -- of the pack and the engine
    board TEXT NOT NULL,
    day TEXT NOT NULL, -- as 2031-12-31, or '' unless the board is daily
    player BIGINT NOT NULL REFERENCES players (id),
    key1 BIGINT NOT NULL, -- less is better in all three
    key2 BIGINT NOT NULL,
    key3 BIGINT NOT NULL,
    shown TEXT NOT NULL,
    run TEXT NOT NULL,
    pieces BIGINT NOT NULL, -- how many of the run's make its replay
    made BIGINT NOT NULL,
    UNIQUE (game, edition, board, day, player)
);
CREATE INDEX scores_by_player ON scores (player);

-- A player's latest run of a game.
CREATE TABLE runs (
    player BIGINT NOT NULL REFERENCES players (id),
    game TEXT NOT NULL,
    login BIGINT NOT NULL, -- that wrote it, as in leases; an earlier one cannot write over it
    run TEXT NOT NULL, -- '' once it no longer counts
    progress TEXT NOT NULL,
    PRIMARY KEY (player, game)
);

-- The tapes of the runs that the two tables above name.
CREATE TABLE run_pieces (
    player BIGINT NOT NULL REFERENCES players (id),
    run TEXT NOT NULL,
    number BIGINT NOT NULL,
    data BYTEA NOT NULL,
    PRIMARY KEY (player, run, number)
);

CREATE TABLE daily_seeds (
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    seed BIGINT NOT NULL,
    PRIMARY KEY (game, day)
);
