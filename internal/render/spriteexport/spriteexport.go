// Package spriteexport writes a sprite in any format that the studio offers. It adds pictures of
// sprites, which have to be drawn, to the formats of package convert.
package spriteexport

import (
	"io"

	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/sprites"
)

// MaxScale is the largest Options.Scale.
const MaxScale = 16

// Options are the settings of the formats that have any. The zero value suits most files.
type Options struct {
	Scale       int  // .png, .gif: the pixels to a pixel of the font, each way; 0 is 1
	Transparent bool // .png, .gif: where there is no background the image is transparent, and not black
	DOS         bool // .ans: in CP437 and 16 colours, and not in UTF-8 and any colour
}

func (o Options) writers() convert.Writers {
	table := append(convert.CellWriters(),
		convert.Writer{Extension: ".png", Write: o.writePNG, Losses: o.pngLosses},
		convert.Writer{Extension: ".gif", Write: o.writeGIF, Losses: o.gifLosses},
		convert.Writer{Extension: ".jsonl", Write: writeJSONL, Losses: jsonlLosses},
	)
	if o.DOS {
		return table.ForDOS()
	}
	return table
}

// Writable returns the extensions that Write accepts, such as ".png".
func Writable() []string { return Options{}.writers().Extensions() }

// Write writes s in the format of the named file. Losses says what that leaves out.
func (o Options) Write(w io.Writer, name string, s *sprites.Sprite) error {
	return o.writers().Write(w, name, s)
}

// Losses returns what Write leaves out of s in the named file, the gravest first.
// It is nil for a format that cannot be written.
func (o Options) Losses(name string, s *sprites.Sprite) []convert.Loss {
	return o.writers().Losses(name, s)
}

// Write is Options.Write with no settings.
func Write(w io.Writer, name string, s *sprites.Sprite) error { return Options{}.Write(w, name, s) }

// Losses is Options.Losses with no settings.
func Losses(name string, s *sprites.Sprite) []convert.Loss { return Options{}.Losses(name, s) }
