package tiled

import (
	"path"
	"strconv"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/tiled/tmx"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// This file writes statements by the level's table, with properties as the values of their fields.

// statement is one line of the level, or a line and its action.
type statement struct {
	text string
	from syntax.Span // what in the map is to blame if it is wrong
}

// newStatement counts a statement against the size of a file.
func (c *converter) newStatement(from syntax.Span, text string) statement {
	c.bytes += len(text)
	if c.bytes > syntax.MaxFileSize {
		c.fail(levelTooLarge(from))
	}
	return statement{text: text, from: from}
}

// nameOf returns a name from Tiled as one word of a level, or "" for none.
func nameOf(text string) string {
	text = strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
	text = strings.TrimLeft(strings.TrimSpace(text), "#:")
	if text == "" {
		return ""
	}
	return art.FormatName(text)
}

// draft is what is known of a statement before its properties are read.
type draft struct {
	from       syntax.Span
	rule       *syntax.Rule
	properties tmx.Properties
	fixed      map[string]string // the words of the fields that no property can set, by their names
	usual      map[string]string // those of the fields that a property overrides
}

// compose returns the statement for a draft.
func (c *converter) compose(d draft) statement {
	text := d.rule.Word
	for i := range d.rule.Fields {
		field := &d.rule.Fields[i]
		words, isThere := c.wordsOf(d, field)
		switch {
		case !isThere && field.Role == syntax.ArgumentRole && field.If == nil:
			c.fail(d.from.Errorf(syntax.Missing, "this %q needs the property %q", d.rule.Word, propertyOf(field)))
		case !isThere:
		case field.Name == syntax.ActionField:
			text += ": " + strings.ReplaceAll(words, "\n", "\n  ")
		case field.Repeats:
			for line := range strings.Lines(words) {
				text += " " + oneLine(field.Keyword+" "+line)
			}
		default:
			text += " " + oneLine(field.Keyword+" "+words)
		}
	}
	return c.newStatement(d.from, text)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// wordsOf returns what follows a field's keyword, and whether the statement has the field.
func (c *converter) wordsOf(d draft, field *syntax.Field) (words string, isThere bool) {
	words, isThere = d.fixed[field.Name]
	if isThere {
		return words, true
	}
	p := c.find(propertyOf(field), d.properties)
	switch {
	case p == nil:
		words, isThere = d.usual[field.Name]
		return words, isThere
	case len(field.Types) == 0:
		return "", c.isOn(p)
	}
	words = c.valueOf(p, field)
	return words, words != ""
}

// valueOf returns a property as the words of a field.
func (c *converter) valueOf(p *tmx.Property, field *syntax.Field) string {
	value := strings.TrimSpace(syntax.Decode([]byte(p.Value)))
	switch {
	case field.Types[0].Kind == syntax.ColorKind:
		return opaque(c.colorOf(p, white)).String()
	case p.Type == "file":
		name := path.Base(strings.ReplaceAll(value, `\`, "/"))
		return nameOf(strings.TrimSuffix(name, path.Ext(name)))
	case p.Type == "object":
		return c.referTo(p, field)
	case field.Role != syntax.ClauseRole && strings.Contains(" "+oneLine(value), " #"):
		const problem = `the property %s has a "#", which would make a comment of the rest of its line`
		c.fail(p.At.Errorf(syntax.BadValue, problem, syntax.Quote(p.Name)))
	}
	return value
}

// referTo returns the object that a property refers to: as its points if the field is a list, and else by its name.
func (c *converter) referTo(p *tmx.Property, field *syntax.Field) string {
	target := c.objectOf(p)
	switch {
	case target == nil:
		c.fail(p.At.Errorf(syntax.UnknownName, "the property %s refers to no object", syntax.Quote(p.Name)))
		return ""
	case field.While == nil && nameOf(target.Name) == "":
		c.fail(p.At.Errorf(syntax.Missing, "the property %s refers to an object with no name", syntax.Quote(p.Name)))
		return ""
	case field.While == nil:
		return nameOf(target.Name)
	}
	var points []string
	for _, pixel := range pointsOf(target) {
		points = append(points, formatPair(c.frame.position(pixel.Add(c.shifts[target]))))
	}
	return strings.Join(points, " ")
}

// objectOf returns the object that a property refers to, or nil.
func (c *converter) objectOf(p *tmx.Property) *tmx.Object {
	id, err := strconv.Atoi(p.Value)
	if p.Type != "object" || err != nil || id == 0 {
		return nil
	}
	return c.objects[id]
}

// isSetting reports whether a statement is about the whole level, so that a map's property can give it.
func isSetting(rule *syntax.Rule) bool {
	return rule.Is(level.Setting) && rule.Word != "size" || len(rule.Fields) == 0
}

// readSettings turns the properties of the map into statements.
func (c *converter) readSettings() {
	source := c.source
	c.settings = []statement{c.newStatement(source.At, "size "+gridkit.FormatSize(c.frame.size()))}
	backdrop := c.colorOf(c.find("backdrop", source.Properties), source.Background)
	c.backdrop = over(grid.Black, backdrop)
	for i := range level.Table.Rules {
		rule := &level.Table.Rules[i]
		switch {
		case rule.Word == "backdrop" && backdrop.A > 0:
			c.settings = append(c.settings, c.newStatement(source.At, "backdrop "+c.backdrop.String()))
		case rule.Word != "backdrop" && isSetting(rule):
			c.addSetting(rule, c.find(rule.Word, source.Properties))
		}
	}
	extras := c.find(statementsProperty, source.Properties)
	if extras != nil {
		text := strings.TrimSpace(syntax.Decode([]byte(extras.Value)))
		c.extras = []statement{c.newStatement(extras.At, text)}
	}
}

func (c *converter) addSetting(rule *syntax.Rule, p *tmx.Property) {
	switch {
	case p == nil:
	case len(rule.Fields) > 0:
		c.settings = append(c.settings, c.newStatement(p.At, oneLine(rule.Word+" "+c.valueOf(p, &rule.Fields[0]))))
	case c.isOn(p):
		c.settings = append(c.settings, c.newStatement(p.At, rule.Word))
	}
}
