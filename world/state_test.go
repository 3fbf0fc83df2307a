package world_test

import (
	"fmt"
	"log"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/play"
	"github.com/halfcell/halfcell/world"
)

// shop is a pack with some of each kind of state.
var shop = map[string]string{
	"pack.toml": "format = 1\nid = \"shop\"\nstart = \"hall\"\n",
	"game.rules": `halfcell rules 1
CONST TAX 3
counter roll 0
array bag = 1 2
array long 2000
table item  price
  dagger    10
  torch     5
tile wall solid glyph "#"
material ice
`,
	"levels/hall.level":   "halfcell level 1\nsize 80x25\nstart 5 20\nactor clerk 9 20 name ann\nactor clerk 30 20 name bob\n",
	"actors/hero.actor":   "halfcell actor 1\nbody 1x1\n",
	"actors/clerk.actor":  "halfcell actor 1\nUSE \"till\"\nVAR mood 4\nVAR caller\nbody 1x1\non signal ring: SET caller $other\n",
	"scripts/till.duhasm": "VAR cash 7\n",
}

// openShop starts the shop, with text added to some of its files.
func openShop(added map[string]string, instructions ...duhasm.Instruction[*world.World]) (*world.World, *halfcell.Headless) {
	files := fstest.MapFS{}
	for name := range maps.Keys(shop) {
		files[name] = &fstest.MapFile{Data: []byte(shop[name] + added[name])}
	}
	game, err := play.New(files, play.Options{Extensions: world.Extensions{Instructions: instructions}, SkipTitle: true})
	if err != nil {
		log.Fatal(err)
	}
	return game.World(), halfcell.NewHeadless(game, grid.Pt(80, 25), halfcell.Options{})
}

func ExampleWorld_Element() {
	w, _ := openShop(nil)
	torch, _ := w.Const("item.torch")
	price, _ := w.Element("item.price", int(torch))
	value, _ := w.Element("item.name", int(torch))
	name, _ := w.NameOf(value)
	fmt.Println(name, "costs", price)
	fmt.Println(w.SetElement("item.prise", int(torch), 4))
	// Output:
	// item.torch costs 5
	// no array or column "item.prise"; did you mean "item.price"?
}

// Each deed is done by a script in one world and by Go in another, and the two must be in the same state.
func TestGoDoesWhatAScriptDoes(t *testing.T) {
	type deed func(w *world.World) error
	for script, do := range map[string]deed{
		"POKE (NAMED(ann)) mood 9":     func(w *world.World) error { return w.SetVar(w.Named("ann"), "Mood", 9) },
		"POKE (NAMED(ann)) cash 9":     func(w *world.World) error { return w.SetVar(w.Named("ann"), "cash", 9) },
		"POKE (NAMED(bob)) $facing -1": func(w *world.World) error { return w.SetVar(w.Named("bob"), "$facing", -1) },
		"SET $item.price[1] @torch": func(w *world.World) error {
			return w.SetElement("item.price", 1, world.NameValue("Torch"))
		},
		"PUSH $bag $TAX; PUSH $bag 4; POP _ $bag": func(w *world.World) error {
			bag, _ := w.Array("bag")
			tax, _ := w.Const("tax")
			return w.SetArray("$bag", append(bag, tax))
		},
		"TILE 70 -2 20 4 wall":    func(w *world.World) error { return w.SetTiles(grid.Area(70, -2, 20, 4), "wall") },
		"TILE 4 18 3 3 solid ice": func(w *world.World) error { return w.SetTiles(grid.Area(4, 18, 3, 3), "solid ice") },
		"SEND (NAMED(bob)) ring": func(w *world.World) error {
			w.Send(w.Self(), w.Named("bob"), "ring")
			return nil
		},
		"SHOUT ring": func(w *world.World) error {
			w.Shout(w.Self(), "RING")
			return nil
		},
		"RND $roll 1000": func(w *world.World) error {
			w.SetCounter("roll", int64(w.Random().Between(0, 999)))
			return nil
		},
	} {
		hashAfter := func(action string) uint64 {
			run := func(w *world.World, _ *duhasm.Call) error { return do(w) }
			added := map[string]string{"game.rules": "every 2t if $tick == 2: " + action + "\n"}
			w, game := openShop(added, duhasm.Instruction[*world.World]{Name: "DEED", Run: run})
			err := game.Hold(3)
			if err != nil || len((*sim.World)(w).Faults()) > 0 {
				t.Errorf("%s: %v %v", script, err, (*sim.World)(w).Faults())
			}
			return (*sim.World)(w).Hash()
		}
		byGo := hashAfter("DEED")
		if byGo != hashAfter(script) || byGo == hashAfter("LOG") {
			t.Errorf("Go does not do what %s does", script)
		}
	}
}

