package editor

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/inspector"
	"github.com/halfcell/halfcell/play"
)

// Inspector returns the tool, on F3, that pauses, steps, slows and rewinds the game, and
// shows its boxes, tiles, lights and actors' states.
func Inspector() play.Tool {
	return play.Tool{Key: input.KeyF3, Title: "inspector.title", Open: func(g *play.Game) halfcell.Game { return inspector.New(g) }}
}
