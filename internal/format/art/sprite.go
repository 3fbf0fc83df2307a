package art

import (
	"fmt"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

const (
	// MaxSpriteSide is the most columns or rows of a sprite, and of a box.
	MaxSpriteSide = 1024
	// MostParts is the most parts into which a "sub" statement can cut a cell.
	MostParts = 8
	// DefaultFrameLength is how long a frame shows unless it says otherwise.
	DefaultFrameLength = 100 * time.Millisecond
)

// The traits of a sprite's statements.
const (
	OfSprite syntax.Traits = 1 << iota // it speaks of the whole sprite, wherever it stands
	Section                            // it starts an animation or a frame
	OfFrame                            // it is a further sheet of art for the last frame
	InRig                              // it joins the rig of the last frame or animation, or else the sprite's
	Named                              // its first field tells it from the others of its kind
)

var maxSpriteSize = grid.Pt(MaxSpriteSide, MaxSpriteSide)

// SpriteTable is the grammar of a .sprite file.
var SpriteTable = &syntax.Table{Kind: "sprite", Version: 1, Rules: []syntax.Rule{
	{
		Word:   "size",
		Help:   "The size of every frame. It comes before the first",
		Traits: OfSprite,
		Fields: []syntax.Field{syntax.Arg("size", syntax.Size("WxH", maxSpriteSize))},
	},
	{
		Word: "anchor",
		Help: "The point that stands at an actor's position, and about which the actor mirrors. " +
			"Without this line it is the middle of the bottom edge",
		Traits: OfSprite,
		Fields: []syntax.Field{syntax.Arg("at", syntax.Vector("X Y", "the anchor"))},
	},
	{
		Word:   "credit",
		Help:   "Who drew it",
		Traits: OfSprite,
		Fields: []syntax.Field{syntax.Arg("text", syntax.Text("TEXT"))},
	},
	InkRule(OfSprite),
	{
		Word:   "anim",
		Help:   "Starts an animation. The first is the default",
		Traits: Section | Named,
		Fields: []syntax.Field{
			syntax.Arg("name", syntax.Word("NAME", "the animation's name")),
			syntax.Option("once", "It stops on its last frame, and does not loop"),
		},
	},
	{
		Word:   "frame",
		Help:   "Starts a frame. Its rows follow; a frame with none is empty",
		Traits: Section,
		Below:  syntax.Rows,
		Fields: []syntax.Field{
			syntax.Arg("length", syntax.Duration("a frame's length")).
				OnlyIf(syntax.IsNumber).Or(FormatDuration(DefaultFrameLength)),
			syntax.Option("move", "How far the `animate` controller moves the actor as the frame begins",
				syntax.Vector("DX DY", "a move")),
		},
	},
	{
		Word:   "layer",
		Help:   "One sheet of a frame, in place of the frame's own rows. Its rows follow. The bottom sheet comes first",
		Traits: OfFrame | Named,
		Below:  syntax.Rows,
		Fields: []syntax.Field{
			syntax.Arg("name", syntax.Word("NAME", "the layer's name")),
			syntax.Option("locked", "The editor does not draw on it"),
			syntax.Option("hidden", "The editor does not show it. The game still does"),
		},
	},
	{
		Word:   "sub",
		Help:   "Rows that replace the frame on the text display while the sprite is in part I of N of a cell",
		Traits: OfFrame,
		Below:  syntax.Rows,
		Fields: []syntax.Field{
			syntax.Arg("axis", syntax.Choice("x|y", "an axis", "x", "y")),
			syntax.Arg("part", syntax.Word("I/N", "a part of the cell, such as 1/3").Checked(checkCellPart)),
		},
	},
	{
		Word: "box",
		Help: "A box for a behaviour's `hits` and `takes`, switched on only where it is declared. " +
			"A frame's replaces the sprite's of the same name",
		Traits: InRig | Named,
		Fields: []syntax.Field{
			syntax.Arg("name", syntax.Word("NAME", "the box's name")),
			syntax.Arg("at", syntax.Position()),
			syntax.Arg("size", syntax.Extent("WxH", maxSpriteSize)),
		},
	},
	{
		Word:   "point",
		Help:   "A named place. `hand` is where a carried actor's feet go, and `seat` a rider's",
		Traits: InRig | Named,
		Fields: []syntax.Field{
			syntax.Arg("name", syntax.Word("NAME", "the point's name")),
			syntax.Arg("at", syntax.Position()),
		},
	},
	{
		Word:   "light",
		Help:   "A light that moves with the sprite. The radius is in columns",
		Traits: InRig,
		Fields: LightFields(),
	},
	{
		Word:   "emit",
		Help:   "Throws out actors of a behaviour, or else particles of a sprite",
		Traits: InRig,
		Fields: EmitterFields(),
	},
	{
		Word:   "part",
		Help:   "Draws another sprite as a piece of this one",
		Traits: InRig | Named,
		Fields: []syntax.Field{
			syntax.Arg("sprite", syntax.Word("SPRITE", "the part's sprite")),
			syntax.Cell("at"),
			syntax.Option("anim", "Its animation, if not the one named like its owner's, or else its first",
				syntax.Word("ANIM", "an animation")),
			syntax.Option("swap", "Its own palette swap", syntax.Word("SWAP", "a palette swap")),
			syntax.Option("mirror", "It is turned left to right"),
			syntax.Option("behind", "It is drawn before the frame's own art"),
		},
	},
}}

// ParseCellPart reads a word such as "1/3", the first of three parts.
func ParseCellPart(word string) (part, parts int, ok bool) {
	_, err := fmt.Sscanf(word+"\n", "%d/%d\n", &part, &parts)
	return part, parts, err == nil && 1 <= part && part <= parts && parts <= MostParts
}

func checkCellPart(word string) *syntax.Diagnostic {
	_, _, ok := ParseCellPart(word)
	if ok {
		return nil
	}
	problem := syntax.Invalid("%s is not a part of a cell", syntax.Quote(word))
	return problem.Advise("write 1/3 for the first third, with up to %d parts", MostParts)
}
