// Package credits gives a meaning to the "credit" lines of a sprite, so that they can fill the
// fields of a form or of another program's file. docs/sprites.md has the spellings.
package credits

import (
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Credits is what is known of a work and its makers. Any field may be empty.
type Credits struct {
	Author, Group, Title, Licence string
	Notes                         []string // the lines that are none of those
}

// The first line is "AUTHOR" or "AUTHOR / GROUP", unless it starts with a label.
const (
	groupSeparator = " / "
	groupLabel     = "Group: "
	titleLabel     = "Title: "
	licenceLabel   = "Licence: "
	licenseLabel   = "License: " // which is read, and never written
)

// Parse sorts a sprite's credit lines into fields. A second line for one field is a note.
func Parse(lines []string) Credits {
	var c Credits
	for i, line := range lines {
		field, value := c.fieldFor(line)
		switch {
		case field != nil && *field == "":
			*field = value
		case i == 0:
			c.Author, c.Group, _ = strings.Cut(line, groupSeparator)
		default:
			c.Notes = append(c.Notes, line)
		}
	}
	return c
}

// fieldFor returns the field that a line's label names, or nil, and the text after the label.
func (c *Credits) fieldFor(line string) (field *string, value string) {
	start, value, _ := strings.Cut(line, ": ")
	if value == "" {
		return nil, ""
	}
	switch start + ": " {
	case groupLabel:
		return &c.Group, value
	case titleLabel:
		return &c.Title, value
	case licenceLabel, licenseLabel:
		return &c.Licence, value
	}
	return nil, ""
}

// Makers returns the author and the group as one name, for a format that has one field for both.
func (c Credits) Makers() string {
	author, group := oneLine(c.Author), oneLine(c.Group)
	if author == "" || group == "" {
		return author + group
	}
	return author + groupSeparator + group
}

// Lines returns the credit lines of a sprite: the makers, the title, the licence and then the notes.
func (c Credits) Lines() []string {
	var lines []string
	add := func(label, value string) {
		if value != "" {
			lines = append(lines, label+value)
		}
	}
	if oneLine(c.Author) == "" {
		add(groupLabel, oneLine(c.Group))
	} else {
		add("", c.Makers())
	}
	add(titleLabel, oneLine(c.Title))
	add(licenceLabel, oneLine(c.Licence))
	return append(lines, c.Notes...)
}

// oneLine returns text with single spaces between its words, and safe to print.
func oneLine(text string) string { return syntax.Printable(strings.Join(strings.Fields(text), " ")) }
