package player

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// soundMenu has the volumes and the sound test.
type soundMenu struct {
	*menuScreen
	chosen [song.Music + 1]string // the name of the sound under test, by kind; "" until one is played
}

// volumeStep is the change of one key press, in percent.
const volumeStep = 10

func (p *Player) openSoundMenu() {
	m := &soundMenu{menuScreen: &menuScreen{player: p}}
	uikit.PlacingOf(m).Low = p.title != nil
	m.build = m.items
	if p.isPlaying() {
		m.fade = behindMenu
	}
	if slices.Contains(p.pack.Sounds.Names(song.Music), p.music()) {
		m.chosen[song.Music] = p.music()
	}
	p.sound.menu = m
	p.open(m.menuScreen)
}

func (p *Player) isSoundMenuOpen() bool {
	return p.sound.menu != nil && slices.Contains(p.screens, halfcell.Game(p.sound.menu.menuScreen))
}

func (m *soundMenu) items() []ui.Item {
	p := m.player
	m.setTitle("sound.title")
	items := []ui.Item{
		m.volumeItem("sound.music_volume", p.settings.MusicVolume, m.setMusicVolume),
		m.volumeItem("sound.effects_volume", p.settings.EffectsVolume, m.setEffectsVolume),
		gap(),
		{Label: p.catalog.Text("sound.test")},
	}
	items = append(items, m.testItems("sound.song", song.Music)...)
	items = append(items, m.testItems("sound.jingle", song.Jingle)...)
	items = append(items, m.testItems("sound.effect", song.Effect)...)
	return append(items, gap(), m.backItem())
}

// volumeItem returns the row that shows a setting, and passes a new volume to set.
func (m *soundMenu) volumeItem(key string, setting *int, set func(volume int)) ui.Item {
	volume := percent(setting)
	change := func(step int) { set(percent(new(volume + step*volumeStep))) }
	return ui.Item{Label: m.player.catalog.Text(key), Value: strconv.Itoa(volume) + "%", Change: change}
}

func (m *soundMenu) setMusicVolume(volume int) {
	m.player.remember(func(s *store.Settings) { s.MusicVolume = &volume })
	m.player.setVolume()
}

// setEffectsVolume also plays an effect, for the player to judge by.
func (m *soundMenu) setEffectsVolume(volume int) {
	m.player.remember(func(s *store.Settings) { s.EffectsVolume = &volume })
	m.player.setVolume()
	m.test(song.Effect, 0)
}

// testItems returns the row that plays the sounds of a kind, or no row if the pack has none.
func (m *soundMenu) testItems(key string, kind song.Kind) []ui.Item {
	names := m.player.pack.Sounds.Names(kind)
	if len(names) == 0 {
		return nil
	}
	return []ui.Item{{
		Label:  m.player.catalog.Text(key),
		Value:  syntax.Printable(cmp.Or(m.chosen[kind], names[0])),
		Do:     func() { m.test(kind, 0) },
		Change: func(step int) { m.test(kind, step) },
	}}
}

// test plays the sound of a kind that is step places after the chosen one. Music is left to playSound.
func (m *soundMenu) test(kind song.Kind, step int) {
	sounds := m.player.pack.Sounds
	names := sounds.Names(kind)
	if len(names) == 0 {
		return
	}
	m.chosen[kind] = cycle(names, slices.Index(names, m.chosen[kind]), step)
	if kind != song.Music {
		m.player.host.Play(sounds[m.chosen[kind]], 1)
	}
}
