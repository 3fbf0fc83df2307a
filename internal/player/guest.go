package player

import (
	"errors"
	"fmt"
	"io"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/guest/kit"
	"github.com/halfcell/halfcell/internal/pack"
)

// NewGame makes a game that is written in Go: a new one, or the one that the host has a save of.
type NewGame = func(*halfcell.Host, *assets.Assets) (halfcell.Game, error)

// guest is one play of a game that is written in Go. It is to such a game what a run is to a pack.
type guest struct {
	player *Player
	game   halfcell.Game // nil until there is a host to make it with
	kit    *kit.Kit
	start  guestSave // what it continues; it has no data in a new game
	tape
	language string // the tag that the recording has last been told of
	buttons  input.Buttons
	hands    guestHands
	sight    guestSight
	notes    notes
	asked    hostWishes
	storage  guestStorage

	isBusy bool // the game's code is running. It stays true after a panic
}

// hostWishes is what a game has asked of the host, and the shell's screens undo while they are open.
type hostWishes struct {
	music       *halfcell.Sound
	bindings    input.Bindings // nil unless it has called Bind
	captureKeys bool
}

// checkGuest refuses options that do not go with a pack.
func checkGuest(loaded *pack.Pack, options Options) error {
	switch {
	case loaded.Go && options.NewGame == nil:
		return fmt.Errorf("these are the assets of %s, which is written in Go: run its own program", loaded.Name)
	case !loaded.Go && options.NewGame != nil:
		return errors.New("the pack.toml of a game that is written in Go needs go = true, and no start")
	case loaded.Go && options.Level != "":
		return errors.New("a game that is written in Go has no level to start in")
	}
	return nil
}

// isRendering reports whether Render is running the game, so that nobody is playing.
func (p *Player) isRendering() bool { return hatch.OfHost(p.host).IsRendering }

// hostsGuests reports whether the game is written in Go. No reload of its manifest can change that.
func (p *Player) hostsGuests() bool { return p.options.NewGame != nil }

// startGuest starts a game from a save, or from the beginning if that is nil.
func (p *Player) startGuest(save []byte) error {
	g := &guest{player: p, kit: kit.New(p.pack)}
	if save != nil {
		var err error
		g.start, err = parseGuestSave(save)
		if err != nil {
			return err
		}
	}
	g.kit.Seed = p.seedFor(save)
	g.startTape(p, g.kit.Seed, g.stateHash)
	p.options.Record = g.record // the next game records over this one, so that a panic is always on the tape
	if g.record != nil && save != nil {
		g.record.Start = string(g.start.encode())
	}
	g.language = p.catalog.Language().Tag
	p.guest = g
	p.title = nil
	p.screens = nil
	return nil
}

// begin makes the game.
func (g *guest) begin() error {
	p := g.player
	hatch.OfHost(p.host).Save = hatch.Save{Version: g.start.Version, Data: g.start.Data}
	g.enter()
	game, err := p.options.NewGame(p.host, (*assets.Assets)(g.kit.Handle()))
	g.leave()
	if err == nil && game == nil {
		return errors.New("the function that makes the game returned no game and no error")
	}
	if err == nil {
		g.game = game
	}
	return err
}

// refuse acts on an error that has kept a game from being made. If it was to be continued, that
// is the game's way to refuse a save, and the title screen then offers a new one.
func (g *guest) refuse(why error) error {
	p := g.player
	if g.start.Data == nil || !g.storage.savesProgress {
		return why
	}
	p.host.Notify(p.catalog.Format("save.refused", "error", p.explain(why)))
	p.saves.isRefused = true
	p.showTitle()
	return nil
}

// enter comes before any call of the game's code that may use the host, and leave comes after it.
func (g *guest) enter() {
	host := hatch.OfHost(g.player.host)
	host.Music = g.asked.music
	host.Bindings = nil
	host.KeepsKeys = false
	host.KeysCaptured = g.asked.captureKeys
	if g.replay != nil {
		host.View = g.replay.StepAt(g.ticks).View
	}
	g.stampLog()
	g.lend()
	g.isBusy = true
}

