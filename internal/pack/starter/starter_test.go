package starter

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

func written(t *testing.T, name string) *pack.Pack {
	t.Helper()
	dir := filepath.Join(t.TempDir(), name)
	err := Write(store.Disk{}, dir, DefaultKind)
	if err != nil {
		t.Fatal(err)
	}
	return playtest.Load(t, os.DirFS(dir), sim.Extensions{})
}

func TestTheGameCanBeWonWithEveryFirefly(t *testing.T) {
	p := playtest.Start(t, written(t, "game"))
	hop := func(from, to int) {
		p.Helper()
		p.Walk(from)
		p.Leap(to)
	}
	hop(46, 57)
	hop(62, 74)
	hop(79, 92)
	hop(117, 131)
	hop(150, 160)
	p.Until(func() bool { return p.LevelName() == "cave" && p.Fade() == 0 }, input.Right)
	hop(43, 52)
	hop(58, 66)
	hop(73, 84)
	p.Walk(95)
	p.Until(p.Sees("Home at last"), input.Right)
	if !p.Sees("along: 11.")() {
		t.Errorf("some fireflies are left:\n%s", p.Engine.Screen())
	}
}

func TestTheGameIsNamedAfterItsFolder(t *testing.T) {
	for name, id := range map[string]string{"My Game": "my-game", "l'été 2": "l-t-2", "_x": "x", strings.Repeat("a", 70): strings.Repeat("a", 64)} {
		pack := written(t, name)
		if pack.ID != id || pack.Name != name {
			t.Errorf("%q gave the id %q and the name %q", name, pack.ID, pack.Name)
		}
	}
	// The id keys the saves, so two games must not share one.
	a, b := written(t, "игра"), written(t, "游戏")
	if a.ID == b.ID {
		t.Errorf("both have the id %q", a.ID)
	}
}

func TestNothingIsOverwritten(t *testing.T) {
	dir := packtest.Save(t, t.TempDir(), map[string]string{".git/HEAD": "a new repository"})
	err := Write(store.Disk{}, dir, DefaultKind)
	if err != nil {
		t.Fatal(err)
	}
	packtest.Save(t, dir, map[string]string{"pack.toml": "mine"})
	err = Write(store.Disk{}, dir, DefaultKind)
	data, _ := os.ReadFile(filepath.Join(dir, "pack.toml"))
	if string(data) != "mine" || !strings.Contains(fmt.Sprint(err), "is not empty") {
		t.Errorf("pack.toml holds %q after %v", data, err)
	}
}

func TestAModuleGetsAPathThatGoCanBuild(t *testing.T) {
	for name, want := range map[string]string{"My Game": "my-game", "time": "time", "v2": "v2-game", "assets": "assets-game"} {
		dir := filepath.Join(t.TempDir(), name)
		err := WriteModule(store.Disk{}, dir, func(path string) ([]byte, []byte, error) { return []byte(path), nil, nil })
		path, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
		if err != nil || string(path) != "example.com/"+want {
			t.Errorf("%q gave %q, %v", name, path, err)
		}
	}
}
