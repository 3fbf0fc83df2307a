package main

import "github.com/halfcell/halfcell/play"

// newGames returns a game for each player, all on one compiled pack.
func newGames(players int) ([]*play.Game, error) {
	pack, err := play.Load(game, extensions)
	if err != nil {
		return nil, err
	}
	var games []*play.Game
	for player := range players {
		g, err := pack.NewGame(play.Options{Seed: uint64(player)})
		if err != nil {
			return nil, err
		}
		games = append(games, g)
	}
	return games, nil
}
