package compile

import (
	"math"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// rulesReader gives the statements of game.rules their meanings.
type rulesReader struct {
	*compiler
	script script
	shared sharedReader
	links  []func() // run once the whole file is read, so that its order is free

	keyNames []string      // the keys of all the actions, as they are written
	rebound  input.Actions // the standard actions that have been given other keys
}

// compileRules returns an error only if the rules cannot be read past their first line. Any name in
// the other files may then be one of theirs, so there is no use in linking those.
func (c *compiler) compileRules(file File) error {
	c.Rules.Bindings = input.DefaultBindings()
	c.Rules.Materials.Add("plain", compiled.Material{Friction: grid.One})
	c.Rules.Swaps.Add("none", nil)
	c.Rules.Shared.Names = map[string]compiled.SharedName{}
	r := &rulesReader{compiler: c}
	if file.Path != "" {
		reader := rules.Table.NewReader(file.Path, syntax.Decode(file.Data))
		reader.Read(r.meanings())
		if slices.ContainsFunc(syntax.Diagnostics(reader.Err()), stopsReading) {
			return reader.Err()
		}
		c.note(reader.Err())
	}
	for _, link := range r.links {
		link()
	}
	constantsErr := r.linkShared()
	c.Rules.Script = c.compileScript(&r.script, nil)
	if c.Rules.Script != nil {
		r.noteUnshareable(constantsErr)
	}
	return nil
}

// stopsReading reports whether a problem is one of a file's first line.
func stopsReading(problem *syntax.Diagnostic) bool {
	return problem.Code == syntax.BadHeader || problem.Code == syntax.NewerFormat
}

// meanings returns the meaning of each statement in rules.Table.
func (r *rulesReader) meanings() syntax.Meanings {
	return syntax.Meanings{
		"counter":  r.counter,
		"on":       r.on,
		"every":    r.routine,
		"action":   r.action,
		"material": r.material,
		"tile":     r.tile,
		"swap":     r.swap,
		"draw":     r.draw,
		"hud":      r.hudItem,
		"list":     r.list,
		"item":     r.item,
		"menu":     r.menu,
		"text":     r.text,
		"choice":   r.choice,
		"rows":     r.rows,
		"chosen":   r.chosen,
		"detail":   r.detail,
		"messages": r.messages,
		"items":    r.items,
		"steps":    r.steps,
		"camera":   r.camera,
		"saves":    func(*syntax.Statement) { r.Rules.SavesExact = true },
		"hints":    func(*syntax.Statement) { r.Rules.NoHints = true },
		"escape":   r.escape,
		"board":    r.board,
		"rank":     r.rank,
		"styles":   func(*syntax.Statement) { r.Rules.Styles.IsStandard = true },
		"style":    r.style,

		"array":  r.array,
		"table":  r.table,
		"budget": func(st *syntax.Statement) { r.Rules.Budget = st.Get("instructions").Int() },

		"CONST": r.constant,
		"USE":   r.script.declare,
		"FUNC":  r.script.declare,
	}
}

// later runs link after the last line, unless the statement that asks for it has a problem.
func (r *rulesReader) later(st *syntax.Statement, link func()) {
	r.links = append(r.links, func() {
		if !st.Failed() {
			link()
		}
	})
}

// variableName returns the name that a statement declares for scripts to use as a $variable.
func (r *rulesReader) variableName(st *syntax.Statement) string {
	name := strings.ToLower(st.Get("name").Word())
	if r.isVariable(name) {
		const problem = "%s is already an action, a counter, an array or a table"
		st.Get("name").Fail(syntax.Duplicate, problem, syntax.Quote(name)).About(name)
	}
	return name
}

func (r *rulesReader) counter(st *syntax.Statement) {
	counter := &compiled.Counter{Start: int64(st.Get("start").Int()), Max: math.MaxInt32}
	r.Rules.Counters.Add(r.variableName(st), counter)
	counter.Min = int64(st.Get("min").Int())
	if counter.Start < counter.Min {
		problem := st.Get("start").Fail(syntax.BadValue, "this counter cannot be less than %d", counter.Min)
		problem.Advise(`add "min %d" to let it`, counter.Start)
	}
	most := st.Get("max")
	if !most.Given() {
		return
	}
	counter.Max = int64(most.Int())
	if counter.Max < counter.Start {
		const problem = "the most must be a whole number from %d to %d, not %s"
		most.Fail(syntax.BadValue, problem, counter.Start, math.MaxInt32, syntax.Quote(most.Word()))
	}
}

func (r *rulesReader) escape(st *syntax.Statement) {
	r.later(st, func() {
		r.Rules.Escape = input.SetOf(r.findAction(st.Get("button")))
		if st.Failed() { // the reader's problems have been taken by now
			r.note(st.Problem)
		}
	})
}

func (r *rulesReader) on(st *syntax.Statement) {
	switch st.Get("event").Word() {
	case "zero":
		r.onZero(st)
	case "act":
		r.suspicions.acts = append(r.suspicions.acts, st.Whole())
		r.routine(st)
	case "start", "enter":
		r.routine(st)
	}
}

func (r *rulesReader) onZero(st *syntax.Statement) {
	if st.Guard() != nil {
		st.Fail(syntax.Unexpected, `"on zero" takes no guard`).Advise("put an IF in its action")
	}
	name := st.Get("counter").Name()
	action := r.script.add(asAction, st.Action())
	r.later(st, func() {
		i, found := find(r.compiler, &r.Rules.Counters, "counter", name)
		if !found {
			return
		}
		counter := r.Rules.Counters.Items[i]
		if counter.OnZero != 0 {
			problem := name.At.Errorf(syntax.Duplicate, "%s has an action for zero already", syntax.Quote(name.Text))
			r.note(problem.About(name.Text))
			return
		}
		counter.OnZero = action
	})
}

func (r *rulesReader) material(st *syntax.Statement) {
	declare(&r.Rules.Materials, "material", st.Get("name"), compiled.Material{
		Friction: st.Get("friction").Fixed(),
		Push:     st.Get("push").Fixed(),
		Slide:    slideOf(st),
		Damage:   st.Get("damage").Int(),
	})
	if len(r.Rules.Materials.Items) > math.MaxUint8 {
		st.Get("name").Fail(syntax.OverLimit, "past the limit of %d materials", math.MaxUint8)
	}
}

// slideOf returns the speed at which actors slide down a slope of a material.
func slideOf(material *syntax.Statement) grid.Fixed {
	const (
		leastGrip    = grid.One / 2
		defaultSlide = 16 * grid.One
	)
	switch {
	case material.Has("slide"):
		return material.Get("slide").Fixed()
	case material.Get("friction").Fixed() < leastGrip:
		return defaultSlide
	}
	return 0
}

func (r *rulesReader) swap(st *syntax.Statement) {
	swap := sprites.Swap{}
	for pair := range st.Get("colours").Each(2) {
		swap[pair.Color()] = pair.From(1).Color()
	}
	declare(&r.Rules.Swaps, "palette swap", st.Get("name"), swap)
}
