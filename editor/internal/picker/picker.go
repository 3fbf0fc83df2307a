// Package picker lets the player choose a sprite to edit: by pointing at it on the paused screen
// of a game, or from a list.
package picker

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/spriteview"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Picker is a workbench.Screen, which gives way to the editor of the chosen sprite.
type Picker struct {
	desk   workbench.Desk
	studio *studio.Studio
	player *player.Player

	survey survey
	chosen int           // in the survey's candidates
	dialog dialog.Dialog // or nil
}

// New returns a picker over a paused game. It first offers any work that was not saved last time.
func New(desk workbench.Desk, paused *player.Player) *Picker {
	p := &Picker{desk: desk, studio: desk.Studio(), player: paused}
	p.dialog = desk.LeftoverQuestion(func(s workbench.Screen) { desk.Replace(p, s) })
	return p
}

// Tick implements halfcell.Game.
func (p *Picker) Tick(h *halfcell.Host, in input.State) error {
	h.CaptureKeys(false)
	view := p.studio.Display.Size()
	if !p.survey.isOf(p.player, view) {
		p.survey = takeSurvey(p.player, view)
		p.chosen = 0
	}
	for _, e := range in.Events {
		switch {
		case p.dialog != nil:
			closed := p.dialog.Handle(e, view)
			if closed {
				p.dialog = nil
			}
		case e.Is(input.KeyEsc, 0), e.Is(input.KeyF2, 0) && !e.Repeat, e.Is('q', input.Ctrl):
			return halfcell.Quit
		default:
			p.handle(e, view)
		}
	}
	return nil
}

func (p *Picker) handle(e input.Event, view grid.Point) {
	_, typed := e.Typed()
	arrow := uikit.Arrow(e.Base)
	noneInSight := len(p.survey.candidates) == 0
	clicksHint := e.Kind == input.MouseDown && e.At.Y == view.Y-1
	switch {
	case typed && e.Base != ' ', noneInSight && e.Kind == input.KeyPress, clicksHint:
		p.dialog = dialog.NewGallery(p.studio, p.studio.Text("sprites"), dialog.SpriteItems(p.studio.Pack(), p.edit))
		if typed && e.Base != '/' {
			p.dialog.Handle(e, view) // it is the first letter of a search
		}
	case noneInSight:
	case e.Is(input.KeyEnter, 0), e.Is(' ', 0):
		p.edit(p.survey.candidates[p.chosen].name)
	case e.Kind == input.MouseMove, e.Kind == input.MouseDown:
		p.point(e)
	case e.Is(input.KeyTab, 0):
		p.chosen = p.survey.next(p.chosen, 1)
	case e.Is(input.KeyTab, input.Shift):
		p.chosen = p.survey.next(p.chosen, -1)
	case e.Kind == input.KeyPress && arrow != grid.Point{}:
		p.chosen = p.survey.next(p.chosen, arrow.X+arrow.Y)
	}
}

// point chooses the sprite under the mouse, and opens it on a click.
func (p *Picker) point(e input.Event) {
	pointed, found := p.survey.at(e.At)
	if !found {
		return
	}
	p.chosen = pointed
	if e.Kind == input.MouseDown {
		p.edit(p.survey.candidates[pointed].name)
	}
}

// edit opens a sprite. If it is on the screen, it opens at the frame and in the light that it has there.
func (p *Picker) edit(name string) {
	ed := spriteview.OpenSprite(p.desk, name)
	ed.ExitKey = input.KeyF2
	light := p.survey.light
	light.At = p.survey.corner.Add(p.studio.Display.Size().Div(2))
	seen, inSight := p.survey.named(name, p.chosen)
	if inSight {
		light = p.survey.lightOn(seen)
		anim := seen.Pose.Anim
		animIndex := slices.Index(seen.Pose.Sprite.AnimNames(), anim.Name)
		ed.Doc().Go(spritedoc.Place{Anim: animIndex, Frame: anim.Index(seen.Ticks)})
	}
	if light.Ambient != grid.None {
		ed.Light(light)
	}
	p.desk.Replace(p, ed)
}

// Draw implements halfcell.Game.
func (p *Picker) Draw(s *halfcell.Scene) {
	p.player.DrawPaused(s)
	view := p.studio.Display.Size()
	if p.dialog == nil && len(p.survey.candidates) > 0 {
		drawChosen(s.UI, p.survey.candidates[p.chosen], view)
	}
	chrome.Lines(s.UI, view.Y-1, p.studio.Text("keys.pick"), uikit.Text)
	if p.dialog != nil {
		p.dialog.Draw(s)
	}
}

// drawChosen draws brackets round a sprite and its name above it, all within the view.
func drawChosen(g grid.Grid, chosen candidate, view grid.Point) {
	area := chosen.Area.Intersect(grid.Rect{Max: view}.Inset(1))
	chrome.Outline(g, area)
	label := " " + chosen.name + " "
	width := uikit.Width(label)
	above := grid.Pt(area.Min.X+(area.Dx()-width)/2, area.Min.Y-1)
	room := grid.Rect{Max: view.Sub(grid.Pt(width-1, 1))}
	at := gridkit.Clamp(above, room)
	g.Print(at.X, at.Y, label, uikit.Paper, uikit.Accent)
}

// Close implements workbench.Screen. A picker has nothing to keep.
func (p *Picker) Close() error { return nil }
