package spritedoc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/sprites"
)

// Layers belong to the sprite, but a file lists them frame by frame, and its frames need not agree.
// So the sprite's layers are all those that any frame has. A frame that lacks one is clear there,
// and is left as it is until that layer is drawn on or the layers are changed.

// BaseLayer is the name of the layer that a frame's own art is on.
const BaseLayer = "base"

// The refusals of a change to a layer.
var (
	ErrLocked = errors.New("the layer is locked")
	ErrHidden = errors.New("the layer is hidden")
)

// labelsOf returns what each layer of a frame is known by. That is its name, with a number after
// a space if the frame has used the name before. It is nil for a frame with no layers.
func labelsOf(f *sprites.Frame) []string {
	var labels []string
	uses := map[string]int{}
	for _, layer := range f.Layers {
		label := cmp.Or(layer.Name, BaseLayer)
		uses[label]++
		if uses[label] > 1 {
			label = fmt.Sprintf("%s (%d)", label, uses[label])
		}
		labels = append(labels, label)
	}
	return labels
}

// nameIn returns the name that a label stands for.
func nameIn(label string) string {
	name, _, _ := strings.Cut(label, " (")
	return name
}

// withMissing returns a stack of labels with those of another that it lacks. Each goes just over
// the highest of those that it is over in the other.
func withMissing(stack, other []string) []string {
	if slices.Equal(stack, other) {
		return stack
	}
	over := 0
	for _, label := range other {
		at := slices.Index(stack, label)
		if at < 0 {
			at = over
			stack = slices.Insert(stack, at, label)
		}
		over = max(over, at+1)
	}
	return stack
}

// layersOf returns the labels of a sprite's layers, bottom first.
func layersOf(s *sprites.Sprite) []string {
	var all []string
	eachFrame(s, func(f *sprites.Frame) { all = withMissing(all, labelsOf(f)) })
	if all == nil {
		return []string{BaseLayer}
	}
	return all
}

// Layers returns the labels of the sprite's layers, bottom first. They must not be changed.
func (d *Doc) Layers() []string { return d.layers }

// LayerCount returns the number of the sprite's layers, which is at least 1.
func (d *Doc) LayerCount() int { return len(d.layers) }

// Stack returns the sheets that make up the picture of this frame, bottom first.
func (d *Doc) Stack() []int { return d.stackAt(d.Place) }

func (d *Doc) stackAt(frame Place) []int {
	var stack []int
	for _, label := range withMissing(d.heldBy(d.frameAt(frame)), d.layers) {
		stack = append(stack, slices.Index(d.layers, label))
	}
	return stack
}

// heldBy returns the label of each sheet that a frame has, apart from its variants. The art of a
// frame with no layers is on the base layer, or else on the bottom one.
func (d *Doc) heldBy(f *sprites.Frame) []string {
	if len(f.Layers) > 0 {
		return labelsOf(f)
	}
	return []string{d.layers[max(slices.Index(d.layers, BaseLayer), 0)]}
}

// fillLayers gives a frame each layer of the sprite that it lacks. Its picture stays the same.
func (d *Doc) fillLayers(f *sprites.Frame) {
	held, art := d.heldBy(f), sheets(f)
	var filled []sprites.Layer
	for _, label := range withMissing(slices.Clone(held), d.layers) {
		guard := d.guards[label]
		layer := sprites.Layer{Name: nameIn(label), Locked: guard.Locked, Hidden: guard.Hidden}
		at := slices.Index(held, label)
		if at < 0 {
			layer.Art = d.blank()
		} else {
			layer.Art = *art[at]
		}
		filled = append(filled, layer)
	}
	f.Layers = filled
	f.Flatten()
}

