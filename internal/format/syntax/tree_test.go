package syntax

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

// garden is a small format that has one of everything.
var garden = &Table{Kind: "garden", Version: 2, Rules: []Rule{
	{Word: "plant", Fields: []Field{
		Arg("name", Word("NAME", "a plant")),
		Cell("at"),
		Arg("age", Int("AGE", "an age", 0, 99)).OnlyIf(IsNumber).Or("1"),
		Option("tall", ""),
		Option("tint", "", Color()).Or("00ff00"),
		Option("tag", "", Word("TAG", "a tag")).Repeated(),
		Option("path", "", Position()).AndMore(IsNumber),
		Guard(),
		Do(),
	}},
	{Word: "bed", Below: Rows, Fields: []Field{Arg("size", Size("WxH", grid.Pt(9, 9)))}},
	{Word: "water", Fields: []Field{Switch("how", "HOW", "a way",
		Case{Word: "rain"},
		Case{Word: "hose", Fields: []Field{Arg("time", Duration("a time")), Option("hot", "")}},
	)}},
}}

const gardenFile = `# Spring
halfcell garden 2

plant 玫瑰 3 4 tag red tall tag thorny if $sun > 2:  # a comment
    GROW 1
    # not yet
    GROW 2
bed 2x2
|ab|
# between
|cd|

water hose 3s hot
# The end
`

func TestTheTreeGivesEachLineToItsStatement(t *testing.T) {
	tree := garden.Parse("g", gardenFile)
	var got []string
	for _, s := range tree.Statements {
		got = append(got, fmt.Sprintf("%s %d-%d %v", s.Word, s.Number, s.LastLine(), s.Problem))
	}
	want := []string{"halfcell 2-2 <nil>", "plant 4-7 <nil>", "bed 8-11 <nil>", "water 13-13 <nil>"}
	if !slices.Equal(got, want) || tree.Tail != "# The end\n" {
		t.Errorf("got %q and the tail %q", got, tree.Tail)
	}
}

func TestFieldsHaveValuesAndPlaces(t *testing.T) {
	plant := garden.Parse("g", gardenFile).Statements[1]
	var tags []string
	for tag := range plant.All("tag") {
		tags = append(tags, tag.Word())
	}
	for want, got := range map[string]string{
		"{玫瑰 g:4:7} 9": fmt.Sprint(plant.Get("name").Name(), plant.Get("name").Span().EndCol),
		"(3,4) g:4:10": fmt.Sprint(plant.Get("at").Point(), plant.Get("at").Span()),
		"1 false":      fmt.Sprint(plant.Get("age").Int(), plant.Has("age")),
		"00ff00 true":  fmt.Sprint(plant.Get("tint").Color(), plant.Has("tall")),
		"[red thorny]": fmt.Sprint(tags),

		"[{$sun > 2 g:4:41}]":             fmt.Sprint(plant.Guard()),
		"[{GROW 1 g:5:5} {GROW 2 g:7:5}]": fmt.Sprint(plant.Action()),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func readGarden(text string) error {
	reader := garden.NewReader("g", text)
	reader.Read(Meanings{
		"plant": func(*Statement) {},
		"water": func(*Statement) {},
		"bed": func(st *Statement) {
			for range st.TakeRows(st.Get("size").Size().Y) {
			}
		},
	})
	return reader.Err()
}

func TestEachMistakeHasACodeARangeAndItsParts(t *testing.T) {
	for text, want := range map[string]string{
		"plnat a 1 2":            "unknown-statement 2:1-6 plnat plant",
		"plant a 1 2 tlal":       "unknown-option 2:13-17 tlal tall",
		"plant 玫瑰 1 two":         "bad-value 2:12-15",
		"plant a 1":              "missing 2:10-10",
		"plant a 1 2 if":         "missing 2:15-15",
		"plant a 1 2:":           "missing 2:12-13",
		"plant a 1 x:\n  GROW":   "bad-value 2:11-12",
		"water rian":             "bad-value 2:7-11 rian rain",
		"water rain hot":         "unknown-option 2:12-15 hot",
		"bed 1x1 more\n|a|":      "unexpected 2:9-13",
		"bed 10x1\n|a|":          "over-limit 2:5-9",
		"bed 1x2\n|a|":           "missing 2:1-8",
		"bed 1x1\n|a|\n|b|\n|c|": "misplaced 4:1-4",
	} {
		problems := Diagnostics(readGarden("halfcell garden 1\n" + text))
		if len(problems) != 1 {
			t.Errorf("%q has the problems %v, want one", text, problems)
			continue
		}
		d := problems[0]
		got := fmt.Sprintf("%s %d:%d-%d %s %s", d.Code, d.Line, d.Col, d.EndCol, d.Subject, d.Suggestion)
		if strings.TrimSpace(got) != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAWrongFirstLineIsTheOnlyProblem(t *testing.T) {
	for text, want := range map[string]Code{"": BadHeader, "halfcell level 1": BadHeader, "halfcell garden 3": NewerFormat} {
		problems := Diagnostics(readGarden(text + "\nnonsense"))
		if len(problems) != 1 || problems[0].Code != want {
			t.Errorf("%q gives %v, want %s", text, problems, want)
		}
	}
}

func TestAStatementWithNoMeaningPanics(t *testing.T) {
	defer func() {
		if !strings.Contains(fmt.Sprint(recover()), `"plant"`) {
			t.Error("the panic does not name the statement")
		}
	}()
	garden.NewReader("g", gardenFile).Read(Meanings{})
}

func TestWithoutKeepsTheOtherLinesWhereTheyAre(t *testing.T) {
	const text = "halfcell garden 1\nplant rose 1 x:\n  GROW\nbed 1x2\n|a|\nwater rain\n"
	rest, words := garden.Without(text, Diagnostics(readGarden(text)))
	if rest != "halfcell garden 1\n\n\n\n\nwater rain\n" || strings.Join(words, " ") != "plant rose 1 x GROW bed 1x2" {
		t.Errorf("got %q and %q", rest, words)
	}
}

func TestUsage(t *testing.T) {
	got := garden.Rule("plant").Usage()
	if got != "plant NAME X Y [AGE] [OPTIONS] [if GUARD] [: ACTION]" {
		t.Error(got)
	}
}

func checkLossless(t *testing.T, text string) {
	got := garden.Parse("g", text).String()
	if got != text {
		t.Fatalf("%q came back as %q", text, got)
	}
	for _, problem := range Diagnostics(readGarden(text)) {
		if problem.Code == "" || problem.Line < 1 {
			t.Fatalf("%q has a problem with no code or line: %v", text, problem)
		}
	}
}

func TestAnyTextComesBackFromItsTree(t *testing.T) {
	pieces := strings.SplitAfter(strings.ReplaceAll(gardenFile, "\n", " \n "), " ")
	pieces = append(pieces, "\n", "\n", "\t", ":", "|", "#", "\r", "\u00a0", "\xff")
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		text := "halfcell garden 1\n"
		for range random.IntN(30) {
			text += pieces[random.IntN(len(pieces))]
		}
		checkLossless(t, text)
	}
}

func FuzzTree(f *testing.F) {
	f.Add(gardenFile)
	f.Fuzz(checkLossless)
}
