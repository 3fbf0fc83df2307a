package command

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/server"
)

// checkFirstWord refuses a first word that is no file, and is a slip for a command or a built-in game.
func (p Program) checkFirstWord(root *cobra.Command, words []string) error {
	if len(words) == 0 {
		return nil
	}
	_, err := os.Lstat(words[0])
	if err == nil {
		return nil
	}
	var known []string
	for _, command := range root.Commands() {
		known = append(known, command.Name())
	}
	for _, builtin := range p.Games {
		if strings.EqualFold(builtin.Name, words[0]) {
			return nil
		}
		known = append(known, builtin.Name)
	}
	unknown := syntax.Name{Text: words[0]}.Unknown("pack or command", known)
	if unknown.Suggestion == "" {
		return nil // opening it gives the system's reason
	}
	return unknown
}

// loadGames compiles the packs that a command line names or, if it names none, the built-in games.
func (p Program) loadGames(packs []string, noEditors bool) ([]server.Game, error) {
	var games []server.Game
	count := cmp.Or(len(packs), len(p.Games))
	for i := range count {
		var game server.Game
		var err error
		if len(packs) == 0 {
			game, err = p.load(p.Games[i])
		} else {
			game, err = p.loadNamed(packs[i])
		}
		if err != nil {
			return nil, err
		}
		game.NoEditors = p.NoEditors || noEditors
		games = append(games, game)
	}
	return games, nil
}

// loadNamed compiles the folder or zip at a path or, if there is none, the built-in game of that name.
func (p Program) loadNamed(path string) (server.Game, error) {
	_, missing := os.Lstat(path)
	for _, builtin := range p.Games {
		if missing != nil && builtin.Name != "" && strings.EqualFold(builtin.Name, path) {
			return p.load(builtin)
		}
	}
	fsys, closer, err := pack.OpenFS(path)
	if err != nil {
		return server.Game{}, err
	}
	defer closer.Close()
	found := Builtin{Files: fsys, New: p.Games[0].New}
	if found.New != nil { // the pack is the assets of the program's own game
		found.Files = pack.WithManifest(fsys, pack.GoManifest(p.Name))
	}
	game, err := p.load(found)
	if err != nil {
		return game, fmt.Errorf("%s cannot be served:\n%w", path, err)
	}
	return game, nil
}

// load compiles a game. Its files are known by their paths inside the pack alone, since the editors and
// the messages of a faulty script show those to the players.
func (p Program) load(game Builtin) (server.Game, error) {
	files, err := pack.Read(game.Files, "")
	if err != nil {
		return server.Game{}, err
	}
	loaded, err := pack.Load(files, p.Extensions)
	if err != nil {
		return server.Game{}, err
	}
	return server.Game{Name: cmp.Or(game.Name, loaded.ID), Pack: loaded, New: game.New}, nil
}
