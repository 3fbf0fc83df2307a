package paint

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// maxHotspots is the most hotspots of a frame. The earliest make way for later ones, which lie over them.
const maxHotspots = 1024

// hotspot is an area of the view in which a click does an action.
type hotspot struct {
	area   grid.Rect
	action input.Action
}

// Hotspot implements sim.Canvas.
func (c *canvas) Hotspot(area grid.Rect, action input.Action) {
	if !c.onScreen {
		area = area.Add(c.origin.Cell()).Sub(c.camera)
		area = area.Intersect(c.world.Window(c.scene.Size()))
	}
	if !area.Overlaps(grid.Rect{Max: c.scene.Size()}) {
		return
	}
	if len(c.hotspots) == maxHotspots {
		c.hotspots = slices.Delete(c.hotspots, 0, maxHotspots/2)
	}
	c.hotspots = append(c.hotspots, hotspot{area: area, action: action})
}

// HotspotAt returns the action of the last hotspot that the last frame had in a cell of the view.
func (p *Painter) HotspotAt(cell grid.Point) (action input.Action, found bool) {
	for _, spot := range slices.Backward(p.hotspots) {
		if cell.In(spot.area) {
			return spot.action, true
		}
	}
	return 0, false
}
