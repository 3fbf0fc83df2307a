package compile

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file links what fills a level without a line for each thing: its generator, and its keys.

func (c *compiler) linkGenerator(l *compiled.Level, code *script) {
	source := l.Source.Generator
	if source == nil {
		return
	}
	l.Generator = compiled.Generator{
		Action:  code.add(asAction, source.Action),
		Counter: -1,
		At:      duhasm.Pos{File: source.At.File, Line: source.At.Line, Col: source.At.Col},
	}
	if source.By.Text != "" {
		l.Generator.Counter = c.findCounter(source.By)
	}
}

// alignKeyed moves the feet that keys have placed, so that each body covers whole columns.
func (c *compiler) alignKeyed(l *level.Level) {
	align := func(feet *grid.Vec, kindName string) {
		kind, found := c.Kinds.Find(kindName)
		if !found {
			return
		}
		feet.X = grid.Int(feet.X.Floor())
		if c.Kinds.Items[kind].Size.X.Ceil()%2 == 1 {
			feet.X += grid.One / 2
		}
	}
	for i, place := range l.Places {
		if place.Keyed {
			align(&l.Places[i].At, c.parts.Hero.Text)
		}
	}
	for i := range l.Actors {
		if l.Actors[i].Keyed {
			align(&l.Actors[i].At, l.Actors[i].Kind.Text)
		}
	}
}
