package duhasm

import (
	"cmp"
	"fmt"

	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Effect says what an instruction does besides setting its operands, and so in which entries of a
// unit it can be used. A Program can use any.
type Effect uint8

// The effects.
const (
	Changes Effect = iota // it may change the host's state, so only an action can use it
	Reads                 // it changes nothing that a script could tell, so a guard or a pack's drawing can use it too
)

// role is what an entry of a unit is for.
type role uint8

const (
	actionRole role = iota
	guardRole
	drawingRole
	listingRole
)

// allows reports whether an entry with this role may have an effect.
func (r role) allows(e Effect) bool {
	switch e {
	case Changes:
		return r == actionRole
	case dialect.Draws:
		return r == drawingRole || r == listingRole
	case dialect.Lists:
		return r == listingRole
	}
	return true
}

// refusal returns the reason why an entry with this role may not have an effect.
func (r role) refusal(e Effect) string {
	switch {
	case e == dialect.Draws:
		return "is only for drawings"
	case e == dialect.Lists:
		return "is only for the rows of a menu"
	case r == guardRole:
		return "changes something, and a guard only reads"
	}
	return "changes something, and a drawing only reads and draws"
}

// deed is a place where a routine has an effect, or calls a function that may have one.
type deed struct {
	at     word
	what   string // as the subject of a sentence, such as "SPAWN" or "setting $lives"
	effect Effect
	callee *routine // set for a call, in place of effect
	flaw   string   // set, in place of effect, for what no entry can do; see library_flaws.go
}

// noteEffect records that the routine being compiled has an effect at a word.
func (f *function) noteEffect(at word, what string, effect Effect) {
	if f.inUnit && effect != Reads {
		f.deeds[f.routine] = append(f.deeds[f.routine], deed{at: at, what: what, effect: effect})
	}
}

// noteChange records that the routine being compiled writes to something that outlasts it.
func (f *function) noteChange(o *operand) { f.noteEffect(o.word, "setting "+o.symbol.text, Changes) }

// noteCall records that the routine being compiled calls a function, whose name is the word at.
func (f *function) noteCall(at word, callee *routine) {
	if f.inUnit {
		f.deeds[f.routine] = append(f.deeds[f.routine], deed{at: at, what: at.brief(), callee: callee})
	}
}

// effectCheck finds the effects that the entries with one role may not have.
type effectCheck struct {
	role  role
	deeds map[*routine][]deed
	clean map[*routine]bool // the routines that have no such effect, in any function that they call
}

// checkEffects fails at the first deed of an entry that its role does not allow. It is for when
// every function has been compiled.
func (c *compiler) checkEffects(entry *routine, r role) {
	if c.checks[r].clean == nil {
		c.checks[r] = effectCheck{role: r, deeds: c.deeds, clean: map[*routine]bool{}}
	}
	for _, d := range c.deeds[entry] {
		cause, found := c.checks[r].forbidden(d)
		if !found {
			continue
		}
		problem := cmp.Or(cause.flaw, cause.what+" "+r.refusal(cause.effect))
		if d.callee != nil {
			place := cause.at.pos
			problem = fmt.Sprintf("cannot call %s here: at %s:%d, %s", d.what, place.File, place.Line, problem)
		}
		c.fail(d.at.errorf(syntax.Misplaced, "%s", problem).About(d.at.text))
		return
	}
}

// forbidden returns a deed that the role does not allow: either d, or one that d's call leads to.
func (e *effectCheck) forbidden(d deed) (cause deed, found bool) {
	seen := map[*routine]bool{}
	queue := []deed{d}
	for i := 0; i < len(queue); i++ {
		next := queue[i]
		if next.flaw != "" || next.callee == nil && !e.role.allows(next.effect) {
			return next, true
		}
		if next.callee != nil && !seen[next.callee] && !e.clean[next.callee] {
			seen[next.callee] = true
			queue = append(queue, e.deeds[next.callee]...)
		}
	}
	for callee := range seen {
		e.clean[callee] = true
	}
	return deed{}, false
}
