package sim_test

import (
	"fmt"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// crowded is busy, with scripts that change tiles, light and counters, and with scenery that emits.
func crowded() files {
	pack := busy()
	pack["room.level"] += "actor mason 20 5 name mason\nstamp fountain 20 5 if $a\nlight 9 9 ffffff 20 if $a\n" +
		"water 5 15 20x9 rises b\n"
	pack["mason.actor"] = "VAR n\nmove fall\nevery 20t:\n INC n\n INC $a\n INC $b\n RND x 80\n TILE x 9 3 2 solid ice\n" +
		" AMBIENT x\n SWAP red\n SET $gravity 90"
	pack["it.talk"] = shop
	pack["face.txt"] = ":)"
	return pack
}

// playOut uses a new world in every way that a game does, and returns its last hash.
func playOut(t *testing.T, pack *compiled.Pack, seed uint64) uint64 {
	w, err := sim.New(pack, "", seed)
	if err != nil {
		t.Error(err)
		return 0
	}
	s := &trial{TB: t, World: w}
	s.exercise()
	s.World, err = sim.Resume(pack, s.Save(), seed)
	if err != nil {
		t.Error(err)
		return 0
	}
	for _, sameRules := range []bool{true, false} {
		s.Reload(pack, sameRules)
		s.exercise()
	}
	_ = slices.Collect(s.Lights(grid.Area(0, 0, 80, 25)))
	if s.count("b") == 0 {
		t.Error("the mason never acted")
	}
	return s.Hash()
}

func TestWorldsOfOnePackRunSideBySide(t *testing.T) {
	const worlds = 6
	shared := build(t, crowded())
	var hashes [worlds]uint64
	var group sync.WaitGroup
	for i := range hashes {
		group.Go(func() { hashes[i] = playOut(t, shared, uint64(i%2)) })
	}
	group.Wait()

	alone := [...]uint64{playOut(t, build(t, crowded()), 0), playOut(t, build(t, crowded()), 1)}
	if alone[0] == alone[1] {
		t.Fatal("the seed makes no difference")
	}
	for i, hash := range hashes {
		equal(t, "the hash, against that of a world with a pack of its own", hash, alone[i%2])
	}
}

func TestPlayingChangesNothingInThePack(t *testing.T) {
	pack := build(t, crowded())
	before := dump(pack)
	playOut(t, pack, 1)
	after := dump(pack)
	for place, value := range after {
		if before[place] != value {
			t.Fatalf("%s was %q, and is now %q", place, before[place], value)
		}
	}
	equal(t, "values", len(after), len(before))
}

// dump returns every plain value that can be reached from a pack, exported or not, by the way to it.
// What several pointers lead to is listed once, under its address.
func dump(pack *compiled.Pack) map[string]string {
	values := map[string]string{}
	var walk func(place string, v reflect.Value)
	walk = func(place string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer:
			target := fmt.Sprintf("(%v)(%#x)", v.Type(), v.Pointer())
			values[place] = target
			if !v.IsNil() && values[target] == "" {
				values[target] = "reached"
				walk("*"+target, v.Elem())
			}
		case reflect.Interface:
			walk(place, v.Elem())
		case reflect.Struct:
			for i := range v.NumField() {
				walk(place+"."+v.Type().Field(i).Name, v.Field(i))
			}
		case reflect.Slice, reflect.Array:
			for i := range v.Len() {
				walk(fmt.Sprintf("%s[%d]", place, i), v.Index(i))
			}
		case reflect.Map:
			for key, value := range v.Seq2() {
				name := fmt.Sprint(key)
				if key.Kind() == reflect.Pointer {
					name = fmt.Sprint(key.Pointer())
				}
				walk(place+"["+name+"]", value)
			}
		default:
			values[place] = fmt.Sprint(v)
		}
	}
	walk("pack", reflect.ValueOf(pack))
	return values
}

// The simulation converts between the constants of two packages that do not know each other.
func TestMotionAndThePackAgreeOnTheirNumbers(t *testing.T) {
	for event, number := range map[motion.Event]compiled.Event{
		motion.Wall: compiled.Wall, motion.Ledge: compiled.Ledge, motion.Ceiling: compiled.Ceiling,
		motion.Apex: compiled.Apex, motion.Arrived: compiled.Arrived, motion.Landed: compiled.Landed,
		motion.Fell: compiled.Fell, motion.Turned: compiled.Turned, motion.GotWet: compiled.GotWet,
		motion.GotDry: compiled.GotDry, motion.Damaged: compiled.Damaged, motion.Lost: compiled.Lost,
	} {
		equal(t, "event", compiled.Event(event), number)
	}

	var steering motion.Steering
	steering.Reset()
	equal(t, "the age of a press that is forgotten", steering.PressAge(input.Jump), compiled.MaxPressAge)
}
