package console_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/consoletest"
)

// What a console does with a shelf is tested over a database, in internal/server/sharing.

func TestWithNoShelfTheBootMenuOffersNone(t *testing.T) {
	p := consoletest.New(t, console.Config{Pack: pack("a", "HALT")})
	before := p.Screen()
	p.Type("sp")
	if p.Screen() != before || strings.Contains(strings.ToLower(before), "shared") {
		t.Errorf("the menu was\n%s\nand is\n%s", before, p.Screen())
	}
	running(t, `RUN _ "system/shelf"`+"\nWAIT 99").Sees("programs are shared only on a server")
}

func TestTheScoreTableOnTheDiskKeepsTheBest(t *testing.T) {
	const show = "ARR names\nARR points\nSCORES names points rank\nPRINT rank \":\" names\nEACH p points\nPRINT p\nLOOP\n"
	files := new(store.Memory)
	for _, step := range []struct{ program, source, want string }{
		{"a", show, "0:"},
		{"a", "SCORE -5\n" + show, "1:You\n-5"},
		{"a", "SCORE 30\nSCORE 20", ""},
		{"a", "SCORE 10\n" + show, "1:You\n30"},
		{"a", "LOWSCORES\nSCORE 70\nSCORE 50\nSCORE 60\n" + show, "1:You\n50"},
		{"a", "LOWSCORES\nSCORE 55\n" + show, "1:You\n50"},
		{"a", show, "1:You\n30"},
		{"b", show, "0:"},
		{"a", "ARR own\nFILES own\nPRINT #own", "0"},
	} {
		config := console.Config{Pack: pack(step.program, step.source), Program: step.program}
		config.Disk = console.NewDisk(files, "disk")
		config.Role = console.WholeGame
		got := consoletest.New(t, config).Screen()
		if got != step.want {
			t.Errorf("%q shows %q, want %q", step.source, got, step.want)
		}
	}
}

func TestTheNewWordsTakeNoNames(t *testing.T) {
	running(t, `
		VAR score 1
		ARR scores 2
		FUNC play shelf
		  RET (shelf + score + #scores)
		END
		FUNC fetch
		  RET 10
		END
		PRINT (play(fetch()))`).Sees("13")
}

// ration is an Allowance that gets perTick instructions on each tick.
type ration struct{ perTick, left, spent, breaks int }

func (r *ration) Left() int    { return r.left }
func (r *ration) Refill()      { r.left += r.perTick }
func (r *ration) Relent()      { r.breaks++ }
func (r *ration) Numbers() int { return 50_000 }

func (r *ration) Spend(instructions int) {
	r.left -= instructions
	r.spent += instructions
}

func frameOf(p *consoletest.Player) string {
	ui := grid.New(80, 24)
	p.Draw(ui)
	return ui.String()
}

func TestAnAllowanceSlowsAnEndlessLoopAndSaysSo(t *testing.T) {
	const perTick, ticks = 10_000, 200
	for source, isSlowed := range map[string]bool{
		"IF 1\nLOOP": true,
		"ARR a\nIF 1\nRESIZE a 40000\nRESIZE a 0\nLOOP": true, // each turn runs up a debt
		"IF 1\nFOR i 1 6000\nINC _n\nLOOP\nWAIT\nLOOP":  true,
		"IF 1\nFOR i 1 1000\nLOOP\nWAIT\nLOOP":          false,
	} {
		allowance := &ration{perTick: perTick}
		both := console.Allowances{System: &ration{left: 1e9}, Others: allowance}
		p := consoletest.New(t, console.Config{Pack: pack("main", source), Program: "main", Allowances: both})
		p.Wait(ticks)
		if allowance.spent == 0 || allowance.spent > (ticks+20)*perTick+50_000 {
			t.Errorf("%q has run %d instructions", source, allowance.spent)
		}
		if strings.Contains(frameOf(p), "Slowed down") != isSlowed {
			t.Errorf("%q shows\n%s", source, frameOf(p))
		}
		p.Ctrl("c")
		p.Sees("Programs found")
		if strings.Contains(frameOf(p), "Slowed down") || allowance.breaks != 1 {
			t.Errorf("the notice has outlasted %q, or the allowance has heard of %d breaks", source, allowance.breaks)
		}
	}
}

func TestAnAllowanceLimitsMemory(t *testing.T) {
	config := console.Config{Pack: pack("main", "ARR a 50001"), Program: "main"}
	config.Allowances.Others = &ration{left: 1e6}
	consoletest.New(t, config).Sees("out of memory: the limit here is 50000")
}

func TestAnEmptyAllowanceLosesNoTyping(t *testing.T) {
	files := new(store.Memory)
	allowance := &ration{left: 1e9}
	p := consoletest.New(t, console.Config{Disk: console.NewDisk(files, "disk"), Allowances: console.Allowances{System: allowance}})
	p.Type("n")
	allowance.left = 0
	p.Send(input.Press('Z', 0))
	p.Misses("Z\n")
	testkit.Check(t, p.Close())
	draft := testkit.Must(store.ReadFile(files, "disk/data/system/editor.duhasm/untitled1.duhasm.draft"))
	if string(draft) != "90\n" {
		t.Errorf("the draft holds %q", draft)
	}
}
