package stencil

import (
	"path/filepath"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/images"
	"github.com/halfcell/halfcell/internal/render/lineart"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/sprites"
)

// Pictures turns pictures into art, with a preview.
type Pictures struct {
	Bench *workbench.Bench
	// Replace puts a sprite in place of the work, and AddAnim adds its animation, under the name of a file.
	// Both are nil if the work is no sprite.
	Replace func(*sprites.Sprite) error
	AddAnim func(file string, sprite *sprites.Sprite) error

	last []popup.Row // the rows as they were last accepted
}

// The rows of the dialog. The last is there only for a sprite.
const (
	widthRow = iota
	styleRow
	detailRow
	coloursRow
	paperRow
	backdropRow
	useRow
)

// Use is what becomes of a picture's art.
type Use int

// The uses, in the order of the useRow's choices.
const (
	AsPaste  Use = iota // its first frame floats with the cursor
	AsSprite            // it takes the place of the sprite
	AsAnim              // it is a new animation of the sprite
)

func (p *Pictures) browse() {
	browse(p.Bench, "do.picture", images.Extensions(), func(name string) error { return p.Open(name, AsPaste) })
}

// Open previews a file. The dialog starts at the given use, but offers to keep all of a picture that moves.
func (p *Pictures) Open(name string, use Use) error {
	picture, err := readPicture(p.Bench.Studio, name)
	if err != nil {
		return err
	}
	c := &conversion{Pictures: p, file: name, picture: picture, inkings: inkingsOf(p.Bench)}
	rows := c.rows()
	if p.last != nil {
		recall(rows[styleRow:useRow], p.last[styleRow:useRow])
	}
	if use == AsPaste && len(picture.Frames) > 1 {
		use = AsAnim
	}
	if p.Replace != nil {
		rows[useRow].SetText(rows[useRow].Choices[use])
	}
	preview := newPreview(p.Bench.Studio, filepath.Base(name), rows)
	preview.Make = c.make
	preview.Accept = func() error { return c.accept(rows) }
	p.Bench.Dialogs.Open(preview)
	return nil
}

// inking is a choice of colours.
type inking struct {
	label   string
	palette []grid.Color
	count   int // of colours to choose from the picture, if there is no palette; 0 is any number
}

// inkingsOf returns the picture's own colours, the pen's, so many of the best, and the palettes at hand.
func inkingsOf(b *workbench.Bench) []inking {
	s := b.Studio
	inkings := []inking{
		{label: s.Text("stencil.choice.any")},
		{label: s.Text("stencil.choice.pen"), palette: []grid.Color{b.Pen.FG.Or(grid.White)}},
	}
	for _, count := range []int{2, 4, 8, 16} {
		inkings = append(inkings, inking{label: strconv.Itoa(count), count: count})
	}
	add := func(label string, palette []grid.Color) {
		isThere := slices.ContainsFunc(inkings, func(other inking) bool { return other.label == label })
		if len(palette) > 0 && !isThere {
			inkings = append(inkings, inking{label: label, palette: palette[:min(len(palette), lineart.MaxColours)]})
		}
	}
	add(s.Palette.Name, s.Palette.Colors)
	add(s.Text("stencil.choice.work"), b.Work.Easel.Colors())
	for _, mode := range s.Display.Modes() {
		add(mode.Name(), mode.Entries())
	}
	return inkings
}

// conversion is one picture in the dialog.
type conversion struct {
	*Pictures
	file    string
	picture *images.Picture
	inkings []inking
	drawing *lineart.Drawing // of the rows as they were last made
	drawn   int              // of its frames, since it was accepted
}

func (c *conversion) rows() []popup.Row {
	s := c.Bench.Studio
	var styles, labels []string
	for _, style := range lineart.Styles() {
		if !style.NeedsUnicode() || c.Bench.Work.Easel.Refuses(canvas.FullBlock) == nil {
			styles = append(styles, string(style))
		}
	}
	for _, inking := range c.inkings {
		labels = append(labels, inking.label)
	}
	const dialogRows = 6
	room := s.Display.Size().Sub(grid.Pt(0, dialogRows))
	fitting := lineart.Options{Width: room.X, Height: min(max(room.Y, 1), lineart.MaxRows)}.SizeFor(c.picture)
	rows := []popup.Row{
		widthRow:    numberRow(s, "width", fitting.X, 1, lineart.MaxColumns),
		styleRow:    choiceRow(s, "style", styles...),
		detailRow:   numberRow(s, "detail", lineart.DefaultDetail, 1, lineart.MaxDetail),
		coloursRow:  helped(s, "colours", popup.ChoiceRow("", 0, labels...)),
		paperRow:    choiceRow(s, "paper", "dark", "light"),
		backdropRow: choiceRow(s, "backdrop", "clear", "kept"),
	}
	if c.Replace != nil {
		rows = append(rows, choiceRow(s, "use", "paste", "sprite", "anim"))
	}
	return rows
}

func (c *conversion) make(rows []popup.Row) (dialog.Shown, error) {
	s := c.Bench.Studio
	err := checkChoices(s, rows)
	if err != nil {
		return dialog.Shown{}, err
	}
	inking := c.inkings[rows[coloursRow].Index()]
	options := lineart.Options{
		Width:      numberIn(rows[widthRow]),
		Style:      lineart.Styles()[rows[styleRow].Index()], // those that may be left out come last
		Detail:     numberIn(rows[detailRow]),
		LightPaper: rows[paperRow].Index() == 1,
		Opaque:     rows[backdropRow].Index() == 1,
		Palette:    inking.palette,
	}
	if inking.count > 0 {
		options.Palette = lineart.ChoosePalette(c.picture, options, inking.count)
	}
	drawing, err := lineart.New(c.picture, options)
	if err != nil {
		return dialog.Shown{}, s.Problem("stencil.too_large")
	}
	c.drawing = drawing
	shown := dialog.Shown{Art: func() grid.Grid { return drawing.Frame(c.picture.FrameAt(c.Bench.Clock.Ticks())) }}
	if options.LightPaper {
		shown.Paper = grid.White
	}
	return shown, nil
}

func (c *conversion) accept(rows []popup.Row) error {
	c.last = rows
	if c.Replace == nil || Use(rows[useRow].Index()) == AsPaste {
		c.Bench.Clipboard.Float(c.drawing.Frame(0).Clone())
		return nil
	}
	keep := func() error {
		if Use(rows[useRow].Index()) == AsAnim {
			return c.AddAnim(c.file, c.drawing.Sprite())
		}
		return c.Replace(c.drawing.Sprite())
	}
	if len(c.picture.Frames) <= c.framesPerStep() {
		return keep()
	}
	c.Bench.Dialogs.Run(dialog.Job{
		Title:  filepath.Base(c.file),
		Parts:  len(c.picture.Frames),
		Step:   c.drawMore,
		Finish: func() { c.Bench.Status.Report(keep()) },
	})
	return nil
}

// framesPerStep returns how many frames can be drawn without holding up the keys.
func (c *conversion) framesPerStep() int {
	const mostPixels = 200_000 // of the picture and of the art together
	source, art := c.picture.Size(), c.drawing.Size()
	return max(mostPixels/(source.X*source.Y+art.X*grid.CellWidth*art.Y*grid.CellHeight), 1)
}

// drawMore draws the next few frames, and returns how many there are by now.
func (c *conversion) drawMore() int {
	end := min(c.drawn+c.framesPerStep(), len(c.picture.Frames))
	for ; c.drawn < end; c.drawn++ {
		c.drawing.Frame(c.drawn)
	}
	return c.drawn
}
