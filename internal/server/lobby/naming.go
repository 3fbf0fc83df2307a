package lobby

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/server/names"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Naming asks a new player for a name, until one is taken or the player presses Esc.
type Naming struct {
	catalog *i18n.Catalog
	take    func(name string) (refusal string)
	field   ui.Field
	refusal string
}

// NewNaming returns a screen that offers a suggestion, which may be "". It passes each name that is
// entered to take, which returns why the player cannot have it, or "".
func NewNaming(catalog *i18n.Catalog, suggestion string, take func(name string) (refusal string)) *Naming {
	n := &Naming{catalog: catalog, take: take, field: ui.Field{MaxLength: 2 * names.MaxWidth}}
	n.field.SetText(suggestion)
	return n
}

// Tick implements halfcell.Game.
func (n *Naming) Tick(h *halfcell.Host, in input.State) error {
	h.AllowDoze()
	for _, event := range in.Events {
		switch {
		case event.Is(input.KeyEsc, 0):
			return halfcell.Quit
		case event.Is(input.KeyEnter, 0) && !event.Repeat:
			n.refusal = n.take(n.field.Text())
			if n.refusal == "" {
				return halfcell.Quit
			}
		default:
			_, field := n.areas(h.Size())
			n.field.Handle(event, field)
		}
	}
	return nil
}

func (n *Naming) greeting() string { return n.catalog.Text("lobby.new_key") }

// areas returns where the panel is in a view, and the field inside it.
func (n *Naming) areas(view grid.Point) (panel, field grid.Rect) {
	const width, height = 52, 8
	_, rest := divide(view, n.greeting())
	panel = grid.Area((view.X-width)/2, rest.Min.Y+2, width, height)
	return panel, grid.Area(panel.Min.X+2, panel.Min.Y+2, width-4, 1)
}

// Draw implements halfcell.Game.
func (n *Naming) Draw(s *halfcell.Scene) {
	drawHeading(s, n.greeting())
	panel, field := n.areas(s.UI.Size())
	below := ui.Panel{Title: n.catalog.Text("lobby.name"), Footer: n.catalog.Text("lobby.name_keys")}.Draw(s, panel)
	n.field.Draw(s, field)
	below.Min.Y = field.Max.Y + 1
	advice := ui.Text{Text: n.catalog.Text("lobby.name_advice")}
	if n.refusal != "" {
		advice = ui.Text{Text: n.refusal, Color: uikit.Alarm}
	}
	advice.Draw(s, below)
}
