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

// Conversation is a talk in progress. The world stands still for it, so it is no part of
// the world's state.
type Conversation struct {
	Speech  // what shows now
	world   *World
	talk    *compiled.Talk
	next    int // the step after the one that shows
	choices []*compiled.TalkStep
}

// Converse starts the named talk. It returns nil if the talk ends with nothing said.
// Cues then holds what its actions asked for, as after Answer.
func (w *World) Converse(name string) *Conversation {
	i, ok := w.pack.Talks.Find(name)
	if !ok {
		return nil
	}
	c := &Conversation{world: w, talk: w.pack.Talks.Items[i]}
	if !c.Answer(0) {
		return nil
	}
	return c
}

// maxSilentSteps ends a talk that goes round and round without saying anything.
const maxSilentSteps = 1000

// Answer goes on from what shows, by the choice of that index if it has choices, and reports
// whether there is more. The world's Cues then holds what the talk's actions asked for.
func (c *Conversation) Answer(choice int) (more bool) {
	w := c.world
	w.cues = w.cues[:0]
	if choice < len(c.choices) {
		c.take(c.choices[choice])
	}
	for steps := 0; steps < maxSilentSteps && c.next < len(c.talk.Steps); steps++ {
		step := c.talk.Steps[c.next]
		c.next++
		switch {
		case !w.holds(c.talk.Script, step.Guard):
		case step.Kind == compiled.StepEnd:
			return false
		case step.Kind == compiled.StepSpeaker:
			c.Speaker, c.Portrait, c.Anim = step.Key, step.Portrait, step.Anim
		case step.Kind == compiled.StepSay:
			c.show(step)
			return true
		default:
			c.take(step)
		}
	}
	return false
}

func (c *Conversation) take(step *compiled.TalkStep) {
	c.world.runShared(c.talk.Script, step.Action)
	if step.To != nil {
		c.talk, c.next = step.To, 0
	}
}

func (c *Conversation) show(step *compiled.TalkStep) {
	c.Phrase, c.Choices, c.choices = c.phrase(step), nil, nil
	for _, choice := range step.Choices {
		if c.world.holds(c.talk.Script, choice.Guard) {
			c.Choices, c.choices = append(c.Choices, c.phrase(choice)), append(c.choices, choice)
		}
	}
}

func (c *Conversation) phrase(step *compiled.TalkStep) Phrase {
	if step.Counter < 0 {
		return Phrase{Key: step.Key, Count: -1}
	}
	return Phrase{Key: step.Key, Count: int(c.world.counters[step.Counter])}
}
