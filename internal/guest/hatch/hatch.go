// Package hatch is the shell's way into a Host and a Scene. The shell runs a game written in Go
// inside itself, and has to learn what that game did with them. Exported methods would make
// that a part of the public API, so each embeds a type of this package, which only it can open.
package hatch

import (
	"io/fs"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/logs/logbook"
	"github.com/halfcell/halfcell/internal/render/compositor"
	"github.com/halfcell/halfcell/internal/render/mesh"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// Host is what the shell can see and change of a halfcell.Host.
type Host struct {
	View         grid.Point     // unless it is zero, Host.Size gives it in place of the true size
	Colors       backend.Colors // the range that the player sees, which is never AutoColors
	Music        *song.Sound    // what SetMusic was last given
	Mixer        *audio.Mixer   // for panned effects, and for the tracker, which changes a song while it plays
	Bindings     input.Bindings // what Bind was last given
	KeysCaptured bool           // what CaptureKeys was last given
	KeepsKeys    bool           // KeepKeys has been called
	StaysAwake   bool           // the last tick showed something to watch, so the game is not to rest on a server
	IsRendering  bool           // Render is running the game
	Save         Save
	Scores       []Score // that the shell has yet to take, one for each board
	Log          logbook.Book
	ShowsLog     bool   // the last rows of the log lie over the bottom of the game
	Copied       string // text that the loop has yet to put on the system's clipboard, or ""
	WantsPaste   bool   // the loop has yet to ask for that clipboard's text
	Outdated     string // a notice that is no longer true, and has yet to be taken away, or ""
	FooterRows   int    // rows at the bottom that this frame's notices are to keep above, if more than one
}

// Save is what Host.Save was last given.
type Save struct {
	Version int
	Data    []byte
	IsNew   bool // the shell has yet to store it
}

// Score is what Host.Score was given.
type Score struct {
	Board  string
	Values []int64
}

// Scene is what the shell can see of a halfcell.Scene.
type Scene struct {
	Camera      layers.Camera
	Stack       *compositor.Stack // the scene's art
	Colors      backend.Colors    // as in Host; AutoColors counts as TrueColor
	HasCaret    bool              // a text field that takes keys has been drawn; whoever reads this clears it
	NotesFrames bool              // DrawFrame adds to Frames
	Frames      []DrawnFrame      // in the order of drawing
	Meshes      mesh.Painter      // memory for drawing meshes, which a server's games share with the scene
	// InSight, unless it is nil, has the only cells of the level in which the scene's shader lets art show.
	InSight interface{ Has(cell grid.Point) bool }
}

// Shade has a shader colour the art that is drawn from now on, once the frame's lights are known.
// With nil, art takes the light as usual again.
func (s *Scene) Shade(shader compositor.ArtShader) {
	s.InSight = nil
	s.Stack.SetShader(shader)
}

// Note adds a frame to Frames, unless it is on the playfield and none of it is in sight.
func (s *Scene) Note(drawn DrawnFrame) {
	if s.InSight == nil || drawn.Layer.Parallax != grid.At(1, 1) || s.isInSight(drawn) {
		s.Frames = append(s.Frames, drawn)
	}
}

func (s *Scene) isInSight(drawn DrawnFrame) bool {
	area := drawn.Frame.Art.Bounds().Add(drawn.Spot.Cell())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if s.InSight.Has(grid.Pt(x, y)) {
				return true
			}
		}
	}
	return false
}

// DrawnFrame is one call of Scene.DrawFrame.
type DrawnFrame struct {
	Layer layers.Layer
	Frame *sprites.Frame
	Spot  layers.Spot
	Look  sprites.Look
}

// Editing is what the command "edit" adds to an editor.Options.
type Editing struct {
	Pack  fs.FS    // the pack to edit if the path is ""; its edits go to the player's own mod
	Mods  []string // folders and zips to lay over the pack, each over the one before
	Level string   // the level to open when the path is a whole pack's; the first if it is ""
	// Manifest, if set, stands in for a pack.toml that the assets of a game written in Go lack.
	Manifest []byte
	// Language, if set, is given the strings that there are, and returns them in the language to
	// use, as i18n.Catalog.Choose does. Its error is returned by Open.
	Language func(offered *i18n.Catalog) (*i18n.Catalog, error)
	// Warn, if set, is told of what is wrong but does not stop Open, such as a broken file in a mod.
	Warn func(error)
}

// To is embedded in a public type, and adds no name to it. T says which type that is.
type To[T Host | Scene | Editing] struct{ inside T }

func (t *To[T]) open() *T { return &t.inside }

// OfHost returns what is behind the hatch of a halfcell.Host.
func OfHost(host interface{ open() *Host }) *Host { return host.open() }

// OfScene returns what is behind the hatch of a halfcell.Scene.
func OfScene(scene interface{ open() *Scene }) *Scene { return scene.open() }

// OfEditor returns what is behind the hatch of an editor.Options.
func OfEditor(options interface{ open() *Editing }) *Editing { return options.open() }
