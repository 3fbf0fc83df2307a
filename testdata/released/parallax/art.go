package main

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// drawing returns art in one colour, in which '#' is an opaque space and '*' glows.
func drawing(rgb uint32, text string) grid.Grid {
	art := grid.FromText(strings.Trim(text, "\n"), grid.Hex(rgb))
	for y := range art.Size().Y {
		for x, cell := range art.Row(y) {
			switch cell.Glyph {
			case '#':
				art.Set(x, y, grid.Cell{Glyph: ' '})
			case '*':
				art.Set(x, y, grid.Cell{Glyph: '*', FG: grid.Hex(0xfff0b0), Glow: true})
			}
		}
	}
	return art
}

// haze is a background that is all but black until a light falls on it, and so shows the beam.
func haze() grid.Grid {
	air := grid.New(80, 25)
	air.Fill(grid.Cell{Glyph: ' ', BG: grid.Hex(0x101018)})
	return air
}

var stars = drawing(0x7078c8, `
                        .                +                      .
   .                             .                   '
                 '                            .              .
                           +
 +                                    .                 +
            .        .                          .
                                '                              .
     .
`)

var moon = drawing(0xf0f0c8, `
 .-""-.
/#o####\
\###.#O/
 '-..-'
`)

var clouds = drawing(0x8088c8, `
                         .--.
                     .-(#####)-.                                  .-.
                   (____.____.___)                            .-(####)--.
                                                             (___.___.____)                   .
`)

var coast = drawing(0x6860d0, `
                  /\
        /\       /##\  /\
       /##\  /\ /#/##\/##\                      /\
    /\/#/##\/##\##\###\###\__                __/##\/\
 __/##\##\##\###\######\##*##\___        ___/#*####\#\__
/________________________________\______/_______________\_____
`)

var ripples = drawing(0x6088e0, `
 ~-     _     -~-      .    ~      --    _
     -     ~~      _     --     .     ~    -
`)

var waves = drawing(0x70b0f0, `
_.-~-.__.-~~-._.~-.___
###-#####~#######-####
`)

var swell = drawing(0x90d8ff, `
      _.-~(              _.~(
__.-~'####'-.______..-~'####'-.___
###~#########-########~###########
`)

var lighthouse = drawing(0xf0e8e0, `
        _A_
       /___\
       |***|
      =======
       |###|
       |\\\|
       |#o#|
      /\\\\\\
      |#####| ___
      |\\\\\|/___\
      |#.-.#||#*#|
   _.-'-'-'-''---'-._
 _/##\###/####\###.##\_
`)

var buoy = drawing(0xf0f0f0, `
  *
 /_\
(___)
`)

var boat = drawing(0xfff8f0, `
      |>
     /|\
    /#|#\
   /##|##\
* /___|___\
|_____|_______
\__o__o__o__/
`)
