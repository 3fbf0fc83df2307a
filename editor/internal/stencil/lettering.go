package stencil

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/figlet"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui/popup"
)

// lettering sets text in FIGlet fonts, with a preview.
type lettering struct {
	bench *workbench.Bench
	fonts []font
	last  []popup.Row // the rows as they were last left
	art   grid.Grid   // of the rows as they were last made
}

// font is one that the user can choose.
type font struct {
	label string
	file  string       // "" for one of the engine's
	face  *figlet.Font // nil until the file has been read
}

// The rows of the dialog.
const (
	textRow = iota
	fontRow
	spacingRow
	alignRow
	hollowsRow
)

func (l *lettering) open() {
	s := l.bench.Studio
	if l.fonts == nil {
		for _, face := range figlet.Faces() {
			l.fonts = append(l.fonts, font{label: face.Name, face: face})
		}
	}
	l.addFolder(l.bench.File.Target().Folder())
	rows := []popup.Row{
		textRow:    helped(s, "text", popup.TextRow("", "", "")),
		fontRow:    helped(s, "font", popup.ChoiceRow("", 0, l.labels()...)),
		spacingRow: choiceRow(s, "spacing", "designed", "full", "fitted", "smushed"),
		alignRow:   choiceRow(s, "align", "left", "centre", "right"),
		hollowsRow: choiceRow(s, "hollows", "opaque", "clear"),
	}
	recall(rows, l.last)
	l.last = rows
	preview := newPreview(s, s.Text("do.lettering"), rows)
	preview.HasLongRow = true
	preview.Make = l.make
	preview.Accept = func() error { return l.accept(rows[textRow]) }
	preview.Browse = func() {
		browse(l.bench, "stencil.row.font", []string{figlet.Extension}, func(name string) error {
			l.addFolder(filepath.Dir(name))
			label := l.add(name)
			rows[fontRow].Choices = l.labels()
			rows[fontRow].SetText(label)
			preview.Refresh()
			return nil
		})
	}
	l.bench.Dialogs.Open(preview)
}

// addFolder offers each font in a folder.
func (l *lettering) addFolder(dir string) {
	entries, _ := l.bench.Studio.Home.Store.ReadDir(dir) // one that cannot be listed has none
	for _, entry := range entries {
		if files.Ext(entry.Name()) == figlet.Extension {
			l.add(filepath.Join(dir, entry.Name()))
		}
	}
}

// add offers the font in a file, to be read afresh, and returns its label: its name, or its path if that is taken.
func (l *lettering) add(file string) (label string) {
	file = filepath.Clean(file)
	known := slices.IndexFunc(l.fonts, func(f font) bool { return f.file == file })
	if known >= 0 {
		l.fonts[known].face = nil
		return l.fonts[known].label
	}
	label = files.WithExt(filepath.Base(file), "")
	if slices.Contains(l.labels(), label) {
		label = file
	}
	l.fonts = append(l.fonts, font{label: label, file: file})
	return label
}

func (l *lettering) labels() []string {
	var labels []string
	for _, f := range l.fonts {
		labels = append(labels, f.label)
	}
	return labels
}

// faceOf returns the font that a row names, and reads it if it has not been read.
func (l *lettering) faceOf(row popup.Row) (*figlet.Font, error) {
	chosen := &l.fonts[max(row.Index(), 0)]
	if chosen.face != nil {
		return chosen.face, nil
	}
	data, err := store.ReadFile(l.bench.Studio.Home.Store, chosen.file)
	if err != nil {
		return nil, err
	}
	chosen.face, err = figlet.Parse(chosen.file, data)
	return chosen.face, err
}

// make sets the text or, while there is none, the font's name.
func (l *lettering) make(rows []popup.Row) (dialog.Shown, error) {
	s := l.bench.Studio
	face, err := l.faceOf(rows[fontRow])
	if err != nil {
		return dialog.Shown{}, err
	}
	text := strings.ReplaceAll(cmp.Or(rows[textRow].Text(), face.Name), `\n`, "\n")
	spacing, alignment := figlet.Spacing(rows[spacingRow].Index()), figlet.Alignment(rows[alignRow].Index())
	art, missing, err := face.Set(text, figlet.Layout{Spacing: spacing, Alignment: alignment})
	if errors.Is(err, figlet.ErrTooLarge) || gridkit.CellCount(art.Bounds()) > canvas.MaxPatch {
		return dialog.Shown{}, s.Problem("stencil.too_large")
	}
	if rows[hollowsRow].Index() == 0 {
		figlet.FillHollows(art)
	}
	l.art = inked(art, l.bench.Pen.Cell)
	shown := dialog.Shown{Art: func() grid.Grid { return l.art }}
	if len(missing) > 0 {
		shown.Note = s.Text("stencil.missing", "letters", string(missing))
	}
	return shown, nil
}

// inked returns art in the colours of an ink, without its empty edges.
func inked(art grid.Grid, ink grid.Cell) grid.Grid {
	var used grid.Rect
	for p := range gridkit.Cells(art.Bounds()) {
		ink.Glyph = art.At(p.X, p.Y).Glyph
		if ink.Glyph != 0 {
			art.Set(p.X, p.Y, ink)
			used = used.Union(grid.Area(p.X, p.Y, 1, 1))
		}
	}
	return art.View(used).Clone()
}

func (l *lettering) accept(text popup.Row) error {
	if text.Value() == "" || l.art.Bounds().Empty() {
		return l.bench.Studio.Problem("needs_value", "field", text.Label)
	}
	l.bench.Clipboard.Float(l.art)
	return nil
}
