package sim

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/render/mesh"
	"github.com/halfcell/halfcell/sprites"
)

const behaviourVersion = 1

// maxBody bounds a body, since each step of movement looks at every tile under it.
var maxBody = grid.Pt(128, 64)

// behaviourReader reads one .actor file.
type behaviourReader struct {
	*compiler
	kind    *kind
	scanner *syntax.Scanner
	script  script

	everywhere state           // the lines before the first state
	sections   table[*section] // states and shared sections
	current    *state          // where the next line goes
	targets    []pendingTarget // linked when every state is known
	spriteName syntax.Name     // blamed if the sprite lacks something
	boxNames   []syntax.Name   // checked once the sprite is known
	animNames  []syntax.Name   // parallel to kind.anims

	boxes, awaited groupUses // by its boxes, and by its transitions
	usesBody       bool      // as a box
}

// section is a state's own lines, or a shared set of lines that states can be like.
type section struct {
	state
	like []*section
}

type pendingTarget struct {
	transition *transition
	name       syntax.Name
}

func (c *compiler) readBehaviour(k *kind, file File) {
	noted := len(c.errs)
	r := c.scanBehaviour(k, file)
	if err := r.scanner.Err(); err == nil {
		r.warnIfShapeless(syntax.Span{File: file.Path, Line: 1})
		r.link(syntax.Span{File: file.Path})
		r.warnOfUnreachedStates()
		r.warnOfMissingBoxes()
	} else {
		*k, c.errs = kind{name: k.name}, c.errs[:noted]
		if r = c.scanBehaviour(k, File{file.Path, c.leaveOut(file.Data, err)}); r.scanner.Err() == nil {
			r.link(syntax.Span{File: file.Path})
		}
	}
}

func (c *compiler) scanBehaviour(k *kind, file File) *behaviourReader {
	k.depth, k.speed, k.gravity, k.maxFall = 1, grid.Int(8), grid.Int(150), grid.Int(32)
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
			r.transition(st, &transition{event: after, ticks: int32(st.Ticks("a delay"))})
		},
		"every": func(st *syntax.OldStatement) {
			r.transition(st, &transition{event: every, ticks: int32(st.Ticks("a period"))})
		},
		"when": func(st *syntax.OldStatement) { r.transition(st, &transition{event: when}) },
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
		"body":   func(st *syntax.OldStatement) { k.body = st.Extent(maxBody) },
		"depth":  func(st *syntax.OldStatement) { k.depth = st.Int("a depth", -1000, 1000) },
		"swap": func(st *syntax.OldStatement) {
			k.swap = int32(resolve(r.compiler, &r.swaps, "palette swap", st.Name("a palette swap")))
		},
		"speed":    func(st *syntax.OldStatement) { k.speed = st.Fixed("a speed", 0, maxSpeed) },
		"gravity":  func(st *syntax.OldStatement) { k.gravity = st.Fixed("gravity", 0, 2000) },
		"maxfall":  func(st *syntax.OldStatement) { k.maxFall = st.Fixed("a speed", 0, maxSpeed) },
		"rope":     func(st *syntax.OldStatement) { k.rope, k.ropeInk = st.Fixed("a length", 2, 100), st.Color() },
		"platform": func(*syntax.OldStatement) { k.platform = true },
		"ghost":    func(*syntax.OldStatement) { k.ghost = true },
		"fenced":   func(*syntax.OldStatement) { k.fenced = true },
		"awake":    func(*syntax.OldStatement) { k.awake = true },
		"keep":     func(*syntax.OldStatement) { k.keep = true },
		"upright":  func(*syntax.OldStatement) { k.upright = true },
		"costume":  r.costume,
		"mesh":     func(st *syntax.OldStatement) { k.mesh = r.linkMesh(mesh.ReadView(st, st.Name("a mesh"))) },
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
	if len(r.kind.costumes) == maxCostumes {
		st.Fail("past the limit of %d costumes", maxCostumes)
	}
	r.kind.costumes = append(r.kind.costumes, costume{name: st.Word("the costume's name"), guard: r.script.guard(st.Guard())})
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
	s.at = st.Pos()
	if _, taken := r.sections.find(name); taken {
		st.Fail("state %s is declared twice", syntax.Quote(name))
	}
	for more := st.Accept("like"); more; more = st.More() {
		if i, err := r.sections.lookup("earlier state", st.Word("a state")); err != nil {
			st.Fail("%v", err)
		} else {
			s.like = append(s.like, r.sections.items[i])
		}
	}
	r.sections.add(name, s)
	if r.current = &s.state; isState {
		r.kind.states.add(name, r.current)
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
	r.current.anims = append(r.current.anims, animRule{anim: r.animIndex(st.Name("an animation")), guard: r.script.guard(st.Guard())})
}

