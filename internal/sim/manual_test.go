package sim_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
)

var update = flag.Bool("update", false, "rewrite the manual's tables of instructions")

const scriptsPage = "../../docs/scripts.md"

// scopeKeeper is a vocabulary that keeps the scope of a script, whose operands have the labels that the manual shows.
type scopeKeeper struct {
	sim.Extensions
	scope compiled.Scope
}

func (k *scopeKeeper) ScriptCompiler(scope compiled.Scope) compiled.ScriptCompiler {
	k.scope = scope
	return k.Extensions.ScriptCompiler(scope)
}

func readScriptsPage(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile(scriptsPage)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// instructionTables returns a table for each kind of instruction, in alphabetical order.
func instructionTables(t *testing.T) string {
	keeper := new(scopeKeeper)
	_, err := compileFiles(files{}, keeper)
	if err != nil {
		t.Fatal(err)
	}
	host := duhasm.Host[*sim.World]{Instructions: sim.BuiltinInstructions(keeper.scope)}
	headings := map[duhasm.Effect]string{
		duhasm.Changes: "In actions",
		duhasm.Reads:   "In any script",
		dialect.Draws:  "In drawings",
		dialect.Lists:  "In a menu's rows",
	}
	headingOf := map[string]string{} // the language's own instructions have none
	for _, in := range host.Instructions {
		heading, known := headings[in.Effect]
		if !known {
			t.Fatalf("the manual has no heading for instructions such as %s", in.Name)
		}
		headingOf[in.Name] = heading
	}
	all := host.Help()
	slices.SortFunc(all, func(a, b duhasm.Help) int { return strings.Compare(a.Name, b.Name) })
	rows := map[string]string{}
	for _, help := range all {
		usage := strings.ReplaceAll(help.Usage, "palette swap", "swap") // or it would read as two operands
		rows[headingOf[help.Name]] += fmt.Sprintf("| `%s` | %s |\n", usage, help.Text)
	}
	const table = "\n### %s\n\n| Instruction | Effect |\n|---|---|\n%s"
	text := ""
	for _, effect := range []duhasm.Effect{duhasm.Changes, duhasm.Reads, dialect.Draws, dialect.Lists} {
		text += fmt.Sprintf(table, headings[effect], rows[headings[effect]])
	}
	return text + fmt.Sprintf(table, "The language's own", rows[""]) + "\n"
}

func TestTheManualListsEveryInstruction(t *testing.T) {
	const opening, closing = "-update -->\n", "<!-- End of the tables"
	page := readScriptsPage(t)
	before, rest, _ := strings.Cut(page, opening)
	_, after, _ := strings.Cut(rest, closing)
	want := before + opening + instructionTables(t) + closing + after
	if *update {
		err := os.WriteFile(scriptsPage, []byte(want), 0o666)
		if err != nil {
			t.Fatal(err)
		}
	} else if page != want {
		t.Errorf("%s is out of date; run go test ./internal/sim -run Manual -update", scriptsPage)
	}
}

func TestTheManualListsEveryVariable(t *testing.T) {
	_, rest, _ := strings.Cut(readScriptsPage(t), "| Variable | Meaning |\n")
	table, _, _ := strings.Cut(rest, "\n\n")
	variable := regexp.MustCompile(`\$(\w+)`)
	var listed []string
	for row := range strings.Lines(table) {
		firstColumn, _, _ := strings.Cut(row, " | ")
		for _, match := range variable.FindAllStringSubmatch(firstColumn, -1) {
			listed = append(listed, match[1])
		}
	}
	builtin := sim.BuiltinVariableNames()
	for _, name := range slices.Concat(builtin, listed) {
		if !slices.Contains(listed, name) {
			t.Errorf("%s has no row for $%s", scriptsPage, name)
		}
		if !slices.Contains(builtin, name) {
			t.Errorf("%s has a row for $%s, which is no variable", scriptsPage, name)
		}
	}
}
