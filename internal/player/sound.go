package player

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui"
)

// sound is what the game has to play.
type sound struct {
	cues []sim.Cue  // of the last tick that ran
	menu *soundMenu // the last one opened
	left int        // ticks for which the game has been paused and left alone
}

// restTicks of being left alone stop a paused game's music, which is most of what it then costs.
const restTicks = 10 * grid.TickRate

// playSound plays what this tick has asked for. The music follows from the world as it now is, so
// a rewind, a reload or a save needs nothing more.
func (g *Player) playSound(in input.State) {
	music := g.music()
	if g.sound.left++; len(in.Events) > 0 || !g.paused() {
		g.sound.left = 0
	}
	if m := g.sound.menu; m != nil && slices.Contains(g.screens, halfcell.Game(m.menuScreen)) {
		music, g.sound.left = cmp.Or(m.chosen[audio.Music], music), 0
	}
	if g.sound.left == restTicks {
		g.host.SetMusic(nil)
	} else if !g.inTool && g.sound.left < restTicks { // which may have music of its own, or none
		g.host.SetMusic(g.pack.Sounds[music])
	}
	for _, cue := range g.sound.cues {
		g.host.Play(g.pack.Sounds[cue.Name], cue.Volume)
	}
	g.sound.cues = g.sound.cues[:0]
}

// paused reports whether a run is waiting under a tool, or under any screen but its ending.
func (g *Player) paused() bool {
	if g.run == nil || len(g.screens) == 0 {
		return false
	}
	menu, isMenu := g.screens[0].(*menuScreen)
	return !isMenu || !menu.stays
}

// music returns the name of the song of the level or the title.
func (g *Player) music() string {
	if g.run != nil {
		return g.run.world.Music()
	} else if g.title != nil {
		return g.title.world.Music()
	}
	return ""
}

// consoleSound plays an effect or a jingle for a console's program, which may have been
// written for another pack: a name that this one lacks is silent.
func (g *Player) consoleSound(name string) {
	if s := g.pack.Sounds[strings.ToLower(name)]; s != nil && !audio.Loops(s) {
		g.host.Play(s, 1)
	}
}

// Volumes are in percent.
const fullVolume, volumeStep = 100, 10

func percent(setting *int) int {
	if setting == nil {
		return fullVolume
	}
	return min(max(*setting, 0), fullVolume)
}

func (g *Player) setVolume() {
	g.host.SetVolume(float64(percent(g.prefs.MusicVolume))/fullVolume, float64(percent(g.prefs.EffectsVolume))/fullVolume)
}

// soundMenu has the volumes and the sound test.
type soundMenu struct {
	*menuScreen
	chosen [audio.Music + 1]string // in the test, by kind; "" until one is played
}

func (g *Player) openSoundMenu() {
	m := &soundMenu{menuScreen: &menuScreen{Menu: ui.Menu{Low: g.title != nil}, game: g}}
	if g.run != nil {
		m.fade = behindMenu
	}
	if slices.Contains(g.pack.Sounds.Names(audio.Music), g.music()) {
		m.chosen[audio.Music] = g.music()
	}
	m.build = func(*menuScreen) []ui.Item {
		text := g.catalog.Text
		m.Title, m.Footer = text("sound.title"), text("menu.keys")
		return slices.Concat(
			[]ui.Item{
				m.volumeItem("sound.music_volume", func(s *store.Settings) **int { return &s.MusicVolume }, func() {}),
				m.volumeItem("sound.effects_volume", func(s *store.Settings) **int { return &s.EffectsVolume }, func() { m.test(audio.Effect, 0) }),
				{}, {Label: text("sound.test")},
			},
			m.testItem("sound.song", audio.Music), m.testItem("sound.jingle", audio.Jingle), m.testItem("sound.effect", audio.Effect),
			[]ui.Item{{}, {Label: text("menu.back"), Value: "Esc", Do: m.closing(func() {})}},
		)
	}
	g.sound.menu = m
	g.open(m.menuScreen)
}

// volumeItem returns the row for a volume, which calls sample when it changes.
func (m *soundMenu) volumeItem(key string, setting func(*store.Settings) **int, sample func()) ui.Item {
	g := m.game
	volume := percent(*setting(&g.prefs.Settings))
	return ui.Item{Label: g.catalog.Text(key), Value: strconv.Itoa(volume) + "%", Change: func(step int) {
		changed := percent(new(volume + step*volumeStep))
		g.remember(func(s *store.Settings) { *setting(s) = &changed })
		g.setVolume()
		sample()
	}}
}

// testItem returns the row that plays the sounds of a kind, if the pack has any.
func (m *soundMenu) testItem(key string, kind audio.Kind) []ui.Item {
	names := m.game.pack.Sounds.Names(kind)
	if len(names) == 0 {
		return nil
	}
	return []ui.Item{{
		Label: m.game.catalog.Text(key), Value: syntax.Printable(cmp.Or(m.chosen[kind], names[0])),
		Do: func() { m.test(kind, 0) }, Change: func(step int) { m.test(kind, step) },
	}}
}

// test plays the sound of a kind that is step places after the chosen one.
func (m *soundMenu) test(kind audio.Kind, step int) {
	sounds := m.game.pack.Sounds
	if names := sounds.Names(kind); len(names) > 0 {
		m.chosen[kind] = cycle(names, slices.Index(names, m.chosen[kind]), step)
		if kind != audio.Music {
			m.game.host.Play(sounds[m.chosen[kind]], 1)
		}
	}
}
