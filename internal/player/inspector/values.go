package inspector

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
)

// valueText returns a script's number as @name if it stands for one, and otherwise as digits.
func valueText(pack *compiled.Pack, value int64) string {
	name, isName := pack.NameOf(value)
	if isName {
		return "@" + name
	}
	return strconv.FormatInt(value, 10)
}

// elementText returns an element of an array in the way that the rules write the array's, if it can be.
func elementText(pack *compiled.Pack, array int, value int64) string {
	notation := pack.Rules.Shared.Notations[array]
	switch {
	case notation.Kind == compiled.Hexadecimal && value >= 0 && value <= 0xFFFFFF:
		return fmt.Sprintf("0x%06x", value)
	case notation.Kind == compiled.Character && value > 0 && value <= unicode.MaxRune:
		return "'" + string(duhasm.Glyph(value)) + "'"
	case notation.Kind == compiled.RowName:
		rows := pack.Rules.Shared.Tables.Items[notation.Table].Rows.Names
		if value >= 0 && value < int64(len(rows)) {
			return rows[value]
		}
	}
	return valueText(pack, value)
}

// varsText returns "name=value" for each of an actor's VARs.
func varsText(pack *compiled.Pack, vars []sim.Var) string {
	var text strings.Builder
	for _, v := range vars {
		fmt.Fprintf(&text, "%s=%s ", compiled.BareName(v.Name), valueText(pack, v.Value))
	}
	return text.String()
}

// countersText returns "$name=value" for each counter.
func countersText(w *sim.World) string {
	var text strings.Builder
	for _, name := range w.Pack().Counters() {
		value, _ := w.Counter(name)
		fmt.Fprintf(&text, "$%s=%d ", name, value)
	}
	return text.String()
}

// listSummary returns the name of one of the rules' lists, and its first elements.
func listSummary(w *sim.World, list int) string {
	const shown = 8
	lists := &w.Pack().Rules.Shared.Lists
	values := w.Array(lists.Items[list])
	var words []string
	for _, value := range values[:min(len(values), shown)] {
		words = append(words, elementText(w.Pack(), lists.Items[list], value))
	}
	if len(values) > shown {
		words = append(words, fmt.Sprintf("+%d", len(values)-shown))
	}
	return fmt.Sprintf("$%s=[%s]", lists.Names[list], strings.Join(words, " "))
}
