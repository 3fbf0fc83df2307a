package cli

import (
	"slices"

	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/spf13/cobra"
)

func isWAVFile(name string) bool { return hasExt(name, ".wav") }

// isMusicFile reports whether a name is that of a song or a module.
func isMusicFile(name string) bool {
	return hasExt(name, ".song") || song.IsMedia(name) && !isWAVFile(name)
}

// namesSound reports whether convert has been given a sound, and not art.
func namesSound(args []string) bool {
	return slices.ContainsFunc(args, isMusicFile) || slices.ContainsFunc(args, isWAVFile)
}

// convertSong writes a song or a module, played once through, as a WAV file.
func convertSong(cmd *cobra.Command, args []string) error {
	if len(args) != 2 || !isMusicFile(args[0]) || !isWAVFile(args[1]) || cmd.Flags().NFlag() > 0 {
		const example = "halfcell convert IN.song OUT.wav"
		return usageErrorf("sound is converted from one song or module to a WAV file, with no flags: %s", example)
	}
	data, err := readFile(args[0])
	if err != nil {
		return err
	}
	parse := song.Parse
	if song.IsMedia(args[0]) {
		parse = song.ParseMedia
	}
	parsed, err := parse(args[0], data)
	if err != nil {
		return err
	}
	for _, warning := range song.Unplayed(parsed) {
		cmd.PrintErrln(warning)
	}
	return writeFile(args[1], audio.WAV(audio.Render(parsed)))
}
