//go:build unix

package serve

import (
	"context"
	"fmt"
	"io"
	"testing"
	"testing/fstest"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/server/command"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

// start runs a program until stop is called, which returns when it has ended.
func start(t *testing.T, p command.Program, data string) (host sshtest.Host, stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	code := make(chan int, 1)
	go func() {
		defer stdout.Close()
		code <- p.Run(ctx, []string{"--listen", "127.0.0.1:0", "--data", data}, stdout, t.Output())
	}()
	return sshtest.Invited(t, printed), func() {
		cancel()
		if <-code != 0 {
			t.Error("the server has failed")
		}
	}
}

// diary is a game that saves all that is typed.
type diary struct{ text []byte }

func newDiary(h *halfcell.Host, _ *assets.Assets) (halfcell.Game, error) {
	text, _ := h.Saved()
	return &diary{text}, nil
}

func (d *diary) Tick(h *halfcell.Host, in input.State) error {
	for _, event := range in.Events {
		typed, isTyped := event.Typed()
		if isTyped {
			d.text = append(d.text, string(typed)...)
			h.Save(1, d.text)
		}
	}
	return nil
}

func (d *diary) Draw(s *halfcell.Scene) {
	s.UI.Print(0, 5, fmt.Sprintf("diary [%s]", d.text), grid.White, grid.None)
}

func begin(c *sshtest.Client, want string) {
	c.WaitFor("Settings")
	c.Send(ptytest.Enter)
	c.WaitFor(want)
}

func TestAGameInGoIsServedAndKeepsEachPlayersSave(t *testing.T) {
	p, data := program("bin/diary", nil, newDiary, Options{}), t.TempDir()
	host, stop := start(t, p, data)
	ada := host.Join("Ada", "diary")
	begin(ada, "diary []")
	ada.Send("dear")
	ada.WaitFor("diary [dear]")
	begin(host.Join("Bob", ""), "diary []")
	stop()

	host, stop = start(t, p, data)
	defer stop()
	begin(host.Play(ada.Key, ptytest.Config{}, ""), "diary [dear]")
}

func TestAPackIsServedWithoutItsEditors(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range packtest.Hall() {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	host, stop := start(t, program("anything", files, nil, Options{NoEditors: true}), t.TempDir())
	defer stop()
	c := host.Play(nil, ptytest.Config{}, "hall")
	begin(c, "@")
	c.Send(ptytest.F2, ptytest.Esc)
	c.WaitFor("Paused")
	c.WaitForNo("F2")
	c.WaitForNo("F9")
}
