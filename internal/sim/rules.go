package sim

import (
	"math"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

const rulesVersion = 1

// rules is what a pack declares for all its levels.
type rules struct {
	bindings  input.Bindings
	counters  table[*counter]
	materials table[material] // the first is plain ground
	swaps     table[sprites.Swap]
	lists     table[*itemList]
	menus     table[*menu]
	hud       []hudItem
	unit      *unit
}

// counter is a number from 0 to max that the whole game shares.
type counter struct {
	start, max int64
	onZero     duhasm.Entry
}

// material is how ground or water treats an actor, whatever its shape.
type material struct {
	friction grid.Fixed // times an actor's acceleration
	push     grid.Fixed // columns a second
	damage   int
}

// Bindings returns the standard actions and the pack's own, with their keys.
func (g *Game) Bindings() input.Bindings { return slices.Clone(g.bindings) }

// rulesReader reads the rules file.
type rulesReader struct {
	*compiler
	script script
	links  []func() // run once the whole file is read, so that its order is free
}

func (c *compiler) readRules(file File) {
	c.bindings = input.DefaultBindings()
	c.materials.add("plain", material{friction: grid.One})
	c.swaps.add("none", nil)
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
	c.unit = c.compileScript(&r.script, nil)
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
	_, isCounter := r.counters.find(name)
	if strings.TrimLeft(name, "abcdefghijklmnopqrstuvwxyz0123456789_") != "" || strings.IndexAny(name, "0123456789") == 0 {
		st.Fail("%s must be a letter or _, then letters, digits and _", what)
	} else if isCounter || slices.Contains(r.bindings.Names(), name) {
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
	if len(r.bindings) == input.MaxActions {
		st.FailAt(0, "past the limit of %d actions", input.MaxActions)
		return
	}
	r.bindings = append(r.bindings, binding)
}

func (r *rulesReader) counter(st *syntax.OldStatement) {
	c := &counter{max: math.MaxInt32}
	r.counters.add(r.variableName(st, "a counter's name"), c)
	if st.AtNumber() {
		c.start = int64(st.Int("a starting value", 0, math.MaxInt32))
	}
	st.Options(syntax.Options{"max": func() { c.max = int64(st.Int("the most", max(int(c.start), 1), math.MaxInt32)) }})
}

// onZero reads "on zero COUNTER: ACTION".
func (r *rulesReader) onZero(st *syntax.OldStatement) {
	st.Choice("an event", "zero")
	name, action := st.Name("a counter"), r.script.action(st.Action())
	if action == 0 {
		st.Fail("write a colon and an instruction after the counter")
	}
	r.link(st, func() {
		i, err := r.counters.lookup("counter", name.Text)
		if err != nil {
			r.noteAt(name.At, err)
		} else if r.counters.items[i].onZero != 0 {
			r.note(name.At.OldErrorf("%s has an action for zero already", syntax.Quote(name.Text)))
		} else {
			r.counters.items[i].onZero = action
		}
	})
}

func (r *rulesReader) material(st *syntax.OldStatement) {
	r.materials.declare(st, "material", st.Word("the material's name"), material{friction: grid.One})
	if len(r.materials.items) > math.MaxUint8 {
		st.Fail("past the limit of %d materials", math.MaxUint8)
	}
	m := &r.materials.items[len(r.materials.items)-1]
	st.Options(syntax.Options{
		"friction": func() { m.friction = st.Fixed("friction", 0, 10) },
		"push":     func() { m.push = st.Fixed("a push", -100, 100) },
		"damage":   func() { m.damage = st.Int("damage", 0, 1000) },
	})
}

// swap reads "swap NAME FROM TO [FROM TO]...".
func (r *rulesReader) swap(st *syntax.OldStatement) {
	swap := sprites.Swap{}
	r.swaps.declare(st, "palette swap", st.Word("the swap's name"), swap)
	for more := true; more; more = st.More() {
		from := st.Color()
		swap[from] = st.Color()
	}
}

// readAction reads the name of an input action.
func (c *compiler) readAction(st *syntax.OldStatement) input.Action {
	return input.Action(st.Choice("an action", c.bindings.Names()...))
}

// Counter returns the value of a counter, and whether the game has one of that name.
func (w *World) Counter(name string) (int64, bool) {
	i, ok := w.game.counters.find(name)
	if !ok {
		return 0, false
	}
	return w.counters[i], true
}

// SetCounter sets a counter, within its bounds, if the game has one of that name.
// If that takes it to zero, its action runs on the next tick.
func (w *World) SetCounter(name string, value int64) {
	if i, ok := w.game.counters.find(name); ok {
		w.setCounter(i, value)
	}
}

// Counters returns the names of the game's counters, in the order of their declaration.
func (g *Game) Counters() []string { return slices.Clone(g.counters.names) }

func (w *World) setCounter(i int, value int64) {
	c := w.game.counters.items[i]
	value = min(max(value, 0), c.max)
	if value == 0 && w.counters[i] > 0 && c.onZero != 0 {
		w.queue = append(w.queue, message{event: counterEmptied, arg: symbol(i)})
	}
	w.counters[i] = value
}
