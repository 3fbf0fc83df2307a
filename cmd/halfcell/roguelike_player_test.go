//go:build unix

package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

// delver plays the roguelike starter with the keys and the mouse, by what is on the screen.
type delver struct {
	playtest.Player
}

// The glyphs of the starter's monsters and items, and of the tutorial's.
const (
	monsterGlyphs = "rbgOKtT"
	lootGlyphs    = "$*/[(!%"
)

var (
	floorArea  = grid.Rect{Min: grid.Pt(20, 0), Max: grid.Pt(80, 20)}
	healthLine = regexp.MustCompile(`Health (\d+)/(\d+)`)
)

func newDelver(t *testing.T, barrow *pack.Pack, seed uint64) delver {
	t.Helper()
	game, err := player.New(barrow, player.Options{SkipTitle: true, NoLessons: true, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	engine := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
	d := delver{playtest.Player{T: t, World: game.World(), Engine: engine}}
	d.settle()
	return d
}

func (d delver) screen() string { return d.Engine.Screen().String() }

func (d delver) sees(text string) bool { return strings.Contains(d.screen(), text) }

func (d delver) mustSee(text string) {
	d.Helper()
	if !d.sees(text) {
		d.Fatalf("no %q on the screen:\n%s", text, d.screen())
	}
}

func (d delver) hasWon() bool { return d.sees("The crown is yours") }

func (d delver) isOver() bool { return d.hasWon() || d.sees("You fell on floor") }

// settle lets the game run until it waits for the player.
func (d delver) settle() {
	d.Helper()
	d.Hold(2)
	d.Until(func() bool { return d.In("ready")() && d.Fade() == 0 || d.sees("Enter accepts") || d.isOver() })
}

// press taps the action that has a key.
func (d delver) press(key input.Key) {
	d.Helper()
	hasKey := func(b input.Binding) bool { return slices.Contains(b.Keys, key) }
	action := slices.IndexFunc(d.Pack().Bindings(), hasKey)
	if action < 0 {
		d.Fatalf("no action has the key %v", key)
	}
	d.Hold(1, input.Action(action))
	d.settle()
}

func (d delver) click(cell grid.Point) {
	d.Helper()
	err := d.Engine.Send(
		input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: cell},
		input.Event{Kind: input.MouseUp, Button: input.LeftButton, At: cell},
	)
	if err != nil {
		d.Fatal(err)
	}
	d.settle()
}

// nearest returns the cell of the floor that has one of some glyphs, and is nearest to the hero.
func (d delver) nearest(glyphs string) (cell grid.Point, found bool) {
	screen := d.Engine.Screen()
	hero := d.Hero().Cell().Add(floorArea.Min)
	least := 0
	for y := floorArea.Min.Y; y < floorArea.Max.Y; y++ {
		for x := floorArea.Min.X; x < floorArea.Max.X; x++ {
			distance := max(x-hero.X, hero.X-x, y-hero.Y, hero.Y-y)
			if strings.ContainsRune(glyphs, screen.At(x, y).Glyph) && (!found || distance < least) {
				cell, found, least = grid.Pt(x, y), true, distance
			}
		}
	}
	return cell, found
}

// choose clicks on the first row of the open menu that has a letter and starts with some text.
func (d delver) choose(text string) (found bool) {
	d.Helper()
	for y, line := range strings.Split(d.screen(), "\n") {
		x := strings.Index(line, ") "+text)
		if x >= 0 && strings.Contains(line[:x], "|") {
			d.click(grid.Pt(x, y))
			return true
		}
	}
	return false
}

func (d delver) closeMenu() {
	d.Helper()
	if d.sees("Esc closes") {
		d.Press(input.KeyEsc)
		d.settle()
	}
}

// pick opens a menu by its key, and takes the first of some rows that can be taken.
func (d delver) pick(key input.Key, rows ...string) (found bool) {
	d.Helper()
	d.press(key)
	defer d.closeMenu()
	for _, row := range rows {
		if d.choose(row) {
			return true
		}
	}
	return false
}

// visit walks up to the pedlar or the hermit, whose menu then opens.
func (d delver) visit(glyph string) {
	d.Helper()
	cell, _ := d.nearest(glyph)
	for range 20 {
		d.click(cell)
		if d.sees("Esc closes") {
			return
		}
	}
	d.Fatalf("%s does not answer:\n%s", glyph, d.screen())
}

// useCamp claims and takes quests, and spends the gold.
func (d delver) useCamp() {
	d.Helper()
	d.visit("H")
	for d.choose("Slay") {
	}
	d.closeMenu()
	d.visit("P")
	for !d.sees("sword (") && d.choose("sword") || d.choose("tonic") {
	}
	d.closeMenu()
}

// equip crafts what it can, and puts on the best of each sort.
func (d delver) equip() {
	d.Helper()
	d.pick('c', "tonic", "spear", "jerkin")
	for _, bestFirst := range [][]string{{"sword", "spear"}, {"chain mail", "jerkin"}, {"lantern"}} {
		for _, item := range bestFirst {
			if d.sees(item+" (") || d.pick('i', item) {
				break
			}
		}
	}
}

func (d delver) isBadlyHurt() bool {
	match := healthLine.FindStringSubmatch(d.screen())
	health, _ := strconv.Atoi(match[1])
	full, _ := strconv.Atoi(match[2])
	return health < full/2
}

// act does one thing towards clearing the floor, and reports whether there was anything left to do.
func (d delver) act() (acted bool) {
	d.Helper()
	if d.isBadlyHurt() && d.pick('i', "tonic") {
		return true
	}
	turn := d.Turn()
	for _, glyphs := range []string{monsterGlyphs, lootGlyphs} {
		cell, found := d.nearest(glyphs)
		if found {
			d.click(cell)
		}
		if d.Turn() != turn || d.isOver() {
			return true
		}
	}
	d.press('x')
	return d.Turn() != turn
}

// clearFloor fights, gathers and explores until there is no more to do, or until done.
func (d delver) clearFloor(done func() bool) {
	d.Helper()
	for acts := 0; !done() && d.act(); acts++ {
		if acts == 2000 {
			d.Fatalf("the floor has no end:\n%s", d.screen())
		}
	}
}

// playToTheEnd goes down until the game is won or lost.
func (d delver) playToTheEnd() {
	d.Helper()
	for floor := 1; floor <= 4 && !d.isOver(); floor++ {
		d.mustSee("Floor " + strconv.Itoa(floor))
		d.useCamp()
		d.equip()
		below := "Floor " + strconv.Itoa(floor+1)
		for tries := 0; tries < 100 && !d.isOver() && !d.sees(below); tries++ {
			d.clearFloor(d.isOver)
			if !d.isOver() {
				d.press('>')
			}
		}
	}
	if !d.isOver() {
		d.Fatalf("the game has no ending:\n%s", d.screen())
	}
}
