package workbench

import (
	"fmt"

	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Panels is an editor's own parts of the frame round the viewport.
type Panels interface {
	// Hint says how to use the tool.
	Hint() string
	// DrawPen fills the rows under the tools. DrawInks is the usual way.
	DrawPen(c *chrome.Chrome, at grid.Point)
	// DrawPanel fills the rest of the side panel.
	DrawPanel(c *chrome.Chrome, area grid.Rect)
	// DrawBar fills the row under the viewport.
	DrawBar(c *chrome.Chrome, y int)
}

// frame draws what is round the viewport: the menu bar, the side panel and the rows below.
type frame struct {
	kit      *tools.Kit
	commands *command.Table
	file     *files.File
	panels   Panels
	strip    func(c *chrome.Chrome, area grid.Rect) // as Subject.DrawStrip
}

// click does what is drawn at the place of a click. It draws the frame off the screen to find out.
func (f frame) click(e input.Event) {
	size := f.kit.Layout.Size()
	c := chrome.On(grid.New(size.X, size.Y))
	f.draw(c)
	hit := c.Click(e)
	if hit {
		f.kit.Cursor.Reveal()
	}
}

func (f frame) draw(c *chrome.Chrome) {
	if f.kit.Layout.ShowsPanel {
		f.drawSidePanel(c)
	}
	DrawMenuBar(c, f.commands, f.kit.Dialogs, f.file)
	if f.strip != nil {
		f.strip(c, f.kit.Layout.Strip())
	}
	size := f.kit.Layout.Size()
	top := size.Y - chrome.BarRows
	chrome.Clear(c.Grid, grid.Area(0, top, size.X, chrome.BarRows), uikit.Paper)
	f.drawBar(c, top)
	f.drawStatus(c, top+1)
	DrawKeys(c, top+2, f.commands, f.kit.Dialogs, f.kit.Studio,
		"save", "leave", "help", "trial", "next_tool", "ink", "undo", "glyph", "copy", "paste")
}

// drawSidePanel draws the tools in two columns, and under them the editor's own parts.
func (f frame) drawSidePanel(c *chrome.Chrome) {
	k := f.kit
	panel, own := k.Layout.Panel(), k.Layout.OwnPanel()
	chrome.Clear(c.Grid, grid.Rect{Min: panel.Min, Max: grid.Pt(panel.Max.X, own.Min.Y)}, uikit.Paper)
	for y := panel.Min.Y; y < panel.Max.Y; y++ {
		c.Print(panel.Min.X, y, "|", uikit.Border, uikit.Paper)
	}
	left := panel.Min.X + 1
	for i, tool := range tools.All() {
		x := left + i%2*chrome.PanelWidth/2
		y := panel.Min.Y + i/2
		letter := command.Plain(tool.Key).String()
		inUse := k.Toolbox.Is(tool.Name)
		c.Choice(x, y, letter+" "+k.Studio.Text("tool."+tool.Name), inUse, f.commands.Runner(toolCommand(tool)))
		if !inUse {
			c.Print(x+1, y, letter, uikit.Faint, uikit.Paper)
		}
	}
	ruleRow := panel.Min.Y + chrome.ToolRows
	chrome.Rule(c.Grid, left, ruleRow, k.Studio.Text("short.tool_keys"))
	f.panels.DrawPen(c, grid.Pt(left+1, ruleRow+1))
	f.panels.DrawPanel(c, own)
}

// DrawMenuBar draws the titles of the menus, and the name of the file with a star if it has changed.
func DrawMenuBar(c *chrome.Chrome, commands *command.Table, dialogs *dialog.Stack, file *files.File) {
	width := c.Size().X
	chrome.Clear(c.Grid, grid.Area(0, 0, width, 1), chrome.BarColor)
	x := 0
	for i, title := range command.MenuBar(commands) {
		open := func() { dialogs.Open(command.NewDropdown(commands, i)) }
		x = c.Button(x, 0, title.Label, uikit.Text, chrome.BarColor, open)
	}
	name := chrome.Shorten(file.Target().Name(), width-x-3)
	if file.Dirty() {
		name += "*"
	}
	c.Print(width-1-uikit.Width(name), 0, name, uikit.Accent, chrome.BarColor)
}

// drawBar draws the editor's own bar. At its right end is the size of the shape or the selection,
// or else the place of the cursor.
func (f frame) drawBar(c *chrome.Chrome, y int) {
	k := f.kit
	width := k.Layout.Size().X
	chrome.Clear(c.Grid, grid.Area(0, y, width, 1), chrome.BarColor)
	f.panels.DrawBar(c, y)
	var measure string
	switch {
	case k.Gestures.IsStroke() && !k.Toolbox.Current().Freehand:
		measure = gridkit.FormatSize(k.Gestures.Span().Size())
	case !k.Selection.Empty():
		measure = gridkit.FormatSize(k.Selection.Rect().Size())
	default:
		measure = fmt.Sprintf("%d,%d", k.Cursor.At().X, k.Cursor.At().Y)
	}
	measure = " " + measure + " "
	c.Print(width-len(measure), y, measure, uikit.Faint, chrome.BarColor)
}

// drawStatus says what has just happened, or else how to go on. A long message spreads upwards.
func (f frame) drawStatus(c *chrome.Chrome, y int) {
	k := f.kit
	message := k.Status.Message()
	m, onMark := k.MarkAtCursor()
	switch {
	case message != "" && k.Status.IsProblem():
		chrome.Lines(c.Grid, y, message, uikit.Alarm)
	case message != "":
		chrome.Lines(c.Grid, y, message, uikit.Accent)
	case k.Gestures.Active():
		c.Print(1, y, k.Studio.Text("hint.gesture"), uikit.Faint, uikit.Paper)
	case onMark && k.Toolbox.Is(tools.ThingsTool):
		c.Print(1, y, m.Label, uikit.Text, uikit.Paper)
	default:
		c.Print(1, y, f.panels.Hint(), uikit.Faint, uikit.Paper)
	}
}

// DrawKeys draws the key that lists the commands, and then as many of the named ones as fit on row y.
func DrawKeys(c *chrome.Chrome, y int, commands *command.Table, dialogs *dialog.Stack, s *studio.Studio,
	names ...string) {
	listCommands := func() { dialogs.Open(command.NewList(commands)) }
	x := c.KeyButton(1, y, "Esc", s.Text("short.commands"), uikit.Paper, listCommands)
	for _, name := range names {
		key := commands.Get(name).Key.Short()
		label := s.Text("short." + name)
		fits := x+uikit.Width(key+" "+label) <= c.Size().X
		if fits && commands.Has(name) {
			x = c.KeyButton(x, y, key, label, uikit.Paper, commands.Runner(name))
		}
	}
}
