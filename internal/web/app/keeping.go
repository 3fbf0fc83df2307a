//go:build js

package app

import (
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim/extend"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/store/webstore"
	"github.com/halfcell/halfcell/internal/web"
	"github.com/halfcell/halfcell/internal/web/keeper"
)

// keeping connects a keeper.Keeper to script/storage.js, drops.js and files.js.
type keeping struct {
	*keeper.Keeper
	playing *player.Player     // nil between games
	restart context.CancelFunc // ends the game, or the wait for another
}

// startKeeping listens to the script for as long as the runtime runs.
func startKeeping(game Game, base *pack.Pack) *keeping {
	k := &keeping{restart: func() {}}
	config := keeper.Config{
		Own:        base,
		Extensions: extend.Sim(game.Extensions),
		Storage:    localStorage{},
		Toast:      toast,
		Download:   web.Download,
		Restart:    func() { k.restart() },
	}
	if !game.NoEditors {
		config.Art = artExtensions()
	}
	k.Keeper = keeper.New(config)

	web.Offer("hide", func([]js.Value) { k.keep() })
	web.Offer("leave", func([]js.Value) { k.leave() })
	web.Offer("storageChanged", func([]js.Value) { k.catchUp() })
	web.Offer("drop", func(args []js.Value) { k.Drop(args[0].String(), web.Bytes(args[1])) })
	web.Offer("downloadData", func([]js.Value) { k.DownloadData() })
	web.Offer("downloadMod", func([]js.Value) { k.DownloadMod() })
	web.Offer("downloadFile", func(args []js.Value) { k.DownloadFile(args[0].String()) })
	web.Offer("resumeFile", func(args []js.Value) { k.Resume(args[0].String()) })
	web.Offer("removeFile", func(args []js.Value) { k.remove(args[0].String()) })
	web.Answer("files", func() string { return marshal(k.Files()) })
	web.Answer("wouldLose", func() string { return marshal(k.WouldLose()) })
	web.Call("beginKeeping", keeper.MaxDrop)
	return k
}

func marshal[T []keeper.File | bool](value T) string {
	text, _ := json.Marshal(value) // these types have nothing that JSON lacks
	return string(text)
}

func toast(text string) { web.Call("toast", text) }

// keep stores all that the game would lose if the page were closed now.
func (k *keeping) keep() {
	k.catchUp()
	if k.playing != nil {
		k.playing.Keep()
	}
}

// leave is called when the page will never run again. A game in Go may save only as it is closed.
func (k *keeping) leave() {
	if k.playing != nil && k.playing.Pack().Go {
		k.end()
	}
}

func (k *keeping) catchUp() {
	hasChanged := k.CatchUp()
	if hasChanged {
		k.reread()
	}
}

func (k *keeping) remove(file string) {
	k.Remove(file)
	k.reread()
}

// reread has the game take in files that it has not changed itself.
func (k *keeping) reread() {
	if k.playing != nil {
		k.playing.Workspace().Refresh()
		k.playing.RereadSave()
	}
}

// begin has a game looked after until end is called.
func (k *keeping) begin(game *player.Player) {
	k.playing = game
	k.Speak(game.Catalog)
}

// end closes the game. What it could not keep is told, and is no failure of the page.
func (k *keeping) end() {
	if k.playing == nil {
		return
	}
	err := k.playing.Close()
	k.playing = nil
	for _, problem := range syntax.Flatten(err) {
		toast(store.Headline(problem).Error())
	}
}

// localStorage implements webstore.Storage.
type localStorage struct{}

func (localStorage) Items(prefix string) (map[string]string, error) {
	found := web.Call("storedItems", prefix)
	if found.IsNull() {
		return nil, webstore.ErrRefused
	}
	items := map[string]string{}
	for i := 0; i < found.Length(); i += 2 {
		items[found.Index(i).String()] = found.Index(i + 1).String()
	}
	return items, nil
}

func (localStorage) Set(key, value string) error {
	switch web.Call("storeItem", key, value).String() {
	case "stored":
		return nil
	case "full":
		return webstore.ErrFull
	}
	return webstore.ErrRefused
}
