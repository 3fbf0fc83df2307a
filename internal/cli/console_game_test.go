package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestF3OpensTheDebuggerOnAProgramThatIsAsleep(t *testing.T) {
	dir := packtest.Save(t, t.TempDir(), map[string]string{"nap.duhasm": "WAIT 600\n"})
	path := filepath.Join(dir, "nap.duhasm")
	file, err := console.CompileFile(store.Disk{}, path)
	if err != nil {
		t.Fatal(err)
	}
	catalog, err := catalogBeside(path)
	if err != nil {
		t.Fatal(err)
	}
	session := file.Start(console.Config{Catalog: func() *i18n.Catalog { return catalog }})
	game := &consoleGame{lone: loneConsole{session: session, catalog: catalog}}
	defer game.closeDebugger()
	h := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})

	_ = h.Hold(5)
	for _, wantsSource := range []bool{true, false} { // the second F3 goes on
		_ = h.Send(input.Press(input.KeyF3, 0))
		_ = h.Hold(30)
		screen := h.Screen()
		if strings.Contains(screen.String(), "WAIT 600") != wantsSource {
			t.Fatalf("the source should show: %v\n%s", wantsSource, screen.String())
		}
	}
}
