package tmx

import (
	"cmp"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file reads the attributes of elements as values of each type.

var (
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	black = color.NRGBA{A: 255}
)

func (r *reader) failAttribute(e *element, name string) {
	r.fail(e.at.Errorf(syntax.BadValue, "%q cannot be %s", name, syntax.Quote(e.get(name))))
}

func parseNumber(text string) (number float64, ok bool) {
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && math.Abs(number) <= maxNumber
}

func (r *reader) number(e *element, name string, usual float64) float64 {
	if e.get(name) == "" {
		return usual
	}
	number, ok := parseNumber(e.get(name))
	if !ok {
		r.failAttribute(e, name)
		return usual
	}
	return number
}

func (r *reader) pair(e *element, xName, yName string, usual float64) Pair {
	return Pair{r.number(e, xName, usual), r.number(e, yName, usual)}
}

// integer returns a whole number, which is 0 if it is left out.
func (r *reader) integer(e *element, name string) int {
	number := r.number(e, name, 0)
	if number != math.Trunc(number) {
		r.failAttribute(e, name)
	}
	return int(number)
}

// size returns a whole number that must be there, and be positive.
func (r *reader) size(e *element, name string) int {
	size := r.integer(e, name)
	if e.get(name) == "" {
		r.fail(e.at.Errorf(syntax.Missing, "%q is missing here", name))
	} else if size < 1 {
		r.failAttribute(e, name)
	}
	return max(size, 1)
}

func (r *reader) flag(e *element, name string, usual bool) bool {
	flag, err := strconv.ParseBool(cmp.Or(e.get(name), strconv.FormatBool(usual)))
	if err != nil {
		r.failAttribute(e, name)
	}
	return flag
}

func (r *reader) color(e *element, name string, usual color.NRGBA) color.NRGBA {
	if e.get(name) == "" {
		return usual
	}
	parsed, ok := ParseColor(e.get(name))
	if !ok {
		r.failAttribute(e, name)
	}
	return parsed
}

// ParseColor reads #RRGGBB or #AARRGGBB, with or without the sign.
func ParseColor(text string) (c color.NRGBA, ok bool) {
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 6 {
		digits = "ff" + digits
	}
	argb, err := strconv.ParseUint(digits, 16, 32)
	c = color.NRGBA{A: uint8(argb >> 24), R: uint8(argb >> 16), G: uint8(argb >> 8), B: uint8(argb)}
	return c, err == nil && len(digits) == 8
}

// classOf returns the class of an object or a tile. Only Tiled 1.9 does not write that as "type".
func classOf(e *element) string { return cmp.Or(e.get("class"), e.get("type")) }

func (r *reader) readProperties(e *element) Properties {
	var properties Properties
	for _, p := range e.all("property") {
		kind := cmp.Or(p.get("type"), "string")
		value, isAttribute := p.lookUp("value")
		if !isAttribute && kind != "class" {
			value = string(p.text)
		}
		properties = append(properties, &Property{At: p.at, Name: p.get("name"), Type: kind, Value: value})
	}
	return r.inherit(e.at, properties, nil)
}
