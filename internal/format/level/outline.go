package level

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Outline is a level without its scenery, which is its layers, lights and ground. Those are nearly all of
// a file, and nothing outside the level refers to them.
type Outline struct {
	*Level // with no Layers, Lights, Tiles or Materials

	// Guards are those of the layers and their pieces, in the order of the file, and then those of the lights.
	Guards []syntax.Snippet
}

// ParseOutline reads all of a level file but its scenery, in which there may be problems. It returns nil
// if the file needs Parse: because the rest has a problem, or because its rows of tiles place something.
func ParseOutline(file string, data []byte) *Outline {
	p := newParser(file, syntax.Decode(data))
	p.reader.PassOver(isUnguardedScenery)
	var ofLayers, ofLights []syntax.Snippet
	keysPlace := false

	meanings := p.meanings()
	for _, word := range Table.WordsOf(Scenery) {
		meanings[word] = func(st *syntax.Statement) {
			st.DropRows()
			switch {
			case !st.Has(syntax.GuardField):
			case st.Word == "light":
				ofLights = append(ofLights, st.Guard())
			default:
				ofLayers = append(ofLayers, st.Guard())
			}
		}
	}
	meanings["tile"] = func(st *syntax.Statement) { keysPlace = keysPlace || Places(st) }
	meanings["size"] = p.size
	p.readWith(meanings)
	p.level.supplyStart()
	if p.reader.Failed() || keysPlace || len(p.level.Places) == 0 {
		return nil
	}
	return &Outline{Level: p.level, Guards: slices.Concat(ofLayers, ofLights)}
}

// isUnguardedScenery reports whether a line is scenery that cannot have a guard.
func isUnguardedScenery(line syntax.Line, rule *syntax.Rule) bool {
	return rule.Is(Scenery) && !strings.Contains(line.Text, "if")
}
