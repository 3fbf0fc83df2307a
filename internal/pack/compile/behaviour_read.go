package compile

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

const behaviourVersion = 1

// eventNames holds the word after "on" for each compiled.Event up to LetUp.
var eventNames = []string{
	"wall", "ledge", "ceiling", "apex", "arrive", "land", "fall", "turn", "wet", "dry", "damage", "lost",
	"grabbed", "released", "hit", "hurt", "signal", "end", "press", "release",
}

// maxBody bounds a body, since each step of movement looks at every tile under it.
var maxBody = grid.Pt(128, 64)

// behaviourReader reads one .actor file.
type behaviourReader struct {
	*compiler
	kind    *compiled.Kind
	scanner *syntax.Scanner
	script  script

	everywhere compiled.State           // the lines before the first state
	sections   compiled.Table[*section] // states and shared sections
	current    *compiled.State          // where the next line goes
	targets    []pendingTarget          // linked when every state is known
	spriteName syntax.Name              // blamed if the sprite lacks something
	boxNames   []syntax.Name            // checked once the sprite is known
	animNames  []syntax.Name            // parallel to kind.anims

	boxes, awaited groupUses // by its boxes, and by its transitions
	usesBody       bool      // as a box
}

// section is a state's own lines, or a shared set of lines that states can be like.
type section struct {
	compiled.State
	like []*section
}

type pendingTarget struct {
	transition *compiled.Transition
	name       syntax.Name
}

func (c *compiler) readBehaviour(k *compiled.Kind, file File) {
	noted := len(c.errs)
	r := c.scanBehaviour(k, file)
	if err := r.scanner.Err(); err == nil {
		r.warnIfShapeless(syntax.Span{File: file.Path, Line: 1})
		r.link(syntax.Span{File: file.Path})
		r.warnOfUnreachedStates()
		r.warnOfMissingBoxes()
	} else {
		*k, c.errs = compiled.Kind{Index: k.Index, Name: k.Name}, c.errs[:noted]
		if r = c.scanBehaviour(k, File{file.Path, c.leaveOut(file.Data, err)}); r.scanner.Err() == nil {
			r.link(syntax.Span{File: file.Path})
		}
	}
}

func (c *compiler) scanBehaviour(k *compiled.Kind, file File) *behaviourReader {
	k.Depth, k.Speed, k.Gravity, k.MaxFall = 1, grid.Int(8), grid.Int(150), grid.Int(32)
	r := &behaviourReader{compiler: c, kind: k, animNames: []syntax.Name{{}}}
	r.current = &r.everywhere
	r.scanner = syntax.NewScanner(file.Path, syntax.Decode(file.Data), "actor", behaviourVersion)
	handlers := syntax.Handlers{
		"state":  func(st *syntax.OldStatement) { r.section(st, true) },
		"shared": func(st *syntax.OldStatement) { r.section(st, false) },
		"anim":   r.anim,
		"move":   r.move,
		"enter":  r.enter,
		"hits":   func(st *syntax.OldStatement) { r.box(st, hitting) },
		"takes":  func(st *syntax.OldStatement) { r.box(st, taking) },
		"on":     r.on,
		"after": func(st *syntax.OldStatement) {
			r.transition(st, &compiled.Transition{Event: compiled.After, Ticks: int32(st.Ticks("a delay"))})
		},
		"every": func(st *syntax.OldStatement) {
			r.transition(st, &compiled.Transition{Event: compiled.Every, Ticks: int32(st.Ticks("a period"))})
		},
		"when": func(st *syntax.OldStatement) { r.transition(st, &compiled.Transition{Event: compiled.When}) },
	}
	r.addProperties(handlers)
	for _, word := range []string{"var", "const", "use", "func"} {
		handlers[word], handlers[strings.ToUpper(word)] = r.declaration, r.declaration
	}
	r.scanner.Dispatch(handlers)
	return r
}

