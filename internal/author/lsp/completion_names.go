package lsp

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/halfcell/halfcell/internal/controls/binding"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// This file completes the names of a pack's things, and those of the engine's that can stand among them.

// offerNames offers all that the word could stand for.
func (c *completer) offerNames() {
	w := c.word
	c.offerSymbols(c.candidates())
	wants := func(kind index.Kind) bool { return slices.Contains(w.Wants, kind) }
	isInScript := c.slot.word == nil || c.slot.word.Type == nil || c.slot.word.Type.Kind != syntax.WordKind
	var own []string
	switch {
	case w.Defines:
	case w.Sign == "$" && wants(index.Counter):
		c.offerRows(variablesOf(c.doc.key), "$", protocol.CompletionItemKindVariable)
		if !isProgram(c.doc.key) {
			own = ownWords("ACTION")
		}
	case wants(index.Local) && strings.Count(c.head(), "(") > strings.Count(c.head(), ")"):
		c.offerCalls()
	case isInScript && w.Wants[0] == index.Material && !strings.Contains(c.usage(), "material"):
		own = level.ShapeNames()[:level.Rise]
	case isInScript && w.Wants[0] == index.Action:
		own = ownWords("ACTION")
	case isInScript && w.Wants[0] == index.Sound && strings.Contains(c.usage(), "song"):
		own = ownWords("SONG")
	}
	for _, word := range own {
		c.offer(word, protocol.CompletionItemKindEnumMember, help{})
	}
}

// ownWords returns the engine's own words that a word of a statement can be, by the label of its type.
func ownWords(label string) []string {
	switch label {
	case "SHAPE":
		return level.ShapeNames()
	case "SONG":
		return []string{song.Silence}
	case "ACTION":
		return input.DefaultBindings().Names()
	case "KEYNAME":
		_, refusal := binding.ParseKey(probe, nil)
		return syntax.DiagnosticOf(refusal).Choices
	}
	return nil
}

// isEnginesKey reports whether the key with a name is one that no action can have.
func isEnginesKey(name string) bool {
	key, _ := binding.ParseKey(name, nil)
	_, isTaken := binding.EngineUse(key)
	return isTaken
}

// candidates returns the pack's things that the word could stand for.
func (c *completer) candidates() []index.Symbol {
	kind := c.word.Wants[0]
	switch {
	case c.word.Defines && (kind == index.Signal || kind == index.Group): // many files give these the same name
		isOther := func(s index.Symbol) bool { return s.Kind != kind }
		return slices.DeleteFunc(c.ix.Symbols(), isOther)
	case c.word.Sign == "$" && isProgram(c.doc.key):
		return nil
	}
	return slices.DeleteFunc(c.ix.Candidates(c.word), c.isWrongSound)
}

// isWrongSound reports whether a thing is an effect where a song is needed, or the reverse.
func (c *completer) isWrongSound(s index.Symbol) bool {
	if s.Kind != index.Sound || len(c.word.Wants) > 1 {
		return false
	}
	ext := strings.ToLower(path.Ext(c.ix.Definitions(s)[0].At.File))
	if strings.Contains(c.usage(), "effect") {
		return ext == ".song"
	}
	return ext == ".effects"
}

// usage returns that of the instruction on the caret's line, or "".
func (c *completer) usage() string {
	if c.slot.code == nil {
		return ""
	}
	return c.instructionHelp(c.doc.key, c.slot.instruction()).usage
}

// offerCalls offers the functions, and the instructions, that an expression can call.
func (c *completer) offerCalls() {
	givesNumber := func(about help) bool {
		words := strings.Fields(about.usage)
		return len(words) > 1 && words[1] == "d"
	}
	c.offerInstructions(protocol.CompletionItemKindFunction, givesNumber)
	if c.try(probe+"(") && c.word.Wants != nil {
		c.offerSymbols(c.ix.Candidates(c.word))
	}
}

// itemKinds gives some kinds of thing an icon of their own.
var itemKinds = map[index.Kind]protocol.CompletionItemKind{
	index.Actor:    protocol.CompletionItemKindClass,
	index.Counter:  protocol.CompletionItemKindVariable,
	index.Variable: protocol.CompletionItemKindVariable,
	index.Local:    protocol.CompletionItemKindVariable,
	index.Constant: protocol.CompletionItemKindConstant,
	index.Function: protocol.CompletionItemKindFunction,
	index.Library:  protocol.CompletionItemKindModule,
	index.Program:  protocol.CompletionItemKindModule,
	index.Signal:   protocol.CompletionItemKindEvent,
}

// symbolItem is what an item keeps, so that its thing can be described if the author comes to look at it.
type symbolItem struct {
	URI    string
	Symbol index.Symbol
}

func (c *completer) offerSymbols(symbols []index.Symbol) {
	last := ""
	for _, s := range symbols { // which are sorted by name
		if s.Name == last || strings.Contains(s.Name, probe) {
			continue
		}
		last = s.Name
		kind, hasIcon := itemKinds[s.Kind]
		if !hasIcon {
			kind = protocol.CompletionItemKindValue
		}
		item := c.add(c.spelling(s), kind, help{usage: string(s.Kind)})
		item.Data = symbolItem{URI: c.doc.uri, Symbol: s}
	}
}

// spelling returns a thing's name with the capitals that its author gave it.
func (c *completer) spelling(s index.Symbol) string {
	for _, w := range c.ix.Definitions(s) {
		if strings.EqualFold(w.Text, s.Name) {
			return w.Text
		}
	}
	return s.Name
}

// describeItem adds to an item the description of its thing, such as a sprite's art.
func (s *server) describeItem(_ *glsp.Context, item *protocol.CompletionItem) (*protocol.CompletionItem, error) {
	data, _ := json.Marshal(item.Data) // it was read from JSON
	var kept symbolItem
	err := json.Unmarshal(data, &kept)
	doc := s.document(protocol.TextDocumentIdentifier{URI: kept.URI})
	if err == nil && doc != nil {
		about := s.symbolHelp(doc.project, kept.Symbol)
		about.usage = "" // the item has it
		item.Documentation = about.render(s.completionFormats())
	}
	return item, nil
}