func TestGoReadsWhatAScriptReads(t *testing.T) {
	w, _ := openShop(map[string]string{"levels/hall.level": "fill 0 0 1x1 wall\nfill 1 0 1x1 oneway ice\nfill 2 0 1x1 ladder\n"})
	ann := w.Named("ann")
	for name, want := range map[string]int64{"mood": 4, "cash": 7, "$col": 9, "$kind": world.NameValue("clerk")} {
		value, ok := w.Var(ann, name)
		if value != want || !ok {
			t.Errorf("%s is %d, %v", name, value, ok)
		}
	}
	kind, _ := w.NameOf(world.NameValue("clerk"))
	tiles := []string{w.Tile(0, 0), w.Tile(1, 0), w.Tile(2, 0), w.Tile(3, 0)}
	if kind != "clerk" || !slices.Equal(tiles, []string{"wall", "oneway ice", "ladder", "empty"}) {
		t.Errorf("the kind is %q, and the tiles are %q", kind, tiles)
	}
	if w.Bounds() != grid.Area(0, 0, 80, 25) {
		t.Errorf("the level is %v", w.Bounds())
	}
}

func TestWhatIsNotThereIsNotFound(t *testing.T) {
	w, _ := openShop(nil)
	found := func(_ int64, ok bool) bool { return ok }
	_, isArray := w.Array("tax")
	_, isName := w.NameOf(7)
	for i, ok := range []bool{
		found(w.Var(w.Hero(), "mood")), found(w.Var(nil, "mood")), found(w.Var(w.Hero(), "$view_w")),
		found(w.Var(w.Hero(), "$")), found(w.Var(w.Hero(), "")), found(w.Const("bag")),
		found(w.Element("bag", 2)), found(w.Element("bag", -1)), found(w.Element("nothing", 0)), isArray, isName,
	} {
		if ok {
			t.Errorf("lookup %d finds something", i)
		}
	}
}

func TestARefusalSaysWhyAndChangesNothing(t *testing.T) {
	w, _ := openShop(nil)
	before := (*sim.World)(w).Hash()
	ann := w.Named("ann")
	w.Send(ann, w.Hero(), "unheard")
	w.Send(ann, nil, "ring")
	w.Shout(nil, "ring")
	for want, err := range map[string]error{
		`did you mean "mood"`:         w.SetVar(ann, "moood", 1),
		`did you mean "facing"`:       w.SetVar(ann, "$facin", 1),
		"$col, which can only":        w.SetVar(ann, "$col", 1),
		"which is always 2":           w.SetArray("item.price", nil),
		"cannot grow":                 w.SetArray("bag", make([]int64, dialect.MaxNumbers)),
		"item.name, which can only":   w.SetElement("item.name", 0, 1),
		"index 2 is outside $bag":     w.SetElement("bag", 2, 1),
		`did you mean "wall"`:         w.SetTiles(w.Bounds(), "wal"),
		`no tile or flat shape "rise`: w.SetTiles(w.Bounds(), "rise"),
		`no material "mud"`:           w.SetTiles(w.Bounds(), "solid mud"),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, have %v", want, err)
		}
	}
	if (*sim.World)(w).Hash() != before {
		t.Error("the world has changed")
	}
}

func TestAChangeReachesNeitherACloneNorThePack(t *testing.T) {
	w, _ := openShop(nil)
	_ = w.SetElement("long", 0, 1) // so that the two share memory that is not the pack's
	clone := (*sim.World)(w).Clone()
	before := clone.Hash()
	copied, _ := w.Array("bag")
	copied[1] = 99
	_ = w.SetElement("long", 0, 2)
	_ = w.SetElement("item.price", 0, 2)
	_ = w.SetTiles(grid.Area(0, 0, 2, 2), "wall")
	long, _ := w.Element("long", 0)
	bag, _ := w.Element("bag", 1)
	if clone.Hash() != before || (*world.World)(clone).Tile(0, 0) != "empty" || long != 2 || bag != 2 {
		t.Errorf("the clone has changed, or long[0] is %d and bag[1] is %d", long, bag)
	}
}

func TestASignalBetweenTicksArrivesOnTheNext(t *testing.T) {
	w, game := openShop(nil)
	w.Send(w.Named("bob"), w.Named("ann"), "ring")
	_ = game.Hold(1)
	caller, _ := w.Var(w.Named("ann"), "caller")
	if caller != w.Named("bob").ID() {
		t.Errorf("the caller is %d", caller)
	}
}

func TestAnInstructionThatOnlyReadsCanBeInAGuard(t *testing.T) {
	isLate := duhasm.Instruction[*world.World]{
		Name: "IS_LATE", Operands: []duhasm.Operand{duhasm.Dest("d")}, Effect: duhasm.Reads,
		Run: func(w *world.World, call *duhasm.Call) error {
			call.Set(0, int64(w.Ticks()/4))
			return nil
		},
	}
	w, game := openShop(map[string]string{"game.rules": "every 1t if (IS_LATE() == 1): ADD $roll 1\n"}, isLate)
	_ = game.Hold(10)
	roll, _ := w.Counter("roll")
	if roll != 4 {
		t.Errorf("the guard held %d times", roll)
	}
}