func (r *behaviourReader) move(st *syntax.OldStatement) {
	if r.current.controller != nil {
		st.Fail("a state has one \"move\"")
	}
	r.current.controller = r.readController(st)
}

func (r *behaviourReader) enter(st *syntax.OldStatement) {
	code := st.Action()
	if code == nil {
		st.Fail("write a colon and an instruction after \"enter\"")
	}
	r.current.enter = append(r.current.enter, r.script.action(code))
}

// box reads "hits GROUP [BOX | X Y WxH] [if GUARD]", or the same with "takes".
func (r *behaviourReader) box(st *syntax.OldStatement, s side) {
	group := st.Name("a group")
	b := &boxRule{group: r.symbol(group.Text), hits: s == hitting}
	r.boxes.add(s, group)
	r.groups.add(s, group)
	if st.AtNumber() {
		b.area.Min = st.Vec("a position")
		b.area.Max = b.area.Min.Add(st.Extent(grid.Pt(sprites.MaxSide, sprites.MaxSide)))
	} else if st.More() && st.Peek() != "if" {
		name := st.Name("a box")
		b.name, r.boxNames = name.Text, append(r.boxNames, name)
	} else {
		r.usesBody = true
	}
	b.guard = r.script.guard(st.Guard())
	r.current.boxes = append(r.current.boxes, b)
}

// await reads the group that a transition waits for one of the actor's boxes to meet.
func (r *behaviourReader) await(st *syntax.OldStatement, s side) symbol {
	group := st.Name("a group")
	r.awaited.add(s, group)
	return r.symbol(group.Text)
}

func (r *behaviourReader) on(st *syntax.OldStatement) {
	t := &transition{event: Event(st.Choice("an event", eventNames...))}
	switch t.event {
	case hit:
		t.arg = r.await(st, hitting)
	case hurt:
		t.arg = r.await(st, taking)
	case signalled:
		t.arg = r.symbol(st.Word("a signal"))
	case pressed, letUp:
		t.action = r.readAction(st)
	}
	r.transition(st, t)
}

// transition reads what follows the event: "[OPTIONS] [if GUARD] [-> STATE] [: ACTION]".
func (r *behaviourReader) transition(st *syntax.OldStatement, t *transition) {
	if t.event == when {
		t.guard = r.script.guard(st.Condition("->", ":"))
	} else {
		options := syntax.Options{"touching": func() { t.touching = r.await(st, hitting) }}
		if t.event == pressed {
			options["within"] = func() { t.ticks = int32(min(st.Ticks("a time"), maxPressAge-1)) }
			options["as"] = func() { t.hint = r.textKey(st.Key()) }
		}
		st.Options(options, "if", "->", ":")
		t.guard = r.script.guard(st.Guard("->", ":"))
	}
	t.cause, t.to = st.Taken(), -1
	goes := st.Accept("->")
	if goes {
		r.targets = append(r.targets, pendingTarget{t, st.Name("a state")})
	}
	if t.run = r.script.action(st.Action()); t.run == 0 && !goes && !st.More() {
		st.Fail("add \"-> STATE\", or a colon and an instruction, or both")
	}
	t.index = int32(len(r.kind.transitions))
	r.kind.transitions = append(r.kind.transitions, t)
	r.current.transitions = append(r.current.transitions, t)
}
