//go:build unix

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/author/tidy"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

var versionNumber = regexp.MustCompile(`(\d+)\.(\d+)`)

// needEditor skips a test unless a program is installed, in a version no older than major.minor.
func needEditor(t *testing.T, program string, major, minor int) {
	t.Helper()
	out, _ := exec.Command(program, "--version").Output()
	match := versionNumber.FindStringSubmatch(string(out))
	if match != nil {
		version := []int{testkit.Must(strconv.Atoi(match[1])), testkit.Must(strconv.Atoi(match[2]))}
		if slices.Compare(version, []int{major, minor}) >= 0 {
			return
		}
	}
	giveUp := t.Skipf
	if os.Getenv("HALFCELL_NEED_EDITORS") != "" {
		giveUp = t.Fatalf
	}
	giveUp("%s %d.%d or later is not installed", program, major, minor)
}

// authorsDesk returns the folder of a pack, and an environment in which an editor finds halfcell and has only one
// file of settings.
func authorsDesk(t *testing.T, settingsFile, settings string) (dir string, env []string) {
	t.Helper()
	home := packtest.Save(t, t.TempDir(), map[string]string{".config/" + settingsFile: settings})
	testkit.Check(t, os.Symlink(ptytest.Halfcell(t), filepath.Join(home, "halfcell")))
	files := packtest.Hall()
	files["game.rules"] = "halfcell rules 1\ncounter coins\n"
	dir = packtest.Save(t, filepath.Join(t.TempDir(), "my game"), files)
	return dir, []string{"HOME=" + home, "PATH=" + home + ":" + os.Getenv("PATH"), "LANG=en_US.UTF-8"}
}

// wantTheAuthorsWork checks what the editor has saved.
func wantTheAuthorsWork(t *testing.T, dir string) {
	t.Helper()
	for name, want := range map[string]string{
		"levels/hall.level": packtest.HallLevel + "actor ruby 30 20\nevery 1s: LOG \"门🚪\" $gold\n",
		"game.rules":        "halfcell rules 1\ncounter gold\n",
		"actors/ruby.actor": packtest.Hall()["actors/gem.actor"],
	} {
		if textOf(t, dir, name) != want {
			t.Errorf("%s is\n%s\nwant\n%s", name, textOf(t, dir, name), want)
		}
	}
	outcome(t, 0, "check", dir)
}

func TestNeovimCompletesFixesRenamesAndFormats(t *testing.T) {
	needEditor(t, "nvim", 0, 11)
	script := testkit.Must(filepath.Abs("testdata/neovim.lua"))
	neovim := exec.CommandContext(t.Context(), "nvim", "--headless", "-S", script)
	neovim.Dir, neovim.Env = authorsDesk(t, "nvim/init.lua", blockOfEditors(t, "lua", "neovim"))
	out, err := neovim.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	wantTheAuthorsWork(t, neovim.Dir)
}

func TestHelixCompletesFixesRenamesAndFormats(t *testing.T) {
	needEditor(t, "hx", 25, 7)
	const enter, escape = "\r", "\x1b[27u"
	dir, env := authorsDesk(t, "helix/languages.toml", blockOfEditors(t, "toml", "helix"))
	helix := ptytest.Start(t, ptytest.Config{Dir: dir, Env: env}, "hx", "levels/hall.level")
	step := func(keys, shows string) {
		t.Helper()
		helix.Send(keys)
		helix.WaitFor(shows)
	}
	step("", "halfcell level 1")
	step("geoactor g", "●") // the line is not whole, which shows that the server is running
	step(ptytest.Ctrl('x'), "gem")
	step(ptytest.Ctrl('n')+enter, "actor gem")
	step("   30 20"+enter+ptytest.Paste(`every 1s: log "门🚪" $coisn`)+escape+"glh", "did you mean")
	step(" a", "coisn → coins")
	step(enter, `" $coins`)

	rename := func(word, name string) {
		t.Helper()
		step("/"+word+enter+";h r", "rename-to:"+word)
		step(ptytest.Ctrl('u')+name+enter, name)
		helix.WaitForNo("rename-to:")
	}
	rename("coins", "gold")
	rename("gem", "ruby")
	step(":format"+enter, "actor ruby 30 20")
	helix.Send(":write-quit-all" + enter)
	helix.Wait()
	wantTheAuthorsWork(t, dir)
}

func TestEachEditorIsSetUpForEveryLanguage(t *testing.T) {
	var manifest struct {
		Contributes struct {
			Languages []struct{ Extensions, Filenames []string }
		}
	}
	testkit.Check(t, json.Unmarshal([]byte(textOf(t, checkout, "contrib/vscode/package.json")), &manifest))
	var inVSCode []string
	for _, language := range manifest.Contributes.Languages {
		inVSCode = slices.Concat(inVSCode, language.Extensions, language.Filenames)
	}
	setUps := map[string]string{
		"VS Code": strings.Join(inVSCode, " "),
		"Neovim":  blockOfEditors(t, "lua", "neovim"),
		"Helix":   blockOfEditors(t, "toml", "helix"),
	}
	for editor, setUp := range setUps {
		for _, extension := range tidy.Extensions() {
			if !strings.Contains(setUp, extension[1:]) {
				t.Errorf("%s is not told of %s", editor, extension)
			}
		}
	}
}
