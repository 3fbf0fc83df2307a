package player

//go:fix inline
type Game = Player
