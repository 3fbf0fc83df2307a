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
func Merge(files []File) (*sprites.Sprite, error) {
	anchor := files[0].Sprite.Anchor
	var canvas grid.Rect
	frames, sheetCount := 0, 0
	for _, file := range files {
		canvas = canvas.Union(grid.Rect{Max: file.Sprite.Size}.Add(anchor.Sub(file.Sprite.Anchor).Cell()))
		for f := range eachFrame(file.Sprite) {
			frames, sheetCount = frames+1, sheetCount+len(sheets(f))
		}
	}
	if frames > sprites.MaxFrames {
		return nil, errFrames
	} else if err := checkSize(canvas.Size(), sheetCount); err != nil {
		return nil, err
	}
	merged := &sprites.Sprite{Size: canvas.Size(), Anchor: anchor.Sub(grid.At(canvas.Min.X, canvas.Min.Y))}
	parts := make([]*sprites.Sprite, len(files))
	for i, file := range files {
		parts[i] = placed(file.Sprite, anchor.Sub(file.Sprite.Anchor).Cell().Sub(canvas.Min), merged.Size)
	}
	// A rig that all have stays with the sprite. Otherwise each goes with its own animations.
	shared := !slices.ContainsFunc(parts, func(s *sprites.Sprite) bool { return !reflect.DeepEqual(s.Rig, parts[0].Rig) })
	if shared {
		merged.Rig = parts[0].Rig
	}
	for i, s := range parts {
		for _, credit := range s.Credits {
			if !slices.Contains(merged.Credits, credit) {
				merged.Credits = append(merged.Credits, credit)
			}
		}
		for _, a := range s.Anims {
			if base := filepath.Base(files[i].Name); a.Name == sprites.DefaultAnim && len(s.Anims) == 1 {
				a.Name = art.FormatName(strings.TrimSuffix(base, filepath.Ext(base)))
			}
			for name, n := a.Name, 2; merged.Anim(a.Name) != nil; n++ {
				a.Name = fmt.Sprintf("%s-%d", name, n)
			}
			if !shared {
				a.Rig = sprites.Rig{
					Boxes: slices.Concat(a.Boxes, s.Boxes), Points: slices.Concat(a.Points, s.Points), // the first of a name counts
					Lights: slices.Concat(s.Lights, a.Lights), Emitters: slices.Concat(s.Emitters, a.Emitters), Parts: slices.Concat(s.Parts, a.Parts),
				}
			}
			merged.Anims = append(merged.Anims, a)
		}
	}
	return merged, nil
}

// placed returns a copy of s whose art and rigs are at an offset on a larger canvas.
func placed(s *sprites.Sprite, offset, size grid.Point) *sprites.Sprite {
	s = s.Clone()
	for f := range eachFrame(s) {
		for _, sheet := range sheets(f) {
			g := grid.New(size.X, size.Y)
			g.Draw(offset.X, offset.Y, *sheet)
			*sheet = g
		}
		f.Flatten()
	}
	by := grid.At(offset.X, offset.Y)
	s.EachRig(func(r *sprites.Rig) {
		for i, b := range r.Boxes {
			r.Boxes[i].At = b.At.Add(by)
		}
		for i, p := range r.Points {
			r.Points[i].At = p.At.Add(by)
		}
		for i, l := range r.Lights {
			r.Lights[i].Pos = l.Pos.Add(by)
		}
		for i, e := range r.Emitters {
			r.Emitters[i].At, r.Emitters[i].Line = e.At.Add(by), 0
		}
		for i, p := range r.Parts {
			r.Parts[i].At, r.Parts[i].Line = p.At.Add(offset), 0
		}
	})
	return s
}
