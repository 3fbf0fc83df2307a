// Package talk is the grammar of a .talk file, which holds dialogue. docs/dialogue.md teaches it.
// Its statements refer to the rest of a pack, so their meanings are in package compile.
package talk

import "github.com/halfcell/halfcell/internal/format/syntax"

// Table is the grammar.
var Table = &syntax.Table{Kind: "talk", Version: 1, Rules: append(rules(), syntax.UseRule())}

func rules() []syntax.Rule {
	key := syntax.Arg("key", syntax.CatalogKey())
	count := syntax.Option("count", "The counter that picks the plural form, and fills `{count}`",
		syntax.Word("COUNTER", "a counter"))
	talk := syntax.Word("TALK", "a talk")
	return []syntax.Rule{
		{
			Word:   "talk",
			Help:   "Starts a talk. Its steps run in order, to its last",
			Fields: []syntax.Field{syntax.Arg("name", syntax.Word("NAME", "the talk's name"))},
		},
		{
			Word: "speaker",
			Help: "Who says what follows, in this talk and those that it leads to",
			Fields: []syntax.Field{
				syntax.Option("name", "The catalogue string of the speaker's name", syntax.CatalogKey()),
				syntax.Option("portrait", "It is animated while the text is typed, and shows its first frame after",
					syntax.Word("SPRITE", "a sprite")),
				syntax.Option("anim", "The portrait's animation", syntax.Word("ANIM", "an animation")),
			},
		},
		{
			Word:   "say",
			Help:   "A box of text",
			Fields: []syntax.Field{key, count, syntax.Guard()},
		},
		{
			Word:   "choice",
			Help:   "An answer to the `say` above it. Without `->` the talk goes on after the choices",
			Fields: []syntax.Field{key, count, syntax.Guard(), syntax.Clause("target", "->", talk), syntax.Do()},
		},
		{
			Word:   "do",
			Help:   "Runs an action",
			Fields: []syntax.Field{syntax.Guard(), syntax.Do().Needed(`write a colon and an instruction after "do"`)},
		},
		{
			Word:   "goto",
			Help:   "Goes on in another talk",
			Fields: []syntax.Field{syntax.Arg("target", talk), syntax.Guard()},
		},
		{
			Word:   "end",
			Help:   "Stops the talk",
			Fields: []syntax.Field{syntax.Guard()},
		},
	}
}
