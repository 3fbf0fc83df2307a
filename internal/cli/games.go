package cli

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/spf13/cobra"
)

// Game is a pack that is built into the program.
type Game struct {
	Name  string // stands for it wherever a command takes a pack; in lower case
	Files fs.FS

	// These are for a game that is written in Go, whose assets the Files are.
	New    player.NewGame
	Source string // the folder that the Files were embedded from, if that is to be used in their place
}

// packChoice is the pack that a command line means.
type packChoice struct {
	path    string // of a folder or a zip, or "" for a built-in game
	builtin Game
}

// findPack returns the pack that a command's argument names: a path, or else one of the built-in
// games. With no argument, or an empty one, it is the first of those.
func (app App) findPack(args ...string) packChoice {
	if len(args) == 0 || args[0] == "" {
		return packChoice{path: app.Games[0].Source, builtin: app.Games[0]}
	}
	_, err := os.Lstat(args[0])
	game, isGame := app.game(args[0])
	if err != nil && isGame {
		return packChoice{builtin: game}
	}
	return packChoice{path: args[0]}
}

// game returns the built-in game with a name, in any case.
func (app App) game(name string) (Game, bool) {
	index := slices.IndexFunc(app.Games, func(game Game) bool { return strings.EqualFold(game.Name, name) })
	if index < 0 {
		return Game{}, false
	}
	return app.Games[index], true
}

func (app App) loadGame(game Game) (*pack.Pack, error) {
	files, err := pack.Read(game.Files, "")
	if err != nil {
		return nil, err
	}
	if app.hasCheckedGames() {
		return pack.LoadOnDemand(files, app.simExtensions())
	}
	return pack.Load(files, app.simExtensions())
}

// hasCheckedGames reports whether the built-in games are known to have no problem: they are the engine's
// own, or export has checked them.
func (app App) hasCheckedGames() bool { return !app.Shipped || app.isExported }

// title returns the name of a shipped game as its pack.toml has it, or else the program's.
func (app App) title() string {
	loaded, err := app.loadGame(app.Games[0])
	if err != nil {
		return app.Name
	}
	name, _ := loaded.Describe("en")
	return syntax.Printable(name)
}

// otherGames returns the games that the title menu of a pack leads to. Only a built-in game has any.
func (app App) otherGames(playing packChoice) []player.OtherGame {
	var others []player.OtherGame
	for _, game := range app.Games {
		if playing.path == "" && game.Name != playing.builtin.Name {
			load := func() (*pack.Pack, error) { return app.loadGame(game) }
			others = append(others, player.OtherGame{Name: game.Name, Load: load})
		}
	}
	return others
}

func (app App) newGamesCommand() *cobra.Command {
	return &cobra.Command{Use: "games", Short: "List the built-in games", Args: cobra.NoArgs, RunE: app.listGames}
}

func (app App) listGames(cmd *cobra.Command, _ []string) error {
	const gap = 2
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, gap, ' ', 0)
	for _, game := range app.Games {
		loaded, err := app.loadGame(game)
		if err != nil {
			return err
		}
		name, about := loaded.Describe("en")
		fmt.Fprintf(table, "%s\t%s\t%s\n", game.Name, name, about)
	}
	fmt.Fprintf(table, "\nTo play one: %s play NAME\n", app.Name)
	return table.Flush()
}

// completeGames offers the names of the built-in games for a pack, beside the shell's files.
func (app App) completeGames(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	var names []string
	for _, game := range app.Games {
		if len(args) == 0 && typed != "" && strings.HasPrefix(game.Name, typed) {
			names = append(names, game.Name)
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
