package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

const talkVersion = 1

// talk is a named run of dialogue. docs/dialogue.md describes its file.
type talk struct {
	steps []*talkStep
	unit  *unit
}

type stepKind uint8

const (
	stepSay stepKind = iota
	stepChoice
	stepSpeaker
	stepDo
	stepGoto
	stepEnd
)

type talkStep struct {
	kind     stepKind
	key      string // what is said, chosen, or the speaker's name
	counter  int    // that picks the plural form, or -1
	portrait *sprites.Sprite
	anim     string
	choices  []*talkStep // that follow what is said
	to       *talk
	guard    duhasm.Entry
	action   duhasm.Entry
}

// maxChoices is as many as the digit keys can pick, and a box of 24 rows can hold.
const maxChoices = 9

// talkReader reads one .talk file.
type talkReader struct {
	*compiler
	script script
	own    []*talk
	links  []func()
}

// readTalks declares every talk, and returns what links them once the rules have been read.
func (c *compiler) readTalks() (link func()) {
	var readers []*talkReader
	for _, name := range syntax.Names(c.parts.Talks) {
		r, file := &talkReader{compiler: c}, c.parts.Talks[name]
		scanner := syntax.NewScanner(file.Path, syntax.Decode(file.Data), "talk", talkVersion)
		scanner.Dispatch(syntax.Handlers{
			"talk": r.talk, "speaker": r.speaker, "say": r.say, "choice": r.choice, "do": r.do, "goto": r.jump,
			"end": func(st *syntax.OldStatement) { r.add(st, stepEnd).guard = r.script.guard(st.Guard()) },
		})
		if c.note(scanner.Err()); scanner.Err() == nil {
			readers = append(readers, r)
		}
	}
	return func() {
		for _, r := range readers {
			for _, link := range r.links {
				link()
			}
			compiled := c.compileScript(&r.script, nil)
			for _, t := range r.own {
				t.unit = compiled
			}
		}
	}
}

func (r *talkReader) talk(st *syntax.OldStatement) {
	r.own = append(r.own, &talk{})
	r.talks.declare(st, "talk", st.Word("the talk's name"), r.own[len(r.own)-1])
}

func (r *talkReader) add(st *syntax.OldStatement, kind stepKind) *talkStep {
	step := &talkStep{kind: kind, counter: -1}
	if len(r.own) == 0 {
		st.Fail("this belongs after a \"talk\" line")
		return step
	}
	t := r.own[len(r.own)-1]
	if kind != stepChoice {
		t.steps = append(t.steps, step)
	} else if n := len(t.steps); n == 0 || t.steps[n-1].kind != stepSay {
		st.Fail("a choice belongs straight after what is said, or after another choice")
	} else if t.steps[n-1].choices = append(t.steps[n-1].choices, step); len(t.steps[n-1].choices) > maxChoices {
		st.Fail("past the limit of %d choices", maxChoices)
	}
	return step
}

// speaker reads "speaker [name KEY] [portrait SPRITE] [anim NAME]".
func (r *talkReader) speaker(st *syntax.OldStatement) {
	step := r.add(st, stepSpeaker)
	var portrait, anim syntax.Name
	st.Options(syntax.Options{
		"name":     func() { step.key = r.textKey(st.Key()) },
		"portrait": func() { portrait = st.Name("a sprite") },
		"anim":     func() { anim = st.Name("an animation") },
	})
	if portrait.Text != "" {
		r.links = append(r.links, func() {
			step.portrait, step.anim = r.findSprite(portrait), anim.Text
			r.checkAnim(step.portrait, anim)
		})
	}
}

// text reads "KEY [count COUNTER] [if GUARD]".
func (r *talkReader) text(st *syntax.OldStatement, step *talkStep) {
	step.key = r.textKey(st.Key())
	st.Options(syntax.Options{"count": func() {
		name := st.Name("a counter")
		r.links = append(r.links, func() { step.counter = resolve(r.compiler, &r.counters, "counter", name) })
	}}, "if", "->", ":")
	step.guard = r.script.guard(st.Guard("->", ":"))
}

func (r *talkReader) say(st *syntax.OldStatement) { r.text(st, r.add(st, stepSay)) }

func (r *talkReader) choice(st *syntax.OldStatement) {
	step := r.add(st, stepChoice)
	if r.text(st, step); st.Accept("->") {
		r.target(st, step)
	}
	step.action = r.script.action(st.Action())
}

func (r *talkReader) do(st *syntax.OldStatement) {
	step := r.add(st, stepDo)
	step.guard = r.script.guard(st.Guard(":"))
	if step.action = r.script.action(st.Action()); step.action == 0 {
		st.Fail("write a colon and an instruction after \"do\"")
	}
}

func (r *talkReader) jump(st *syntax.OldStatement) {
	step := r.add(st, stepGoto)
	r.target(st, step)
	step.guard = r.script.guard(st.Guard())
}

func (r *talkReader) target(st *syntax.OldStatement, step *talkStep) {
	name := st.Name("a talk")
	r.links = append(r.links, func() { step.to = r.talks.items[resolve(r.compiler, &r.talks, "talk", name)] })
}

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
	talk    *talk
	next    int // the step after the one that shows
	choices []*talkStep
}

// Converse starts the named talk. It returns nil if the talk ends with nothing said.
// Cues then holds what its actions asked for, as after Answer.
func (w *World) Converse(name string) *Conversation {
	i, ok := w.game.talks.find(name)
	if !ok {
		return nil
	}
	c := &Conversation{world: w, talk: w.game.talks.items[i]}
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
	for steps := 0; steps < maxSilentSteps && c.next < len(c.talk.steps); steps++ {
		step := c.talk.steps[c.next]
		c.next++
		switch {
		case !w.holds(c.talk.unit, step.guard):
		case step.kind == stepEnd:
			return false
		case step.kind == stepSpeaker:
			c.Speaker, c.Portrait, c.Anim = step.key, step.portrait, step.anim
		case step.kind == stepSay:
			c.show(step)
			return true
		default:
			c.take(step)
		}
	}
	return false
}

func (c *Conversation) take(step *talkStep) {
	c.world.runShared(c.talk.unit, step.action)
	if step.to != nil {
		c.talk, c.next = step.to, 0
	}
}

func (c *Conversation) show(step *talkStep) {
	c.Phrase, c.Choices, c.choices = c.phrase(step), nil, nil
	for _, choice := range step.choices {
		if c.world.holds(c.talk.unit, choice.guard) {
			c.Choices, c.choices = append(c.Choices, c.phrase(choice)), append(c.choices, choice)
		}
	}
}

func (c *Conversation) phrase(step *talkStep) Phrase {
	if step.counter < 0 {
		return Phrase{Key: step.key, Count: -1}
	}
	return Phrase{Key: step.key, Count: int(c.world.counters[step.counter])}
}
