package player

import (
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/player/ghosts"
	"github.com/halfcell/halfcell/internal/store"
)

// Options says how a pack is played. The zero value starts at the title, in English, and
// stores nothing.
type Options struct {
	// NewGame makes the game that the pack is the assets of. It is nil for any other pack.
	NewGame NewGame

	// Level is the level to start in, with no title screen.
	Level string
	// SkipTitle starts in the first level.
	SkipTitle bool
	Seed      uint64
	// DrawSeed, if set, gives each new game its seed in place of Seed, in a pack that asks for fresh ones.
	DrawSeed func() uint64
	// Language is a tag such as "ru". If the pack has none like it, English is used.
	Language string

	// Home is the folder for settings, saves and the console disk. If it is "" nothing is stored.
	Home string
	// Store holds that folder. Nil is the disk.
	Store store.Store
	// NoSaves leaves the saved progress in Home alone, and keeps none.
	NoSaves bool

	// Replay, if set, plays in place of the player, from its own level and seed, until it ends.
	Replay *input.Replay
	// Record, if set, is filled with the first run of the game, from the start of its level.
	Record *input.Replay

	// Reload, if set, is asked on every tick for the pack. When it returns another, the game
	// carries on in that with the hero where it is. Its error shows for as long as it is returned.
	Reload func() (*pack.Pack, error)
	// Workspace, if set, is where the pack has come from, and its Poll stands in for Reload.
	// The caller closes it.
	Workspace *workspace.Workspace

	// Shelf and Allowances are what a server gives the consoles: shared programs, and a share of its time.
	Shelf      shelf.Shelf
	Allowances console.Allowances

	// IsRemote leaves out of the menu and the help what a server does not do: pictures, and suspending.
	IsRemote bool
	// NoLessons leaves out the hints that teach a new player.
	NoLessons bool
	// Notice is shown for a few seconds at the start.
	Notice string
	// Tools are what the player can open over the game, such as editors.
	Tools []Tool
	// OtherGames are those that the title menu leads to. Choosing one ends this game: see NextGame.
	OtherGames []OtherGame
	// Company, if set, is the others on a server, who show as ghosts.
	Company ghosts.Company
	// Boards, if set, keeps the leaderboards that the pack declares.
	Boards *boards.Config
}
