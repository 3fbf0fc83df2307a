package cli

import (
	"slices"

	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/spf13/cobra"
)

func isSongFile(name string) bool { return hasExt(name, ".song") }
func isWAVFile(name string) bool  { return hasExt(name, ".wav") }

// namesSound reports whether convert has been given a sound, and not art.
func namesSound(args []string) bool {
	return slices.ContainsFunc(args, isSongFile) || slices.ContainsFunc(args, isWAVFile)
}

// convertSong writes a song, played once through, as a WAV file.
func convertSong(cmd *cobra.Command, args []string) error {
	if len(args) != 2 || !isSongFile(args[0]) || !isWAVFile(args[1]) || cmd.Flags().NFlag() > 0 {
		const example = "halfcell convert IN.song OUT.wav"
		return usageErrorf("sound is converted from one song to a WAV file, with no flags: %s", example)
	}
	data, err := readFile(args[0])
	if err != nil {
		return err
	}
	parsed, err := song.Parse(args[0], data)
	if err != nil {
		return err
	}
	return writeFile(args[1], audio.WAV(audio.Render(parsed)))
}
