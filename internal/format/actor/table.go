// Package actor is the grammar of an .actor file, which describes a behaviour. docs/actors.md
// teaches it. Its statements refer to the rest of a pack, so their meanings are in package compile.
package actor

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// MaxBody bounds a body, since each step of movement looks at every tile under it.
var MaxBody = grid.Pt(128, 64)

// Property is the trait of a statement that describes the whole actor, and so must come before
// the first state.
const Property syntax.Traits = 1

// Table is the grammar, with any word for a controller. WithControllers returns one that knows them.
var Table = &syntax.Table{
	Kind:    "actor",
	Version: 1,
	Rules:   slices.Concat(propertyRules(), declarationRules(), stateRules(), transitionRules()),
}

// WithControllers returns the Table with a case of "move" for each controller.
func WithControllers(controllers []syntax.Case) *syntax.Table {
	table := *Table
	table.Rules = slices.Clone(table.Rules)
	controller := syntax.Switch("controller", "CONTROLLER", "a controller", controllers...)
	table.Rule("move").Fields = []syntax.Field{controller}
	return &table
}

func propertyRules() []syntax.Rule {
	property := func(word, help string, fields ...syntax.Field) syntax.Rule {
		return syntax.Rule{Word: word, Help: help, Traits: Property, Fields: fields}
	}
	speed := syntax.Arg("speed", syntax.Number("N", "a speed", 0, gridkit.MaxSpeed))
	return []syntax.Rule{
		property("sprite", "What it looks like, if not the sprite of the same name",
			syntax.Arg("sprite", syntax.Word("SPRITE", "a sprite"))),
		property("body", "The box that tiles stop, if not of the sprite's size. It stands on the actor's position",
			syntax.Arg("size", syntax.Extent("WxH", MaxBody))),
		property("depth", "Where it is drawn among the level's layers",
			syntax.Arg("depth", syntax.Int("N", "a depth", -1000, 1000)).Or("1")),
		property("role", "What it is to the player, for [styles](styles.md). The hero is always `hero`",
			syntax.Arg("role", art.RoleType()).Or("thing")),
		property("swap", "The palette swap that it starts with",
			syntax.Arg("swap", syntax.Word("SWAP", "a palette swap"))),
		property("speed", "For controllers that are given none, in columns a second", speed.Or("8")),
		property("gravity", "In rows a second squared",
			syntax.Arg("gravity", syntax.Number("N", "gravity", 0, 2000)).Or("150")),
		property("maxfall", "The fastest that it falls, in rows a second", speed.Or("32")),
		property("platform", "Others can stand and ride on the top of its body"),
		property("solid", "Its body stops others on all four sides, carries riders, and pushes what is in its way"),
		property("pushable", "It is `solid`, and whoever walks into it moves it"),
		property("ghost", "Tiles do not stop it"),
		property("fenced", "Fences stop it"),
		property("upright", "Its sprite is not mirrored when it faces left"),
		property("awake", "It never sleeps, however far it is from the hero"),
		property("keep", "It is remembered when the hero leaves, even if the level gives it no name"),
		property("landmark", "Out of [sight](sight.md), it still shows where the hero last saw it"),
		property("pace", "How often it [acts](turns.md): 100 is once in each turn",
			syntax.Arg("pace", syntax.Int("N", "a pace", 0, 1000)).Or("100")),
		property("glide", "How long a [step](turns.md#steps) takes to show on the pixel displays. `1t` is at once",
			syntax.Arg("time", syntax.Duration("a time")).Or("6t")),
		property("rope", "A rope of that many rows hangs from its position",
			syntax.Arg("length", syntax.Number("LENGTH", "a length", 2, 100)),
			syntax.Arg("colour", syntax.Color())),
		property("mesh", "A [3D shape](meshes.md) at the middle of its body", obj.ViewFields()...),
		property("costume", "While the guard holds, an animation `run` shows as `run.NAME` where the sprite has "+
			"one. The first that fits wins",
			syntax.Arg("name", syntax.Word("NAME", "the costume's name")),
			syntax.Guard()),
	}
}

// declarationRules returns the rules of the lines that are DUHASM from their first word on.
func declarationRules() []syntax.Rule {
	variable := syntax.Declaration("VAR", "NAME [VALUE]", "A DUHASM variable. Each actor has its own")
	return append([]syntax.Rule{variable}, syntax.DeclarationRules()...)
}

func group() syntax.Type { return syntax.Word("GROUP", "a group") }

