package level

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file has the meanings of the keys that place something, and of the statements that spare a
// level a start of its own.

// MaxKeyedActors is the most actors that keys can place in one level.
const MaxKeyedActors = 20_000

// meaningOfKey is what a character in rows of tiles stands for.
type meaningOfKey struct {
	tile    Tile
	actor   *Actor // to be copied into each cell that has the key, or nil
	isStart bool
}

// The options of a key that a word after its shape can be.
const actorOption, startOption = "actor", Start

func isMaterialOfKey(word string) bool { return word != actorOption && word != startOption }

// MaterialOf returns the material that a "fill" or a "tile" statement names after its shape, or the
// zero Name. A single word there is always a material, even if a key has an option of that name.
func MaterialOf(st *syntax.Statement) syntax.Name {
	hasShape := slices.Contains(ShapeNames(), st.Get("shape").Word())
	switch {
	case st.Word != "tile" || !hasShape || st.Has("material") || st.Has(actorOption) == st.Has(startOption):
		return st.Get("material").Name()
	case st.Has(startOption):
		return syntax.Name{Text: startOption, At: st.LastWord()}
	case st.Get(actorOption).Len() == 0:
		return syntax.Name{Text: actorOption, At: st.LastWord()}
	}
	return syntax.Name{}
}

// Places reports whether a "tile" statement's key places an actor or the start.
func Places(st *syntax.Statement) bool {
	isTakenAsMaterial := !st.Has("material") && MaterialOf(st).Text != ""
	return st.Word == "tile" && (st.Has(actorOption) || st.Has(startOption)) && !isTakenAsMaterial
}

func (p *parser) tile(st *syntax.Statement) {
	key := st.Get("key")
	if !key.Valid() {
		return
	}
	meaning := meaningOfKey{tile: p.tileOf(st), isStart: Places(st) && st.Has(startOption)}
	if Places(st) && st.Has(actorOption) {
		if st.Get(actorOption).Len() == 0 {
			st.FailLast(syntax.Missing, "an actor is missing here")
		}
		actor := actorOf(st)
		meaning.actor = &actor
	} else if st.Has("left") || st.Has("swap") || st.Has("set") {
		st.FailLine(syntax.Missing, `"left", "swap" and "set" do nothing without "actor"`)
	}
	p.legend[rune(key.Word()[0])] = meaning
}

// placeByKey adds what a key places in its square. The key is at a byte offset of a row.
func (p *parser) placeByKey(meaning meaningOfKey, square grid.Rect, row *syntax.Line, offset int) {
	feet := grid.Vec{X: grid.Int(square.Min.X) + grid.Int(square.Dx())/2, Y: grid.Int(square.Max.Y)}
	if meaning.isStart {
		name := syntax.Name{Text: Start, At: row.Glyph(offset)}
		p.claim(name)
		p.level.Places = append(p.level.Places, Place{Name: name, At: feet, Keyed: true})
	}
	if meaning.actor == nil {
		return
	}
	p.level.KeyedActors++
	if p.level.KeyedActors > MaxKeyedActors {
		const problem = "the level's keys are past the limit of %d actors"
		row.Report(row.Glyph(offset).Errorf(syntax.OverLimit, problem, MaxKeyedActors))
		p.reader.Stop()
		return
	}
	actor := *meaning.actor
	actor.At = feet
	actor.Keyed = true
	p.level.Actors = appendDoubling(p.level.Actors, actor)
}

func (p *parser) generate(st *syntax.Statement) {
	if p.level.Generator != nil {
		st.Fail(syntax.Duplicate, "the level has a generator already")
		return
	}
	p.level.Generator = &Generator{At: st.At(), By: st.Get("by").Name(), Action: st.Action()}
}

// supplyStart gives a generated level or a room a start in its middle, unless it has one.
func (l *Level) supplyStart() {
	_, hasStart := l.Place(Start)
	if hasStart || l.Generator == nil && !l.IsRoom {
		return
	}
	feet := grid.Vec{X: grid.Int(l.Size.X/2) + grid.One/2, Y: grid.Int(l.Size.Y/2 + 1)}
	l.Places = append(l.Places, Place{Name: syntax.Name{Text: Start, At: l.SizeAt}, At: feet, Keyed: true})
}