func (g *guest) leave() {
	g.isBusy = false
	host := hatch.OfHost(g.player.host)
	host.View = grid.Point{}
	g.asked.music = host.Music
	g.asked.captureKeys = host.KeysCaptured
	if host.Bindings != nil {
		g.adoptBindings(host.Bindings)
	}
}

// stampLog gives the lines to come the game's own tick, which is the same in a replay. The engine's
// also counts the time at the title and in menus.
func (g *guest) stampLog() { hatch.OfHost(g.player.host).Log.SetTick(g.ticks) }

// lend brings the game's assets up to date with the player's choices.
func (g *guest) lend() {
	g.kit.Catalog = g.player.catalog
	g.kit.Bindings = g.player.bindings
}

func (g *guest) stateHash() uint64 {
	hasher, ok := g.game.(halfcell.Hasher)
	if !ok || g.isBusy {
		return 0
	}
	return hasher.Hash()
}

// play implements content.
func (g *guest) play(in input.State) error {
	p := g.player
	if g.game == nil {
		err := g.begin()
		if err != nil {
			return g.refuse(err)
		}
	}
	in = g.hands.next(in, p.bindings)
	in.Pointer = g.sight.pointer(&g.hands.mouse.Tracker, p.host)
	g.handOverIfDone(in)
	p.takeShellKeys(in.Events, g.replay == nil)
	if len(p.screens) > 0 {
		g.pause()
		return nil
	}
	err := g.tick(g.throughTape(in))
	if !errors.Is(err, halfcell.Quit) || p.pack.SkipTitle || p.isRendering() {
		return err
	}
	p.showTitle()
	return nil
}

// pause makes way for a screen that has opened.
func (g *guest) pause() {
	g.hands.forgetWaiting()
	g.player.host.CaptureKeys(false)
}

// takeSharedKey acts on the keys that the game has had first, and has not kept.
func (g *guest) takeSharedKey(e input.Event) {
	p := g.player
	switch {
	case hatch.OfHost(p.host).KeepsKeys:
	case p.isModeKey(e):
		p.nextMode(1)
	case isPauseKey(e) && g.replay == nil:
		p.pause()
		g.pause()
	}
}

// tick runs a tick of the game.
func (g *guest) tick(in input.State) error {
	p := g.player
	var press input.Event // a tick has one at most, and it comes last
	if len(in.Events) > 0 {
		press = in.Events[len(in.Events)-1]
	}
	g.notes.tick()
	g.recordInput(in) // first, so that a recording leads up to a panic
	g.enter()
	g.ticks++
	g.stampLog()
	err := g.game.Tick(p.host, in)
	g.leave()
	g.recordHash()
	p.endRankedTick()
	scoreErr := g.takeScores()
	switch {
	case g.kit.Fault != nil:
		return g.kit.Fault
	case scoreErr != nil:
		return scoreErr
	case err != nil:
		return err
	}
	g.takeSharedKey(press)
	return g.checkReplay(p)
}

// end implements content.
func (g *guest) end() {
	p := g.player
	g.endTape()
	if g.game == nil {
		return
	}
	closer, ok := g.game.(io.Closer)
	if ok && !g.isBusy {
		g.enter()
		p.leftOver = errors.Join(p.leftOver, closer.Close())
		g.leave()
	}
	p.host.CaptureKeys(false)
	g.storeProgress()
	g.game = nil
}

// Fault returns the error about a name that a Go game has asked its assets for in vain, or nil.
// Tick returns it too, unless it came of the last frame.
func (p *Player) Fault() error {
	if p.guest == nil {
		return nil
	}
	return p.guest.kit.Fault
}

func (g *guest) status() halfcell.Status {
	reporter, ok := g.game.(halfcell.Reporter)
	if !ok {
		return halfcell.Status{}
	}
	return reporter.Status()
}

// showNote implements content.
func (g *guest) showNote(text string) { g.notes.show(text) }
