package lsp

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// To complete, the server types some letters at the caret, in a copy of the file, and asks the grammar and the
// index what the word that has them would be. So a half-typed line needs no rules of its own.

// probe is those letters. They are no word of the engine's.
const probe = "zqxz"

// completionTriggers are the characters after which an editor should ask unprompted.
var completionTriggers = []string{"$", "@", ".", `"`, "{"}

// completer gathers what could be typed at one place.
type completer struct {
	*server
	doc   *document
	caret syntax.Span

	probed *text
	ix     *index.Index // of the project with the probed text
	slot   slot
	word   *index.Word // that has the probe
	typed  string      // the part of it that is before the caret

	items []protocol.CompletionItem
}

func (s *server) complete(_ *glsp.Context, params *protocol.CompletionParams) (any, error) {
	list := protocol.CompletionList{Items: []protocol.CompletionItem{}}
	doc := s.document(params.TextDocument)
	if doc == nil {
		return list, nil
	}
	c := completer{server: s, doc: doc, caret: doc.spanAt(params.Position)}
	if c.try(probe) {
		c.offerAll()
	}
	list.Items = append(list.Items, c.items...)
	return list, nil
}

// try reads the document with some text typed at the caret, and reports whether that is then part of a word.
func (c *completer) try(typed string) bool {
	offset := c.doc.offsetAt(c.caret.Line, c.caret.Col)
	if strings.Count(c.doc.line(c.caret.Line), `"`)%2 == 1 && strings.Count(c.before(c.caret.Col), `"`)%2 == 1 {
		typed += c.closers()
	}
	c.probed = newText(c.doc.content[:offset] + typed + c.doc.content[offset:])
	c.ix = c.index(c.doc.project).With(c.doc.key, pack.File{Path: c.doc.path, Data: []byte(c.probed.content)})

	within := c.caret
	within.Col++
	c.slot = slotAt(c.ix.TableOf(c.doc.key), c.doc.key, c.probed, within)
	c.word = nil
	for _, w := range c.ix.Words(c.doc.path) {
		if touches(within, w.At) && w.At.Col <= c.caret.Col {
			c.word = w
		}
	}
	if c.word == nil || c.word.Class == index.CommentClass {
		return false
	}
	c.typed = c.before(c.caret.Col)[len(c.before(c.word.At.Col)):]
	if c.word.Class == index.UnreadClass { // it is all the rest of the line
		c.typed = c.typed[startOfLast(c.typed, isSpace):]
	}
	return true
}

func isSpace(r rune) bool { return r == ' ' || r == '\t' }

// closers returns what ends a text that the caret is in, and has no end yet.
func (c *completer) closers() string {
	before := c.before(c.caret.Col)
	if strings.LastIndexByte(before, '{') > strings.LastIndexAny(before, `}"`) {
		return `}"`
	}
	return `"`
}

// before returns the caret's line up to a column.
func (c *completer) before(col int) string {
	return c.doc.content[c.doc.offsetAt(c.caret.Line, 1):c.doc.offsetAt(c.caret.Line, col)]
}

// head returns the caret's line up to the word that is being typed.
func (c *completer) head() string { return strings.TrimSuffix(c.before(c.caret.Col), c.typed) }

func (c *completer) offerAll() {
	st := c.slot.statement
	switch {
	case c.slot.isKeyword && c.slot.isFirst && c.slot.table.Version > 0:
		c.offer(c.slot.table.Header(), protocol.CompletionItemKindKeyword, help{})
	case c.slot.isKeyword:
		c.offerStatements()
	case c.slot.startsCode(c.word.At):
		c.offerInstructions(protocol.CompletionItemKindKeyword, func(help) bool { return true })
		return
	case c.doc.key == pack.ManifestFile && strings.TrimSpace(c.head()) == "":
		c.offerRows(manifestKeys(), "", protocol.CompletionItemKindProperty)
	case st != nil && st.Rule != nil && st.Number == c.caret.Line && c.slot.code == nil:
		c.offerKeywords(st)
		c.offerValues()
	}
	if c.word.Wants != nil {
		c.offerNames()
	}
}

