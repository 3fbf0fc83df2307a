package levelview

import (
	"math"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/onscreen"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/layers"
)

// scenery draws the level as the game would, less the layers that are hidden, and finds what
// that picture shows at the cursor.
type scenery struct {
	commonParts
	lit bool // the level's own light is used, and not full white

	painter   paint.Painter
	backstage *onscreen.Backstage
	sights    []onscreen.Sight // the stamps and actors that cells last drew
}

func newScenery(view commonParts) *scenery {
	sc := &scenery{commonParts: view, lit: true}
	sc.backstage = onscreen.NewBackstage(func(s *halfcell.Scene) {
		sc.draw(s)
		sc.sights = sc.sights[:0]
		for _, figure := range sc.painter.Shown {
			sc.sights = append(sc.sights, onscreen.Of(s, figure))
		}
	})
	return sc
}

func (sc *scenery) draw(s *halfcell.Scene) {
	sc.painter.Calm = true
	sc.painter.Book.SetCatalog(sc.build.studio.Catalog)
	sc.painter.ShowUnseen = true
	sc.painter.HiddenLayers = 0
	for layer := range sc.doc.LayerCount() {
		if !sc.sheets.shows(layer) {
			sc.painter.HiddenLayers |= 1 << layer
		}
	}
	sc.painter.World(s, sc.build.World(), sc.camera.view())
	if !sc.lit {
		s.Ambient = grid.White
	}
}

// cells returns the screen as it is without the interface.
func (sc *scenery) cells() grid.Grid { return sc.backstage.Screen(sc.bench.Layout.Size()) }

// nearest returns the nearest glyph that a layer, a stamp or an actor shows at the cursor, and
// the sheet that it is on. For an actor, or for no glyph, that is the active sheet.
func (sc *scenery) nearest() (found grid.Cell, on int) {
	at := sc.bench.Cursor.OnScreen()
	on = sc.sheets.current()
	depth := math.MinInt
	consider := func(c grid.Cell, plane layers.Layer, sheet int) {
		if c.Glyph > ' ' && plane.Depth >= depth {
			found = c
			on = sheet
			depth = plane.Depth
		}
	}
	layerOf := map[layers.Layer]int{}
	for layer := range sc.doc.LayerCount() {
		if sc.sheets.shows(layer) {
			plane := sc.sheets.plane(layer)
			layerOf[plane] = layer
			consider(sc.doc.Sheet(layer).At(at.Sub(sc.camera.originOf(layer))), plane, layer)
		}
	}
	sc.cells() // to bring the sights up to date
	for _, seen := range sc.sights {
		sheet, isStamp := layerOf[seen.Layer]
		if !isStamp {
			sheet = sc.sheets.current()
		}
		consider(seen.Cell(at), seen.Layer, sheet)
	}
	return found, on
}
