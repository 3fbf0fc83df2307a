package lsp

import (
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/sprites"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// mostShown bounds the art, or the lines, in a description.
var mostShown = grid.Pt(100, 30)

// hover describes the word at a position: the manual's line for one of the engine's, and for a name, its thing.
func (s *server) hover(_ *glsp.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	doc := s.document(params.TextDocument)
	if doc == nil {
		return nil, nil
	}
	ix, place := s.index(doc.project), doc.spanAt(params.Position)
	w := ix.At(place)
	if w == nil || w.Class == index.CommentClass || w.Class == index.UnreadClass {
		return nil, nil
	}
	var about help
	meanings := ix.Meanings(w)
	if len(meanings) > 0 {
		about = s.symbolHelp(doc.project, meanings[0])
	} else {
		about = s.ownWordHelp(doc, w, slotAt(ix.TableOf(doc.key), doc.key, doc.text, place))
	}
	if about == (help{}) {
		return nil, nil
	}
	hover := &protocol.Hover{Contents: about.render(s.hoverFormats())}
	if w.IsWritten() {
		hover.Range = new(doc.rangeOf(w.At))
	}
	return hover, nil
}

// ownWordHelp describes a word that stands for nothing of the pack's.
func (s *server) ownWordHelp(doc *document, w *index.Word, at slot) help {
	switch {
	case w.Sign == "$":
		return rowHelp(variablesOf(doc.key), "$"+w.Text)
	case doc.key == pack.ManifestFile && w.Wants == nil:
		return rowHelp(manifestKeys(), w.Text)
	case at.isKeyword && at.statement.Rule != nil && at.statement.Rule.Word != "":
		return statementHelp(at.statement)
	case w.Class == index.InstructionClass || at.startsCode(w.At):
		return s.instructionHelp(doc.key, w.Text)
	case at.word == nil || at.code != nil:
		return help{}
	}
	field := at.word.Field
	for _, one := range field.Cases {
		if one.Word == w.Text {
			return help{usage: one.Usage(), text: one.Help, example: optionsOf(one.Fields)}
		}
	}
	if at.word.Type != nil && at.word.Type.Kind == syntax.ConditionKind {
		return help{}
	}
	if field.Help == "" {
		return ruleHelp(at.statement.Rule)
	}
	return fieldHelp(field)
}

// statementHelp is ruleHelp with the options that the usage does not spell out.
func statementHelp(st *syntax.Statement) help {
	about := ruleHelp(st.Rule)
	if strings.Contains(about.usage, "[OPTIONS]") {
		about.example = optionsOf(st.Rule.Fields)
	}
	return about
}

// optionsOf returns the usage of each option among some fields, one to a line.
func optionsOf(fields []syntax.Field) string {
	var lines []string
	for _, field := range fields {
		if field.Role == syntax.OptionRole {
			lines = append(lines, field.Usage())
		}
	}
	return strings.Join(lines, "\n")
}

// symbolHelp describes one of a pack's things: by its art if it has any, and otherwise by its definitions.
func (s *server) symbolHelp(p *project, symbol index.Symbol) help {
	ix := s.index(p)
	about := help{usage: string(symbol.Kind) + " " + symbol.Name}
	definitions := ix.Definitions(symbol)
	if len(definitions) == 0 {
		return about
	}
	file := definitions[0].At.File
	switch symbol.Kind {
	case index.Sprite:
		about.example = p.artOf(file, "")
	case index.Animation:
		about.example = p.artOf(file, definitions[0].Text)
	case index.Actor:
		about.example = p.artOf(spriteFileOf(ix, symbol, file), "")
	case index.Text:
		about.example = p.translations(definitions)
	default:
		about.example = p.textOf(file).definition(definitions[0])
	}
	about.example = cropped(about.example)
	return about
}

// spriteFileOf returns the path of the sprite of the behaviour in a file, or "".
func spriteFileOf(ix *index.Index, actor index.Symbol, file string) string {
	sprite := index.Symbol{Kind: index.Sprite, Name: actor.Name}
	words := ix.Words(file)
	for i, w := range words[:max(len(words)-1, 0)] {
		if w.Class == index.KeywordClass && w.Text == "sprite" {
			sprite.Name = strings.ToLower(words[i+1].Text)
		}
	}
	for _, w := range ix.Definitions(sprite) {
		return w.At.File
	}
	return ""
}

// artOf returns the first frame of an animation of the sprite in a file, or "" if that cannot be read.
func (p *project) artOf(path, anim string) string {
	sprite, err := sprites.Parse(path, p.fileAt(path).Data)
	if err != nil || sprite.Anim(anim) == nil {
		return ""
	}
	return sprite.Anim(anim).Frames[0].Art.String()
}

// translations returns the lines that define a string, each after the name of its file.
func (p *project) translations(definitions []*index.Word) string {
	var lines []string
	for _, w := range definitions {
		if w.IsWritten() {
			lines = append(lines, filepath.Base(w.At.File)+": "+p.textOf(w.At.File).linesFrom(w.At.Line, w.End))
		}
	}
	return strings.Join(lines, "\n")
}

// definition returns the line of a word that gives a thing its name, with the comment right above it. For a
// thing that is a whole file, it is the comment at the top.
func (t *text) definition(w *index.Word) string {
	isComment := func(number int) bool {
		line := strings.TrimSpace(t.line(number))
		return strings.HasPrefix(line, "#") || strings.HasPrefix(line, ";")
	}
	first, last := w.At.Line, w.At.Line
	if !w.IsWritten() && first == 1 {
		if !isComment(first) {
			first++
		}
		for last = first - 1; isComment(last + 1); {
			last++
		}
	}
	for isComment(first - 1) {
		first--
	}
	return t.linesFrom(first, last)
}

// linesFrom returns the lines from one number to another, less the indent of the first.
func (t *text) linesFrom(first, last int) string {
	var lines []string
	top := t.line(first)
	indent := top[:len(top)-len(strings.TrimLeftFunc(top, isSpace))]
	for number := first; number <= min(last, first+mostShown.Y); number++ {
		lines = append(lines, strings.ReplaceAll(strings.TrimPrefix(t.line(number), indent), "\t", " "))
	}
	return strings.Join(lines, "\n")
}

// cropped returns as much of some lines as a description has room for.
func cropped(text string) string {
	lines := strings.Split(text, "\n")
	if len(lines) > mostShown.Y {
		lines = append(lines[:mostShown.Y], "...")
	}
	for i, line := range lines {
		characters := []rune(line)
		if len(characters) > mostShown.X {
			lines[i] = string(characters[:mostShown.X]) + "..."
		}
	}
	return strings.Join(lines, "\n")
}