// addProperties adds the statements that describe the actor as a whole.
func (r *behaviourReader) addProperties(handlers syntax.Handlers) {
	k := r.kind
	properties := syntax.Handlers{
		"sprite": func(st *syntax.OldStatement) { r.spriteName = st.Name("a sprite") },
		"body":   func(st *syntax.OldStatement) { k.Size = st.Extent(maxBody) },
		"depth":  func(st *syntax.OldStatement) { k.Depth = st.Int("a depth", -1000, 1000) },
		"swap": func(st *syntax.OldStatement) {
			k.Swap = int32(resolve(r.compiler, &r.Rules.Swaps, "palette swap", st.Name("a palette swap")))
		},
		"speed":    func(st *syntax.OldStatement) { k.Speed = st.Fixed("a speed", 0, compiled.MaxSpeed) },
		"gravity":  func(st *syntax.OldStatement) { k.Gravity = st.Fixed("gravity", 0, 2000) },
		"maxfall":  func(st *syntax.OldStatement) { k.MaxFall = st.Fixed("a speed", 0, compiled.MaxSpeed) },
		"rope":     func(st *syntax.OldStatement) { k.Rope, k.RopeInk = st.Fixed("a length", 2, 100), st.Color() },
		"platform": func(*syntax.OldStatement) { k.Platform = true },
		"ghost":    func(*syntax.OldStatement) { k.Ghost = true },
		"fenced":   func(*syntax.OldStatement) { k.Fenced = true },
		"awake":    func(*syntax.OldStatement) { k.Awake = true },
		"keep":     func(*syntax.OldStatement) { k.Keep = true },
		"upright":  func(*syntax.OldStatement) { k.Upright = true },
		"costume":  r.costume,
		"mesh":     func(st *syntax.OldStatement) { k.Mesh = r.linkMesh(obj.ReadView(st, st.Name("a mesh"))) },
	}
	for word, read := range properties {
		handlers[word] = func(st *syntax.OldStatement) {
			if r.current != &r.everywhere {
				st.Fail("%q describes the whole actor; put it before the first state", word)
				return
			}
			read(st)
		}
	}
}

func (r *behaviourReader) costume(st *syntax.OldStatement) {
	if len(r.kind.Costumes) == compiled.MaxCostumes {
		st.Fail("past the limit of %d costumes", compiled.MaxCostumes)
	}
	r.kind.Costumes = append(r.kind.Costumes, compiled.Costume{Name: st.Word("the costume's name"), Guard: r.script.guard(st.Guard())})
}

// declaration takes a DUHASM VAR, CONST or USE line, or a FUNC with its indented body and END.
func (r *behaviourReader) declaration(st *syntax.OldStatement) {
	code := syntax.Script{{Text: st.Text(), At: st.PosAt(0)}}
	st.Rest()
	for next := r.scanner.Peek(); next != nil && isFuncBody(st, next); next = r.scanner.Peek() {
		code = append(code, syntax.Name{Text: r.scanner.Next().Text(), At: next.PosAt(0)})
	}
	r.script.Declare(fragment(code))
}

func isFuncBody(header, line *syntax.OldStatement) bool {
	isFunc := strings.EqualFold(strings.Fields(header.Text())[0], "func")
	return isFunc && (line.Indent() > header.Indent() || strings.EqualFold(line.Peek(), "end"))
}

// section reads "state NAME [like OTHER...]" or the same with "shared".
func (r *behaviourReader) section(st *syntax.OldStatement, isState bool) {
	s := &section{}
	name := st.Word("a name")
	s.At = st.Pos()
	if _, taken := r.sections.Find(name); taken {
		st.Fail("state %s is declared twice", syntax.Quote(name))
	}
	for more := st.Accept("like"); more; more = st.More() {
		if i, err := r.sections.Lookup("earlier state", st.Word("a state")); err != nil {
			st.Fail("%v", err)
		} else {
			s.like = append(s.like, r.sections.Items[i])
		}
	}
	r.sections.Add(name, s)
	if r.current = &s.State; isState {
		s.Index = int32(r.kind.States.Add(name, r.current))
	}
}

