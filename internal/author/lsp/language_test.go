package lsp_test

import (
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/lsptest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestProblemsAreInTheEditorsLanguageOrElseTheLocales(t *testing.T) {
	t.Setenv("LANGUAGE", "")
	t.Setenv("LC_ALL", "fr_FR.UTF-8")
	for params, want := range map[string]string{
		`{"locale": "zh-cn"}`: `找不到状态 "rum"；是不是想写 "run"？`,
		`{"locale": "de"}`:    `no state "rum"; did you mean "run"?`,
		`{"locale": null}`:    `état "rum" introuvable ; vouliez-vous dire "run" ?`,
	} {
		e := lsptest.Start(t, packtest.Save(t, t.TempDir(), packtest.Hall()), params)
		e.Replace("actors/hero.actor", "-> run", "-> rum")
		wantProblems(t, e, "actors/hero.actor:9: "+want)
	}
}
