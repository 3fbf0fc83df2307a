package cli

import (
	"math"
	"runtime"
	"runtime/debug"
	"sync"
)

// softMemoryLimit has garbage collected early enough for the largest pack to load in 1 GiB.
const softMemoryLimit = 700 << 20

// Go's usual GOGC starts the first collection at 4 MB, and the one for a launch at 16 MB.
const usualGCPercent, launchGCPercent = 100, 400

// tuneCollector sets the process's garbage collector up, unless GOMEMLIMIT, GOGC or the program has.
var tuneCollector = sync.OnceFunc(func() {
	if debug.SetMemoryLimit(-1) == math.MaxInt64 { // -1 only asks
		debug.SetMemoryLimit(softMemoryLimit)
	}
	putOffFirstCollection()
})

// putOffFirstCollection spares a launch the collections of a small heap. Most of what is loaded stays in
// use, so they free little, and they took a third of the time. After the first, all is as usual.
func putOffFirstCollection() {
	before := debug.SetGCPercent(launchGCPercent)
	if before != usualGCPercent {
		debug.SetGCPercent(before)
		return
	}
	garbage := new(*int) // a pointer, since a small value with none may share its memory with one that lives on
	runtime.AddCleanup(garbage, func(percent int) { debug.SetGCPercent(percent) }, before)
}
