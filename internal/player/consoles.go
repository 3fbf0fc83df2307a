package player

import (
	"errors"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// behindConsole is the fade of the level around a console's screen.
const behindConsole = grid.One * 3 / 5

// logIn opens the console in a zone, where its program has been waiting if it was used before.
func (r *run) logIn(zone *level.Zone) {
	name := r.world.LevelName() + "/" + zone.Name.Text
	if r.consoles[name] == nil {
		allows := func(names []syntax.Name, counter string) bool {
			return slices.ContainsFunc(names, func(n syntax.Name) bool { return strings.EqualFold(n.Text, counter) })
		}
		r.consoles[name] = console.New(console.Config{
			Pack: r.game.pack.Files.Programs(), Disk: r.game.disk, Seed: r.game.options.Seed, Program: zone.Program.Text,
			Catalog: r.game.Catalog, Sound: r.game.consoleSound,
			Sense: func(counter string) (int64, bool) {
				if !allows(zone.Senses, counter) && !allows(zone.Signals, counter) {
					return 0, false
				}
				return r.world.Counter(counter)
			},
			Signal: func(counter string, value int64) bool {
				allowed := allows(zone.Signals, counter)
				if allowed {
					r.world.SetCounter(counter, value)
					r.history.disturbed = true
				}
				return allowed
			},
		})
	}
	r.console, r.consoleZone = r.consoles[name], zone
}

// closeConsoles ends every program, which keeps its unsaved work as it does on quitting.
func (r *run) closeConsoles() {
	for _, session := range r.consoles {
		if err := session.Close(); err != nil {
			first, _, _ := strings.Cut(err.Error(), "\n")
			r.game.host.Notify(first)
			r.game.unkept = errors.Join(r.game.unkept, err)
		}
	}
	clear(r.consoles)
}

// restartConsoles has the consoles start again, on the programs that the pack has now.
func (r *run) restartConsoles() {
	r.closeConsoles()
	if r.console != nil {
		r.logIn(r.consoleZone)
	}
}
