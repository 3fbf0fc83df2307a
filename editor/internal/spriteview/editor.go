// Package spriteview is the sprite editor: a view of a spritedoc.Doc on the workbench.
// docs/sprite-editor.md describes it.
package spriteview

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/stencil"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/sprites"
)

// SpriteEditor is a workbench.Screen that edits one sprite.
type SpriteEditor struct {
	*workbench.Bench
	doc *spritedoc.Doc

	camera   *camera
	easel    *easel
	rig      *rig
	picture  *picture
	preview  *preview
	repeater *repeater
	document *document
	pictures *stencil.Pictures
}

// newEditor opens a copy of a sprite. If that was read from .sprite text, previous is the text,
// whose comments are kept.
func newEditor(desk workbench.Desk, sprite *sprites.Sprite, target *files.Target, previous []byte) *SpriteEditor {
	bench := &workbench.Bench{}
	doc := spritedoc.New(sprite)
	ed := &SpriteEditor{Bench: bench, doc: doc}
	ed.camera = &camera{bench: bench, doc: doc}
	ed.easel = &easel{bench: bench, doc: doc}
	ed.rig = &rig{bench: bench, doc: doc}
	ed.picture = &picture{bench: bench, doc: doc, dots: true}
	ed.preview = &preview{bench: bench, doc: doc, lit: true}
	ed.repeater = &repeater{bench: bench, doc: doc}
	ed.document = &document{bench: bench, doc: doc, camera: ed.camera, previous: previous}
	work := tools.Work{
		History:  &doc.History,
		Camera:   ed.camera,
		Easel:    ed.easel,
		Things:   ed.rig,
		Carrier:  carrier{bench},
		Spread:   doc.Perform,
		Spreads:  func() bool { return doc.Reach.Extent != spritedoc.OneFrame },
		Recolour: doc.Recolour,
	}
	bench.Mount(desk, workbench.Subject{
		Work:      work,
		Document:  ed.document,
		Panels:    panels{bench: bench, doc: doc, preview: ed.preview},
		DrawStrip: ed.drawStrip,
		Bookmark:  ed.camera.bookmark,
		Help:      []string{"help.sprites", "help.frames"},
	}, target)
	bench.Commands.Add(commands(ed)...)
	addStencils(ed)
	bench.File.Backup.Offer()
	return ed
}

// Doc returns the sprite that is being edited.
func (ed *SpriteEditor) Doc() *spritedoc.Doc { return ed.doc }

// Light has the preview show the sprite in the light of a level.
func (ed *SpriteEditor) Light(light Spotlight) { ed.preview.useLight(light) }

// Animates reports whether the preview is moving, and so needs its ticks on time.
func (ed *SpriteEditor) Animates() bool {
	return ed.Clock.Running() && len(ed.doc.Pose().Anim.Frames) > 1
}

// Tick implements halfcell.Game.
func (ed *SpriteEditor) Tick(h *halfcell.Host, in input.State) error {
	if ed.preview.isWatched() {
		ed.Clock.Wake()
	}
	return ed.Bench.Tick(h, in)
}

// Draw implements halfcell.Game.
func (ed *SpriteEditor) Draw(s *halfcell.Scene) {
	ed.Cursor.Fit()
	ed.easel.updatePalette()
	port := ed.Layout.Viewport()
	if ed.preview.isWatched() {
		ed.DrawFrame(s)
		ed.preview.draw(s, ed.Layout.Window())
		return
	}
	ed.picture.draw(s.UI.View(port), ed.camera.Origin().Sub(port.Min))
	ed.FinishWork(s, s.UI)
	ed.DrawFrame(s)
	if ed.Layout.ShowsPanel {
		window := ed.Layout.OwnPanel()
		window.Min.Y++ // its first row is a rule
		ed.preview.draw(s, window)
	}
}

// carrier implements tools.Carrier. Only cells are copied, and with no selection it is all of them.
type carrier struct{ bench *workbench.Bench }

func (carrier) Lift(grid.Rect) *tools.Cargo { return nil }

func (c carrier) Implied() (tools.Clip, error) {
	return c.bench.Clipboard.ClipOf(c.bench.Sheet().Bounds())
}

// Receive takes the picture of what was copied, since a sprite has no tiles or things.
func (carrier) Receive(clip tools.Clip) tools.Clip {
	return tools.Clip{Cells: clip.Export.Picture, Grip: clip.Grip}
}
