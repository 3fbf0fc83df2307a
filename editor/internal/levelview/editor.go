// Package levelview is the level editor: a view of a leveldoc.Doc on the workbench, which draws
// the level as the game would. docs/level-editor.md describes it.
package levelview

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/stencil"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// ground is the number of the sheet of tiles. The layers count from 0.
const ground = leveldoc.Ground

// LevelEditor is a workbench.Screen that edits one level of a pack.
type LevelEditor struct {
	*workbench.Bench
	doc  *leveldoc.Doc
	name string

	build   *build
	sheets  *sheets
	camera  *camera
	scenery *scenery
	easel   *easel
	things  *things
	carrier *carrier
	guides  *guides
}

// newEditor opens the text of a level, which must be free of errors.
func newEditor(desk workbench.Desk, name string, target *files.Target, text []byte) *LevelEditor {
	bench := &workbench.Bench{}
	doc := leveldoc.New(text)
	ed := &LevelEditor{Bench: bench, doc: doc, name: name}
	ed.build = newBuild(desk.Studio(), doc, name, target.Key)
	ed.sheets = newSheets(desk.Studio(), doc, ed.build)
	ed.camera = &camera{bench: bench, doc: doc, sheets: ed.sheets}
	view := commonParts{bench: bench, doc: doc, build: ed.build, sheets: ed.sheets, camera: ed.camera}
	ed.scenery = newScenery(view)
	ed.easel = newEasel(view, ed.scenery)
	ed.things = &things{commonParts: view, easel: ed.easel}
	ed.carrier = &carrier{commonParts: view, things: ed.things, everySheet: true}
	ed.guides = &guides{commonParts: view, showsMarks: true}
	help := []string{"help.levels"}
	if !desk.Studio().Pack().Go {
		help = append(help, "help.trial")
	}
	bench.Mount(desk, workbench.Subject{
		Work: tools.Work{
			History: &doc.History,
			Camera:  ed.camera,
			Easel:   ed.easel,
			Things:  thingsTool{ed.things, &adder{commonParts: view, things: ed.things, levelName: name}},
			Carrier: ed.carrier,
		},
		Document: document{view, ed.easel},
		Panels:   panels{view, ed.easel},
		Bookmark: ed.easel.bookmark,
		Help:     help,
	}, target)
	bench.Commands.Add(commands(ed)...)
	bench.Commands.Add(stencil.Commands(&stencil.Pictures{Bench: bench})...)
	ed.LookAtHero(ed.World())
	bench.File.Backup.Offer()
	return ed
}

// commonParts is what most parts of the editor work from.
type commonParts struct {
	bench  *workbench.Bench
	doc    *leveldoc.Doc
	build  *build
	sheets *sheets
	camera *camera
}

// thingsTool implements tools.Things.
type thingsTool struct {
	*things
	*adder
}

// Doc returns the level that is being edited.
func (ed *LevelEditor) Doc() *leveldoc.Doc { return ed.doc }

// World returns the level at its start, as it was when it last had no error.
func (ed *LevelEditor) World() *sim.World { return ed.build.World() }

// Problem says what is wrong with the level, apart from any slopes of a bad length, or returns nil.
func (ed *LevelEditor) Problem() error {
	ed.build.update()
	return ed.build.Problem()
}

// LookAtHero puts the cursor on the cell where the feet of a world's hero are.
func (ed *LevelEditor) LookAtHero(w *sim.World) { ed.camera.look(standingCell(w.Hero().Pos)) }

// standingCell returns the cell that something stands in, given the position of its feet.
func standingCell(feet grid.Vec) grid.Point { return grid.Pt(feet.X.Floor(), feet.Y.Ceil()-1) }

// OfferLeftovers offers unsaved work on the pack's other files, unless this one has its own.
func (ed *LevelEditor) OfferLeftovers() {
	if ed.Dialogs.IsOpen() {
		return
	}
	question := ed.Desk.LeftoverQuestion(ed.Desk.Push)
	if question != nil {
		ed.Dialogs.Open(question)
	}
}

// Tick implements halfcell.Game.
func (ed *LevelEditor) Tick(h *halfcell.Host, in input.State) error {
	// Typing does not wait for the pack to be compiled: the next frame does that, once for all the keys.
	if ed.Dialogs.IsOpen() || !slices.ContainsFunc(in.Events, isTyping) {
		ed.build.update()
	}
	return ed.Bench.Tick(h, in)
}

func isTyping(e input.Event) bool {
	_, typed := e.Typed()
	return typed
}

// Draw implements halfcell.Game.
func (ed *LevelEditor) Draw(s *halfcell.Scene) {
	ed.build.update()
	ed.Cursor.Fit()
	under := ed.scenery.cells()
	ed.scenery.draw(s)
	if ed.sheets.onGround() {
		s.Fade = grid.One / 3 // so that the tiles stand out
	}
	ed.guides.draw(s.UI)
	ed.FinishWork(s, under)
	ed.guides.drawTrouble(s.UI)
	ed.DrawFrame(s)
}

// document implements files.Document.
type document struct {
	commonParts
	easel *easel
}

func (d document) Source() []byte { return d.doc.Text() }

func (d document) Restore(_ string, data []byte) error {
	d.doc.Replace(data)
	d.build.update()
	return nil
}

// Prepare leads the user to any slope that has to be mended first.
func (d document) Prepare(write func(to *files.Target, data []byte)) {
	d.build.update()
	slopes := d.build.badSlopes()
	if len(slopes) == 0 {
		write(d.bench.File.Target(), d.Source())
		return
	}
	d.easel.activate(ground)
	d.camera.look(slopes[0].Min)
	d.bench.File.ShowNotSaved(d.build.trouble())
}
