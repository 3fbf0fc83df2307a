package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/format/wording"
	"github.com/spf13/cobra"
)

// offerLanguage gives --lang to each command that reports on an author's files, unless it has the flag already.
func offerLanguage(command *cobra.Command) {
	for _, below := range command.Commands() {
		offerLanguage(below)
	}
	switch command.Name() {
	case "check", "test", "fmt", "pack", "export", "convert", "bundle", "dis":
		if command.Flags().Lookup("lang") == nil {
			command.Flags().Var(new(engineLanguage), "lang", "the language of messages (default: the locale's)")
		}
	}
}

// engineLanguage is the value of a flag that names one of the engine's own languages.
type engineLanguage string

func (l *engineLanguage) String() string { return string(*l) }
func (l *engineLanguage) Type() string   { return "language" }

func (l *engineLanguage) Set(name string) error {
	_, err := i18n.Engine().Choose(name, noLocale)
	if err == nil {
		*l = engineLanguage(name)
	}
	return err
}

// translate returns a message in the language that a command's --lang names, or else in the locale's.
func translate(cmd *cobra.Command, message string) string {
	asked := ""
	flag := cmd.Flags().Lookup("lang")
	if flag != nil {
		asked = flag.Value.String()
	}
	catalog, err := i18n.Engine().Choose(asked, os.Getenv)
	if err != nil {
		return message // the language is one that only a pack has
	}
	return wording.Translate(message, catalog.Language().Tag)
}

// tell is say for a message that has translations, on a command's standard output.
func tell(cmd *cobra.Command, format string, args ...any) {
	say(cmd.OutOrStdout(), "%s", translate(cmd, fmt.Sprintf(format, args...)))
}

// translatedNotes is a command's standard error, for messages that are each written whole.
type translatedNotes struct{ cmd *cobra.Command }

func (n translatedNotes) Write(message []byte) (int, error) {
	_, err := io.WriteString(n.cmd.ErrOrStderr(), translate(n.cmd, string(message)))
	return len(message), err
}
