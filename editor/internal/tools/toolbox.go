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
)

// Tool is a way of using the cursor.
type Tool struct {
	Name string    // a key of the catalogue, under "editor.tool" and "editor.hint"
	Key  input.Key // chooses it, after F9 or with Alt
	// Freehand says that the tool draws wherever it goes. Space is then a whole click, and not
	// only the start of one.
	Freehand bool

	// begin acts at the cursor, and returns the gesture that goes on from there, or nil.
	begin func(k *Kit) *gesture
}

// All returns the tools, in the order of the side panel.
func All() []Tool {
	return []Tool{
		{Name: TypeTool, Key: 't', begin: beginSelect},
		{Name: "brush", Key: 'b', Freehand: true, begin: freehand(brushed)},
		{Name: "eraser", Key: 'e', Freehand: true, begin: freehand(erased)},
		{Name: "opaque", Key: 'o', Freehand: true, begin: freehand(blanked)},
		{Name: "line", Key: 'l', begin: outline(canvas.Style.Line)},
		{Name: "box", Key: 'r', begin: outline(canvas.Style.Box)},
		{Name: "ellipse", Key: 'c', begin: outline(canvas.Style.Ellipse)},
		{Name: "block", Key: 'k', begin: beginBlock},
		{Name: "fill", Key: 'f', begin: fill},
		{Name: "pick", Key: 'i', begin: pick},
		{Name: SelectTool, Key: 's', begin: beginSelect},
		{Name: ThingsTool, Key: 'h', begin: beginMark},
	}
}

// Toolbox holds the tool that is in use.
type Toolbox struct {
	kit     *Kit
	current Tool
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

// Hint says how to use the tool.
func (t *Toolbox) Hint() string {
	return t.kit.Studio.Text("hint."+t.current.Name, "style", t.kit.Pen.StyleSample())
}
