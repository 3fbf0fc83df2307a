package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/cli/commandline"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/palettes"
	"github.com/spf13/cobra"
)

// The words for the values of the flags, each at the index of its value.
var (
	fontNames    = []string{halfcell.NormalFont: "normal", halfcell.LEDFont: "led"}
	displayNames = []string{
		halfcell.AutoDisplay:  "auto",
		halfcell.TextDisplay:  "text",
		halfcell.KittyDisplay: "kitty",
		halfcell.SixelDisplay: "sixel",
	}
	colorsNames = []string{
		halfcell.AutoColors: "auto",
		halfcell.TrueColor:  "truecolor",
		halfcell.Colors256:  "256",
		halfcell.Colors16:   "16",
		halfcell.NoColors:   "none",
	}
)

// gameFlags are the flags that play and render share.
type gameFlags struct {
	app                 App
	mods                []string
	mode, font, colors  string
	lang, level, replay string
	seed                uint64
	fps                 int
	exact               bool

	runsOnce bool // nothing is edited or reloaded, so a problem can wait until it is met
}

// registerLook adds the flags that the editors take too: how things look, the language and the mods.
func (f *gameFlags) registerLook(command *cobra.Command) {
	var modes []string
	for _, mode := range palettes.Builtin() {
		modes = append(modes, mode.Name())
	}
	flags := command.Flags()
	flags.StringVar(&f.mode, "mode", "",
		"colour `mode`: "+strings.Join(modes, ", ")+", or a .gpl, .pal or .hex palette")
	flags.StringVar(&f.font, "font", "", "the `font` of the pixel displays: normal or led")
	flags.StringVar(&f.colors, "colors", "",
		"the `range` that the text display sends: "+strings.Join(colorsNames, ", "))
	flags.BoolVar(&f.exact, "exact", false, "send every change of colour, however small")
	flags.IntVar(&f.fps, "fps", 0,
		"the most `frames` a second, from 1 to 60 (default 60, and 30 in a GIF); the game's speed stays the same")
	flags.StringVar(&f.lang, "lang", "", "the `language`, such as en, fr, ru or zh")
	flags.StringArrayVar(&f.mods, "mod", nil, "lay this `folder` or zip over the pack; it may be repeated")
}

// register adds all the flags.
func (f *gameFlags) register(command *cobra.Command) {
	f.registerLook(command)
	flags := command.Flags()
	if !f.app.isGoGame() {
		flags.StringVar(&f.level, "level", "", "start in this `level`, with no title screen")
	}
	flags.Uint64Var(&f.seed, "seed", 0, "the `number` that everything random follows from")
	flags.StringVar(&f.replay, "replay", "", "play the input in this `file`")
}

// choose returns the index of a flag's value among its names, in any case. An empty value is the first.
func choose(flag, value string, names []string) (int, error) {
	if value == "" {
		return 0, nil
	}
	index := slices.Index(names, strings.ToLower(value))
	if index < 0 {
		problem := syntax.Span{}.Errorf(syntax.BadValue, "--%s cannot be %s", flag, syntax.Quote(value))
		return 0, usageErrorf("%s", problem.Offer(value, names).Message())
	}
	return index, nil
}

// findMode returns a built-in mode, or the one in a palette file.
func findMode(name string) (palettes.Mode, error) {
	if name == "" {
		return palettes.Mode{}, nil
	}
	mode, err := palettes.Named(name)
	if err == nil {
		return mode, nil
	}
	if filepath.Ext(name) == "" {
		return mode, commandline.Usage(err)
	}
	data, err := readFile(name)
	if err != nil {
		return mode, err
	}
	return palettes.Parse(name, data)
}

// picture returns the options that the flags give for how the game looks.
func (f *gameFlags) picture(cmd *cobra.Command) (o halfcell.Options, err error) {
	font, err := choose("font", f.font, fontNames)
	if err != nil {
		return o, err
	}
	colors, err := choose("colors", f.colors, colorsNames)
	if err != nil {
		return o, err
	}
	if cmd.Flags().Changed("fps") && (f.fps < 1 || f.fps > grid.TickRate) {
		return o, usageErrorf("--fps must be from 1 to %d", grid.TickRate)
	}
	o = halfcell.Options{Font: halfcell.Font(font), Colors: halfcell.Colors(colors), Exact: f.exact, FPS: f.fps}
	o.Mode, err = findMode(f.mode)
	return o, err
}

// open loads a pack, with the mods of the flags and the one in the player's home, unless that is "".
func (f *gameFlags) open(chosen packChoice, home string) (*workspace.Workspace, error) {
	config := f.app.workspaceConfig(chosen, home)
	config.Mods = f.mods
	config.OnDemand = config.OnDemand || f.runsOnce
	return workspace.Open(config)
}

func (app App) workspaceConfig(chosen packChoice, home string) workspace.Config {
	return workspace.Config{
		Path:       chosen.path,
		Builtin:    chosen.builtin.Files,
		Manifest:   app.standInManifest(),
		Extensions: app.simExtensions(),
		Home:       home,
		OnDemand:   chosen.path == "" && app.hasCheckedGames(),
	}
}

// noLocale stands in for os.Getenv where the output must be the same for every user.
func noLocale(string) string { return "" }

// playerOptions returns the options that the flags give for how a pack is played. The language is
// that of --lang, or else the replay's, or else the one that getenv's locale gives.
func (f *gameFlags) playerOptions(
	cmd *cobra.Command, loaded *pack.Pack, getenv func(string) string,
) (player.Options, error) {
	o := player.Options{NewGame: f.app.Games[0].New, Level: f.level, Seed: f.seed}
	catalog, err := loaded.Catalog.Choose(f.lang, getenv)
	if err != nil {
		return o, commandline.Usage(err)
	}
	o.Language = catalog.Language().Tag
	if f.replay == "" {
		return o, nil
	}
	data, err := readFile(f.replay)
	if err != nil {
		return o, err
	}
	o.Replay, err = input.ParseReplay(f.replay, data, player.ActionNames(loaded))
	if err != nil {
		return o, err
	}
	// What the command line says comes before what the replay does.
	if f.level != "" {
		o.Replay.Level = f.level
	}
	if cmd.Flags().Changed("seed") {
		o.Replay.Seed = f.seed
	}
	if f.lang == "" && o.Replay.Language != "" {
		o.Language = o.Replay.Language
	}
	return o, nil
}
