package debugger

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/internal/debug/probe"
)

// Cost is the instructions that a script or a line has taken, as its budget counts them. For a
// drawing, a frame stands for a tick.
type Cost struct {
	probe.Place
	Role    probe.Role // of a script
	PerTick float64    // on average
	Most    int64      // in one tick
	Runs    float64    // in a tick, on average
}

// costs is what has been counted since the debugger began, or since ResetCosts.
type costs struct {
	clocks  clocks
	scripts map[scriptKey]*tally
}

// clocks counts the ticks and the frames, by phase.
type clocks [drawing + 1]int64

// scriptKey tells scripts apart. A line can have both a guard and an action.
type scriptKey struct {
	start probe.Place
	role  probe.Role
}

// tally adds up the cost of one thing, in each phase.
type tally [drawing + 1]struct {
	total, runs int64
	most        int64
	latest      int64 // in the last tick on which it ran
	when        int64 // that tick
}

func (t *tally) add(during phase, now clocks, instructions int, isNewRun bool) {
	if during == rehearsing {
		return
	}
	part := &t[during]
	if part.when != now[during] {
		part.when = now[during]
		part.latest = 0
	}
	if isNewRun {
		part.runs++
	}
	part.total += int64(instructions)
	part.latest += int64(instructions)
	part.most = max(part.most, part.latest)
}

func (t *tally) cost(at probe.Place, now clocks) Cost {
	c := Cost{Place: at}
	for during, part := range t {
		ticks := float64(max(now[during], part.when+1)) // a tick that is stopped counts
		c.PerTick += float64(part.total) / ticks
		c.Runs += float64(part.runs) / ticks
		c.Most += part.most
	}
	return c
}

// chargeLine gives the line that a script has just finished what has been spent since it started.
func (d *Debugger) chargeLine(r *running) {
	spent := r.script.Spent()
	if r.line != nil {
		r.line.cost.add(d.phase, d.costs.clocks, spent-r.spent, !r.isBack)
	}
	r.spent = spent
}

func (d *Debugger) chargeScript(r *running) {
	if r.spent == 0 { // it is the VAR lines of a behaviour that has none
		return
	}
	key := scriptKey{r.script.Start(), r.role}
	if d.costs.scripts == nil {
		d.costs.scripts = map[scriptKey]*tally{}
	}
	if d.costs.scripts[key] == nil {
		d.costs.scripts[key] = new(tally)
	}
	d.costs.scripts[key].add(d.phase, d.costs.clocks, r.spent, true)
}

// CountTick says that a tick of the game has ended.
func (d *Debugger) CountTick() { d.costs.clocks[ticking]++ }

// Ticks returns the number of ticks that the costs are of.
func (d *Debugger) Ticks() int { return int(d.costs.clocks[ticking]) }

// ResetCosts starts the counting afresh.
func (d *Debugger) ResetCosts() {
	d.costs = costs{}
	for _, l := range d.lines.all() {
		l.cost = tally{}
	}
}

// ScriptCosts returns those of the scripts that have run, dearest first. Each has the functions that
// it calls, but not the scripts that it starts.
func (d *Debugger) ScriptCosts() (list []Cost) {
	for key, t := range d.costs.scripts {
		c := t.cost(key.start, d.costs.clocks)
		c.Role = key.role
		list = append(list, c)
	}
	return dearestFirst(list)
}

// LineCosts returns those of the lines that have run, dearest first, without the functions that they call.
func (d *Debugger) LineCosts() (list []Cost) {
	for place, l := range d.lines.all() {
		if l.cost != (tally{}) {
			list = append(list, l.cost.cost(place, d.costs.clocks))
		}
	}
	return dearestFirst(list)
}

// LineCost returns that of one line.
func (d *Debugger) LineCost(at probe.Place) Cost { return d.lines.at(at).cost.cost(at, d.costs.clocks) }

func dearestFirst(list []Cost) []Cost {
	slices.SortFunc(list, func(a, b Cost) int {
		return cmp.Or(cmp.Compare(b.PerTick, a.PerTick), cmp.Compare(a.File, b.File), a.Line-b.Line,
			cmp.Compare(a.Role, b.Role))
	})
	return list
}
