-- The programs that players have published.
CREATE TABLE programs (
    id BIGSERIAL PRIMARY KEY,
    author BIGINT NOT NULL REFERENCES players (id),
    name TEXT NOT NULL,
    address TEXT NOT NULL, -- AUTHOR/NAME in lower case
    title TEXT NOT NULL,
    about TEXT NOT NULL,
    words TEXT NOT NULL, -- what a search looks in, in lower case
    origin BIGINT NOT NULL, -- the program that it was forked from, which may have gone; or 0
    plays BIGINT NOT NULL, -- its rows in the table of that name
    hidden BOOLEAN NOT NULL,
    published_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    source BYTEA NOT NULL,
    UNIQUE (author, name)
);
CREATE INDEX programs_by_address ON programs (address);

-- The programs that players may see.
CREATE VIEW listed_programs AS
    SELECT programs.*, listed_players.name AS author_name
    FROM programs JOIN listed_players ON listed_players.id = programs.author
    WHERE NOT hidden;

-- Who has run each program.
CREATE TABLE plays (
    program BIGINT NOT NULL REFERENCES programs (id) ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players (id),
    PRIMARY KEY (program, player)
);

-- When each player has lately published, for the limit on that.
CREATE TABLE publishings (
    player BIGINT NOT NULL REFERENCES players (id),
    made BIGINT NOT NULL
);
CREATE INDEX publishings_by_player ON publishings (player, made);

-- Each player's best score in each console program.
CREATE TABLE program_scores (
    program BIGINT NOT NULL, -- 0 for a game's own
    original TEXT NOT NULL, -- GAME/PATH for a game's own, and otherwise ''
    lowest_first BOOLEAN NOT NULL,
    player BIGINT NOT NULL REFERENCES players (id),
    merit BIGINT NOT NULL, -- the points, with their bits inverted if the lowest are first
    made BIGINT NOT NULL,
    PRIMARY KEY (program, original, lowest_first, player)
);
CREATE INDEX program_scores_by_time ON program_scores (program, made);
CREATE INDEX program_scores_by_merit ON program_scores (program, original, lowest_first, merit DESC, made, player);