func stateRules() []syntax.Rule {
	section := []syntax.Field{
		syntax.Arg("name", syntax.Word("NAME", "a name")),
		syntax.Clause("like", "like", syntax.Word("OTHER", "a state")).AndMore(syntax.AnyWord),
	}
	boxSize := syntax.Extent("WxH", grid.Pt(art.MaxSpriteSide, art.MaxSpriteSide))
	box := []syntax.Field{
		syntax.Arg("group", group()),
		syntax.Arg("area", syntax.Position(), boxSize).OnlyIf(syntax.IsNumber),
		syntax.Arg("box", syntax.Word("BOX", "a box")).ElseIf(syntax.AnyWord),
		syntax.Guard(),
	}
	return []syntax.Rule{
		{Word: "state", Help: "Starts a state. An actor begins in the first", Fields: section},
		{Word: "shared", Help: "Starts a set of lines for states to be like", Fields: section},
		{
			Word:   "anim",
			Help:   "What the state shows: the first of these whose guard holds",
			Fields: []syntax.Field{syntax.Arg("anim", syntax.Word("ANIM", "an animation")), syntax.Guard()},
		},
		{
			Word: "move",
			Help: "How it moves in the state. Without this line it stays put",
			Fields: []syntax.Field{
				syntax.Arg("controller", syntax.Word("CONTROLLER", "a controller")),
				syntax.Arg("parameters", syntax.Text("PARAMETERS")).OnlyIf(syntax.AnyWord),
			},
		},
		{
			Word:   "enter",
			Help:   "Runs on entering the state",
			Fields: []syntax.Field{syntax.Do().Needed(`write a colon and an instruction after "enter"`)},
		},
		{
			Word: "draw",
			Help: "A [script that draws](drawing.md) in every frame, in which 0 0 is the actor's cell",
			Fields: []syntax.Field{
				art.DrawingDepth("Larger is nearer. Without this it is the actor's own"),
				syntax.Guard(),
				art.DrawingCode(),
			},
		},
		{Word: "hits", Help: "A box that hits: a fixed one, one of the sprite's, or else the body", Fields: box},
		{Word: "takes", Help: "A box that takes hits, given in the same way", Fields: box},
	}
}

func transitionRules() []syntax.Rule {
	touching := syntax.Option("touching",
		"Only if one of its `hits` boxes of that group met something on the last tick, with no wall between. "+
			"That becomes `$other`", group())
	target := syntax.Clause("target", "->", syntax.Word("STATE", "a state"))
	transition := func(cause syntax.Field) []syntax.Field {
		return []syntax.Field{cause, touching, syntax.Guard(), target, syntax.Do()}
	}
	return []syntax.Rule{
		{
			Word:   "on",
			Help:   "A transition, taken when the event happens",
			Fields: transition(syntax.Switch("event", "EVENT", "an event", events()...)),
		},
		{
			Word:   "after",
			Help:   "A transition, taken after that long in the state",
			Fields: transition(syntax.Arg("time", syntax.Duration("a delay"))),
		},
		{
			Word:   "every",
			Help:   "A transition, taken each time that long has passed in the state",
			Fields: transition(syntax.Arg("time", syntax.Duration("a period"))),
		},
		{
			Word:   "when",
			Help:   "A transition, taken on every tick that the guard holds",
			Fields: []syntax.Field{syntax.Arg(syntax.GuardField, syntax.Condition()), target, syntax.Do()},
		},
	}
}

func events() []syntax.Case {
	event := func(word, help string, fields ...syntax.Field) syntax.Case {
		return syntax.Case{Word: word, Help: help, Fields: fields}
	}
	button := syntax.Arg("button", syntax.Word("ACTION", "an action"))
	within := syntax.Option("within", "The press is remembered this long, up to 4 seconds", syntax.Duration("a time"))
	as := syntax.Option("as", "The catalogue string that the HUD's moves show while the transition could be taken",
		syntax.CatalogKey())
	return []syntax.Case{
		event("wall", "It was stopped sideways"),
		event("ledge", "The floor or the ladder ends"),
		event("ceiling", "It was stopped from above"),
		event("crush", "A platform or a solid actor left it no room, and then went on through it"),
		event("apex", "Its jump stopped rising"),
		event("arrive", "It reached the end of its path, or what it chases"),
		event("land", "It reached the ground"),
		event("fall", "It left the ground"),
		event("turn", "It faced the other way"),
		event("wet", "Its middle entered water"),
		event("dry", "Its middle left water"),
		event("damage", "On every tick that it touches a harmful material"),
		event("lost", "It fell out of the level. An actor that does not wait for this is destroyed"),
		event("grabbed", "Another actor took hold of it"),
		event("released", "It was let go"),
		event("hit", "One of its `hits` boxes met a `takes` box of that group", syntax.Arg("group", group())),
		event("hurt", "One of its `takes` boxes met a `hits` box of that group", syntax.Arg("group", group())),
		event("signal", "Another actor sent that signal", syntax.Arg("signal", syntax.Word("NAME", "a signal"))),
		event("end", "The state's animation has played through; for a loop, each time round"),
		event("press", "The player pressed it. A press that a transition takes is used up", button, within, as),
		event("tap", "Once for each press of its key, and for each [auto-repeat](input.md#taps)", button, as),
		event("release", "The player let go of it", button),
		event("act", "It is its [turn](turns.md) to act"),
		event("step", "It moved by a `STEP`: its own, or one that pushed it"),
		event("bump", "Its `STEP` was stopped, by the actor `$other` or else by a wall"),
	}
}
