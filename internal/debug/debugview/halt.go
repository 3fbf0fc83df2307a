package debugview

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/debug/debugger"
	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// halt is what the view shows of a stop. It can still be drawn once the script has gone on.
type halt struct {
	headline string
	fault    string // or ""
	hasEnded bool   // the line has run
	calls    []call // none between ticks
	chosen   int    // in calls
	values   []value

	// The numbers that the innermost call had, at this stop and at the one before.
	numbers, earlier map[string]int64
}

// call is a row of the list of calls, which goes on through the scripts that wait for the stopped one.
type call struct {
	probe.Call
	script probe.Script
	index  int    // among those of its script
	label  string // the function, or the sort of script
}

var roleNames = [...]string{
	probe.Setup:   "setup",
	probe.Action:  "action",
	probe.Guard:   "guard",
	probe.Drawing: "drawing",
	probe.Program: "program",
}

func (v *View) roleName(role probe.Role) string { return v.text("role." + roleNames[role]) }

func (v *View) haltAt(stop *debugger.Stop) halt {
	h := halt{headline: v.headline(stop), hasEnded: stop.Reason == debugger.AtEnd, numbers: map[string]int64{}}
	for _, script := range stop.Scripts {
		for i, c := range script.Calls() {
			label := c.Function
			if label == "" {
				label = v.roleName(script.Role())
			}
			h.calls = append(h.calls, call{Call: c, script: script, index: i, label: label})
		}
	}
	fault, isFault := errors.AsType[*duhasm.Error](stop.Outcome.Fault)
	if isFault {
		h.fault = fault.Problem
	}
	for _, variable := range stop.Scripts[0].Variables(0) {
		h.numbers[variable.Name] = variable.Number
	}
	old := v.halt.calls
	if len(old) == len(h.calls) && old[0].script == h.calls[0].script && old[0].Function == h.calls[0].Function {
		h.earlier = v.halt.numbers
	}
	return h
}

func (v *View) headline(stop *debugger.Stop) string {
	role := stop.Scripts[0].Role()
	key := "stop.step"
	switch {
	case stop.Reason == debugger.AtBreakpoint:
		key = "stop.breakpoint"
	case stop.Reason == debugger.AtFault:
		key = "stop.fault"
	case stop.Reason != debugger.AtEnd:
	case role != probe.Guard:
		key = "stop.end"
	case stop.Outcome.Holds:
		key = "stop.holds"
	default:
		key = "stop.fails"
	}
	return fmt.Sprintf("%s  %s  %s", v.text(key), ownerText(stop.Scripts[0].Owner()), v.roleName(role))
}

func ownerText(owner probe.Owner) string {
	if owner.ID == 0 {
		return owner.Name
	}
	return fmt.Sprintf("%s #%d", owner.Name, owner.ID)
}

// showCall shows the line and the variables of one of the calls, if there is such a call.
func (v *View) showCall(index int) {
	h := &v.halt
	if index < 0 || index >= len(h.calls) {
		return
	}
	h.chosen = index
	c := h.calls[index]
	v.source.goTo(v.target, c.Place)
	h.values = h.values[:0]
	for _, variable := range c.script.Variables(c.index) {
		earlier, wasThere := h.earlier[variable.Name]
		x := value{Variable: variable, earlier: earlier, table: v.tableOf(variable.Elements)}
		x.hasChanged = index == 0 && wasThere && earlier != variable.Number
		h.values = append(h.values, x)
	}
	putNamedFirst(h.values, v.source.lineText(c.Line))
}

// firstCallShown returns the index of the call at the top of a pane with some rows.
func (h *halt) firstCallShown(rows int) int { return max(min(h.chosen-rows/2, len(h.calls)-rows), 0) }

func (h *halt) drawCalls(g grid.Grid) {
	first := h.firstCallShown(g.Size().Y)
	for y, c := range h.calls[first:min(first+g.Size().Y, len(h.calls))] {
		mark, color := " ", uikit.Text
		if first+y == h.chosen {
			mark, color = ">", uikit.Accent
		}
		file := strings.TrimSuffix(path.Base(c.File), ".duhasm")
		label := mark + c.label + " "
		place := lastColumns(fmt.Sprintf("%s:%d", file, c.Line), max(g.Size().X-uikit.Width(label), g.Size().X/3))
		g.Print(0, y, label, color, uikit.Paper)
		g.Print(g.Size().X-uikit.Width(place), y, place, uikit.Faint, uikit.Paper)
	}
}

// lastColumns returns as much of the end of a text as fits in a width.
func lastColumns(text string, width int) string {
	const cut = ".."
	if uikit.Width(text) <= width {
		return text
	}
	end := []rune(text)
	for len(end) > 0 && uikit.Width(string(end))+len(cut) > width {
		end = end[1:]
	}
	return cut + string(end)
}
