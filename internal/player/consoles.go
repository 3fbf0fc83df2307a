package player

import (
	"errors"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/store"
)

// behindConsole is the fade of the level around a console's screen.
const behindConsole = grid.One * 3 / 5

// openDisk returns the disk that the game's consoles share. A recording or a replay gets an
// empty one, so that it plays the same whatever the player has stored.
func (p *Player) openDisk() *console.Disk {
	if !p.home.IsSet() || p.options.Replay != nil || p.options.Record != nil {
		return console.ThrowawayDisk(p.home.Store)
	}
	return console.NewDisk(p.home.Store, p.home.DiskDir(p.pack.ID))
}

// logIn opens the console in a zone, where its program has been waiting if it was used before.
func (r *run) logIn(zone *level.Zone) {
	name := r.world.LevelName() + "/" + zone.Name.Text
	if r.consoles[name] == nil {
		r.consoles[name] = r.newConsole(zone)
	}
	r.console = r.consoles[name]
	r.consoleZone = zone
}

// newConsole starts the console of a zone, which reaches only the counters that the zone names.
func (r *run) newConsole(zone *level.Zone) *console.Session {
	mayRead := func(counter string) bool { return hasName(zone.Senses, counter) || hasName(zone.Signals, counter) }
	maySet := func(counter string) bool { return hasName(zone.Signals, counter) }
	return console.New(r.consoleConfig(zone.Program.Text, mayRead, maySet))
}

// consoleConfig connects a console to the run, and to the counters that it may read and set.
func (r *run) consoleConfig(program string, mayRead, maySet func(counter string) bool) console.Config {
	sense := func(counter string) (int64, bool) {
		if !mayRead(counter) {
			return 0, false
		}
		return r.world.Counter(counter)
	}
	signal := func(counter string, value int64) bool {
		_, exists := r.world.Counter(counter)
		if !exists || !maySet(counter) {
			return false
		}
		r.recordSignal(counter, value)
		r.world.SetCounter(counter, value)
		r.history.disturbed = true
		return true
	}
	p := r.player
	return console.Config{
		Pack:    p.pack.Files.Programs(),
		Program: program,
		Disk:    p.disk,
		Seed:    r.seed,
		Catalog: p.Catalog,
		Sound:   p.consoleSound,
		Log:     r.logFromConsole,
		Sense:   sense,
		Signal:  signal,

		Shelf:      p.options.Shelf,
		Allowances: p.options.Allowances,
	}
}

func hasName(names []syntax.Name, wanted string) bool {
	return slices.ContainsFunc(names, func(name syntax.Name) bool { return strings.EqualFold(name.Text, wanted) })
}

func (r *run) tickConsole(in input.State) {
	loggedOut := r.console.Tick(in)
	if loggedOut {
		r.leaveConsole()
	}
}

// closeConsoles ends every program, which keeps its unsaved work as it does on quitting.
func (r *run) closeConsoles() {
	p := r.player
	for _, session := range r.consoles {
		err := session.Close()
		if err != nil {
			p.host.Notify(store.Headline(err).Error())
			p.leftOver = errors.Join(p.leftOver, err)
		}
	}
	clear(r.consoles)
}

// restartConsoles has the consoles start again, on the programs of the Player's present pack.
func (r *run) restartConsoles() {
	r.closeConsoles()
	switch {
	case r.console == nil:
	case r.consoleZone != nil:
		r.logIn(r.consoleZone)
	case r.player.pack.Program != "":
		r.startProgram()
	default:
		r.console = nil
	}
}
