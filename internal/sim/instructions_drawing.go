package sim

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// drawingInstructions returns the instructions of drawings, and BLEND, which any script can use.
func drawingInstructions(scope compiled.Scope) []instruction {
	num, d := duhasm.Num, duhasm.Dest("d")
	x, y, width, height := num("x"), num("y"), num("w"), num("h")
	return []instruction{
		setsPen("COLOR", "Draw in these colours from here on; -1 is none.", runColor, num("fg"), num("bg").Optional()),
		setsPen("GLOW", "Draw unlit from here on, or with 0 lit again.", runGlow, num("on")),
		draws("AT", "Move the cursor.", runAt, x, y),
		inDrawings("PRINT", "Draw numbers and texts at the cursor.", runPrint, duhasm.Item("item").Repeated()),
		inDrawings("SAY", "Draw a string of the catalogue at the cursor.", runSay, wordsOperands(scope)...),
		draws("WRAP", "Draw a string of the catalogue in lines; d = the rows used.", runWrap,
			wordsOperands(scope, d, x, y, width, height)...),
		inDrawings("TEXT", "a becomes a string of the catalogue.", runText,
			wordsOperands(scope, duhasm.Array("a"))...),
		inDrawings("KEYNAME", "a becomes the name of the player's key for an action.", runKeyName,
			duhasm.Array("a"), scope.Action),
		draws("PUT", "Draw a character.", runPut, x, y, num("ch")),
		draws("FILL", "Fill an area with a character.", runFill, x, y, width, height, num("ch")),
		draws("TINT", "Mix a colour into the background of an area.", runTint,
			x, y, width, height, num("colour"), num("percent").Optional()),
		draws("BOX", "Draw a border, and clear what is within it.", runBox, x, y, width, height),
		draws("GAUGE", "Draw a bar under any text.", runGauge, x, y, width, num("value"), num("most")),
		draws("SPRITE", "Draw a sprite by its top-left corner.", runSprite, x, y, scope.Sprite, scope.Anim.Optional()),
		draws("MESSAGES", "Draw the end of the log.", runMessages, x, y, width, height),
		draws("HOTSPOT", "A click in an area does an action.", runHotspot, x, y, width, height, scope.Action),
		reads("SIZE", "d = the columns that a text takes.", runSize, d, duhasm.Text("a")),
		reads("BLEND", "d = the colour that is a percentage of the way from a to b.", runBlend,
			d, num("a"), num("b"), num("percent")),
	}
}

// setsPen is does for an instruction of drawings that needs no canvas.
func setsPen(name, help string, run effect, operands ...duhasm.Operand) instruction {
	in := does(name, help, run, operands...)
	in.Effect = dialect.Draws
	return in
}

// asInk turns a script's number into a colour. One below zero is none.
func asInk(n int64) grid.Color {
	if n < 0 {
		return grid.None
	}
	return grid.Hex(uint32(n))
}

// asShare turns a script's percentage into a share from 0 to 1.
func asShare(percent int64) grid.Fixed { return grid.Int(int(min(max(percent, 0), 100))) / 100 }

// asDrawn turns a script's number into a drawing's column, row or length.
func asDrawn(n int64) int { return asCoordinate(n).Floor() }

// drawnPoint reads x and y from operand i on.
func drawnPoint(call *duhasm.Call, i int) grid.Point {
	return grid.Pt(asDrawn(call.Num(i)), asDrawn(call.Num(i+1)))
}

// drawnArea reads x, y, w and h from operand i on, and charges for the cells that may show.
func drawnArea(canvas Canvas, call *duhasm.Call, i int) grid.Rect {
	at, size := drawnPoint(call, i), drawnPoint(call, i+2)
	area := grid.Area(at.X, at.Y, max(size.X, 0), max(size.Y, 0))
	chargeForArea(canvas, call, area)
	return area
}

func chargeForArea(canvas Canvas, call *duhasm.Call, area grid.Rect) {
	shown := area.Intersect(canvas.Clip())
	call.Charge(shown.Dy() + shown.Dx()*shown.Dy()/cellsPerStep)
}

func runColor(w *World, _ *Actor, call *duhasm.Call) {
	w.drawing.pen.FG = asInk(call.Num(0))
	if call.Len() == 2 {
		w.drawing.pen.BG = asInk(call.Num(1))
	}
}

func runGlow(w *World, _ *Actor, call *duhasm.Call) { w.drawing.pen.Glow = call.Num(0) != 0 }

func runAt(w *World, _ Canvas, call *duhasm.Call) error {
	w.drawing.cursor = drawnPoint(call, 0)
	w.drawing.margin = w.drawing.cursor.X
	return nil
}

// print draws a character at the cursor, and moves that on.
func (state *drawing) print(ch rune) {
	if ch == '\n' {
		state.cursor = grid.Pt(state.margin, state.cursor.Y+1)
		return
	}
	state.cursor.X += state.canvas.Put(state.cursor, ch, state.pen)
}

func runPrint(w *World, call *duhasm.Call) error {
	state := &w.drawing
	chars, err := call.Format(0)
	if err != nil {
		return err
	}
	if state.listing != nil {
		text := state.texts.of(chars[:min(len(chars), maxWordsText)])
		return state.listing.addText(Just(Arg{Kind: TextArg, Text: text}), state.pen.FG)
	}
	for _, ch := range chars {
		state.print(rune(ch))
	}
	return nil
}

// translation returns words in the player's language, and charges for that.
func (state *drawing) translation(call *duhasm.Call, words Words) string {
	text := state.viewer.Translate(words)
	call.Charge(len(text))
	return text
}

