package bench

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/bench/stopwatch"
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/store"
	lua "github.com/yuin/gopher-lua"
)

// Each of these is written twice under testdata/duhasm, and both versions give one number.
var scriptNames = []string{"sieve", "fibonacci", "queens", "sort", "life"}

// So is each of these, but they are for Lua 5.4 alone, since gopher-lua has no integers.
var moreScriptNames = []string{
	"collatz", "divisors", "mandelbrot", "bits", "takeuchi", "globals", "flood", "distance", "text", "host",
}

// An interpreter compiles and runs a script, and returns its result and the time that took.
type interpreter func(t testing.TB, script string) (string, time.Duration)

// runDUHASM runs on a real console, so that pausing on each tick's budget is counted.
func runDUHASM(t testing.TB, script string) (string, time.Duration) {
	var session *console.Session
	var took stopwatch.Best
	took.Time(func() {
		file, err := console.CompileFile(store.Disk{}, script+".duhasm")
		if err != nil {
			t.Fatal(err)
		}
		session = file.Start(console.Config{})
		session.RunHeadless(math.MaxInt, nil)
	})
	if session.Err() != nil {
		t.Fatal(session.Err())
	}
	return session.Screen(), time.Duration(took)
}

func runGopherLua(t testing.TB, script string) (string, time.Duration) {
	state := lua.NewState()
	defer state.Close()
	var err error
	var took stopwatch.Best
	took.Time(func() { err = state.DoFile(script + ".lua") })
	if err != nil {
		t.Fatal(err)
	}
	return state.Get(-1).String(), time.Duration(took)
}

// runLua takes the processor time from inside Lua, so that starting a process is not counted.
func runLua(t testing.TB, script string) (string, time.Duration) {
	chunk := fmt.Sprintf("local start = os.clock(); local result = dofile(%q); print(result, os.clock() - start)", script+".lua")
	out, err := exec.Command("lua5.4", "-e", chunk).Output()
	if err != nil {
		t.Fatal(err)
	}
	result, clock, _ := strings.Cut(strings.TrimSpace(string(out)), "\t")
	seconds, err := strconv.ParseFloat(clock, 64)
	if err != nil {
		t.Fatal(err)
	}
	return result, time.Duration(seconds * float64(time.Second))
}

// BenchmarkDUHASM reports how many times faster than each peer DUHASM is: on each script, from
// the best processor time of either side, and by geometric mean. It fails if the results differ.
func BenchmarkDUHASM(b *testing.B) {
	b.Run("gopher-lua", func(b *testing.B) { raceScripts(b, scriptNames, runDUHASM, runGopherLua) })
	b.Run("lua5.4", func(b *testing.B) {
		_, err := exec.LookPath("lua5.4")
		if err != nil {
			b.Skip("lua5.4 is not installed; on Debian, apt install lua5.4")
		}
		raceScripts(b, slices.Concat(scriptNames, moreScriptNames), runDUHASM, runLua)
	})
}

// BenchmarkExpressions reports how many times faster each script is when it is written with
// expressions and FOR than in the long form, by processor time.
func BenchmarkExpressions(b *testing.B) {
	withExpressions := func(t testing.TB, script string) (string, time.Duration) {
		return runDUHASM(t, path.Join(path.Dir(script), "expressions", path.Base(script)))
	}
	raceScripts(b, scriptNames, withExpressions, runDUHASM)
}

// raceScripts reports how many times faster subject is than peer.
func raceScripts(b *testing.B, names []string, subject, peer interpreter) {
	ours, theirs := map[string]time.Duration{}, map[string]time.Duration{}
	timeBest := func(best map[string]time.Duration, run interpreter, name string) string {
		result, took := run(b, "testdata/duhasm/"+name)
		if best[name] == 0 || took < best[name] {
			best[name] = took
		}
		return result
	}
	for b.Loop() {
		for _, name := range names {
			got, want := timeBest(ours, subject, name), timeBest(theirs, peer, name)
			if got != want {
				b.Fatalf("%s: DUHASM gives %s, and its peer %s", name, got, want)
			}
		}
	}
	product, least := 1.0, math.Inf(1)
	for _, name := range names {
		ratio := theirs[name].Seconds() / ours[name].Seconds()
		product *= ratio
		least = min(least, ratio)
		b.Logf("%-10s DUHASM %6.1f ms, peer %7.1f ms: %5.2f times", name, ours[name].Seconds()*1e3, theirs[name].Seconds()*1e3, ratio)
	}
	b.ReportMetric(math.Pow(product, 1/float64(len(names))), "times-faster")
	b.ReportMetric(least, "times-faster-at-least")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkActorScripts runs a guard and an action for each of 10,000 actors, of eight kinds.
func BenchmarkActorScripts(b *testing.B) {
	host := duhasm.Host[*int64]{Variable: func(string) (duhasm.Variable[*int64], error) {
		return duhasm.Variable[*int64]{Get: func(x *int64) int64 { return *x }}, nil
	}}
	var src duhasm.Source
	src.Declare(duhasm.Fragment{Text: "VAR timer\nVAR speed"})
	guard := src.Guard(duhasm.Fragment{Text: "timer >= 0 AND $x < 100"})
	action := src.Action(duhasm.Fragment{Text: "INC timer\nRND speed 5\nADD speed $x"})
	var units [8]*duhasm.Unit[*int64]
	for i := range units {
		var err error
		units[i], err = host.CompileUnit(&src)
		if err != nil {
			b.Fatal(err)
		}
	}
	var runner duhasm.Runner[*int64]
	actors, x, random := make([][2]int64, 10_000), new(int64), rand.NewPCG(1, 0)
	b.ReportAllocs()
	for b.Loop() {
		for i := range actors {
			unit, vars := units[i%len(units)], actors[i][:]
			holds, err := runner.Test(unit, guard, x, vars)
			if !holds {
				b.Fatal("the guard failed: ", err)
			}
			err = runner.Run(unit, action, x, vars, random)
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