// animIndex returns the number of an animation, which link checks against the sprite.
func (r *behaviourReader) animIndex(name syntax.Name) int32 {
	i := slices.IndexFunc(r.animNames, func(known syntax.Name) bool { return known.Text == name.Text })
	if i < 0 {
		i, r.animNames = len(r.animNames), append(r.animNames, name)
	}
	return int32(i)
}

func (r *behaviourReader) anim(st *syntax.OldStatement) {
	r.current.Anims = append(r.current.Anims, compiled.AnimRule{Anim: r.animIndex(st.Name("an animation")), Guard: r.script.guard(st.Guard())})
}

func (r *behaviourReader) move(st *syntax.OldStatement) {
	if r.current.Controller != nil {
		st.Fail("a state has one \"move\"")
	}
	r.current.Controller = r.readController(st)
}

func (r *behaviourReader) enter(st *syntax.OldStatement) {
	code := st.Action()
	if code == nil {
		st.Fail("write a colon and an instruction after \"enter\"")
	}
	r.current.Enter = append(r.current.Enter, r.script.action(code))
}

// box reads "hits GROUP [BOX | X Y WxH] [if GUARD]", or the same with "takes".
func (r *behaviourReader) box(st *syntax.OldStatement, s side) {
	group := st.Name("a group")
	b := &compiled.BoxRule{Group: r.symbol(group.Text), Hits: s == hitting}
	r.boxes.add(s, group)
	r.groups.add(s, group)
	if st.AtNumber() {
		b.Corner = st.Vec("a position")
		b.Size = st.Extent(grid.Pt(sprites.MaxSide, sprites.MaxSide))
	} else if st.More() && st.Peek() != "if" {
		name := st.Name("a box")
		b.Name, r.boxNames = name.Text, append(r.boxNames, name)
	} else {
		r.usesBody = true
	}
	b.Guard = r.script.guard(st.Guard())
	r.current.Boxes = append(r.current.Boxes, b)
}

// await reads the group that a transition waits for one of the actor's boxes to meet.
func (r *behaviourReader) await(st *syntax.OldStatement, s side) compiled.Symbol {
	group := st.Name("a group")
	r.awaited.add(s, group)
	return r.symbol(group.Text)
}

func (r *behaviourReader) on(st *syntax.OldStatement) {
	t := &compiled.Transition{Event: compiled.Event(st.Choice("an event", eventNames...))}
	switch t.Event {
	case compiled.Hit:
		t.Arg = r.await(st, hitting)
	case compiled.Hurt:
		t.Arg = r.await(st, taking)
	case compiled.Signalled:
		t.Arg = r.symbol(st.Word("a signal"))
	case compiled.Pressed, compiled.LetUp:
		t.Action = r.readAction(st)
	}
	r.transition(st, t)
}

// transition reads what follows the event: "[OPTIONS] [if GUARD] [-> STATE] [: ACTION]".
func (r *behaviourReader) transition(st *syntax.OldStatement, t *compiled.Transition) {
	if t.Event == compiled.When {
		t.Guard = r.script.guard(st.Condition("->", ":"))
	} else {
		options := syntax.Options{"touching": func() { t.Touching = r.await(st, hitting) }}
		if t.Event == compiled.Pressed {
			options["within"] = func() { t.Ticks = int32(min(st.Ticks("a time"), compiled.MaxPressAge-1)) }
			options["as"] = func() { t.Hint = r.textKey(st.Key()) }
		}
		st.Options(options, "if", "->", ":")
		t.Guard = r.script.guard(st.Guard("->", ":"))
	}
	t.Cause, t.To = st.Taken(), -1
	goes := st.Accept("->")
	if goes {
		r.targets = append(r.targets, pendingTarget{t, st.Name("a state")})
	}
	if t.Run = r.script.action(st.Action()); t.Run == 0 && !goes && !st.More() {
		st.Fail("add \"-> STATE\", or a colon and an instruction, or both")
	}
	t.Index = int32(len(r.kind.Transitions))
	r.kind.Transitions = append(r.kind.Transitions, t)
	r.current.Transitions = append(r.current.Transitions, t)
}
