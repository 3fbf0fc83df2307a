package syntax

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

var reuseTable = &Table{Rules: []Rule{
	{Word: "sum", Fields: []Field{Arg("terms", Int("N", "a term", 0, 99)).AndMore(IsNumber)}},
}}

// transcript returns all that the meanings see in a file, and its problems.
func transcript(reader *Reader) string {
	var seen strings.Builder
	reader.Read(Meanings{"sum": func(st *Statement) {
		var words []Value
		for st.Rest().More() {
			words = append(words, st.Rest().Read(Word("WORD", "a word")))
		}
		reader.Peek()
		fmt.Fprintln(&seen, st.Number, st.Get("terms"), words, st.Failed())
	}})
	return fmt.Sprint(seen.String(), reader.Err())
}

func TestReusingMemoryChangesNothingThatIsRead(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var text strings.Builder
	for range 200 {
		text.WriteString("sum")
		for range 1 + random.IntN(2*mostRoom) {
			fmt.Fprint(&text, " ", random.IntN(100))
		}
		for range random.IntN(12) {
			fmt.Fprint(&text, " w", random.IntN(100))
		}
		text.WriteString("\n")
	}
	text.WriteString("sum 100\nsum 1 a\n")
	got := transcript(reuseTable.NewReader("f", text.String()).ReuseMemory())
	want := transcript(reuseTable.NewReader("f", text.String()))
	if got != want || !strings.Contains(got, "202 1 [a] false") {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAReaderThatReusesMemoryAllocatesNothingForAStatement(t *testing.T) {
	const runs = 100
	reader := reuseTable.NewReader("f", strings.Repeat("sum 1 2 a\n", runs+1)).ReuseMemory()
	word := Word("WORD", "a word")
	meanings := Meanings{"sum": func(st *Statement) { st.Rest().Read(word) }}
	allocations := testing.AllocsPerRun(runs, func() { reader.ReadOne(meanings) })
	if allocations > 0 || reader.Failed() {
		t.Errorf("a statement takes %v allocations: %v", allocations, reader.Err())
	}
}