// offer adds an item, unless there is one with the same label.
func (c *completer) offer(label string, kind protocol.CompletionItemKind, about help) {
	if !slices.ContainsFunc(c.items, func(item protocol.CompletionItem) bool { return item.Label == label }) {
		c.add(label, kind, about)
	}
}

// add adds an item that takes the place of what has been typed of its word, and returns it.
func (c *completer) add(label string, kind protocol.CompletionItemKind, about help) *protocol.CompletionItem {
	caret := c.doc.offsetAt(c.caret.Line, c.caret.Col)
	item := protocol.CompletionItem{Label: label, Kind: &kind}
	item.TextEdit = protocol.TextEdit{Range: c.doc.between(caret-len(c.typed), caret), NewText: label}
	if c.typed != "" && c.typed == strings.ToLower(c.typed) && label != strings.ToLower(label) {
		item.FilterText = new(strings.ToLower(label)) // for an editor that tells the cases apart
	}
	if about.usage != "" {
		item.Detail = &about.usage
	}
	if about.text != "" {
		item.Documentation = help{text: about.text}.render(c.completionFormats())
	}
	c.items = append(c.items, item)
	return &c.items[len(c.items)-1]
}

func (c *completer) offerStatements() {
	for i := range c.slot.table.Rules {
		rule := &c.slot.table.Rules[i]
		c.offer(rule.Word, protocol.CompletionItemKindKeyword, ruleHelp(rule))
	}
}

// offerKeywords offers each option and clause that the parser would take in place of the word.
func (c *completer) offerKeywords(st *syntax.Statement) {
	head := c.head()
	if c.word.Sign != "" || !strings.HasSuffix(head, " ") && !strings.HasSuffix(head, "\t") {
		return
	}
	for _, field := range keywordFields(st) {
		isSpent := !field.Repeats && st.Has(field.Name)
		tried := c.slot.table.Statement(head + field.Keyword)
		if !isSpent && field.Keyword != ":" && endsInKeyword(tried, head) {
			c.offer(field.Keyword, protocol.CompletionItemKindProperty, fieldHelp(&field))
		}
	}
}

// endsInKeyword reports whether the word that follows the head of a statement starts an option or a clause, and
// leaves nothing missing before it.
func endsInKeyword(st *syntax.Statement, head string) bool {
	col := len([]rune(head)) + 1
	for word := range st.Words() {
		if word.At.Col >= col {
			return word.Type == nil
		}
	}
	return false
}

// offerValues offers the words that the type of the word is limited to.
func (c *completer) offerValues() {
	word := c.slot.word
	if word == nil || word.Type == nil {
		return
	}
	for _, one := range word.Field.Cases {
		c.offer(one.Word, protocol.CompletionItemKindEnumMember, help{usage: one.Usage(), text: one.Help})
	}
	choices := word.Type.Choices
	if word.Type.Check != nil {
		refusal := word.Type.Check(probe)
		if refusal != nil {
			choices = slices.Concat(choices, refusal.Choices)
		}
	}
	if word.Field.Name == "keys" { // its label is that of a catalogue's key too
		choices = slices.DeleteFunc(ownWords("KEYNAME"), isEnginesKey)
	}
	for _, choice := range slices.Concat(choices, ownWords(word.Type.Label)) {
		c.offer(choice, protocol.CompletionItemKindEnumMember, help{usage: word.Type.Label})
	}
}

// offerInstructions offers those of the file's instructions that pass a test.
func (c *completer) offerInstructions(kind protocol.CompletionItemKind, passes func(help) bool) {
	for _, in := range c.instructionsOf(c.doc.key) {
		about := help{usage: in.Usage, text: in.Text}
		if passes(about) {
			c.offer(in.Name, kind, about)
		}
	}
}

// offerRows offers the names in a table of the manual that start with a sign, which has been typed.
func (c *completer) offerRows(rows []row, sign string, kind protocol.CompletionItemKind) {
	for _, r := range rows {
		for _, name := range r.names {
			c.offer(strings.TrimPrefix(name, sign), kind, r.help())
		}
	}
}
