package sim

import (
	"math"
	"slices"

	"github.com/halfcell/halfcell/internal/format/level"
)

// CueKind says what a Cue asks for.
type CueKind uint8

// The kinds of Cue.
const (
	Entered     CueKind = iota // the hero is in a new level, or has respawned
	Saved                      // a new checkpoint was reached
	Note                       // show the string Name for a while
	Finish                     // end the game with the string Name
	OpenMenu                   // open the menu Name
	OpenConsole                // log in to the console in Zone
	Talk                       // start the talk Name
	Shake                      // shake the view for Ticks
	Sound                      // play the effect or jingle Name at Volume and Pan
	CloseMenu                  // close every menu
)

// Cue is a request to whoever shows the world. Ignoring one never changes the simulation.
type Cue struct {
	Kind   CueKind
	Name   string
	Words  *Words // of a Note or a Finish, if the script gave more than a key
	Ticks  int
	Volume float64 // from 0 to 1
	Pan    float64 // from -1, for far to the hero's left, to 1
	Zone   *level.Zone
}

// Cues returns the requests of the last tick. They are valid until the next.
func (w *World) Cues() []Cue { return w.cues.list }

// The limits on the cues of one tick. Sounds have a limit of their own, so that they never crowd
// out a talk or a checkpoint.
const (
	maxSoundCues = 16
	maxOtherCues = 64
)

// cues collects the requests of one tick.
type cues struct {
	list   []Cue
	sounds int  // how many in the list are sounds
	held   bool // the list lasts through the next clear
}

func (c *cues) clear() {
	if c.held {
		c.held = false
		c.list = slices.DeleteFunc(c.list, func(cue Cue) bool { return cue.Kind == Entered })
		return
	}
	c.list = c.list[:0]
	c.sounds = 0
}

// holdOver makes what scripts have asked for before the first tick a part of that tick's requests.
func (c *cues) holdOver() { c.held = true }

// heldOver returns the requests that wait for the first tick.
func (c *cues) heldOver() []Cue {
	if c.held {
		return c.list
	}
	return nil
}

// add adds a cue that is not a sound.
func (c *cues) add(cue Cue) {
	if len(c.list)-c.sounds < maxOtherCues {
		c.list = append(c.list, cue)
	}
}

// addSound asks for a sound. Each is asked for once a tick, from where it was loudest. Of two
// places that are as loud, it is the one nearer the middle.
func (c *cues) addSound(name string, volume, pan float64) {
	for i := range c.list {
		cue := &c.list[i]
		if cue.Kind != Sound || cue.Name != name {
			continue
		}
		if volume > cue.Volume || volume == cue.Volume && math.Abs(pan) < math.Abs(cue.Pan) {
			cue.Volume, cue.Pan = volume, pan
		}
		return
	}
	if volume > 0 && c.sounds < maxSoundCues {
		c.list = append(c.list, Cue{Kind: Sound, Name: name, Volume: volume, Pan: pan})
		c.sounds++
	}
}
