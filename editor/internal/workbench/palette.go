package workbench

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/swatches"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/ui"
)

// paletteCommands returns the commands that choose, load, save and use a palette.
func paletteCommands(b *Bench) []command.Command {
	// onArt refuses a command on the tiles, whose colours stand for materials.
	onArt := func(do func(*Bench)) func() {
		return func() {
			err := b.Work.Easel.Refuses('x')
			b.Status.Report(err)
			if err == nil {
				do(b)
			}
		}
	}
	return []command.Command{
		command.Action(command.Draw, "swatches", command.Alt('q'), onArt(chooseSwatch)),
		command.Action(command.Draw, "palettes", command.Rare('5'), onArt(listPalettes)),
		command.Action(command.File, "load_palette", command.Rare('6'), onArt(browsePalettes)),
		command.Action(command.File, "save_palette", command.Rare('7'), onArt(askSavePalette)),
		command.Action(command.Edit, "fit_palette", command.Rare('8'), onArt(fitToPalette)),
	}
}

// currentPalette returns the studio's palette, or else the colours of the work.
func currentPalette(b *Bench) studio.Palette {
	if len(b.Studio.Palette.Colors) > 0 {
		return b.Studio.Palette
	}
	return studio.Palette{Name: files.WithExt(b.File.Target().Name(), ""), Colors: b.Work.Easel.Colors()}
}

func chooseSwatch(b *Bench) {
	palette := currentPalette(b)
	if len(b.Studio.Palette.Colors) == 0 {
		isOwn := func(c grid.Color) bool { return slices.Contains(palette.Colors, c) }
		palette.Colors = append(palette.Colors, slices.DeleteFunc(canvas.StockColors(), isOwn)...)
	}
	take := func(c grid.Color) { b.Pen.FG = c }
	b.Dialogs.Open(dialog.NewSwatches(b.Studio, palette, b.Pen.FG, take, b.Pen.ToggleBackground))
}

// listPalettes offers the work's own inks, the palette that is in use, and that of each colour mode.
func listPalettes(b *Bench) {
	s := b.Studio
	var offered []studio.Palette
	for _, mode := range s.Display.Modes() {
		offered = append(offered, studio.PaletteOf(mode))
	}
	isInUse := func(p studio.Palette) bool { return slices.Equal(p.Colors, s.Palette.Colors) }
	if !slices.ContainsFunc(offered, isInUse) {
		offered = append(offered, s.Palette)
	}
	list := dialog.NewList(s, s.Text("do.palettes"), nil)
	list.Items = []ui.Item{{Label: s.Text("own_inks"), Do: func() { s.Palette = studio.Palette{} }}}
	for _, palette := range offered {
		if len(palette.Colors) == 0 {
			continue
		}
		if isInUse(palette) {
			list.Selected = len(list.Items)
		}
		use := func() { usePalette(b, palette) }
		list.Items = append(list.Items, ui.Item{Label: palette.Name, Value: strconv.Itoa(len(palette.Colors)), Do: use})
	}
	list.Items = append(list.Items, b.Commands.Items("load_palette", "save_palette", "fit_palette")...)
	b.Dialogs.Open(list)
}

func usePalette(b *Bench, palette studio.Palette) {
	b.Studio.Palette = palette
	b.Status.Say("palette", "name", palette.Name, "count", strconv.Itoa(len(palette.Colors)))
}

func browsePalettes(b *Bench) {
	load := func(name string) { b.Status.Report(loadPalette(b, name)) }
	b.Browse(b.Studio.Text("do.load_palette"), swatches.Extensions(), load)
}

func loadPalette(b *Bench, name string) error {
	data, err := store.ReadFile(b.Studio.Home.Store, name)
	if err != nil {
		return err
	}
	mode, err := palettes.Parse(name, data)
	if err != nil {
		return err
	}
	usePalette(b, studio.PaletteOf(mode))
	return nil
}

// askSavePalette asks for a file for the palette that is in use, or else for the colours of the art.
func askSavePalette(b *Bench) {
	s, palette := b.Studio, currentPalette(b)
	suggested := filepath.Join(b.File.Target().Folder(), palette.Name+swatches.Extensions()[0])
	formats := strings.Join(swatches.Extensions(), " ")
	rows := []popup.Row{popup.TextRow(s.Text("field.file"), suggested, formats)}
	b.Dialogs.Ask(s.Text("do.save_palette"), rows, func(rows []popup.Row) error {
		name := rows[0].Value()
		if name != "" {
			name = files.WithExt(name, cmp.Or(filepath.Ext(name), swatches.Extensions()[0]))
		}
		data, isKnown := swatches.Format(name, palette.Colors)
		if !isKnown {
			return s.Problem("formats", "formats", formats)
		}
		_, err := palettes.Parse(name, data) // so that no file is written that cannot be loaded
		if err != nil {
			return err
		}
		return writePalette(b, name, data)
	})
}

// writePalette writes a file, or asks first if it exists.
func writePalette(b *Bench, name string, data []byte) error {
	s := b.Studio
	write := func() error {
		err := store.WriteFile(s.Home.Store, name, data)
		if err == nil {
			b.Status.Say("saved", "file", name)
		}
		return err
	}
	_, err := s.Home.Store.Stat(name)
	if err != nil {
		return write()
	}
	b.Dialogs.Open(dialog.NewQuestion(filepath.Base(name), s.Text("ask.exists", "file", name),
		dialog.Answer(s, "stay", nil),
		dialog.Answer(s, "replace", func() { b.Status.Report(write()) })))
	return nil
}

// fitToPalette gives each cell of the selection, or else of the sheet, the palette's nearest colours.
// It goes by way of a palette file, so that they are the ones that --mode would show.
func fitToPalette(b *Bench) {
	const name = "palette.hex"
	if len(b.Studio.Palette.Colors) == 0 {
		b.Status.Say("no_palette")
		return
	}
	data, _ := swatches.Format(name, b.Studio.Palette.Colors)
	mode, err := palettes.Parse(name, data)
	if err != nil {
		b.Status.Report(err)
		return
	}
	fitted := func(c grid.Cell) grid.Cell {
		c.FG = mode.Glyph(c.FG)
		c.BG = mode.Background(c.BG)
		return c
	}
	tools.Transform(b.Kit, func(s canvas.Surface, area grid.Rect) canvas.Patch {
		return canvas.Change(s, area, fitted)
	})
}
