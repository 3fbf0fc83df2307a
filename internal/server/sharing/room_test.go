package sharing_test

import (
	"log/slog"
	"testing"
	"testing/fstest"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/sharing"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/consoletest"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

// showScores prints a program's rank and table on one line.
const showScores = `
ARR names
ARR points
SCORES names points rank
PRINT "rank " rank ":"
EACH ch names
  DATA one (ch + (ch == 10) * 22)
  PRINT one
LOOP
EACH p points
  PRINT p ","
LOOP
`

// room is a server with one game, and a clock that stands still.
type room struct {
	t        *testing.T
	source   database.Source
	db       *database.DB
	limits   sharing.Limits
	now      time.Time
	patience time.Duration
	game     fstest.MapFS
}

func newRoom(t *testing.T, source database.Source) *room {
	return &room{
		t: t, source: source, db: databasetest.Open(t, source),
		limits: sharing.DefaultLimits(),
		now:    time.Date(2031, 3, 4, 12, 0, 0, 0, time.UTC),
		game: fstest.MapFS{
			"programs/arcade.duhasm":     {Data: []byte("USE \"lib/points\"\nSCORE PRIZE" + showScores)},
			"programs/lib/points.duhasm": {Data: []byte("CONST PRIZE 5")},
		},
	}
}

func inSQLite(t *testing.T) *room { return newRoom(t, databasetest.SQLite(t)) }

func inEach(t *testing.T, test func(t *testing.T, r *room)) {
	databasetest.Each(t, func(t *testing.T, source database.Source) { test(t, newRoom(t, source)) })
}

// member is a player, with their shelf and their files.
type member struct {
	*sharing.Shelf
	room  *room
	files *store.Memory
}

// join adds a player, or a guest if the name is "".
func (r *room) join(name string) *member {
	config := sharing.Config{
		Database: r.db, Limits: r.limits, Log: slog.New(slog.DiscardHandler), Game: "game", Originals: r.game,
		Now: func() time.Time { return r.now }, Patience: r.patience,
	}
	if name != "" {
		config.Player = databasetest.Player(r.t, r.db, name)
	}
	return &member{Shelf: sharing.New(config), room: r, files: new(store.Memory)}
}

func (m *member) publish(name, source string) shelf.Address {
	m.room.t.Helper()
	address, err := m.Publish(name, []byte(source))
	testkit.Check(m.room.t, err)
	return address
}

// save puts a program on the player's disk.
func (m *member) save(name, source string) {
	testkit.Check(m.room.t, store.WriteFile(m.files, "disk/"+name+".duhasm", []byte(source)))
}

func (m *member) config() console.Config {
	return console.Config{Pack: m.room.game, Disk: console.NewDisk(m.files, "disk"), Shelf: m.Shelf}
}

// logIn starts a console at its boot menu.
func (m *member) logIn() *consoletest.Player { return consoletest.New(m.room.t, m.config()) }

// play finds a shared program on a console, and runs it.
func (m *member) play(search string) *consoletest.Player {
	p := m.logIn()
	p.Type("s")
	p.Type("s" + search + "\n")
	p.Type("\n")
	return p
}

// frameOf returns a console's screen with its frame and the line below that.
func frameOf(p *consoletest.Player) string {
	ui := grid.New(80, 24)
	p.Draw(ui)
	return ui.String()
}
