package rules

import "github.com/halfcell/halfcell/internal/format/syntax"

// The most leaderboards of a pack, and the most values that one ranks by.
const MaxBoards, MaxRanks = 8, 3

// boardRules returns the statements that declare a server's leaderboards.
func boardRules() []syntax.Rule {
	key := syntax.Arg("key", syntax.CatalogKey())
	style := syntax.Choice("number|time|percent|mark", "a way to show it", "number", "time", "percent", "mark")
	return []syntax.Rule{
		{
			Word: "board",
			Help: "Starts a [leaderboard](boards.md) titled KEY, for runs that finish while the guard holds",
			Fields: []syntax.Field{
				syntax.Arg("name", variableName("a board's name")),
				key,
				syntax.Option("daily", "It starts afresh each day, and is for runs with that day's seed"),
				syntax.Guard(),
			},
		},
		{
			Word: "rank",
			Help: "Ranks the board by a counter, `$tick` or `$turn`, under the heading KEY. Further lines settle ties",
			Fields: []syntax.Field{
				syntax.Arg("order", syntax.Choice("least|most", "an order", "least", "most")),
				syntax.Arg("value", syntax.Word("VALUE", "a value to rank by")),
				key,
				syntax.Option("as", "How it shows. A `time` is in ticks, and a `mark` shows unless it is 0", style).
					Or("number"),
			},
		},
	}
}
