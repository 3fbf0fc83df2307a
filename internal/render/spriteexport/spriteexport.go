// Package spriteexport writes a sprite in any format that the studio offers. It adds pictures of
// sprites, which have to be drawn, to the formats of package convert.
package spriteexport

import (
	"io"

	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/sprites"
)

func writers() convert.Writers {
	return append(convert.CellWriters(),
		convert.Writer{Extension: ".png", Write: writePNG, Losses: pngLosses},
		convert.Writer{Extension: ".gif", Write: writeGIF, Losses: gifLosses},
		convert.Writer{Extension: ".jsonl", Write: writeJSONL, Losses: jsonlLosses},
	)
}

// Writable returns the extensions that Write accepts, such as ".png".
func Writable() []string { return writers().Extensions() }

// Write writes s in the format of the named file. Losses says what that leaves out.
func Write(w io.Writer, name string, s *sprites.Sprite) error { return writers().Write(w, name, s) }

// Losses returns what Write leaves out of s in the named file, the gravest first.
// It is nil for a format that cannot be written.
func Losses(name string, s *sprites.Sprite) []convert.Loss { return writers().Losses(name, s) }
