package desk

import (
	"errors"

	"github.com/halfcell/halfcell/editor/internal/levelview"
	"github.com/halfcell/halfcell/editor/internal/lookup"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/editor/internal/songview"
	"github.com/halfcell/halfcell/editor/internal/spriteview"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/internal/sim"
)

// OpenFile opens the editor that suits a file.
func (e *Editor) OpenFile(name string) error {
	screen, err := e.ScreenFor(name)
	if err != nil {
		return err
	}
	e.Push(screen)
	return nil
}

// OpenLevel opens one of the pack's levels, or its first if name is "".
func (e *Editor) OpenLevel(name string) error {
	if name == "" && e.studio.Pack().IsOnlyAProgram() {
		return errors.New("this pack is a console program, with no level to edit; its text is in the programs folder")
	}
	if name == "" && e.studio.Pack().Go {
		return errors.New("a game written in Go has no first level: name a sprite's file, or give --level")
	}
	w, err := sim.New(e.studio.Pack().Compiled, name, 0)
	if err != nil {
		return err
	}
	ed := levelview.Open(e, w.LevelName())
	ed.OfferLeftovers()
	e.Push(ed)
	return nil
}

// ScreenFor implements workbench.Desk. A sprite or a level of the pack is edited as a part of that.
func (e *Editor) ScreenFor(name string) (workbench.Screen, error) {
	if songdoc.Handles(name) {
		return screenOrError(songview.OpenFile(e, e.game, name))
	}
	p := e.studio.Pack()
	if p != nil {
		isNamed := func(key string) bool { return e.studio.Home.Store.SameFile(p.Files[key].Path, name) }
		for sprite, key := range p.SpriteFiles() {
			if isNamed(key) {
				return spriteview.OpenSprite(e, sprite), nil
			}
		}
		for level, key := range lookup.LevelFiles(p) {
			if isNamed(key) {
				return levelview.Open(e, level), nil
			}
		}
	}
	ed, err := spriteview.OpenFile(e, name)
	if err != nil {
		return nil, err
	}
	return ed, nil
}

// screenOrError returns a tracker as a screen, which is nil if there is an error.
func screenOrError(tracker *songview.Tracker, err error) (workbench.Screen, error) {
	if err != nil {
		return nil, err
	}
	return tracker, nil
}
