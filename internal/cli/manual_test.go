package cli

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/author/command"
	"github.com/spf13/cobra"
)

func TestTheManualHasEveryCommandAndFlag(t *testing.T) {
	page, err := os.ReadFile("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	var listed, real []string
	for _, row := range regexp.MustCompile("(?m)^\\| `(--[a-z-]+)[^|]*\\| ([^|]+) \\|").FindAllStringSubmatch(string(page), -1) {
		for command := range strings.SplitSeq(row[2], ", ") {
			listed = append(listed, command+" "+row[1])
		}
	}
	var visit func(*cobra.Command)
	visit = func(parent *cobra.Command) {
		for _, command := range parent.Commands() {
			if !strings.Contains(string(page), "`"+command.CommandPath()) {
				t.Errorf("the manual lacks %s", command.CommandPath())
			}
			usage := command.LocalFlags().FlagUsages() + command.InheritedFlags().FlagUsages()
			for _, flag := range regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[a-z-]+)`).FindAllStringSubmatch(usage, -1) {
				real = append(real, strings.TrimPrefix(command.CommandPath(), "halfcell ")+" "+flag[1])
			}
			visit(command)
		}
	}
	visit(App{Name: "halfcell", Games: []Game{{Name: "game"}}, Commands: command.All("")}.newRootCommand())
	for _, flag := range slices.Concat(real, listed) {
		exists, isListed := slices.Contains(real, flag), slices.Contains(listed, flag)
		if exists != isListed {
			t.Errorf("%s: exists is %t, and listed is %t", flag, exists, isListed)
		}
	}
}
