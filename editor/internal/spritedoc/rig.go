package spritedoc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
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

const rigHeader = "halfcell sprite 1\nsize 1x1\n"

func statements(rig *sprites.Rig) []string {
	s := sprites.FromGrid(grid.New(1, 1))
	s.Rig = *rig
	return slices.DeleteFunc(strings.Split(string(sprites.Format(s, nil)), "\n"), func(line string) bool {
		word, _, _ := strings.Cut(line, " ")
		return !slices.Contains(rigKinds[:], word)
	})
}

// rigKinds holds the first words of a rig's statements.
var rigKinds = [...]string{"box", "point", "light", "emit", "part"}

// parseLines reads statements as those of a sprite that has one blank frame after them.
func parseLines(lines ...string) (*sprites.Sprite, error) {
	return sprites.Parse("", []byte(rigHeader+strings.Join(lines, "\n")+"\nframe\n"))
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
		return d.changeRig(at.Scope, func(lines []string) []string { return append(slices.Delete(lines, at.Index, at.Index+1), at.Line) })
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
