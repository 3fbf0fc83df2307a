package spritedoc

import (
	"slices"

	"github.com/halfcell/halfcell/sprites"
)

// Guard is what keeps a sheet from being drawn on. A layer's is a part of the sprite. A variant's
// lasts as long as the document.
type Guard struct{ Locked, Hidden bool }

// Guard returns the guard of one of this frame's sheets.
func (d *Doc) Guard(sheet int) Guard { return d.guards[d.Label(sheet)] }

// SetGuard sets the guard of a sheet, in every frame. For a layer that is a step to undo.
func (d *Doc) SetGuard(sheet int, g Guard) error {
	label := d.Label(sheet)
	if sheet >= d.LayerCount() {
		d.guards[label] = g
		return nil
	}
	return d.editLayers(d.Sheet, func(f *sprites.Frame) {
		layer := &f.Layers[slices.Index(labelsOf(f), label)]
		layer.Locked, layer.Hidden = g.Locked, g.Hidden
		dropPlainBase(f)
	})
}

// readGuards takes the layers' guards from the sprite. A layer is locked, or hidden, if any frame says so.
func (d *Doc) readGuards() {
	for _, label := range d.layers {
		delete(d.guards, label)
	}
	eachFrame(d.Sprite, func(f *sprites.Frame) {
		if !slices.ContainsFunc(f.Layers, isGuarded) {
			return
		}
		for i, label := range labelsOf(f) {
			guard, layer := d.guards[label], f.Layers[i]
			d.guards[label] = Guard{Locked: guard.Locked || layer.Locked, Hidden: guard.Hidden || layer.Hidden}
		}
	})
}

func isGuarded(layer sprites.Layer) bool { return layer.Locked || layer.Hidden }

// Guarded says why the sheet at a place cannot be drawn on, or returns nil.
func (d *Doc) Guarded(p Place) error {
	guard := d.guards[d.labelAt(p)]
	switch {
	case guard.Locked:
		return ErrLocked
	case guard.Hidden:
		return ErrHidden
	}
	return nil
}
