package player

import (
	"cmp"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/sim"
)

// sound is what the game has to play.
type sound struct {
	cues      []sim.Cue  // of the last tick that ran
	menu      *soundMenu // the last one opened
	idleTicks int        // for which the game has been paused and left alone
}

// restTicks is how long a paused game is left alone before its music stops. Mixing is most of
// what a paused game costs.
const restTicks = 10 * grid.TickRate

// playSound plays what this tick has asked for. The music follows from the world as it stands, so
// a rewind, a reload or a save needs nothing more.
func (p *Player) playSound(in input.State) {
	music := p.Music()
	p.sound.idleTicks++
	if len(in.Events) > 0 || !p.isPaused() {
		p.sound.idleTicks = 0
	}
	if p.isSoundMenuOpen() {
		music = cmp.Or(p.pack.Sounds[p.sound.menu.chosen[song.Music]], music)
		p.sound.idleTicks = 0
	}
	switch {
	case p.sound.idleTicks == restTicks:
		p.host.SetMusic(nil)
	case p.sound.idleTicks < restTicks && !p.inTool: // a tool may have music of its own, or none
		p.host.SetMusic(music)
	}
	for _, cue := range p.sound.cues {
		p.playCue(cue)
	}
	p.sound.cues = p.sound.cues[:0]
}

// playCue plays what a script has asked for, in the middle unless the sound is one that pans.
func (p *Player) playCue(cue sim.Cue) {
	asked := p.pack.Sounds[cue.Name]
	if !song.Pans(asked) {
		cue.Pan = 0
	}
	hatch.OfHost(p.host).Mixer.PlayPanned(asked, cue.Volume, cue.Pan)
}

// isPaused reports whether a run is waiting under a tool, or under any screen but its ending.
func (p *Player) isPaused() bool {
	if !p.isPlaying() || len(p.screens) == 0 {
		return false
	}
	menu, isMenu := p.screens[0].(*menuScreen)
	isEnding := isMenu && menu.stays
	return !isEnding
}

// Music returns the song that the game asks for, or nil.
func (p *Player) Music() *song.Sound {
	if p.guest != nil {
		return p.guest.asked.music
	}
	return p.pack.Sounds[p.music()]
}

// music returns the name of the song of the level or the title.
func (p *Player) music() string {
	shown := p.shownViewpoint()
	if shown == nil {
		return ""
	}
	return shown.world.Music()
}

// consoleSound plays an effect or a jingle for a console's program, which may have been
// written for another pack: a name that this one lacks is silent.
func (p *Player) consoleSound(name string) {
	found := p.pack.Sounds[strings.ToLower(name)]
	if found != nil && !song.Loops(found) {
		p.host.Play(found, 1)
	}
}

// fullVolume is the most that a volume in the settings can be. They are in percent.
const fullVolume = 100

// percent returns the volume that a setting stands for.
func percent(setting *int) int {
	if setting == nil {
		return fullVolume
	}
	return min(max(*setting, 0), fullVolume)
}

// setVolume gives the host the volumes in the settings.
func (p *Player) setVolume() {
	music := float64(percent(p.settings.MusicVolume)) / fullVolume
	effects := float64(percent(p.settings.EffectsVolume)) / fullVolume
	p.host.SetVolume(music, effects)
}
