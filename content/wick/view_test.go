package wick_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/sim"
)

// This file is the scripted player's only window on the world. It passes on nothing that the screen
// does not show, or would not show in the bag or under the cursor.

// view is a copy of what the player can know at one moment.
type view struct {
	turn, floor     int
	hp, hpMost      int
	oil, gold       int
	isOpen          bool // the shutter
	isSnuffed       bool
	glow            string // the hue in which the hero stands
	lens            string
	weapon, armour  int // their power
	bag             map[string]int
	news            []string // the keys of what the log has said since the last key or click
	hero            grid.Point
	size            grid.Point
	cells           []knownCell // row by row
	foes            []foe       // in sight
	fires, redCells []grid.Point
}

// knownCell is a cell as it was last seen. It is zero if it never was.
type knownCell struct {
	tile      string
	isOpen    bool
	isInSight bool
}

// foe is a beast, as the side bar and the cursor tell of it.
type foe struct {
	kind   string
	at     grid.Point
	hp     int
	worst  int // harm that one blow can do
	mood   string
	isHeld bool // it is stone
}

func (v *view) cell(at grid.Point) knownCell {
	if !at.In(grid.Rect{Max: v.size}) {
		return knownCell{}
	}
	return v.cells[at.Y*v.size.X+at.X]
}

// rowsOf returns the names of the rows of one of the rules' tables.
func rowsOf(w *sim.World, table string) []string {
	tables := &w.Pack().Rules.Shared.Tables
	index, _ := tables.Find(table)
	return tables.Items[index].Rows.Names
}

func columnOf(w *sim.World, table, column string) []int64 {
	return w.Array(int(w.Pack().Rules.Shared.Names[table+"."+column].Value))
}

func varsOf(report sim.Report) map[string]int {
	vars := map[string]int{}
	for _, v := range report.Vars {
		vars[v.Name] = int(v.Value)
	}
	return vars
}

func (s *sitting) look() *view {
	w := s.game.World()
	items := rowsOf(w, "item")
	power := columnOf(w, "item", "power")
	v := &view{
		turn:      int(w.Turn()),
		floor:     s.counter("floor"),
		hp:        s.counter("hp"),
		hpMost:    s.counter("hp_most"),
		oil:       s.counter("oil"),
		gold:      s.counter("gold"),
		isOpen:    s.counter("open") != 0,
		isSnuffed: s.counter("snuffed") != 0,
		glow:      rowsOf(w, "hue")[s.counter("glow")],
		lens:      items[s.counter("lens")],
		weapon:    int(power[s.counter("weapon")]),
		armour:    int(power[s.counter("armour")]),
		bag:       map[string]int{},
		hero:      w.Hero().Cell(),
	}
	for row, count := range columnOf(w, "item", "have") {
		v.bag[items[row]] = int(count)
	}
	for _, line := range w.MessageLog() {
		if line.Tick >= s.since {
			v.news = append(v.news, line.Words.Key)
		}
	}
	if !s.isWon() {
		v.addCells(w)
		v.addActors(w)
	}
	return v
}

// addCells reads the hero's memory, and never the level's tiles.
func (v *view) addCells(w *sim.World) {
	v.size = w.Chart().Size()
	v.cells = make([]knownCell, v.size.X*v.size.Y)
	for i, mark := range w.Chart().Marks() {
		if mark != 0 {
			v.cells[i].tile = w.Pack().Rules.Materials.Names[mark.Tile().Material]
			v.cells[i].isOpen = mark.Tile().Shape == level.Empty
		}
	}
	for _, at := range w.Sight().Cells() {
		v.cells[at.Y*v.size.X+at.X].isInSight = true
	}
}

func (v *view) addActors(w *sim.World) {
	for a := range w.Actors() {
		if !v.cell(a.Cell()).isInSight {
			continue
		}
		report := w.Inspect(a)
		switch report.Kind {
		case "fire":
			v.fires = append(v.fires, a.Cell())
		case "beast":
			v.addBeast(w, a.Cell(), varsOf(report))
		}
	}
}

func (v *view) addBeast(w *sim.World, at grid.Point, vars map[string]int) {
	const bestLuck = 2
	f := foe{
		kind:   rowsOf(w, "beast")[vars["type"]],
		at:     at,
		hp:     vars["hp"],
		worst:  max(int(columnOf(w, "beast", "hit")[vars["type"]])+bestLuck-v.armour, 1),
		mood:   rowsOf(w, "mood")[vars["mood"]],
		isHeld: vars["held"] != 0,
	}
	v.foes = append(v.foes, f)
	if vars["windup"] <= 0 {
		return
	}
	reach := map[string]int{"puffcap": 1, "gloam": 2}[f.kind]
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			v.redCells = append(v.redCells, grid.Pt(vars["aim_x"]+dx, vars["aim_y"]+dy))
		}
	}
}

// The view is held against the drawn screen, at every decision of the first floors of a game.
func TestTheBotKnowsOnlyWhatTheScreenShows(t *testing.T) {
	glyphs := map[string]string{
		"rat": "r", "moth": "m", "puffcap": "p", "slinger": "s", "troll": "T",
		"snuffer": "n", "shade": "S", "hound": "h", "gargoyle": "G",
	}
	s := newGame(t, 1)
	b := newBot(s, habits{})
	foesSeen := 0
	for !s.isOver() && s.counter("floor") < 3 {
		b.decide()
		s.Holds(grid.TickRate * 3 / 2) // until floating numbers and bursts have gone
		v := s.look()
		screen := s.Screen()
		shown := func(at grid.Point) string {
			at = at.Sub(s.game.Camera().Cell())
			return string(screen.At(at.X, at.Y).Glyph)
		}
		for i, known := range v.cells {
			at := grid.Pt(i%v.size.X, i/v.size.X)
			if known.tile != "" && shown(at) == " " {
				t.Fatalf("the view has %s at %v, where the screen has nothing:\n%s", known.tile, at, screen)
			}
		}
		for _, f := range v.foes {
			foesSeen++
			if shown(f.at) != glyphs[f.kind] || !strings.Contains(screen.String(), glyphs[f.kind]+" "+f.kind) {
				t.Fatalf("the view has a %s at %v, and the screen does not:\n%s", f.kind, f.at, screen)
			}
		}
	}
	if foesSeen == 0 {
		t.Error("no beast was ever in view")
	}
}
