package command

import (
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// processorTime runs a command, and returns the time that all its threads took, in the kernel too.
func processorTime(b *testing.B, program string, args ...string) time.Duration {
	command := exec.Command(program, args...)
	out, err := command.CombinedOutput()
	if err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return command.ProcessState.UserTime() + command.ProcessState.SystemTime()
}

// BenchmarkLaunch reports the median processor time of "render --ticks 0" for each game, and its ratio to
// the starter's. The commands take turns. "version" loads no game, so it is the floor of them all.
func BenchmarkLaunch(b *testing.B) {
	const rounds = 101
	program, folder := halfcell(b), b.TempDir()
	starter := filepath.Join(folder, "starter")
	processorTime(b, program, "new", starter)
	render := func(pack string) []string {
		return []string{"render", pack, "--ticks", "0", "-o", filepath.Join(folder, "screen.txt")}
	}
	cases := []struct {
		name  string
		args  []string
		times []time.Duration
	}{
		{name: "starter", args: render(starter)},
		{name: "nightshift", args: render("nightshift")},
		{name: "nightshift-folder", args: render("../../content/nightshift")},
		{name: "wick", args: render("wick")},
		{name: "version", args: []string{"version"}},
	}
	for range rounds {
		for i, c := range cases {
			cases[i].times = append(c.times, processorTime(b, program, c.args...))
		}
	}
	median := func(times []time.Duration) float64 { return slices.Sorted(slices.Values(times))[rounds/2].Seconds() }
	for _, c := range cases {
		b.Run(c.name, func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*median(c.times), "ms")
			b.ReportMetric(median(c.times)/median(cases[0].times), "x-starter")
		})
	}
}
