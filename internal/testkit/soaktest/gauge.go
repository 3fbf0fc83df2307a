package soaktest

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"slices"
	"strings"
	"testing"
	"time"
)

// Gauge follows what the process holds from one round of a soak to the next.
type Gauge struct {
	heap       []int // in kB
	resident   []int // in kB; it includes what SQLite takes outside Go's heap, and is 0 except on Linux
	goroutines []int
}

// Measure takes a reading. Call it at the same point of each round.
func (g *Gauge) Measure() {
	runtime.GC() // what a sync.Pool holds outlives one collection
	debug.FreeOSMemory()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	g.heap = append(g.heap, int(memory.HeapAlloc>>10))
	g.resident = append(g.resident, residentKB())
	g.goroutines = append(g.goroutines, runtime.NumGoroutine())
}

func residentKB() int {
	var allPages, residentPages int
	figures, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(figures), &allPages, &residentPages)
	return residentPages * os.Getpagesize() >> 10
}

// Report logs the readings, and fails the test if any of them has grown.
func (g *Gauge) Report(t testing.TB) {
	t.Helper()
	t.Logf("%d rounds; the least of each tenth of them:", len(g.heap))
	t.Logf("heap in kB %v", leastOfParts(g.heap, 10))
	t.Logf("resident in kB %v", leastOfParts(g.resident, 10))
	t.Logf("goroutines %v", leastOfParts(g.goroutines, 10))
	if len(g.heap) < leastRounds {
		t.Logf("it takes %d rounds to judge whether memory grows", leastRounds)
	}
	for _, leak := range g.leaks() {
		t.Error(leak)
	}
}

// leastRounds gives each third of a soak two readings.
const leastRounds = 6

func (g *Gauge) leaks() []string {
	var leaks []string
	const passing = 2 // a frame may be on its way, or a picture
	// A goroutine that has leaked never ends, so a reading that falls again was of a session that was ending.
	thirds := leastOfParts(g.goroutines, 3)
	if thirds[len(thirds)-1] > thirds[0]+passing {
		leaks = append(leaks, fmt.Sprint("goroutines grew: ", g.goroutines))
	}
	if hasGrown(g.heap, 10) {
		leaks = append(leaks, fmt.Sprint("the heap grew: ", g.heap))
	}
	if hasGrown(g.resident, 25) {
		leaks = append(leaks, fmt.Sprint("resident memory grew: ", g.resident))
	}
	return leaks
}

// hasGrown reports whether the least reading of the last third is more than so many percent above that of the
// middle third. The first is left out, since buffers reach their full size in it.
func hasGrown(readings []int, percent int) bool {
	if len(readings) < leastRounds {
		return false
	}
	const lateKB = 2000 // a table or a font that is made at its first use, which may come late
	thirds := leastOfParts(readings, 3)
	return thirds[2]-thirds[1] > max(thirds[1]*percent/100, lateKB)
}

// leastOfParts cuts readings into at most so many parts of about one length, and returns the least of each.
func leastOfParts(readings []int, parts int) []int {
	parts = min(parts, len(readings))
	least := make([]int, parts)
	for i := range least {
		least[i] = slices.Min(readings[i*len(readings)/parts : (i+1)*len(readings)/parts])
	}
	return least
}

// AwaitGoroutines waits until there are at most so many, and ends the test with their stacks if that never happens.
func AwaitGoroutines(t testing.TB, most int) {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for runtime.NumGoroutine() > most {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines are left over:\n%s", runtime.NumGoroutine()-most, Stacks())
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// Stacks returns what each goroutine is doing.
func Stacks() string {
	var stacks strings.Builder
	_ = pprof.Lookup("goroutine").WriteTo(&stacks, 1) // a Builder takes any write
	return stacks.String()
}