// editLayers makes one step of giving every frame all the layers, and then changing each frame.
// The document goes to a layer of the result.
func (d *Doc) editLayers(goTo int, change func(f *sprites.Frame)) error {
	return d.edit(func() error {
		err := checkCells(d.sheetsWhenFilled(), d.Sprite.Size)
		if err != nil {
			return err
		}
		eachFrame(d.Sprite, func(f *sprites.Frame) {
			d.fillLayers(f)
			change(f)
			f.Flatten()
		})
		d.Sheet = goTo
		return nil
	})
}

// sheetsWhenFilled returns how many sheets the sprite has once every frame has every layer.
func (d *Doc) sheetsWhenFilled() (count int) {
	eachFrame(d.Sprite, func(f *sprites.Frame) { count += len(d.layers) + len(f.Variants) })
	return count
}

func (d *Doc) checkLayerName(name string) error {
	if slices.Contains(d.layers, name) {
		return ErrTaken
	}
	return checkName(name)
}

// AddLayer adds an empty layer over the others, in every frame, and goes to it.
func (d *Doc) AddLayer(name string) error {
	err := d.checkLayerName(name)
	if err != nil {
		return err
	}
	return d.editLayers(d.LayerCount(), func(f *sprites.Frame) {
		f.Layers = append(f.Layers, sprites.Layer{Name: name, Art: d.blank()})
	})
}

// RenameLayer renames this layer in every frame. On a variant it does nothing.
func (d *Doc) RenameLayer(name string) error {
	old := d.Label(d.Sheet)
	if d.OnVariant() || name == old {
		return nil
	}
	err := d.checkLayerName(name)
	if err != nil {
		return err
	}
	return d.editLayers(d.Sheet, func(f *sprites.Frame) { f.Layers[slices.Index(labelsOf(f), old)].Name = name })
}

// DeleteSheet removes this layer from every frame, or this variant from this frame.
func (d *Doc) DeleteSheet() error {
	label := d.Label(d.Sheet)
	switch {
	case d.guards[label].Locked:
		return ErrLocked
	case d.OnVariant():
		return d.deleteVariant()
	case d.LayerCount() == 1:
		return canvas.ErrLast
	}
	return d.editLayers(max(d.Sheet-1, 0), func(f *sprites.Frame) {
		at := slices.Index(labelsOf(f), label)
		f.Layers = slices.Delete(f.Layers, at, at+1)
		dropPlainBase(f)
	})
}

// dropPlainBase gives a frame rows of its own if its only layer is the base, and that has no guard.
func dropPlainBase(f *sprites.Frame) {
	if len(f.Layers) == 1 && f.Layers[0].Name == BaseLayer && !isGuarded(f.Layers[0]) {
		f.Art = f.Layers[0].Art
		f.Layers = nil
	}
}

// MoveLayer swaps this layer with the one over it, if step is 1, or under it, in every frame.
func (d *Doc) MoveLayer(step int) error {
	if d.OnVariant() || d.LayerCount() == 1 {
		return nil
	}
	order, moved := slices.Clone(d.layers), d.Sheet
	swap(order, &moved, step)
	return d.editLayers(moved, func(f *sprites.Frame) {
		labels, old := labelsOf(f), slices.Clone(f.Layers)
		for i, label := range order {
			f.Layers[i] = old[slices.Index(labels, label)]
		}
	})
}

// MergeLayers makes one sheet of the layers of each frame.
func (d *Doc) MergeLayers() error {
	if slices.ContainsFunc(d.layers, func(label string) bool { return d.guards[label].Locked }) {
		return ErrLocked
	}
	return d.edit(func() error {
		eachFrame(d.Sprite, func(f *sprites.Frame) {
			f.Art = f.Art.Clone()
			f.Layers = nil
		})
		d.Sheet = 0
		return nil
	})
}

// keepLayers gives this frame all the layers, if some have gone with the frames that had them.
func (d *Doc) keepLayers() {
	if !slices.Equal(layersOf(d.Sprite), d.layers) {
		d.Go(d.Place)
		d.fillLayers(d.Pose().Frame)
	}
}
