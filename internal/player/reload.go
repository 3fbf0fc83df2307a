package player

import (
	"reflect"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/format/wording"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player/boards"
)

// mostProblemLines is how much shows of what is wrong with the pack's files.
const mostProblemLines = 6

// reload takes a new build of the pack, if there is one, and notes what is wrong with its files.
func (p *Player) reload() {
	if p.options.Reload == nil {
		return
	}
	build, err := p.options.Reload()
	build = p.ranking.playedBuild(build)
	if build != p.pack {
		p.setPack(build)
	}
	if err == p.reloadErr {
		return
	}
	p.reloadErr = err
	p.reloadNote = note{}
	if err != nil {
		text := p.explain(err)
		lines := i18n.Wrap(text, noteWidth)
		p.reloadNote = note{text: text, lines: lines[:min(len(lines), mostProblemLines)]}
	}
}

// explain returns the text of a problem with the pack, in the player's language.
func (p *Player) explain(err error) string {
	return wording.Translate(err.Error(), p.catalog.Language().Tag)
}

// setPack carries on with a new build of the pack, with the hero where it is. It ends a
// recording or a replay.
func (p *Player) setPack(build *pack.Pack) {
	p.spoil(boards.Modded)
	sameRules := build.SameRules(p.pack)
	samePrograms := reflect.DeepEqual(build.Files.Programs(), p.pack.Files.Programs())
	samePrograms = samePrograms && build.Program == p.pack.Program
	p.pack = build
	p.catalog = build.Catalog.In(p.catalog.Language().Tag)
	p.host.SetCatalog(p.catalog)
	p.bind()
	if p.guest != nil {
		p.guest.endTape()
		p.guest.kit.SetPack(build)
		return
	}
	r := p.run
	if r == nil {
		p.title = p.newTitleViewpoint()
		return
	}
	r.endTape()
	r.lookUp = build.LookUp
	if !samePrograms {
		r.restartConsoles()
	}
	r.world.Reload(build.Compiled, sameRules)
	// These all belong to the old build.
	r.talk = nil
	r.menu = nil
	r.faultsShown = 0
	r.history = history{}
}
