package spritedoc

import (
	"errors"
	"slices"
	"time"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// This file adds, removes and reorders animations and frames.

// The refusals of a name for an animation or a layer.
var (
	ErrName  = errors.New("a name is one word")
	ErrTaken = errors.New("the name is taken")
)

func (d *Doc) blank() grid.Grid { return grid.New(d.Sprite.Size.X, d.Sprite.Size.Y) }

// copyOf returns a frame that shares nothing with f, and has its art unless it is to be blank.
func (d *Doc) copyOf(f sprites.Frame, blank bool) sprites.Frame {
	f.Layers = slices.Clone(f.Layers)
	f.Variants = slices.Clone(f.Variants)
	f.Rig = cloneRig(f.Rig)
	if blank {
		f.Variants = nil
		f.Rig = sprites.Rig{}
		f.Move = grid.Vec{}
	}
	for _, sheet := range sheets(&f) {
		*sheet = sheet.Clone()
		if blank {
			sheet.Fill(grid.Cell{})
		}
	}
	f.Flatten()
	return f
}

// AddFrame adds a frame after this one, blank or a copy, and goes to it.
func (d *Doc) AddFrame(blank bool) error {
	return d.edit(func() error {
		pose := d.Pose()
		d.Frame++
		pose.Anim.Frames = slices.Insert(pose.Anim.Frames, d.Frame, d.copyOf(*pose.Frame, blank))
		return nil
	})
}

func remove[T any](items *[]T, i int) error {
	if len(*items) <= 1 {
		return canvas.ErrLast
	}
	*items = slices.Delete(*items, i, i+1)
	return nil
}

// swap moves the item at *i by a step, going round, and follows it.
func swap[T any](items []T, i *int, step int) {
	to := (*i + step + len(items)) % len(items)
	items[*i], items[to] = items[to], items[*i]
	*i = to
}

// DeleteFrame removes this frame.
func (d *Doc) DeleteFrame() error {
	return d.edit(func() error {
		err := remove(&d.Pose().Anim.Frames, d.Frame)
		d.keepLayers()
		return err
	})
}

// MoveFrame swaps this frame with the next, if step is 1, or the one before.
func (d *Doc) MoveFrame(step int) error {
	return d.edit(func() error {
		swap(d.Pose().Anim.Frames, &d.Frame, step)
		return nil
	})
}

// SetTiming sets this frame's move, and the duration of this frame or of all in the animation.
func (d *Doc) SetTiming(duration time.Duration, move grid.Vec, all bool) error {
	return d.edit(func() error {
		pose := d.Pose()
		for i := range pose.Anim.Frames {
			if all || i == d.Frame {
				pose.Anim.Frames[i].Duration = duration
			}
		}
		pose.Frame.Move = move
		return nil
	})
}

func checkName(name string) error {
	isOneWord := name == art.FormatName(name) && name[0] != '#'
	if !isOneWord || name != syntax.Printable(name) || name == ":" {
		return ErrName
	}
	return nil
}

func (d *Doc) checkAnimName(name string) error {
	if name != "" && d.Sprite.Anim(name) != nil {
		return ErrTaken
	}
	return checkName(name)
}

// AddAnim adds an animation at the end and goes to it: a copy of this one, or of this frame alone.
func (d *Doc) AddAnim(name string, whole bool) error {
	return d.edit(func() error {
		err := d.checkAnimName(name)
		if err != nil {
			return err
		}
		pose := d.Pose()
		added := sprites.Anim{Name: name}
		for i, f := range pose.Anim.Frames {
			if whole || i == d.Frame {
				added.Frames = append(added.Frames, d.copyOf(f, false))
			}
		}
		if whole {
			added.Once = pose.Anim.Once
			added.Rig = cloneRig(pose.Anim.Rig)
		}
		d.Anim = len(d.Sprite.Anims)
		d.Frame = 0
		d.Sprite.Anims = append(d.Sprite.Anims, added)
		return nil
	})
}

// SetAnim renames this animation, and says whether it plays only once.
func (d *Doc) SetAnim(name string, once bool) error {
	return d.edit(func() error {
		a := d.Pose().Anim
		err := d.checkAnimName(name)
		if err != nil && name != a.Name {
			return err
		}
		a.Name = name
		a.Once = once
		return nil
	})
}

// DeleteAnim removes this animation.
func (d *Doc) DeleteAnim() error {
	return d.edit(func() error {
		err := remove(&d.Sprite.Anims, d.Anim)
		d.keepLayers()
		return err
	})
}

// MoveAnim swaps this animation with the next, if step is 1, or the one before.
func (d *Doc) MoveAnim(step int) error {
	return d.edit(func() error {
		swap(d.Sprite.Anims, &d.Anim, step)
		return nil
	})
}
