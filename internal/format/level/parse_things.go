package level

import (
	"math"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file reads the statements for what stands in a level: places, actors, zones and water.

// claim reserves a name, which doors, scripts and saves find one thing by.
func (p *parser) claim(name syntax.Name) {
	key := strings.ToLower(name.Text)
	if p.named[key] {
		p.Scanner.OldErrorf(name.At, "the name %s is used twice in this level", syntax.Quote(name.Text))
	}
	p.named[key] = true
}

func (p *parser) place(st *syntax.OldStatement, name syntax.Name, at grid.Vec) {
	if !st.Failed() {
		p.claim(name)
		p.level.Places = append(p.level.Places, Place{Name: name, At: at})
	}
}

func (p *parser) actor(st *syntax.OldStatement) {
	a := Actor{Kind: st.Name("an actor"), At: st.Vec("a position")}
	st.Options(syntax.Options{
		"name": func() { a.Name = st.Name("a name"); p.claim(a.Name) },
		"left": func() { a.Left = true },
		"swap": func() { a.Swap = st.Name("a palette swap") },
		"set": func() {
			a.Values = append(a.Values, Value{Name: st.Name("a variable"), Value: int64(st.Int("a value", math.MinInt32, math.MaxInt32))})
		},
		"path": func() {
			for more := true; more; more = st.AtNumber() {
				a.Path = append(a.Path, st.Vec("a point of the path"))
			}
		},
	})
	p.level.Actors = append(p.level.Actors, a)
}

func (p *parser) zone(st *syntax.OldStatement, kind ZoneKind) {
	z := Zone{Kind: kind, Name: st.Name("a name"), Area: readArea(st), OnUse: kind == Console}
	options := syntax.Options{
		"use":  func() { z.OnUse = true },
		"once": func() { z.Once = true },
		"as":   func() { z.Hint = st.Key() },
	}
	switch kind {
	case Door:
		options["to"] = func() { z.ToLevel = st.Name("a level") }
		options["at"] = func() { z.ToPlace = st.Name("a place") }
	case Console:
		options["program"] = func() { z.Program = st.Name("a program") }
		options["sense"] = func() { z.Senses = append(z.Senses, st.Name("a counter")) }
		options["signal"] = func() { z.Signals = append(z.Signals, st.Name("a counter")) }
	}
	st.Options(options, "if", ":")
	z.Guard, z.Action = st.Guard(":"), st.Action()
	switch {
	case kind == Door && z.ToLevel.Text == "":
		st.FailAt(0, "a door needs \"to LEVEL\"")
	case kind == Door && z.ToPlace.Text == "":
		z.ToPlace = syntax.Name{Text: Start, At: z.ToLevel.At}
	case kind == Trigger && z.Action == nil && !st.More():
		st.FailAt(0, "a trigger needs a colon and something to do")
	}
	p.place(st, z.Name, z.Feet())
	p.level.Zones = append(p.level.Zones, z)
}

func (p *parser) water(st *syntax.OldStatement) {
	w := Water{Area: readArea(st), Color: grid.Hex(0x40a0ff), Depth: -1, Speed: 2 * grid.One}
	st.Options(syntax.Options{
		"color":    func() { w.Color = st.Color() },
		"depth":    func() { w.Depth = st.Int("a depth", -1000, 1000) },
		"current":  func() { w.Current = grid.Vec{X: st.Fixed("a current", -100, 100), Y: st.Fixed("a current", -100, 100)} },
		"material": func() { w.Material = st.Name("a material") },
		"rises":    func() { w.Rises = st.Name("a counter") },
		"speed":    func() { w.Speed = st.Fixed("a speed", 0, 100) },
	})
	p.level.Waters = append(p.level.Waters, w)
}
