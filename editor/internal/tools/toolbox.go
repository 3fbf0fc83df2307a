package tools

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// The names of the tools that other parts treat specially.
const (
	TypeTool   = "type"
	SelectTool = "select"
	ThingsTool = "things"

	shadeTool    = "shade"
	gradientTool = "gradient"
)

// Tool is a way of using the cursor.
type Tool struct {
	Name string    // a key of the catalogue, under "editor.tool" and "editor.hint"
	Key  input.Key // chooses it, after F9 or with Alt
	// Freehand says that the tool draws wherever it goes. Space is then a whole click, and not
	// only the start of one.
	Freehand bool
	// Halves says that the tool can work in half blocks.
	Halves bool

	// begin acts at the cursor, and returns the gesture that goes on from there, or nil.
	begin func(k *Kit) *gesture
}

// All returns the tools, in the order of the side panel.
func All() []Tool {
	return []Tool{
		{Name: TypeTool, Key: 't', begin: beginSelect},
		{Name: "brush", Key: 'b', Freehand: true, Halves: true, begin: freehand(brushed)},
		{Name: "eraser", Key: 'e', Freehand: true, Halves: true, begin: freehand(erased)},
		{Name: "opaque", Key: 'o', Freehand: true, begin: freehand(blanked)},
		{Name: "line", Key: 'l', Halves: true, begin: outline(canvas.Style.Line, canvas.Style.Line)},
		{Name: "box", Key: 'r', Halves: true, begin: outline(canvas.Style.Box, canvas.Style.Box)},
		{Name: "ellipse", Key: 'c', Halves: true, begin: outline(canvas.Style.Ellipse, canvas.Style.Ring)},
		{Name: "block", Key: 'k', Halves: true, begin: beginBlock},
		{Name: "fill", Key: 'f', Halves: true, begin: fill},
		{Name: "pick", Key: 'i', Halves: true, begin: pick},
		{Name: shadeTool, Key: '5', Freehand: true, begin: beginShade},
		{Name: gradientTool, Key: '6', Halves: true, begin: beginGradient},
		{Name: SelectTool, Key: 's', begin: beginSelect},
		{Name: ThingsTool, Key: 'h', begin: beginMark},
	}
}

// Toolbox holds the tool that is in use.
type Toolbox struct {
	kit     *Kit
	current Tool
	halves  bool // the user has asked for half blocks
}

// Current returns the tool that is in use.
func (t *Toolbox) Current() Tool { return t.current }

// Is reports whether the tool in use has the given name.
func (t *Toolbox) Is(name string) bool { return t.current.Name == name }

func toolIndex(name string) int {
	return slices.IndexFunc(All(), func(tool Tool) bool { return tool.Name == name })
}

// Use takes up the tool of the given name, and drops any gesture.
func (t *Toolbox) Use(name string) {
	t.current = All()[toolIndex(name)]
	t.kit.Gestures.Drop()
}

// Next takes up the next tool if step is 1, and the one before if it is -1.
func (t *Toolbox) Next(step int) {
	all := All()
	next := uikit.Cycle(toolIndex(t.current.Name), step, len(all))
	t.Use(all[next].Name)
}

// Begin uses the tool at the cursor, which may start a gesture.
func (t *Toolbox) Begin() { t.kit.Gestures.start(t.current.begin(t.kit)) }

// WantsHalves reports whether half blocks are switched on.
func (t *Toolbox) WantsHalves() bool { return t.halves }

// InHalves reports whether the tool works in half blocks, as things stand.
func (t *Toolbox) InHalves() bool {
	return t.halves && t.current.Halves && !isASCIIOnly(t.kit.Work.Easel) && !t.kit.Gestures.IsFloating()
}

// ToggleHalves switches half blocks off, or on if the sheet can take them. A tool that cannot use
// them gives way to the brush.
func (t *Toolbox) ToggleHalves() {
	refusal := t.kit.Work.Easel.Refuses(canvas.FullBlock)
	if !t.halves && refusal != nil {
		t.kit.Status.Report(refusal)
		return
	}
	t.halves = !t.halves
	if t.halves && !t.current.Halves {
		t.Use("brush")
	}
}

// NextStyle goes on to the tool's next style, and shows it. Most tools leave that to the shapes.
func (t *Toolbox) NextStyle() {
	k := t.kit
	shading := k.Pen.shadingOf(t.current.Name)
	if shading == nil {
		k.Pen.NextStyle()
		return
	}
	shading.next(isASCIIOnly(k.Work.Easel))
	k.Status.Say("shading", "tool", k.Studio.Text("tool."+t.current.Name), "style", t.styleSample())
}

func (t *Toolbox) styleSample() string {
	shading := t.kit.Pen.shadingOf(t.current.Name)
	if shading == nil {
		return t.kit.Pen.StyleSample()
	}
	return shading.sample(t.kit, t.current.Name)
}

// Hint says how to use the tool.
func (t *Toolbox) Hint() string {
	return t.kit.Studio.Text("hint."+t.current.Name, "style", t.styleSample())
}
