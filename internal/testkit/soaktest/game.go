package soaktest

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/starter"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/particles"
	"github.com/halfcell/halfcell/sprites"
	"github.com/halfcell/halfcell/tilemap"
	"github.com/halfcell/halfcell/ui"
)

// GoAssets returns the assets of NewGoGame, which are those of the starter in Go.
func GoAssets(t testing.TB) fs.FS {
	dir := filepath.Join(t.TempDir(), "stroll")
	noModule := func(string) (goMod, goSum []byte, err error) { return nil, nil, nil }
	testkit.Check(t, starter.WriteModule(store.Disk{}, dir, noModule))
	return os.DirFS(filepath.Join(dir, "assets"))
}

// GoGameTitle shows for as long as a game of NewGoGame does.
const GoGameTitle = "Diary"

// stroll is a game in Go that uses every part that the engine offers one: scenery, a map with sight, particles,
// sound, saves, the log and each widget.
type stroll struct {
	Hero  grid.Point
	Diary ui.Log

	assets *assets.Assets
	ground *tilemap.Map
	sparks particles.System
	entry  ui.Field
	bag    ui.Menu
}

// NewGoGame starts a game that is written in Go, or continues it.
func NewGoGame(h *halfcell.Host, a *assets.Assets) (halfcell.Game, error) {
	g := &stroll{Hero: grid.Pt(20, 10), assets: a, ground: a.Level("ruin").Map()}
	g.sparks.Library = a.Library()
	saved, _ := h.Saved()
	if saved == nil {
		return g, nil
	}
	return g, json.Unmarshal(saved, g)
}

// panes returns where the diary and the field for its next entry are.
func panes(view grid.Point) (diary, entry grid.Rect) {
	return grid.Area(1, view.Y-6, view.X-2, 4), grid.Area(1, view.Y-2, view.X-2, 1)
}

func (g *stroll) Tick(h *halfcell.Host, in input.State) error {
	g.sparks.Tick()
	if g.bag.IsOpen() {
		g.bag.Tick(h, in)
		return nil
	}
	diary, entry := panes(h.Size())
	for _, e := range in.Events {
		g.Diary.Handle(e, diary)
		g.entry.Handle(e, entry)
		g.step(uikit.Arrow(e.Base))
		if e.Is(input.KeyEnter, 0) {
			g.openBag(h)
		}
	}
	return nil
}

func (g *stroll) step(by grid.Point) {
	if !g.ground.Solid(g.Hero.Add(by)) {
		g.Hero = g.Hero.Add(by)
	}
	g.ground.Look(g.Hero, 20)
}

func (g *stroll) openBag(h *halfcell.Host) {
	g.bag = ui.Menu{Title: g.entry.Text(), Items: []ui.Item{
		{Label: "Write it down", Detail: g.entry.Text(), Do: func() { g.write(h) }},
		{Label: "Forget it all", Letter: 'f', Do: func() { h.Save(1, nil) }},
	}}
}

func (g *stroll) write(h *halfcell.Host) {
	g.Diary.Age()
	g.Diary.Add(g.entry.Text(), grid.None)
	h.Log().Info("written", "text", g.entry.Text())
	g.entry.SetText("")
	g.sparks.Emit(g.figure("burst", 0))
	h.Play(g.assets.Sound("catch"), 1)
	h.Save(1, testkit.Must(json.Marshal(g)))
}

func (g *stroll) Draw(s *halfcell.Scene) {
	var camera layers.Camera
	camera.Snap(layers.Subject{Focus: grid.At(g.Hero.X, g.Hero.Y)}, s.Size(), g.ground.Bounds())
	s.Begin(camera, s.Ticks())
	g.assets.Level("ruin").Draw(s)
	g.ground.Draw(s)
	g.sparks.Draw(s)
	s.DrawSprite(g.figure("hero", s.Ticks()))

	diary, entry := panes(s.Size())
	ui.Gauge{Label: "East", Value: g.Hero.X, Max: g.ground.Bounds().Dx()}.Draw(s, grid.Area(1, 0, 24, 1))
	ui.Panel{Title: GoGameTitle}.Draw(s, diary.Union(entry).Inset(-1))
	g.Diary.Draw(s, diary)
	g.entry.Draw(s, entry)
	g.bag.Draw(s)
}

func (g *stroll) figure(sprite string, ticks int) sprites.Figure {
	at := grid.At(g.Hero.X, g.Hero.Y)
	return sprites.Figure{Sprite: g.assets.Sprite(sprite), Ticks: ticks, Layer: layers.Playfield(1), At: at}
}
