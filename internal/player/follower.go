package player

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/lag"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
)

// follower keeps the hero in a window of the view, in the way that the rules' "camera" asks for.
type follower struct {
	centered bool
	window   grid.Rect // in cells of the view
	level    grid.Rect

	camera    layers.Camera // of the window's top-left corner, for the hero as it is and not as it glides
	glide     sim.Glide     // of the camera, after the steps that have moved it
	heroGlide sim.Glide     // on the last tick
}

// roamShare is the part of the window by which the hero can leave its middle before a centred camera moves.
const roamShare = 8

// snap puts the hero in the middle of the window.
func (f *follower) snap(hero layers.Subject, heroGlide sim.Glide) {
	f.glide = sim.Glide{}
	f.heroGlide = heroGlide
	f.camera.Snap(hero, f.window.Size(), f.level)
}

// follow moves the camera on a tick. If a step of the hero's moves it, it glides as the hero does.
func (f *follower) follow(hero layers.Subject, heroGlide sim.Glide) {
	before := f.camera.Pixel()
	if f.centered {
		f.keepNearMiddle(hero)
	} else {
		f.camera.Follow(hero, f.window.Size(), f.level)
	}
	moved := f.camera.Pixel().Sub(before)
	if heroGlide != f.heroGlide && moved != (grid.Point{}) {
		f.glide = f.glide.After(inCells(moved), heroGlide.Start, heroGlide.Ticks)
	}
	f.heroGlide = heroGlide
}

// keepNearMiddle moves the camera no more than it must. It does so in cells and in pixels apart,
// so that on each display the camera moves just when the hero does.
func (f *follower) keepNearMiddle(hero layers.Subject) {
	size := f.window.Size()
	toCorner := hero.Focus.Cell().Sub(size.Div(2))
	roam := size.Div(roamShare)
	roaming := grid.Rect{Min: toCorner.Sub(roam), Max: toCorner.Add(roam)}
	limits := cornerLimits(f.level, size)

	cell := nearestIn(roaming.Add(hero.Cell()), f.camera.Cell())
	cell = nearestIn(limits, cell)
	pixel := nearestIn(inPixels(roaming).Add(hero.Pixel()), f.camera.Pixel())
	pixel = nearestIn(inPixels(limits), pixel)
	corner := grid.At(cell.X, cell.Y)
	f.camera = lagging(layers.CameraAt(corner), inCells(pixel).Sub(corner))
}

// cornerLimits returns the first and the last place for the corner of a window on a level. A level
// that is smaller than the window is in its middle.
func cornerLimits(level grid.Rect, window grid.Point) grid.Rect {
	spare := window.Sub(level.Size())
	first := level.Min.Sub(grid.Pt(max(spare.X, 0), max(spare.Y, 0)).Div(2))
	return grid.Rect{Min: first, Max: first.Add(grid.Pt(max(-spare.X, 0), max(-spare.Y, 0)))}
}

// nearestIn returns the point from limits.Min to limits.Max, both included, that is nearest to p.
func nearestIn(limits grid.Rect, p grid.Point) grid.Point {
	return grid.Pt(min(max(p.X, limits.Min.X), limits.Max.X), min(max(p.Y, limits.Min.Y), limits.Max.Y))
}

func inPixels(cells grid.Rect) grid.Rect {
	return grid.Rect{Min: grid.At(cells.Min.X, cells.Min.Y).Pixel(), Max: grid.At(cells.Max.X, cells.Max.Y).Pixel()}
}

func inCells(pixels grid.Point) grid.Vec {
	return grid.Vec{
		X: grid.Fixed(pixels.X) * (grid.One / grid.CellWidth),
		Y: grid.Fixed(pixels.Y) * (grid.One / grid.CellHeight),
	}
}

// ofView returns the camera of the whole view on a tick.
func (f *follower) ofView(tick int) layers.Camera {
	nudged := f.camera.Nudge(grid.At(-f.window.Min.X, -f.window.Min.Y))
	return lagging(nudged, f.glide.Lag(int64(tick)))
}

// lagging returns a camera that is moved on the pixel displays alone, and by two cells at most.
func lagging(camera layers.Camera, by grid.Vec) layers.Camera {
	const most = 2 * grid.One
	behind := lag.Of(&camera)
	*behind = behind.Add(grid.Vec{X: min(max(by.X, -most), most), Y: min(max(by.Y, -most), most)})
	return camera
}
