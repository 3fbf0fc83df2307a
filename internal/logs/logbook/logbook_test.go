package logbook_test

import (
	"bytes"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/logs/logbook"
	"github.com/halfcell/halfcell/internal/logs/scriptlog"
)

func TestARecordBecomesALineAndIsPassedOn(t *testing.T) {
	var book logbook.Book
	var file bytes.Buffer
	log := book.Logger(slog.New(slog.NewTextHandler(&file, nil)))
	book.SetTick(7)
	log.Debug("quiet")
	log.With("floor", 2).WithGroup("rat").Warn("stuck\x1b[2J", "at", "a door")

	lines := book.Lines()
	if lines[0].Text != "DEBUG quiet" || lines[0].IsWarning || lines[0].Tick != 7 {
		t.Errorf("the first line is %+v", lines[0])
	}
	if lines[1].Text != `WARN stuck?[2J floor=2 rat.at="a door"` || !lines[1].IsWarning {
		t.Errorf("the second line is %+v", lines[1])
	}
	if !strings.HasSuffix(lines[1].At.File, "logbook_test.go") || lines[1].At.Line != lines[0].At.Line+1 {
		t.Errorf("the lines are from %v and %v", lines[0].At, lines[1].At)
	}
	if strings.Contains(file.String(), "quiet") || !strings.Contains(file.String(), `floor=2 rat.at="a door"`) {
		t.Errorf("passed on %s", &file)
	}
}

func TestABookIsBoundedAndAReaderMissesNothingThatItKeeps(t *testing.T) {
	var book logbook.Book
	const all = 5 * logbook.KeptLines
	count, read := 0, 0
	for i := range all {
		book.Add(scriptlog.Line{Text: strconv.Itoa(i)})
		if i%333 != 0 {
			continue
		}
		var lines []scriptlog.Line
		lines, count = book.Since(count)
		for _, line := range lines {
			if line.Text != strconv.Itoa(read) {
				t.Fatalf("line %d is %s", read, line.Text)
			}
			read++
		}
	}
	book.Add(scriptlog.Line{Text: strings.Repeat("я", 5000)})
	kept := book.Lines()
	if read != count || len(kept) < logbook.KeptLines || len(kept) > 2*logbook.KeptLines {
		t.Errorf("read %d of %d, and %d are kept", read, count, len(kept))
	}
	if kept[len(kept)-1].Text != strings.Repeat("я", logbook.MaxLength)+"..." {
		t.Error("a long line is not cut")
	}
}

func TestGoroutinesDoNotMixTheirLines(t *testing.T) {
	var book logbook.Book
	log := book.Logger(slog.New(slog.DiscardHandler))
	var writers sync.WaitGroup
	for writer := range 4 {
		writers.Go(func() {
			for range 200 {
				log.With("a", writer).Info(strconv.Itoa(writer), "b", writer)
			}
		})
	}
	writers.Wait()
	for _, line := range book.Lines() {
		if line.Text != strings.ReplaceAll("N a=N b=N", "N", line.Text[:1]) {
			t.Fatalf("a line is %q", line.Text)
		}
	}
}

func TestThePaneShowsTheLastRows(t *testing.T) {
	var book logbook.Book
	book.Add(scriptlog.Line{Text: "too old"})
	book.SetTick(3)
	book.AddPrinted("2026/01/02 03:04:05 two\nrows\n", slog.New(slog.DiscardHandler))
	book.Add(scriptlog.Line{At: duhasm.Pos{File: "a/b.go", Line: 9}, Text: "温室 is wrapped"})
	screen := grid.New(20, 4)
	new(logbook.Pane).Draw(screen, book.Lines(), 3)
	got := strings.Fields(strings.ReplaceAll(screen.String(), "\n", " | "))
	if strings.TrimSuffix(strings.Join(got, " "), " |") != "3 two | rows | 3 b.go:9 温室 is | wrapped" {
		t.Errorf("the pane is\n%s", screen)
	}
}
