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
	if len(os.Args) < 4 {
		log.Fatal("usage: counted FILE WAIT SPAN ARGUMENTS...")
	}
	runtime.MemProfileRate = 1
	file := os.Args[1]
	wait, err := time.ParseDuration(os.Args[2])
	exitOn(err)
	span, err := time.ParseDuration(os.Args[3])
	exitOn(err)
	go count(file, wait, span)

	app := cli.App{Name: "halfcell", Games: []cli.Game{{Name: "nightshift", Files: nightshift.FS()}}}
	code := app.Run(context.Background(), os.Args[4:], os.Stdout, os.Stderr)
	os.Exit(code)
}

func count(file string, wait, span time.Duration) {
	var before, after runtime.MemStats
	time.Sleep(wait)
	writeProfile(file + ".before")
	runtime.ReadMemStats(&before)
	time.Sleep(span)
	runtime.ReadMemStats(&after)
	err := os.WriteFile(file, fmt.Appendln(nil, after.Mallocs-before.Mallocs), 0o666)
	exitOn(err)
	writeProfile(file + ".after")
}

func writeProfile(file string) {
	runtime.GC() // which brings the profile up to date
	out, err := os.Create(file)
	exitOn(err)
	defer out.Close()
	err = pprof.Lookup("allocs").WriteTo(out, 0)
	exitOn(err)
}

func exitOn(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
