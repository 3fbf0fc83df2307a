package lsp_test

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/lsptest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// editHall saves packtest.Hall with some changes, and opens its folder.
func editHall(t *testing.T, changes map[string]string) *lsptest.Editor {
	t.Helper()
	dir := packtest.Save(t, t.TempDir(), packtest.Hall())
	return lsptest.Start(t, packtest.Save(t, dir, changes))
}

func wantProblems(t *testing.T, e *lsptest.Editor, want ...string) {
	t.Helper()
	got := e.Problems()
	if !slices.Equal(got, want) {
		t.Errorf("the problems are\n%q, not\n%q", got, want)
	}
}

func TestAMistakeShowsAsItIsTypedAndGoesWhenItIsMended(t *testing.T) {
	e := editHall(t, nil)
	e.Replace("actors/hero.actor", "-> run", "-> rum")
	wantProblems(t, e, `actors/hero.actor:9: no state "rum"; did you mean "run"?`)
	e.Replace("actors/hero.actor", "rum", "run")
	wantProblems(t, e)
}
