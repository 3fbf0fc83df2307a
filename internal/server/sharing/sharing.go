// Package sharing gives each player the shelf of shared programs in a server's database, within the limits.
package sharing

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/time/rate"

	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/server/database"
)

// Limits bound what one player can share.
type Limits struct {
	ProgramSize     int64 // bytes in a program, with its libraries
	Programs        int   // that one player has published
	PublishesAnHour int
	ScoresAMinute   int // that reach the database; a console holds the best of any others until it can
}

// DefaultLimits returns the limits of a server that is given none.
func DefaultLimits() Limits {
	return Limits{ProgramSize: 64 << 10, Programs: 20, PublishesAnHour: 30, ScoresAMinute: 60}
}

const (
	// defaultPatience is the Patience of a Config that has none.
	defaultPatience = 3 * time.Second
	// respite is how long a database that has not answered is left alone.
	respite = 15 * time.Second
	// scoreBurst is how many scores can be entered at once.
	scoreBurst = 10
)

// Config says whose shelf it is.
type Config struct {
	Database *database.DB
	Limits   Limits
	Player   database.Player // zero for a guest
	Log      *slog.Logger
	Now      func() time.Time // nil is the clock
	Patience time.Duration    // how long the database has to answer, while the player's game stands still

	// These are left out away from a game.
	Game      string // its id
	Originals fs.FS  // its programs, with no mod
}

// Shelf implements shelf.Shelf.
type Shelf struct {
	config    Config
	scoring   *rate.Limiter
	restsTill time.Time // the database is not asked until then
}

// New returns a player's shelf.
func New(config Config) *Shelf {
	if config.Now == nil {
		config.Now = time.Now
	}
	perSecond := rate.Limit(float64(config.Limits.ScoresAMinute) / time.Minute.Seconds())
	return &Shelf{config: config, scoring: rate.NewLimiter(perSecond, scoreBurst)}
}

// Player implements shelf.Shelf.
func (s *Shelf) Player() string { return s.config.Player.Name }

// Originals implements shelf.Shelf.
func (s *Shelf) Originals() fs.FS { return s.config.Originals }

func (s *Shelf) isGuest() bool { return s.config.Player.ID == 0 }

// ask runs a question about a program, and makes a refusal of its error. The database's own words go only to the log.
func (s *Shelf) ask(about shelf.Address, question func(ctx context.Context) error) error {
	if s.config.Now().Before(s.restsTill) {
		return shelf.Refuse("down")
	}
	// It is not the session's context, since a session that is ending still enters its last score.
	ctx, cancel := context.WithTimeout(context.Background(), cmp.Or(s.config.Patience, defaultPatience))
	defer cancel()
	err := question(ctx)
	switch {
	case err == nil || shelf.ReasonOf(err) != "":
		return err
	case errors.Is(err, database.ErrNotFound):
		return shelf.Refuse("missing", "address", about.String())
	case ctx.Err() != nil:
		s.restsTill = s.config.Now().Add(respite)
	}
	s.config.Log.Warn("cannot reach the shared programs", "error", err)
	return shelf.Refuse("down")
}

// List implements shelf.Shelf.
func (s *Shelf) List(query shelf.Query) (page shelf.Page, err error) {
	err = s.ask(shelf.Address{}, func(ctx context.Context) error {
		page, err = s.config.Database.Programs(ctx, query, s.config.Player.ID)
		return err
	})
	return page, err
}

// Fetch implements shelf.Shelf.
func (s *Shelf) Fetch(address shelf.Address) (program shelf.Program, err error) {
	if address.Author == "" {
		address.Author = s.Player()
	}
	err = s.ask(address, func(ctx context.Context) error {
		program, err = s.config.Database.Program(ctx, address)
		return err
	})
	return program, err
}

// CountPlay implements shelf.Shelf. A guest is not counted.
func (s *Shelf) CountPlay(address shelf.Address) error {
	if s.isGuest() {
		return nil
	}
	return s.ask(address, func(ctx context.Context) error {
		return s.config.Database.CountPlay(ctx, address, s.config.Player.ID)
	})
}

// ownAddress returns the address that a file of the player's is shared under.
func (s *Shelf) ownAddress(file string) (shelf.Address, error) {
	if s.isGuest() {
		return shelf.Address{}, shelf.Refuse("guest")
	}
	name, err := shelf.CleanName(file)
	return shelf.Address{Author: s.Player(), Name: name}, err
}

// Publish implements shelf.Shelf. If the source does not compile, the error is the compiler's.
func (s *Shelf) Publish(name string, source []byte) (shelf.Address, error) {
	address, err := s.ownAddress(name)
	if err != nil {
		return shelf.Address{}, err
	}
	publication, err := s.prepare(address, source)
	if err != nil {
		return shelf.Address{}, err
	}
	err = s.ask(address, func(ctx context.Context) error { return s.config.Database.Publish(ctx, publication) })
	if err != nil {
		return shelf.Address{}, err
	}
	s.config.Log.Info("published", "program", address.String(), "bytes", len(publication.Source))
	return address, nil
}

// prepare checks a source, and describes it.
func (s *Shelf) prepare(address shelf.Address, given []byte) (database.Publication, error) {
	limits := s.config.Limits
	tooLarge := shelf.Refuse("large", "most", humanize.IBytes(uint64(limits.ProgramSize)))
	if int64(len(given)) > limits.ProgramSize {
		return database.Publication{}, tooLarge
	}
	source, err := shelf.CleanSource(given)
	switch {
	case err != nil:
		return database.Publication{}, err
	case int64(len(source)) > limits.ProgramSize: // UTF-16 can grow
		return database.Publication{}, tooLarge
	case strings.TrimSpace(syntax.Decode(source)) == "":
		return database.Publication{}, shelf.Refuse("empty")
	}
	title, err := console.CheckShared(shelf.Program{Address: address, Source: source})
	if err != nil {
		return database.Publication{}, err
	}
	listing := shelf.Describe(title, source)
	listing.Address = address
	listing.Updated = s.config.Now()
	return database.Publication{
		Author:       s.config.Player.ID,
		Listing:      listing,
		Source:       source,
		MostPrograms: limits.Programs,
		MostAnHour:   limits.PublishesAnHour,
	}, nil
}

// Withdraw implements shelf.Shelf.
func (s *Shelf) Withdraw(name string) error {
	address, err := s.ownAddress(name)
	if err != nil {
		return err
	}
	err = s.ask(address, func(ctx context.Context) error {
		return s.config.Database.Withdraw(ctx, s.config.Player.ID, address)
	})
	if err == nil {
		s.config.Log.Info("withdrew", "program", address.String())
	}
	return err
}

// Score implements shelf.Shelf. A guest's score is dropped.
func (s *Shelf) Score(table shelf.Table, points int64) error {
	if s.isGuest() {
		return nil
	}
	now := s.config.Now()
	if !s.scoring.AllowN(now, 1) {
		return shelf.Refuse("scoring")
	}
	return s.ask(table.Shared, func(ctx context.Context) error {
		return s.config.Database.ScoreProgram(ctx, s.inGame(table), s.config.Player.ID, points, now)
	})
}

// Scores implements shelf.Shelf.
func (s *Shelf) Scores(table shelf.Table) (standings shelf.Standings, err error) {
	err = s.ask(table.Shared, func(ctx context.Context) error {
		standings, err = s.config.Database.ProgramStandings(ctx, s.inGame(table), s.config.Player.ID)
		return err
	})
	return standings, err
}

func (s *Shelf) inGame(table shelf.Table) database.ProgramTable {
	return database.ProgramTable{Table: table, Game: s.config.Game}
}
