package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// chestGame returns a zip of the hall with two chests in it, and a door to a vault with three.
func chestGame(t *testing.T) string {
	t.Helper()
	dir := writeHall(t, map[string]string{
		"sprites/props/chest.sprite": "halfcell sprite 1\nsize 5x1\nanim shut\nframe 300ms\n|[_o_]|\n",
		"actors/chest.actor":         "halfcell actor 1\nstate shut\n  anim shut\n",
		"levels/hall.level":          packtest.HallLevel + "actor chest 5.5 20\nactor chest 60.5 10\ndoor way 14 16 4x4 to vault\n",
		"levels/vault.level":         "halfcell level 1\nsize 60x25\nstart 50.5 20\nfill 0 20 60x5 solid\nstamp chest 10 10\nstamp chest 20 10\nstamp chest 30 10\n",
	})
	zip := filepath.Join(t.TempDir(), "game.zip")
	var out strings.Builder
	code := run(t.Context(), []string{"pack", dir, "-o", zip}, &out, &out)
	if code != 0 {
		t.Fatal(out.String())
	}
	return zip
}

func TestMod(t *testing.T) {
	game := chestGame(t)
	t.Chdir(t.TempDir())
	t.Setenv("HALFCELL_HOME", "home")
	mod := func(args string, code int, says ...string) {
		t.Helper()
		var out strings.Builder
		got := run(t.Context(), append(strings.Fields("mod "+args), "--pack", game), &out, &out)
		for _, text := range says {
			if got != code || !strings.Contains(out.String(), text) {
				t.Errorf("mod %s exited with %d and said %q; want %d and %q", args, got, &out, code, text)
			}
		}
	}
	mod("", 0, "Nothing is changed in The Hall")
	mod("export -o mod.zip", exitFailure, "nothing to export")

	const chest = "halfcell sprite 1\nsize 3x1\nanim shut\nframe\n|{$}|\n"
	packtest.Save(t, "home", map[string]string{
		"mods/hall/sprites/chest.sprite": chest,
		"mods/hall/actors/chest.actor":   "halfcell actor 1\nstate shut\n  anim shut\n",
		"mods/hall/sprites/hero.sprite":  "halfcell sprite 1\nsize 1\n",
		"disks/hall/hello.duhasm":        "PRINT \"hello\"\n",
	})
	mod("list", 0, "sprites/chest.sprite\n", "programs/hello.duhasm (on the console disk)", "hero.sprite:2")
	mod("export", exitUsage, ".zip")
	mod("export a.zip -o b.zip", exitUsage, "one zip")
	mod("export -o mod.zip", 0, "4 files", "hero.sprite:2")
	mod("revert", exitUsage, "--all")
	mod("revert hero chest", exitFailure, "actors/chest.actor or sprites/chest.sprite")
	mod("revert herp", exitFailure, `did you mean "hero"`)
	mod("revert hero", 0, "Reverted sprites/hero.sprite")
	mod("revert --all", 0, "Reverted actors/chest.actor", "Reverted sprites/chest.sprite")
	mod("revert --all", 0, "nothing to revert")
	kept, err := os.ReadFile("home/reverted/hall/sprites/chest.sprite.copy-1")
	if string(kept) != chest {
		t.Errorf("the copy holds %q: %v", kept, err)
	}

	// The broken hero is left out, and the rest of the zip applies.
	picture := rendered(t, ".txt", game, "--mod", "mod.zip")
	if strings.Count(picture, "{$}") != 2 || !strings.Contains(picture, "@") {
		t.Errorf("with the mod the game shows\n%s", picture)
	}
}
