package levelview

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/inspector"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Trial is a workbench.Screen that plays the level as it is being edited, until F4 or Ctrl+Q.
type Trial struct {
	*player.Player
	hint  string // shown at first; it is not a notice, since that would outlast the trial
	ticks int
	over  bool
}

// startTrial plays the level with the hero's feet at the cursor.
func startTrial(ed *LevelEditor) {
	s := ed.Studio
	tried, err := ed.build.compile(startingAtCursor(ed))
	if err != nil {
		ed.Status.Report(err)
		return
	}
	t := &Trial{hint: s.Text("trial")}
	// Going back is a tool, so that it has its key and a row in the pause menu.
	back := player.Tool{Key: input.KeyF4, Title: "editor.back", OnTitle: true, Open: t.end}
	t.Player, err = player.New(tried, player.Options{
		Level:     ed.name,
		Language:  s.Catalog.Language().Tag,
		Home:      s.Home.Dir,
		Store:     s.Home.Store,
		NoSaves:   true,
		NoLessons: true,
		Tools:     []player.Tool{inspector.Tool(), back},
	})
	if err != nil {
		ed.Status.Report(err)
		return
	}
	s.Display.Host().CaptureKeys(false) // Ctrl+C quits, and the recovery copy keeps the work
	ed.Desk.Push(t)
}

// startingAtCursor returns the level's text with its start at the cursor, or above that if the
// cursor is in solid ground.
func startingAtCursor(ed *LevelEditor) []byte {
	at := gridkit.Clamp(ed.camera.spot(), grid.Rect{Max: ed.doc.Size()})
	tiles := ed.World().Tiles()
	for at.Y > 0 && tiles.Solid(at.X, at.Y) {
		at.Y--
	}
	doc := ed.build.withSolidSlopes()
	var starts []leveldoc.Thing
	for _, t := range doc.Things() {
		if isStart(t) {
			starts = append(starts, t)
		}
	}
	doc.Delete(starts...)
	doc.Add(draft.New(startKind, "at", dialog.Feet(at)), ground)
	return doc.Text()
}

// end has the trial quit at the end of this tick.
func (t *Trial) end(*player.Player) halfcell.Game {
	t.over = true
	return nothing{}
}

// Tick implements halfcell.Game.
func (t *Trial) Tick(h *halfcell.Host, in input.State) error {
	for _, e := range in.Events {
		if e.Is('q', input.Ctrl) {
			return halfcell.Quit
		}
	}
	t.ticks++
	err := t.Player.Tick(h, in)
	if err == nil && t.over {
		return halfcell.Quit
	}
	return err
}

// Draw implements halfcell.Game.
func (t *Trial) Draw(s *halfcell.Scene) {
	const hintTicks = 5 * grid.TickRate
	t.Player.Draw(s)
	if t.ticks < hintTicks {
		uikit.Label(s.UI, s.Size().Y-2, t.hint, uikit.Accent, uikit.Paper)
	}
}

// nothing is a halfcell.Game that does nothing.
type nothing struct{}

func (nothing) Tick(*halfcell.Host, input.State) error { return nil }
func (nothing) Draw(*halfcell.Scene)                   {}
