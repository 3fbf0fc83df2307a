package player

import (
	"reflect"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/pack"
)

// reload takes a new build of the pack, if there is one, and notes what is wrong with its files.
func (g *Player) reload() {
	if g.options.Reload == nil {
		return
	}
	pack, err := g.options.Reload()
	if pack != g.pack {
		g.setPack(pack)
	}
	if err == g.reloadErr {
		return
	}
	if g.reloadErr, g.problem = err, (note{}); err != nil {
		const mostLines = 6
		lines := i18n.Wrap(err.Error(), noteWidth)
		g.problem = note{text: err.Error(), lines: lines[:min(len(lines), mostLines)]}
	}
}

// setPack carries on with a new build of the pack, with the hero where it is. It ends a
// recording or a replay.
func (g *Player) setPack(pack *pack.Pack) {
	sameRules := pack.SameRules(g.pack)
	samePrograms := reflect.DeepEqual(pack.Files.Programs(), g.pack.Files.Programs())
	g.pack, g.catalog = pack, pack.Catalog.In(g.catalog.Language().Tag)
	g.host.SetCatalog(g.catalog)
	g.bind()
	if g.run == nil {
		g.title = g.newTitleViewpoint()
		return
	}
	g.run.endTape()
	g.run.lookUp = pack.LookUp
	if !samePrograms {
		g.run.restartConsoles()
	}
	g.run.talk, g.run.menu = nil, nil // they are the old build's
	g.run.world.Reload(pack.Game, sameRules)
	g.run.faultsShown, g.run.history = 0, history{}
}
