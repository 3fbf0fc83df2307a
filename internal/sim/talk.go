package sim

import (
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// Speech is one box of dialogue.
type Speech struct {
	Phrase
	Speaker  string // the catalogue key of the speaker's name, or ""
	Portrait *sprites.Sprite
	Anim     string
	Choices  []Phrase
}

// Phrase is a string of the catalogue, in which {name} is a counter.
type Phrase struct {
	Key   string
	Count int // picks the plural form and fills {count}; -1 if the string has no forms
}

// Conversation is a talk in progress. The world stands still for it, so it is no part of the
// world's state.
type Conversation struct {
	Speech // what shows now

	world   *World
	talk    *compiled.Talk
	next    int                  // the step after the one that shows
	choices []*compiled.TalkStep // for each of Speech.Choices
}

// Converse starts the named talk. It returns nil if the talk ends with nothing said. Cues then
// holds what its actions asked for, as after Answer.
func (w *World) Converse(name string) *Conversation {
	index, ok := w.pack.Talks.Find(name)
	if !ok {
		return nil
	}
	c := &Conversation{world: w, talk: w.pack.Talks.Items[index]}
	saysSomething := c.Answer(0)
	if !saysSomething {
		return nil
	}
	return c
}

// maxSilentSteps ends a talk that goes round and round without saying anything.
const maxSilentSteps = 1000

// Answer goes on from what shows, by the choice of that index if it has choices, and reports
// whether there is more. The world's Cues then holds what the talk's actions asked for.
func (c *Conversation) Answer(choice int) (more bool) {
	c.world.cues.clear()
	if choice < len(c.choices) {
		c.take(c.choices[choice])
	}
	for steps := 0; steps < maxSilentSteps && c.next < len(c.talk.Steps); steps++ {
		step := c.talk.Steps[c.next]
		c.next++
		if !c.allows(step) {
			continue
		}
		switch step.Kind {
		case compiled.StepEnd:
			return false
		case compiled.StepSpeaker:
			c.Speaker = step.Key
			c.Portrait = step.Portrait
			c.Anim = step.Anim
		case compiled.StepSay:
			c.show(step)
			return true
		default:
			c.take(step)
		}
	}
	return false
}

// allows reports whether a step's guard holds.
func (c *Conversation) allows(step *compiled.TalkStep) bool {
	return c.world.scripts.holdsForHero(c.talk.Script, step.Guard)
}

// take runs a step's action, and goes to its talk if it has one.
func (c *Conversation) take(step *compiled.TalkStep) {
	c.world.runChosen(c.talk.Script, step.Action)
	if step.To != nil {
		c.talk = step.To
		c.next = 0
	}
}

// show makes the speech what a step says, with those of its choices that are allowed.
func (c *Conversation) show(step *compiled.TalkStep) {
	c.Phrase = c.phrase(step)
	c.Choices = nil
	c.choices = nil
	for _, choice := range step.Choices {
		if c.allows(choice) {
			c.Choices = append(c.Choices, c.phrase(choice))
			c.choices = append(c.choices, choice)
		}
	}
}

func (c *Conversation) phrase(step *compiled.TalkStep) Phrase {
	if step.Counter < 0 {
		return Phrase{Key: step.Key, Count: -1}
	}
	return Phrase{Key: step.Key, Count: int(c.world.counters.values[step.Counter])}
}
