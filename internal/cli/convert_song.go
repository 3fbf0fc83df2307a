package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/spf13/cobra"
)

func isSongFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".song") }
func isWAVFile(name string) bool  { return strings.EqualFold(filepath.Ext(name), ".wav") }

// namesSound reports whether convert has been given a sound, and not art.
func namesSound(args []string) bool {
	return slices.ContainsFunc(args, isSongFile) || slices.ContainsFunc(args, isWAVFile)
}

// convertSong writes a song, played once through, as a WAV file.
func convertSong(cmd *cobra.Command, args []string) error {
	if len(args) != 2 || !isSongFile(args[0]) || !isWAVFile(args[1]) || cmd.Flags().NFlag() > 0 {
		return usageErrorf("sound is converted from one song to a WAV file, with no flags: halfcell convert IN.song OUT.wav")
	}
	data, err := syntax.ReadFile(args[0])
	if err != nil {
		return err
	}
	song, err := audio.ParseSong(args[0], data)
	if err != nil {
		return err
	}
	return home.WriteFile(args[1], audio.WAV(audio.Render(song)))
}
