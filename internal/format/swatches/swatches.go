// Package swatches writes the palette files that palettes.Parse reads.
package swatches

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Extensions returns those of the formats, the most widely read first.
func Extensions() []string { return []string{".gpl", ".hex", ".pal"} }

// Format returns a palette file of some colours. The extension of its name chooses the format: GIMP's,
// a colour on each line, or JASC's. It reports false for any other extension.
func Format(fileName string, colors []grid.Color) ([]byte, bool) {
	extension := filepath.Ext(fileName)
	var text []byte
	var line string // for the red, green and blue of one colour
	switch strings.ToLower(extension) {
	case ".gpl":
		name := syntax.Printable(strings.TrimSuffix(filepath.Base(fileName), extension))
		text = fmt.Appendf(nil, "GIMP Palette\nName: %s\n#\n", name)
		line = "%3[1]d %3[2]d %3[3]d\t%02[1]x%02[2]x%02[3]x\n"
	case ".hex":
		line = "%02x%02x%02x\n"
	case ".pal":
		text = fmt.Appendf(nil, "JASC-PAL\r\n0100\r\n%d\r\n", len(colors))
		line = "%d %d %d\r\n"
	default:
		return nil, false
	}
	for _, c := range colors {
		r, g, b := c.RGB()
		text = fmt.Appendf(text, line, r, g, b)
	}
	return text, true
}
