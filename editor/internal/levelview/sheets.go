package levelview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/layers"
)

// sheets knows which of a level's sheets is drawn on, and which are hidden or locked. A sheet is
// the ground, or a layer by its number.
type sheets struct {
	studio *studio.Studio
	doc    *leveldoc.Doc
	build  *build

	active    int
	lastLayer int             // that was active before the ground
	hidden    map[string]bool // by name
	locked    map[string]bool // by name
	toggles   int             // the number of changes to hidden and locked
	solo      bool            // the active layer is the only one that shows
}

// newSheets starts on the last layer of the playfield that is at depth 0, or else on the first
// of the playfield.
func newSheets(s *studio.Studio, doc *leveldoc.Doc, b *build) *sheets {
	all := &sheets{studio: s, doc: doc, build: b, hidden: map[string]bool{}, locked: map[string]bool{}}
	for i, layer := range b.World().Level().Layers {
		if doc.OnPlayfield(i) && (layer.Depth == 0 || !doc.OnPlayfield(all.active)) {
			all.active = i
		}
	}
	all.lastLayer = all.active
	return all
}

// existing returns a sheet, or the last layer if that sheet has been deleted.
func (s *sheets) existing(sheet int) int { return min(sheet, s.doc.LayerCount()-1) }

// current returns the sheet that is drawn on. If that has been deleted, the last layer takes its place.
func (s *sheets) current() int {
	s.active = s.existing(s.active)
	return s.active
}

func (s *sheets) onGround() bool { return s.active == ground }

// choose changes the sheet that is drawn on. The easel's activate also keeps the pen and the cursor in step.
func (s *sheets) choose(sheet int) {
	if !s.onGround() {
		s.lastLayer = s.current()
	}
	s.active = sheet
}

// artLayer returns the active layer, or the one that was active before the ground.
func (s *sheets) artLayer() int {
	if s.onGround() {
		return s.existing(s.lastLayer)
	}
	return s.current()
}

// inOrder returns the ground and then the layers, the nearest first.
func (s *sheets) inOrder() []int {
	var order []int
	for layer := s.doc.LayerCount() - 1; layer >= 0; layer-- {
		order = append(order, layer)
	}
	slices.SortStableFunc(order, func(a, b int) int { return s.plane(b).Depth - s.plane(a).Depth })
	return slices.Insert(order, 0, ground)
}

// name returns a name that tells a sheet from the others. The ground's starts with a space,
// which no layer's can.
func (s *sheets) name(sheet int) string {
	if sheet == ground {
		return " " + s.studio.Text("tiles")
	}
	return s.doc.Layer(s.existing(sheet)).Get("name")
}

// label returns what the user calls a sheet.
func (s *sheets) label(sheet int) string { return strings.TrimSpace(s.name(sheet)) }

// plane returns how a sheet moves and is lit.
func (s *sheets) plane(sheet int) layers.Layer {
	built := s.build.World().Level().Layers
	if sheet >= 0 && sheet < len(built) {
		return built[sheet].Layer
	}
	return layers.Playfield(0)
}

// movesWithActive reports whether a sheet keeps its place against the active one when the camera moves.
func (s *sheets) movesWithActive(sheet int) bool {
	onPlayfield := func(sheet int) bool { return sheet == ground || s.doc.OnPlayfield(sheet) }
	return sheet == s.current() || onPlayfield(sheet) && onPlayfield(s.current())
}

func (s *sheets) isHidden(sheet int) bool { return s.hidden[s.name(sheet)] }
func (s *sheets) isLocked(sheet int) bool { return s.locked[s.name(sheet)] }

// isFree reports whether a sheet, and what is on it, can be changed.
func (s *sheets) isFree(sheet int) bool { return !s.isHidden(sheet) && !s.isLocked(sheet) }

// shows reports whether a layer is drawn.
func (s *sheets) shows(layer int) bool {
	return !s.isHidden(layer) && (!s.solo || layer == s.current())
}

// goesAlong reports whether a sheet other than the active one takes part when an area is copied or moved.
func (s *sheets) goesAlong(sheet int) bool {
	return !s.solo && sheet != s.current() && s.isFree(sheet) && s.movesWithActive(sheet)
}

// state says in words whether a sheet is hidden or locked, or returns "".
func (s *sheets) state(sheet int) string {
	var words []string
	if s.isHidden(sheet) {
		words = append(words, s.studio.Text("state.hidden"))
	}
	if s.isLocked(sheet) {
		words = append(words, s.studio.Text("state.locked"))
	}
	return strings.Join(words, ", ")
}

// toggleHidden hides a sheet or shows it again, and returns a message that says how it is.
func (s *sheets) toggleHidden(sheet int) string { return s.toggle(s.hidden, sheet) }

// toggleLocked locks a sheet or frees it, and returns a message that says how it is.
func (s *sheets) toggleLocked(sheet int) string { return s.toggle(s.locked, sheet) }

func (s *sheets) toggle(set map[string]bool, sheet int) string {
	name := s.name(sheet)
	set[name] = !set[name]
	s.toggles++
	return s.label(sheet) + ": " + cmp.Or(s.state(sheet), s.studio.Text("state.free"))
}

// sheetsState changes whenever the active sheet does, or the set of those that are free or show.
type sheetsState struct {
	active, toggles int
	solo            bool
}

func (s *sheets) snapshot() sheetsState { return sheetsState{s.current(), s.toggles, s.solo} }
