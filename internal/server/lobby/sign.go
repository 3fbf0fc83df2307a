package lobby

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/ui"
)

// sign stands over both screens. Nothing in it moves, so a player who waits costs the server nothing.
var sign = [...]string{
	`|          |   ,-            |  |`,
	`|--.  ,--. |  -+-  ,--  ,--. |  |`,
	`|  |  ,--| |   |   |    |--' |  |`,
	`'  '  '--' '-  '   '--  '--  '- '-`,
}

// signColors has the colour of each row of the sign, like that of a lamp from above.
var signColors = [len(sign)]grid.Color{grid.Hex(0xffe9a8), grid.Hex(0xffcf6e), grid.Hex(0xf2a24c), grid.Hex(0xd9783a)}

var greetingColor = grid.Hex(0xc8c8d0)

// drawHeading draws the sign with a text under it, and returns the part of the view that is left.
func drawHeading(s *halfcell.Scene, text string) grid.Rect {
	heading, rest := divide(s.UI.Size(), text)
	left := (s.UI.Size().X - len(sign[len(sign)-1])) / 2
	top := heading.Min.Y + 1
	for y, row := range sign {
		s.UI.Print(left, top+y, row, signColors[y], grid.None)
	}
	heading.Min.Y = top + len(sign) + 1
	ui.Text{Text: text, Color: greetingColor, Centred: true}.Draw(s, heading)
	return rest
}
