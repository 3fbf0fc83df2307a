package compile

import (
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/talk"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// talkReader gives the statements of one .talk file their meanings.
type talkReader struct {
	*compiler
	script script
	talks  []*compiled.Talk // of this file
	links  []func()         // run once every talk and counter has been declared
}

// readTalks declares every talk, and returns the readers of the files that have no problem.
func (c *compiler) readTalks() []*talkReader {
	var readers []*talkReader
	for _, name := range syntax.Names(c.parts.Talks) {
		file := c.parts.Talks[name]
		r := &talkReader{compiler: c}
		reader := talk.Table.NewReader(file.Path, syntax.Decode(file.Data))
		reader.Read(r.meanings())
		if reader.Failed() {
			c.note(reader.Err())
		} else {
			readers = append(readers, r)
		}
	}
	return readers
}

// link finds what the file's talks refer to, and compiles their script.
func (r *talkReader) link() {
	for _, link := range r.links {
		link()
	}
	script := r.compileScript(&r.script, nil)
	for _, t := range r.talks {
		t.Script = script
	}
}

// meanings returns the meaning of each statement in talk.Table.
func (r *talkReader) meanings() syntax.Meanings {
	step := func(kind compiled.StepKind) func(*syntax.Statement) {
		return func(st *syntax.Statement) { r.addStep(st, r.stepOf(st, kind)) }
	}
	return syntax.Meanings{
		"talk":    r.talk,
		"speaker": r.speaker,
		"say":     step(compiled.StepSay),
		"choice":  r.choice,
		"do":      step(compiled.StepDo),
		"goto":    step(compiled.StepGoto),
		"end":     step(compiled.StepEnd),
		"USE":     r.script.declare,
	}
}

func (r *talkReader) talk(st *syntax.Statement) {
	t := &compiled.Talk{}
	r.talks = append(r.talks, t)
	declare(&r.Talks, "talk", st.Get("name"), t)
}

// stepOf returns a step made from those fields of a statement that several kinds of step share.
func (r *talkReader) stepOf(st *syntax.Statement, kind compiled.StepKind) *compiled.TalkStep {
	step := &compiled.TalkStep{Kind: kind, Counter: -1}
	if st.Has("key") {
		step.Key = r.textKey(st.Get("key").Name())
	}
	if st.Has("count") {
		r.links = append(r.links, func() { step.Counter = r.findCounter(st.Get("count").Name()) })
	}
	if st.Has(syntax.GuardField) {
		step.Guard = r.script.add(asGuard, st.Guard())
	}
	if st.Has("target") {
		r.links = append(r.links, func() { step.To = r.findTalk(st.Get("target").Name()) })
	}
	if st.Has(syntax.ActionField) {
		step.Action = r.script.add(asAction, st.Action())
	}
	return step
}

// lastTalk returns the talk that a statement belongs to. If there is none it fails, and returns
// a talk that is no part of the pack.
func (r *talkReader) lastTalk(st *syntax.Statement) *compiled.Talk {
	if len(r.talks) == 0 {
		st.Fail(syntax.Misplaced, `this belongs after a "talk" line`)
		return &compiled.Talk{}
	}
	return r.talks[len(r.talks)-1]
}

func (r *talkReader) addStep(st *syntax.Statement, step *compiled.TalkStep) {
	t := r.lastTalk(st)
	t.Steps = append(t.Steps, step)
}

func (r *talkReader) speaker(st *syntax.Statement) {
	step := r.stepOf(st, compiled.StepSpeaker)
	step.Key = r.textKey(st.Get("name").Name())
	r.addStep(st, step)
	if !st.Has("portrait") {
		return
	}
	r.links = append(r.links, func() {
		anim := st.Get("anim").Name()
		step.Portrait = r.findSprite(st.Get("portrait").Name())
		step.Anim = anim.Text
		r.checkAnim(step.Portrait, anim)
	})
}

func (r *talkReader) choice(st *syntax.Statement) {
	steps := r.lastTalk(st).Steps
	if len(steps) == 0 || steps[len(steps)-1].Kind != compiled.StepSay {
		st.Fail(syntax.Misplaced, "a choice belongs straight after what is said, or after another choice")
		return
	}
	said := steps[len(steps)-1]
	said.Choices = append(said.Choices, r.stepOf(st, compiled.StepChoice))
}
