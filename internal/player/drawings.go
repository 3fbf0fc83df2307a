package player

import (
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// This file is the player's part in what scripts draw and say.

// Prepare gives a painter what drawings need to know of the player: the language, the keys and the colours.
func (p *Player) Prepare(painter *paint.Painter) {
	painter.Book.SetCatalog(p.catalog)
	if p.run != nil {
		p.run.hud.refresh()
		painter.KeyNames = p.run.hud.keyNames
	}
	if p.host != nil {
		painter.Contrast = uikit.ContrastOfHost(p.host)
	}
}

// translate returns a script's words in the player's language.
func (r *run) translate(words sim.Words) string {
	r.painter.Book.SetCatalog(r.player.catalog)
	return r.painter.Book.Text(r.world, words)
}

// cueText returns what a note or an ending says.
func (r *run) cueText(cue sim.Cue) string {
	if cue.Words == nil {
		return r.hud.text(cue.Name)
	}
	return r.translate(*cue.Words)
}

// reportDrawingFaults shows each failure of a drawing once.
func (r *run) reportDrawingFaults() {
	faults := r.world.DrawingFaults()
	if len(faults) > r.drawingFaultsShown {
		r.notes.alarm(r.player.explain(faults[r.drawingFaultsShown]))
	}
	r.drawingFaultsShown = len(faults) // a reload or a rewind can take some away
}
