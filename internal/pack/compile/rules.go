package compile

import (
	"math"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

const rulesVersion = 1

// rulesReader reads the rules file.
type rulesReader struct {
	*compiler
	script script
	links  []func() // run once the whole file is read, so that its order is free
}

func (c *compiler) readRules(file File) {
	c.Rules.Bindings = input.DefaultBindings()
	c.Rules.Materials.Add("plain", compiled.Material{Friction: grid.One})
	c.Rules.Swaps.Add("none", nil)
	r := &rulesReader{compiler: c}
	if file.Path != "" {
		scanner := syntax.NewScanner(file.Path, syntax.Decode(file.Data), "rules", rulesVersion)
		scanner.Dispatch(syntax.Handlers{
			"action":   r.action,
			"counter":  r.counter,
			"on":       r.onZero,
			"material": r.material,
			"swap":     r.swap,
			"hud":      r.hudItem,
			"list":     r.list,
			"item":     r.item,
			"menu":     r.menu,
			"choice":   r.choice,
			"text":     r.text,
			"items":    r.items,
		})
		c.note(scanner.Err())
	}
	for _, link := range r.links {
		link()
	}
	c.Rules.Script = c.compileScript(&r.script, nil)
}

// link runs f after the last line, unless the line that asks for it has a problem.
func (r *rulesReader) link(st *syntax.OldStatement, f func()) {
	r.links = append(r.links, func() {
		if !st.Failed() {
			f()
		}
	})
}

// variableName reads a name that scripts will know as a $variable.
func (r *rulesReader) variableName(st *syntax.OldStatement, what string) string {
	name := strings.ToLower(st.Word(what))
	_, isCounter := r.Rules.Counters.Find(name)
	if strings.TrimLeft(name, "abcdefghijklmnopqrstuvwxyz0123456789_") != "" || strings.IndexAny(name, "0123456789") == 0 {
		st.Fail("%s must be a letter or _, then letters, digits and _", what)
	} else if isCounter || slices.Contains(r.Rules.Bindings.Names(), name) {
		st.Fail("%s is already an action or a counter", syntax.Quote(name))
	}
	return name
}

func (r *rulesReader) action(st *syntax.OldStatement) {
	binding := input.Binding{Name: r.variableName(st, "an action's name")}
	for more := true; more; more = st.More() {
		key, err := input.ParseKey(strings.ToLower(st.Word("a key")))
		if err != nil {
			st.Fail("%v", err)
		}
		binding.Keys = append(binding.Keys, key)
	}
	if len(r.Rules.Bindings) == input.MaxActions {
		st.FailAt(0, "past the limit of %d actions", input.MaxActions)
		return
	}
	r.Rules.Bindings = append(r.Rules.Bindings, binding)
}

func (r *rulesReader) counter(st *syntax.OldStatement) {
	c := &compiled.Counter{Max: math.MaxInt32}
	r.Rules.Counters.Add(r.variableName(st, "a counter's name"), c)
	if st.AtNumber() {
		c.Start = int64(st.Int("a starting value", 0, math.MaxInt32))
	}
	st.Options(syntax.Options{"max": func() { c.Max = int64(st.Int("the most", max(int(c.Start), 1), math.MaxInt32)) }})
}

// onZero reads "on zero COUNTER: ACTION".
func (r *rulesReader) onZero(st *syntax.OldStatement) {
	st.Choice("an event", "zero")
	name, action := st.Name("a counter"), r.script.action(st.Action())
	if action == 0 {
		st.Fail("write a colon and an instruction after the counter")
	}
	r.link(st, func() {
		i, err := r.Rules.Counters.Lookup("counter", name.Text)
		if err != nil {
			r.noteAt(name.At, err)
		} else if r.Rules.Counters.Items[i].OnZero != 0 {
			r.note(name.At.OldErrorf("%s has an action for zero already", syntax.Quote(name.Text)))
		} else {
			r.Rules.Counters.Items[i].OnZero = action
		}
	})
}

func (r *rulesReader) material(st *syntax.OldStatement) {
	declare(&r.Rules.Materials, st, "material", st.Word("the material's name"), compiled.Material{Friction: grid.One})
	if len(r.Rules.Materials.Items) > math.MaxUint8 {
		st.Fail("past the limit of %d materials", math.MaxUint8)
	}
	m := &r.Rules.Materials.Items[len(r.Rules.Materials.Items)-1]
	st.Options(syntax.Options{
		"friction": func() { m.Friction = st.Fixed("friction", 0, 10) },
		"push":     func() { m.Push = st.Fixed("a push", -100, 100) },
		"damage":   func() { m.Damage = st.Int("damage", 0, 1000) },
	})
}

// swap reads "swap NAME FROM TO [FROM TO]...".
func (r *rulesReader) swap(st *syntax.OldStatement) {
	swap := sprites.Swap{}
	declare(&r.Rules.Swaps, st, "palette swap", st.Word("the swap's name"), swap)
	for more := true; more; more = st.More() {
		from := st.Color()
		swap[from] = st.Color()
	}
}

// readAction reads the name of an input action.
func (c *compiler) readAction(st *syntax.OldStatement) input.Action {
	return input.Action(st.Choice("an action", c.Rules.Bindings.Names()...))
}
