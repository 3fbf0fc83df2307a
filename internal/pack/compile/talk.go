package compile

import (
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

const talkVersion = 1

// maxChoices is as many as the digit keys can pick, and a box of 24 rows can hold.
const maxChoices = 9

// talkReader reads one .talk file.
type talkReader struct {
	*compiler
	script script
	own    []*compiled.Talk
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
			"end": func(st *syntax.OldStatement) { r.add(st, compiled.StepEnd).Guard = r.script.guard(st.Guard()) },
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
				t.Script = compiled
			}
		}
	}
}

func (r *talkReader) talk(st *syntax.OldStatement) {
	r.own = append(r.own, &compiled.Talk{})
	declare(&r.Talks, st, "talk", st.Word("the talk's name"), r.own[len(r.own)-1])
}

func (r *talkReader) add(st *syntax.OldStatement, kind compiled.StepKind) *compiled.TalkStep {
	step := &compiled.TalkStep{Kind: kind, Counter: -1}
	if len(r.own) == 0 {
		st.Fail("this belongs after a \"talk\" line")
		return step
	}
	t := r.own[len(r.own)-1]
	if kind != compiled.StepChoice {
		t.Steps = append(t.Steps, step)
	} else if n := len(t.Steps); n == 0 || t.Steps[n-1].Kind != compiled.StepSay {
		st.Fail("a choice belongs straight after what is said, or after another choice")
	} else if t.Steps[n-1].Choices = append(t.Steps[n-1].Choices, step); len(t.Steps[n-1].Choices) > maxChoices {
		st.Fail("past the limit of %d choices", maxChoices)
	}
	return step
}

// speaker reads "speaker [name KEY] [portrait SPRITE] [anim NAME]".
func (r *talkReader) speaker(st *syntax.OldStatement) {
	step := r.add(st, compiled.StepSpeaker)
	var portrait, anim syntax.Name
	st.Options(syntax.Options{
		"name":     func() { step.Key = r.textKey(st.Key()) },
		"portrait": func() { portrait = st.Name("a sprite") },
		"anim":     func() { anim = st.Name("an animation") },
	})
	if portrait.Text != "" {
		r.links = append(r.links, func() {
			step.Portrait, step.Anim = r.findSprite(portrait), anim.Text
			r.checkAnim(step.Portrait, anim)
		})
	}
}

// text reads "KEY [count COUNTER] [if GUARD]".
func (r *talkReader) text(st *syntax.OldStatement, step *compiled.TalkStep) {
	step.Key = r.textKey(st.Key())
	st.Options(syntax.Options{"count": func() {
		name := st.Name("a counter")
		r.links = append(r.links, func() { step.Counter = resolve(r.compiler, &r.Rules.Counters, "counter", name) })
	}}, "if", "->", ":")
	step.Guard = r.script.guard(st.Guard("->", ":"))
}

func (r *talkReader) say(st *syntax.OldStatement) { r.text(st, r.add(st, compiled.StepSay)) }

func (r *talkReader) choice(st *syntax.OldStatement) {
	step := r.add(st, compiled.StepChoice)
	if r.text(st, step); st.Accept("->") {
		r.target(st, step)
	}
	step.Action = r.script.action(st.Action())
}

func (r *talkReader) do(st *syntax.OldStatement) {
	step := r.add(st, compiled.StepDo)
	step.Guard = r.script.guard(st.Guard(":"))
	if step.Action = r.script.action(st.Action()); step.Action == 0 {
		st.Fail("write a colon and an instruction after \"do\"")
	}
}

func (r *talkReader) jump(st *syntax.OldStatement) {
	step := r.add(st, compiled.StepGoto)
	r.target(st, step)
	step.Guard = r.script.guard(st.Guard())
}

func (r *talkReader) target(st *syntax.OldStatement, step *compiled.TalkStep) {
	name := st.Name("a talk")
	r.links = append(r.links, func() { step.To = r.Talks.Items[resolve(r.compiler, &r.Talks, "talk", name)] })
}
