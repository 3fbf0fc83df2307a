package main

import (
	"context"
	"errors"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor"
	"github.com/halfcell/halfcell/play"
)

// playWithEditors plays the pack, and keeps the player's saves and edits in the folder home.
func playWithEditors(ctx context.Context, home string) error {
	g, err := play.New(game, play.Options{Extensions: extensions, Home: home, AllowFreshSeed: true})
	if err != nil {
		return err
	}
	editor.Attach(g)
	err = halfcell.Run(ctx, g, halfcell.Options{MaxView: g.MaxView()})
	return errors.Join(err, g.Close())
}

// edit opens a sprite, a level or a whole pack.
func edit(ctx context.Context, path, home string) error {
	e, err := editor.Open(path, editor.Options{Extensions: extensions, Home: home})
	if err != nil {
		return err
	}
	err = halfcell.Run(ctx, e, halfcell.Options{})
	return errors.Join(err, e.Close())
}
