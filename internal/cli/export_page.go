package cli

import (
	"bytes"
	"io"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/ship/runtimes"
	"github.com/halfcell/halfcell/internal/web/page"
	"github.com/spf13/cobra"
)

func (f *exportFlags) writePage(cmd *cobra.Command, game exported, runtime runtimes.Runtime) error {
	contents := page.Contents{Program: f.app.Name, PackedRuntime: runtime.Packed, Support: runtime.Support}
	contents.Name, _ = game.loaded.Describe("en")
	contents.Licences = string(runtime.Licences)
	if f.app.Shipped { // its strings may be anywhere in its code
		contents.Parts = map[string][]byte{page.GlyphsPart: glyphsFor(game.loaded, runtime.Program)}
	} else {
		contents.Parts = map[string][]byte{page.GlyphsPart: glyphsFor(game.loaded, nil), page.PackPart: game.zip}
	}
	write := func(w io.Writer) error { return page.Write(w, contents) }
	if hasExt(f.output, ".zip") {
		return f.writeZippedPage(cmd, write)
	}
	err := replaceFile(f.output, write)
	if err != nil {
		return err
	}
	return f.report(cmd, "a page that plays offline")
}

func (f *exportFlags) writeZippedPage(cmd *cobra.Command, write func(io.Writer) error) error {
	const index = "index.html"
	var html bytes.Buffer
	err := write(&html)
	if err != nil {
		return err
	}
	err = writeZip(f.output, pack.Files{index: {Path: index, Data: html.Bytes()}})
	if err != nil {
		return err
	}
	return f.report(cmd, "with the page as "+index)
}

// endOfAlphabets is where the scripts of East Asia begin. All the glyphs before it take little room.
const endOfAlphabets = 0x2e80

// glyphsFor returns the part of the font that a page carries: the alphabets and symbols, and each other
// character of a pack's files, of its strings and the engine's, and of a program.
func glyphsFor(loaded *pack.Pack, program []byte) []byte {
	isUsed := map[rune]bool{}
	use := func(text string) {
		for _, r := range text {
			if r >= endOfAlphabets {
				isUsed[r] = true
			}
		}
	}
	use(string(program))
	for _, file := range loaded.Files {
		use(string(file.Data))
	}
	for _, language := range loaded.Catalog.Languages() {
		catalog := loaded.Catalog.In(language.Tag)
		use(language.Name)
		for _, key := range catalog.Keys() {
			use(catalog.Text(key))
		}
	}
	return raster.Excerpt(func(r rune) bool { return r < endOfAlphabets || isUsed[r] })
}
