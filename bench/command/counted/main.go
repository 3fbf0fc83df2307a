// Counted is the halfcell command, with a count of its allocations:
//
//	counted FILE WAIT SPAN ARGUMENTS...
//
// After WAIT it counts them for SPAN. It writes the number to FILE, and where they were made to
// FILE.before and FILE.after, for "go tool pprof -base".
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/pprof"
	"time"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/internal/cli"
)

func main() {
	runtime.MemProfileRate = 1
	go count(os.Args[1], must(time.ParseDuration(os.Args[2])), must(time.ParseDuration(os.Args[3])))
	os.Exit(cli.App{Name: "halfcell", Builtin: nightshift.FS()}.Run(context.Background(), os.Args[4:], os.Stdout, os.Stderr))
}

func count(file string, wait, span time.Duration) {
	var before, after runtime.MemStats
	time.Sleep(wait)
	profile(file + ".before")
	runtime.ReadMemStats(&before)
	time.Sleep(span)
	runtime.ReadMemStats(&after)
	must(fmt.Fprintln(must(os.Create(file)), after.Mallocs-before.Mallocs))
	profile(file + ".after")
}

func profile(file string) {
	runtime.GC() // which brings the profile up to date
	must(0, pprof.Lookup("allocs").WriteTo(must(os.Create(file)), 0))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
