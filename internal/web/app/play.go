//go:build js

// Package app plays a game in a page, as package cli does in a terminal.
package app

import (
	"archive/zip"
	"bytes"
	"context"
	"io/fs"
	"strings"
	"syscall/js"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim/extend"
	"github.com/halfcell/halfcell/internal/web"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/world"
)

// Game is what a page plays.
type Game struct {
	Files      fs.FS          // nil is the pack that the page carries
	New        player.NewGame // nil unless the game is written in Go
	Extensions world.Extensions
	NoEditors  bool
}

// Play plays a game until it fails or ctx ends. A player who quits is offered it again.
func Play(ctx context.Context, game Game) error {
	web.LendFont()
	base, err := game.load()
	if err != nil {
		return err
	}
	kept := startKeeping(game, base)
	for ctx.Err() == nil {
		err = game.playRound(ctx, kept)
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// playRound plays what the keeper has to offer, and returns when it is time to ask the keeper again.
func (g Game) playRound(ctx context.Context, kept *keeping) error {
	ctx, kept.restart = context.WithCancel(ctx)
	defer kept.restart()
	err := g.playOnce(ctx, kept)
	if ctx.Err() != nil || kept.FallBack(err) {
		return nil
	}
	if err == nil {
		awaitAgain(ctx)
	}
	return err
}

// load returns the game's pack, with no mods.
func (g Game) load() (*pack.Pack, error) {
	fsys := g.Files
	if fsys == nil {
		data := web.Part(web.PackPart)
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return nil, err
		}
		fsys = archive
	}
	files, err := pack.Read(fsys, "")
	if err != nil {
		return nil, err
	}
	if g.Files == nil { // export has checked the page's own pack
		return pack.LoadOnDemand(files, extend.Sim(g.Extensions))
	}
	return pack.Load(files, extend.Sim(g.Extensions))
}

// playOnce plays from the title screen until the player quits.
func (g Game) playOnce(ctx context.Context, kept *keeping) error {
	work := kept.Open()
	home := kept.Home()
	defer work.Close()
	loaded := work.Pack()
	settings, _ := home.Settings() // the game tells the player if they cannot be read
	options := player.Options{
		DrawSeed:  player.RandomSeed,
		Language:  chooseLanguage(loaded.Catalog, settings.Language),
		Home:      home.Dir,
		Store:     home.Store,
		Workspace: work,
	}
	if kept.PlaysOwn() {
		options.NewGame = g.New
		err := addReplay(&options, loaded)
		if err != nil {
			return err
		}
	}
	playing, err := player.New(loaded, options)
	if err != nil {
		return err
	}
	kept.begin(playing)
	defer kept.end()
	if !g.NoEditors {
		attachEditors(playing)
	}

	shown := halfcell.Options{MaxView: loaded.MaxView, Catalog: playing.Catalog()}
	shown.Mode, _ = palettes.Named(settings.Mode) // a name that is not known gives full colour
	if settings.Font == halfcell.LEDFont.String() {
		shown.Font = halfcell.LEDFont
	}
	attended := attend(playing, len(g.Extensions.Controllers)+len(g.Extensions.Instructions) > 0)
	defer attended.close()
	return halfcell.Run(backend.WithPlatform(ctx, web.Platform()), attended, shown)
}

// chooseLanguage returns the tag of the language that the player has chosen before, or else of the
// first of the browser's that a catalogue has.
func chooseLanguage(catalog *i18n.Catalog, chosen string) string {
	noLocale := func(string) string { return "" }
	for _, wanted := range strings.Fields(chosen + " " + web.Call("languages").String()) {
		found, err := catalog.Choose(wanted, noLocale)
		if err == nil {
			return found.Language().Tag
		}
	}
	return ""
}

// addReplay has the replay that the page carries played, if there is one.
func addReplay(options *player.Options, loaded *pack.Pack) (err error) {
	text := web.Part(web.ReplayPart)
	if text != nil {
		options.Replay, err = input.ParseReplay(web.ReplayPart, text, player.ActionNames(loaded))
	}
	return err
}

// awaitAgain tells the player that the game is over, and waits until they ask for it again.
func awaitAgain(ctx context.Context) {
	waiting, stop := context.WithCancel(ctx)
	defer stop()
	withdraw := web.Offer("again", func([]js.Value) { stop() })
	defer withdraw()
	web.Call("end")
	<-waiting.Done()
}
