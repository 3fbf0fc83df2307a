package spritedoc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/sprites"
)

// A rig is edited as the statements of the file, so the file's parser checks each value.

// Scope says whose rig a statement is in. The numbers are those of sprites.Pose.Rigs.
type Scope int

// The scopes.
const (
	InFrame Scope = iota
	InAnim
	InSprite
)

// Item is a statement of the rigs that apply to the frame, or the anchor's.
type Item struct {
	Scope Scope
	Index int // among the statements of its scope; -1 for the anchor
	Line  string
}

// statements returns the lines that a file has for a rig.
func statements(rig *sprites.Rig) []string {
	carrier := sprites.FromGrid(grid.New(1, 1))
	carrier.Rig = *rig
	var lines []string
	for st := range art.SpriteTable.Statements("", string(sprites.Format(carrier, nil))) {
		if st.Rule.Is(art.InRig) {
			lines = append(lines, st.Text)
		}
	}
	return lines
}

// parseLines reads statements as those of a sprite that has one blank frame after them.
func parseLines(lines ...string) (*sprites.Sprite, error) {
	file := slices.Concat([]string{art.SpriteTable.Header(), "size 1x1"}, lines, []string{"frame"})
	return sprites.Parse("", []byte(strings.Join(file, "\n")))
}

// Items returns the anchor, and the statements of the sprite, the animation and the frame.
func (d *Doc) Items() []Item {
	items := []Item{{InSprite, -1, fmt.Sprintf("anchor %v %v", d.Sprite.Anchor.X, d.Sprite.Anchor.Y)}}
	for scope := InSprite; scope >= InFrame; scope-- {
		for i, line := range statements(d.Pose().Rigs()[scope]) {
			items = append(items, Item{scope, i, line})
		}
	}
	return items
}

// SetItem puts a statement in the place that an item has, or deletes the item if line is "".
// An index past the end of its scope adds one.
func (d *Doc) SetItem(at Item, line string) error {
	return d.edit(func() error {
		if at.Index < 0 {
			parsed, err := parseLines(line)
			if err == nil && line != "" {
				d.Sprite.Anchor = parsed.Anchor
			}
			return err
		}
		return d.changeRig(at.Scope, func(lines []string) []string {
			if at.Index >= len(lines) {
				return append(lines, line)
			}
			lines[at.Index] = line
			return lines
		})
	})
}

// RaiseItem makes an item the last of its kind in its scope, which puts a part in front.
func (d *Doc) RaiseItem(at Item) error {
	return d.edit(func() error {
		return d.changeRig(at.Scope, func(lines []string) []string {
			others := slices.Delete(lines, at.Index, at.Index+1)
			return append(others, at.Line)
		})
	})
}

func (d *Doc) changeRig(scope Scope, change func(lines []string) []string) error {
	rig := d.Pose().Rigs()[scope]
	parsed, err := parseLines(change(statements(rig))...)
	if err == nil {
		*rig = parsed.Rig
	}
	return err
}
