package syntax

import (
	"errors"
	"fmt"
	"testing"
)

func TestEncodingProblemFindsTheFirstBadByte(t *testing.T) {
	for saved, want := range map[string]string{
		"café\n":                        "none",
		"a \ufffd\n":                    "none",
		"\xff\xfe\xe9\x00":              "none",
		"a\ncaf\xe9 \xe9\n":             "error at f:2:4",
		"a\r\né\ufffd\xe9":              "error at f:2:3",
		"a\rb\r\xe9":                    "error at f:3:1",
		"\xef\xbb\xbfa\xe9":             "error at f:1:2",
		"a # caf\xe9\n# \xe9":           "warning at f:1:8",
		"# caf\xe9\nb \xe9":             "error at f:2:3",
		"a = \"No. #1 \\\" # caf\xe9\"": "error at f:1:21",
		"|#\xe9|":                       "error at f:1:3",
		"|#\"| # \xe9":                  "warning at f:1:8",
	} {
		got := "none"
		problem := EncodingProblem("f", []byte(saved), "#")
		if problem != nil {
			got = fmt.Sprintf("%s at %s", [...]string{Error: "error", Warning: "warning"}[problem.Severity], problem.Span)
		}
		if got != want {
			t.Errorf("%q has %s, want %s", saved, got, want)
		}
		isRefused := CheckEncoding("f", []byte(saved)) != nil
		if isRefused != (want[0] == 'e') {
			t.Errorf("%q, which has %s, is refused: %v", saved, want, isRefused)
		}
	}
}

func TestBlameEncodingLeavesOtherProblemsAlone(t *testing.T) {
	data := []byte("stamp caf\xe9\nstmap a # caf\xe9\n")
	err := errors.Join(
		Span{File: "f", Line: 1, Col: 7, EndCol: 11}.Errorf(UnknownName, "no sprite"),
		Span{File: "f", Line: 2, Col: 1, EndCol: 6}.Errorf(UnknownStatement, "unknown key"),
		Span{File: "g", Line: 1, Col: 7, EndCol: 11}.Errorf(UnknownName, "no sprite"),
	)
	const want = "f:1:10: this is not UTF-8 text; save the file as UTF-8\nf:2:1: unknown key\ng:1:7: no sprite"
	got := BlameEncoding("f", data, err).Error()
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
