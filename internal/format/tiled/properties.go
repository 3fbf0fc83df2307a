package tiled

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/tiled/tmx"
)

// The properties that are not named after a part of a statement.
const (
	glyphProperty      = "glyph"
	colorProperty      = "color"
	backgroundProperty = "background"
	glowProperty       = "glow"
	cp437Property      = "cp437"
	solidProperty      = "solid"
	shapeProperty      = "shape"
	materialProperty   = "material"
	squareProperty     = "square"
	statementsProperty = "statements"
)

// The properties that mean something on each kind of owner, from which a misspelt one gets a suggestion.
var (
	ofGround = []string{solidProperty, shapeProperty, materialProperty}
	ofInk    = []string{colorProperty, backgroundProperty, glowProperty}
	ofTiles  = slices.Concat(ofGround, ofInk, []string{glyphProperty, cp437Property})
	ofLayers = slices.Concat(ofGround, ofInk, ofRule(level.Table.Rule("layer")))
	ofMaps   = append(level.Table.WordsOf(level.Setting), squareProperty, statementsProperty)
)

func ofRule(rule *syntax.Rule) []string {
	var names []string
	for i := range rule.Fields {
		names = append(names, propertyOf(&rule.Fields[i]))
	}
	return names
}

// propertyOf returns the name of the property that fills a field.
func propertyOf(field *syntax.Field) string {
	switch {
	case field.Role == syntax.OptionRole:
		return field.Keyword
	case field.Name == "colour":
		return colorProperty
	}
	return field.Name
}

func isNamed(p *tmx.Property, name string) bool {
	return strings.EqualFold(p.Name, name) || name == colorProperty && strings.EqualFold(p.Name, "colour")
}

// find returns the first property of a name in some lists, or nil if there is none or it is empty.
// That and all that it overrides count as used.
func (c *converter) find(name string, lists ...tmx.Properties) *tmx.Property {
	var first *tmx.Property
	for _, list := range lists {
		for _, p := range list {
			if !isNamed(p, name) || p.Type == "class" {
				continue
			}
			c.notes.isUsed[p] = true
			if first == nil {
				first = p
			}
		}
	}
	if first == nil || first.Value == "" || first.Type == "object" && first.Value == "0" {
		return nil
	}
	return first
}

// isOn reports whether a property is there, and true.
func (c *converter) isOn(p *tmx.Property) bool {
	if p == nil {
		return false
	}
	isOn, err := strconv.ParseBool(p.Value)
	if err != nil {
		const problem = "the property %s is true or false, and not %s"
		c.fail(p.At.Errorf(syntax.BadValue, problem, syntax.Quote(p.Name), syntax.Quote(p.Value)))
	}
	return isOn
}

// isOff reports whether a property is there, and false.
func (c *converter) isOff(p *tmx.Property) bool { return p != nil && !c.isOn(p) }

// colorOf returns the colour of a property, which may be nil.
func (c *converter) colorOf(p *tmx.Property, usual color.NRGBA) color.NRGBA {
	if p == nil {
		return usual
	}
	parsed, ok := tmx.ParseColor(strings.TrimSpace(p.Value))
	if !ok {
		problem := p.At.Errorf(syntax.BadValue, "%s is not a colour", syntax.Quote(p.Value))
		c.fail(problem.Advise("give the property the type color"))
	}
	return parsed
}

// wordOf returns the value of a property, which may be nil, as one word.
func (c *converter) wordOf(p *tmx.Property) string {
	if p == nil {
		return ""
	}
	word := strings.TrimSpace(p.Value)
	if word != nameOf(word) {
		const problem = "the property %s is one word, and not %s"
		c.fail(p.At.Errorf(syntax.BadValue, problem, syntax.Quote(p.Name), syntax.Quote(p.Value)))
	}
	return word
}
