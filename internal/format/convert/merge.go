package convert

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/sprites"
)

// Split returns a sprite for each animation of s. They share nothing with it.
func Split(s *sprites.Sprite) []*sprites.Sprite {
	parts := make([]*sprites.Sprite, len(s.Anims))
	for i := range s.Anims {
		part := *s
		part.Anims = s.Anims[i : i+1]
		parts[i] = part.Clone()
	}
	return parts
}

// File is a sprite, and the name of the file that it came from.
type File struct {
	Name   string
	Sprite *sprites.Sprite
}

// Merge returns one sprite with the animations of all the files, of which there is at least one.
// It is large enough to hold them with their anchors together, to the nearest cell. An
// animation with no name of its own takes its file's, and a number tells equal names apart.
//
// It fails if the result would be past a limit. No one file is at fault, so the error has no place.
func Merge(files []File) (*sprites.Sprite, error) {
	anchor := files[0].Sprite.Anchor
	canvas, err := canvasFor(files, anchor)
	if err != nil {
		return nil, err
	}
	merged := &sprites.Sprite{Size: canvas.Size(), Anchor: anchor.Sub(grid.At(canvas.Min.X, canvas.Min.Y))}
	parts := make([]*sprites.Sprite, len(files))
	for i, file := range files {
		offset := anchor.Sub(file.Sprite.Anchor).Cell().Sub(canvas.Min)
		parts[i] = placeOnCanvas(file.Sprite, offset, merged.Size)
	}
	// A rig that all the files have stays with the sprite. Otherwise each goes with its own animations.
	sharedRig := haveSameRig(parts)
	if sharedRig {
		merged.Rig = parts[0].Rig
	}
	for i, part := range parts {
		for _, credit := range part.Credits {
			if !slices.Contains(merged.Credits, credit) {
				merged.Credits = append(merged.Credits, credit)
			}
		}
		for _, anim := range part.Anims {
			if anim.Name == sprites.DefaultAnim && len(part.Anims) == 1 {
				anim.Name = animNameFor(files[i].Name)
			}
			anim.Name = unusedAnimName(merged, anim.Name)
			if !sharedRig {
				anim.Rig = joinRigs(part.Rig, anim.Rig)
			}
			merged.Anims = append(merged.Anims, anim)
		}
	}
	return merged, nil
}

// canvasFor returns the cells that the sprites cover when each has its anchor at the given one.
// It fails if one sprite of that size could not hold all their frames.
func canvasFor(files []File, anchor grid.Vec) (grid.Rect, error) {
	var canvas grid.Rect
	var frameCount, sheetCount int
	for _, file := range files {
		offset := anchor.Sub(file.Sprite.Anchor).Cell()
		canvas = canvas.Union(grid.Rect{Max: file.Sprite.Size}.Add(offset))
		for frame := range EachFrame(file.Sprite) {
			frameCount++
			sheetCount += len(sheets(frame))
		}
	}
	if frameCount > sprites.MaxFrames {
		return canvas, errTooManyFrames
	}
	return canvas, checkSize(canvas.Size(), sheetCount)
}

func haveSameRig(all []*sprites.Sprite) bool {
	for _, s := range all {
		if !reflect.DeepEqual(s.Rig, all[0].Rig) {
			return false
		}
	}
	return true
}

// joinRigs returns the one rig that does the work of a sprite's and an animation's. Of boxes or
// points with the same name the first counts, so the animation's come first.
func joinRigs(sprite, anim sprites.Rig) sprites.Rig {
	return sprites.Rig{
		Boxes:    slices.Concat(anim.Boxes, sprite.Boxes),
		Points:   slices.Concat(anim.Points, sprite.Points),
		Lights:   slices.Concat(sprite.Lights, anim.Lights),
		Emitters: slices.Concat(sprite.Emitters, anim.Emitters),
		Parts:    slices.Concat(sprite.Parts, anim.Parts),
	}
}

// animNameFor returns the name for an animation that is called after a file.
func animNameFor(fileName string) string {
	base := filepath.Base(fileName)
	return art.FormatName(strings.TrimSuffix(base, filepath.Ext(base)))
}

// unusedAnimName returns the first of name, name-2, name-3 and so on that s has no animation of.
func unusedAnimName(s *sprites.Sprite, name string) string {
	candidate := name
	for number := 2; s.Anim(candidate) != nil; number++ {
		candidate = fmt.Sprintf("%s-%d", name, number)
	}
	return candidate
}

// placeOnCanvas returns a copy of s whose sheets and rigs are at an offset on a larger canvas.
func placeOnCanvas(s *sprites.Sprite, offset, size grid.Point) *sprites.Sprite {
	s = s.Clone()
	for frame := range EachFrame(s) {
		for _, sheet := range sheets(frame) {
			larger := grid.New(size.X, size.Y)
			larger.Draw(offset.X, offset.Y, *sheet)
			*sheet = larger
		}
		frame.Flatten()
	}
	s.EachRig(func(rig *sprites.Rig) { moveRig(rig, offset) })
	return s
}

// moveRig moves everything in a rig, and forgets which lines of its file they came from.
func moveRig(rig *sprites.Rig, offset grid.Point) {
	by := grid.At(offset.X, offset.Y)
	for i, box := range rig.Boxes {
		rig.Boxes[i].At = box.At.Add(by)
	}
	for i, point := range rig.Points {
		rig.Points[i].At = point.At.Add(by)
	}
	for i, light := range rig.Lights {
		rig.Lights[i].Pos = light.Pos.Add(by)
	}
	for i, emitter := range rig.Emitters {
		rig.Emitters[i].At = emitter.At.Add(by)
		rig.Emitters[i].Line = 0
	}
	for i, part := range rig.Parts {
		rig.Parts[i].At = part.At.Add(offset)
		rig.Parts[i].Line = 0
	}
}
