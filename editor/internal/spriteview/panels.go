package spriteview

import (
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// panels implements workbench.Panels.
type panels struct {
	bench   *workbench.Bench
	doc     *spritedoc.Doc
	preview *preview
}

func (p panels) Hint() string { return p.bench.Toolbox.Hint() }

func (p panels) DrawPen(c *chrome.Chrome, at grid.Point) { workbench.DrawInks(p.bench, c, at) }

// DrawPanel draws only a title, and leaves the rest clear for the preview to show through.
func (p panels) DrawPanel(c *chrome.Chrome, area grid.Rect) {
	b := p.bench
	title := b.Studio.Text("preview")
	if p.preview.isLit() {
		title = b.Studio.Text("preview_lit")
	}
	if p.preview.isWatched() {
		chrome.Clear(c.Grid, area, uikit.Paper)
	}
	chrome.Rule(c.Grid, area.Min.X, area.Min.Y, "F4 "+title)
	c.Spot(area, b.Commands.Runner("watch"), b.Commands.Runner("light"))
}

// DrawBar draws the animation's name, its frames, the frame's length and the sheet's name.
func (p panels) DrawBar(c *chrome.Chrome, y int) {
	const nameWidth = 10
	commands, pose := p.bench.Commands, p.doc.Pose()
	hasSheets := p.doc.SheetCount() > 1 || len(pose.Frame.Layers) > 0
	mostFrames := 7
	if hasSheets || len(pose.Anim.Frames) > 9 {
		mostFrames = 3 // to leave room for the sheet's name, or for numbers of two digits
	}
	x := commands.DrawButton(c, 1, y, "animations", chrome.Shorten(pose.Anim.Name, nameWidth))
	x = c.Button(x, y, "PgDn", uikit.Accent, chrome.BarColor, commands.Runner("next_frame"))
	x = p.drawFrameNumbers(c, x, y, mostFrames)
	x = commands.DrawButton(c, x+2, y, "copy_frame", p.bench.Studio.Text("short.copy_frame"))
	x = commands.DrawButton(c, x, y, "timing", art.FormatDuration(pose.Frame.Duration))
	if hasSheets {
		commands.DrawButton(c, x, y, "layers", chrome.Shorten(p.doc.Label(p.doc.Sheet), nameWidth))
	}
}

// drawFrameNumbers draws the numbers of the frames round the current one, and their count if
// there are more than most. Those that edits go to stand out, and a right click makes a range.
// It returns the column after them.
func (p panels) drawFrameNumbers(c *chrome.Chrome, x, y, most int) int {
	count := len(p.doc.Pose().Anim.Frames)
	first := max(min(p.doc.Frame-most/2, count-most), 0)
	for frame := first; frame < min(first+most, count); frame++ {
		number := strconv.Itoa(frame + 1)
		start := x
		switch {
		case frame == p.doc.Frame:
			x = c.Print(x+1, y, "["+number+"]", uikit.Paper, uikit.Accent)
		case p.doc.Reaches(p.doc.Anim, frame):
			x = c.Print(x+1, y, number, uikit.Paper, uikit.Alarm)
		default:
			x = c.Print(x+1, y, number, uikit.Text, chrome.BarColor)
		}
		choose := func() { p.doc.GoToFrame(p.doc.Anim, frame) }
		c.Spot(grid.Area(start, y, x-start, 1), choose, func() { reachTo(p.doc, frame) })
	}
	if count > most {
		x = c.Print(x, y, " /"+strconv.Itoa(count), uikit.Faint, chrome.BarColor)
	}
	return x
}
