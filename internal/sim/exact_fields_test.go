package sim_test

import (
	"fmt"
	"hash/crc32"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/sim"
)

// notSaved lists the fields that an exact save leaves out, as TYPE.FIELD, by the reason.
var notSaved = map[string][]string{
	"it belongs to the pack, or points back at the world": {
		"World.packs", "Space.Host", "Space.Materials", "Space.Size", "Body.Physique", "counters.declared",
		"Pool.Current", "Pool.Material",
	},
	"it only shows, and is over in a moment": {
		"World.particles", "World.flourishes", "details.glide", "details.lunge", "Figure.Blink",
	},
	"it only shows, and is taken afresh from the actor": {"Landmark.Likeness", "details.lastLikeness"},
	"no later tick depends on it": {
		"World.scripts", "World.contacts", "World.searches", "World.acting", "World.cues", "World.logged",
		"World.inView", "World.isNewGame", "World.drawing", "World.unveiled",
		"World.views", "World.navigation", "Chart.shared", "World.regions", "surroundings.paidFor", "generation.running",
		"Space.platforms", "Body.rode", "Body.stage",
		"Space.roll", "Space.effort", "Space.swept", "Space.trial", "Body.moving",
		"messages.delivering", "surroundings.ownsTiles", "surroundings.stamp", "Arrays.isOwned", "Arrays.writable",
	},
	"it follows from the list of those awake and from each one's bed, which the play after a save tests": {
		"sleep.asleep", "sleep.beds", "sleep.isAwake",
	},
	"a world with a fault is not saved": {"conduct.faulty", "generation.failure"},
}

// inventory holds the value of each field of a world that a save must keep.
type inventory struct {
	values map[string]string // by path
	isSet  map[string]bool   // by TYPE.FIELD: whether it is anywhere other than zero
	skip   map[string]bool
}

func inventoryOf(w *sim.World) inventory {
	in := inventory{values: map[string]string{}, isSet: map[string]bool{}, skip: map[string]bool{}}
	for _, fields := range notSaved {
		for _, field := range fields {
			in.skip[field] = true
		}
	}
	in.add("w", "", reflect.ValueOf(w))
	return in
}

func (in inventory) add(path, field string, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		in.addPointer(path, field, v)
	case reflect.Struct:
		for i := range v.NumField() {
			name := v.Type().Field(i).Name
			inner := field // the fields of another package's type count as one
			if strings.Contains(v.Type().PkgPath(), "internal/sim") {
				inner = v.Type().Name() + "." + name
			}
			if !in.skip[v.Type().Name()+"."+name] {
				in.add(path+"."+name, inner, v.Field(i))
			}
		}
	case reflect.Slice, reflect.Array:
		in.addList(path, field, v)
	case reflect.Map:
		in.isSet[field] = in.isSet[field] || v.Len() > 0
		for key, value := range v.Seq2() {
			in.values[fmt.Sprintf("%s[%v]", path, key)] = "present"
			in.add(fmt.Sprintf("%s[%v]", path, key), field, value)
		}
	default:
		in.isSet[field] = in.isSet[field] || !v.IsZero()
		if !v.IsZero() {
			in.values[path] = fmt.Sprint(v)
		}
	}
}

func (in inventory) addPointer(path, field string, v reflect.Value) {
	in.isSet[field] = in.isSet[field] || !v.IsNil()
	switch {
	case v.IsNil():
	case slices.Contains([]string{"compiled", "sprites"}, filepath.Base(v.Type().Elem().PkgPath())):
		in.values[path] = fmt.Sprint(v.Pointer())
	default:
		in.add(path, field, v.Elem())
	}
}

// longList is more than the funfair has of anything but tiles and their like, which are compared as a whole.
const longList = 5000

func (in inventory) addList(path, field string, v reflect.Value) {
	if v.Kind() == reflect.Slice {
		in.isSet[field] = in.isSet[field] || v.Len() > 0
	}
	count := 0
	if v.Len() > longList {
		in.values[path] = fmt.Sprint(crc32.ChecksumIEEE(fmt.Append(nil, v)))
		return
	}
	for _, item := range v.Seq2() {
		isActor := item.Type() == reflect.TypeFor[*sim.Actor]()
		if !isActor || !item.Elem().FieldByName("id").IsZero() { // a dead actor's fields mean nothing
			in.add(fmt.Sprintf("%s[%d]", path, count), field, item)
			count++
		}
	}
	in.values[path] = fmt.Sprint(count, " items")
}

// differences lists the paths at which two inventories differ.
func (in inventory) differences(other inventory) (lines []string) {
	for _, side := range [...]inventory{in, other} {
		for path := range side.values {
			if in.values[path] != other.values[path] {
				lines = append(lines, fmt.Sprintf("%s: %q became %q", path, in.values[path], other.values[path]))
			}
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

// A new field of the world fails this test until it is saved and the funfair gives it a value, or
// until notSaved has a reason for it.
func TestAnExactSaveLeavesNothingOut(t *testing.T) {
	wasSet := map[string]bool{}
	playFunfair(t, 1, func(s *trial, next sim.Input) {
		if s.Ticks()%14 != 0 {
			return
		}
		before := inventoryOf(s.World)
		differences := before.differences(inventoryOf(resumeExactly(t, s.World)))
		if len(differences) > 0 {
			t.Fatalf("tick %d:\n%s", s.Ticks(), strings.Join(differences[:min(len(differences), 20)], "\n"))
		}
		for field, isSet := range before.isSet {
			wasSet[field] = wasSet[field] || isSet
		}
	})
	for field, isSet := range wasSet {
		if !isSet {
			t.Errorf("%s is always zero in the funfair, so nothing shows that a save keeps it", field)
		}
	}
}