func runSay(w *World, call *duhasm.Call) error {
	state := &w.drawing
	words, err := w.wordsAt(call, 0)
	if err != nil {
		return err
	}
	if state.listing != nil {
		return state.listing.addText(words, state.pen.FG)
	}
	for _, ch := range state.translation(call, words) {
		state.print(ch)
	}
	return nil
}

func runWrap(w *World, canvas Canvas, call *duhasm.Call) error {
	words, err := w.wordsAt(call, 5)
	if err != nil {
		return err
	}
	w.drawing.translation(call, words) // for its cost
	rows := canvas.Wrap(drawnArea(canvas, call, 1), words, w.drawing.pen)
	call.Set(0, int64(rows))
	return nil
}

func runText(w *World, call *duhasm.Call) error {
	if w.drawing.viewer == nil {
		return errNoViewer
	}
	words, err := w.wordsAt(call, 1)
	if err != nil {
		return err
	}
	return call.SetText(0, w.drawing.translation(call, words))
}

func runKeyName(w *World, call *duhasm.Call) error {
	if w.drawing.viewer == nil {
		return errNoViewer
	}
	return call.SetText(0, w.drawing.viewer.KeyName(input.Action(call.Num(1))))
}

func runPut(w *World, canvas Canvas, call *duhasm.Call) error {
	canvas.Put(drawnPoint(call, 0), duhasm.Glyph(call.Num(2)), w.drawing.pen)
	return nil
}

func runFill(w *World, canvas Canvas, call *duhasm.Call) error {
	canvas.Fill(drawnArea(canvas, call, 0), duhasm.Glyph(call.Num(4)), w.drawing.pen)
	return nil
}

func runTint(w *World, canvas Canvas, call *duhasm.Call) error {
	const usualPercent = 50
	pen := Pen{FG: asInk(call.Num(4)), Glow: w.drawing.pen.Glow}
	if pen.FG != grid.None {
		canvas.Tint(drawnArea(canvas, call, 0), asShare(call.NumOr(5, usualPercent)), pen)
	}
	return nil
}

func runBox(w *World, canvas Canvas, call *duhasm.Call) error {
	canvas.Box(drawnArea(canvas, call, 0), w.drawing.pen)
	return nil
}

func runGauge(w *World, canvas Canvas, call *duhasm.Call) error {
	at, width := drawnPoint(call, 0), max(asDrawn(call.Num(2)), 0)
	chargeForArea(canvas, call, grid.Area(at.X, at.Y, width, 1))
	canvas.Gauge(at, width, shareOf(call.Num(3), call.Num(4)), w.drawing.pen)
	return nil
}

// shareOf returns value / most. It is 0 only if there is nothing, and 1 only if there is all.
func shareOf(value, most int64) grid.Fixed {
	switch {
	case value <= 0 || most <= 0:
		return 0
	case value >= most:
		return grid.One
	}
	high, low := bits.Mul64(uint64(value), uint64(grid.One))
	share, _ := bits.Div64(high, low, uint64(most))
	return max(grid.Fixed(share), 1)
}

// spriteCost is what SPRITE is charged besides its cells, since a sprite can have parts and lights.
const spriteCost = 50

func runSprite(w *World, canvas Canvas, call *duhasm.Call) error {
	sprite := w.spriteNamed(call.Num(2))
	anim := ""
	if call.Len() == 4 {
		name, _ := w.pack.NameOf(call.Num(3))
		anim = animCalled(sprite, name)
		if anim == "" {
			return fmt.Errorf("that sprite has no animation %s", syntax.Quote(name))
		}
	}
	at := drawnPoint(call, 0)
	call.Charge(spriteCost + len(sprite.Anims))
	chargeForArea(canvas, call, grid.Rect{Max: sprite.Size}.Add(at))
	canvas.Sprite(at, sprite, anim, w.drawing.pen)
	return nil
}

// spriteNamed returns the sprite that a Scope's Sprite operand stands for.
func (w *World) spriteNamed(value int64) *sprites.Sprite {
	name, _ := w.pack.NameOf(value)
	return w.pack.Sprite(name)
}

// animCalled returns a sprite's own spelling of an animation's name, or "" if it has none such.
func animCalled(sprite *sprites.Sprite, name string) string {
	for i := range sprite.Anims {
		if strings.EqualFold(sprite.Anims[i].Name, name) {
			return sprite.Anims[i].Name
		}
	}
	return ""
}

func runMessages(w *World, canvas Canvas, call *duhasm.Call) error {
	bytes := canvas.Messages(drawnArea(canvas, call, 0), w.drawing.pen)
	call.Charge(bytes)
	return nil
}

func runSize(_ *World, _ *Actor, call *duhasm.Call) {
	chars := call.Array(1)
	call.Charge(len(chars))
	widest, columns := 0, 0
	for _, ch := range chars {
		if ch == '\n' {
			columns = 0
			continue
		}
		columns += grid.GlyphWidth(duhasm.Glyph(ch))
		widest = max(widest, columns)
	}
	call.Set(0, int64(widest))
}

func runBlend(_ *World, _ *Actor, call *duhasm.Call) {
	from, to := grid.Hex(uint32(call.Num(1))), grid.Hex(uint32(call.Num(2)))
	call.Set(0, int64(from.Mix(to, asShare(call.Num(3)))&^grid.Black))
}

func runHotspot(_ *World, canvas Canvas, call *duhasm.Call) error {
	canvas.Hotspot(drawnArea(canvas, call, 0), input.Action(call.Num(4)))
	return nil
}
