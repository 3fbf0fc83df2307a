package tools

import (
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/guest/hatch"
)

// Export is what has been copied, as it is outside the editor that it came from.
type Export struct {
	Picture grid.Grid         // how it looks, which is what a sprite takes
	Text    string            // what the system's clipboard has of it
	Excerpt *leveldoc.Excerpt // what a level takes; nil unless it came from one
}

// exportOf returns a clip's export. Its text is its picture, in colour or not, unless it has its own.
func exportOf(c Clip, inColour bool) Export {
	export := Export{Picture: c.Cells}
	if c.Cargo != nil {
		export = c.Cargo.Export()
	}
	switch {
	case inColour:
		export.Text = convert.ColouredText(export.Picture)
	case export.Text == "":
		export.Text = export.Picture.String()
	}
	return export
}

// share puts the text of what is held on the system's clipboard, and says what has been done.
func (b *Clipboard) share(inColour bool) {
	text := b.held.Export.Text
	if len(text) > backend.MaxCopy {
		b.kit.Status.Say("copied_here", "count", strconv.Itoa(backend.MaxCopy>>10))
		return
	}
	b.kit.Status.Say("copied")
	if inColour {
		b.kit.Status.Say("copied_colours")
	}
	if strings.TrimSpace(text) != "" { // blanks are not worth what the user has there
		hatch.OfHost(b.kit.Studio.Display.Host()).Copied = text
	}
}

// PasteFromSystem asks for what the system's clipboard has. If that is given, it comes as a paste.
func (b *Clipboard) PasteFromSystem() {
	hatch.OfHost(b.kit.Studio.Display.Host()).WantsPaste = true
	b.kit.Status.Say("asked_to_paste")
}

// PasteText takes in text from outside the editors. What they have copied themselves comes back whole,
// with all that its text lacks. ANSI art keeps its colours, and any other text is typed.
func (b *Clipboard) PasteText(text string) {
	k := b.kit
	if k.Gestures.IsFloating() {
		k.Gestures.Finish()
	}
	k.Gestures.Drop()
	own := strings.TrimRight(b.held.Export.Text, "\n")
	if own != "" && own == strings.TrimRight(text, "\n") {
		b.Paste()
		return
	}
	var warnings dialog.Warnings
	cells, isANSI, err := convert.ReadPasted(k.Studio.Text("pasted"), text, warnings.Add)
	switch {
	case err != nil:
		k.Status.Report(err)
	case !isANSI:
		k.Typist.typePasted(text)
	case !takesArt(k.Work.Easel):
		k.Typist.typePasted(cells.String())
	default:
		k.Typist.putPasted(canvas.Patch{}.Stamp(cells, k.Cursor.At()))
		warnings.Show(k.Dialogs, k.Status)
	}
}
