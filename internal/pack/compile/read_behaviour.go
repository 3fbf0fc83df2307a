package compile

import (
	"github.com/halfcell/halfcell/internal/format/actor"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// behaviourReader gives the statements of one .actor file their meanings.
type behaviourReader struct {
	*compiler
	kind   *compiled.Kind
	script script

	everywhere compiled.State               // the lines before the first state
	sections   compiled.NamedList[*section] // states and shared sections
	current    *compiled.State              // where the next line goes

	// What is checked once the whole file has been read.
	targets     []pendingTarget
	spriteName  syntax.Name
	boxNames    []syntax.Name
	animNames   []syntax.Name    // parallel to kind.Anims
	animIndices map[string]int32 // in animNames
	varsAt      []syntax.Span    // the places of its own VARs
	lastUse     syntax.Span

	// What the warnings need.
	boxes    groupUses // the groups of its boxes
	awaited  groupUses // the groups that its transitions wait for
	draws    bool
	usesBody bool // as a box
}

// section is a state's own lines, or a shared set of lines that states can be like.
type section struct {
	compiled.State
	like []*section
}

// pendingTarget is a transition and the name of the state that it leads to.
type pendingTarget struct {
	transition *compiled.Transition
	name       syntax.Name
}

// compileBehaviour fills in a kind from its file.
func (c *compiler) compileBehaviour(kind *compiled.Kind, file File) {
	errsBefore := len(c.errs)
	r, err := c.readBehaviour(kind, file)
	if err == nil {
		r.warnIfShapeless(syntax.Span{File: file.Path, Line: 1})
		r.link()
		r.warnOfUnreachedStates()
		r.warnOfMissingBoxes()
		return
	}
	// Start again without the statements that are wrong, to find the problems of the others.
	*kind = compiled.Kind{Index: kind.Index, Name: kind.Name}
	c.errs = c.errs[:errsBefore]
	r, err = c.readBehaviour(kind, c.salvage.leaveOut(c.actorTable, file, err))
	if err == nil {
		r.link()
	}
}

func (c *compiler) readBehaviour(kind *compiled.Kind, file File) (*behaviourReader, error) {
	kind.Depth = actor.Table.Default("depth").Int()
	kind.Role = art.RoleOf(actor.Table.Default("role"))
	kind.Speed = actor.Table.Default("speed").Fixed()
	kind.Gravity = actor.Table.Default("gravity").Fixed()
	kind.MaxFall = actor.Table.Default("maxfall").Fixed()
	kind.Pace = int32(actor.Table.Default("pace").Int())
	kind.Glide = int32(actor.Table.Default("glide").Ticks())
	r := &behaviourReader{compiler: c, kind: kind, animIndices: map[string]int32{}}
	r.animIndex(syntax.Name{}) // the sprite's first, which needs no name
	r.current = &r.everywhere

	meanings := r.meanings()
	for _, word := range actor.Table.WordsOf(actor.Property) {
		meanings[word] = r.beforeStates(meanings[word])
	}
	reader := c.actorTable.NewReader(file.Path, syntax.Decode(file.Data)).ReuseMemory()
	reader.Read(meanings)
	return r, reader.Err()
}

// meanings returns the meaning of each statement in actor.Table.
func (r *behaviourReader) meanings() syntax.Meanings {
	kind := r.kind
	return syntax.Meanings{
		"sprite":   func(st *syntax.Statement) { r.spriteName = st.Get("sprite").Name() },
		"body":     func(st *syntax.Statement) { kind.Size = st.Get("size").Extent() },
		"depth":    func(st *syntax.Statement) { kind.Depth = st.Get("depth").Int() },
		"role":     func(st *syntax.Statement) { kind.Role = art.RoleOf(st.Get("role")) },
		"swap":     func(st *syntax.Statement) { kind.Swap = r.findSwap(st.Get("swap").Name()) },
		"speed":    func(st *syntax.Statement) { kind.Speed = st.Get("speed").Fixed() },
		"gravity":  func(st *syntax.Statement) { kind.Gravity = st.Get("gravity").Fixed() },
		"maxfall":  func(st *syntax.Statement) { kind.MaxFall = st.Get("speed").Fixed() },
		"platform": func(*syntax.Statement) { kind.Platform = true },
		"solid":    func(*syntax.Statement) { kind.Solid = true },
		"landmark": func(*syntax.Statement) { kind.Landmark = true },
		"pushable": func(*syntax.Statement) { kind.Solid, kind.Pushable = true, true },
		"ghost":    func(*syntax.Statement) { kind.Ghost = true },
		"fenced":   func(*syntax.Statement) { kind.Fenced = true },
		"upright":  func(*syntax.Statement) { kind.Upright = true },
		"awake":    func(*syntax.Statement) { kind.Awake = true },
		"keep":     func(*syntax.Statement) { kind.Keep = true },
		"rope":     r.rope,
		"mesh":     func(st *syntax.Statement) { kind.Mesh = r.linkMesh(obj.ViewOf(st)) },
		"costume":  r.costume,
		"pace":     func(st *syntax.Statement) { kind.Pace = int32(st.Get("pace").Int()) },
		"glide":    func(st *syntax.Statement) { kind.Glide = int32(st.Get("time").Ticks()) },

		"VAR":   r.variable,
		"CONST": r.script.declare,
		"USE":   r.use,
		"FUNC":  r.script.declare,

		"state":  r.state,
		"shared": func(st *syntax.Statement) { r.startSection(st) },
		"anim":   r.anim,
		"move":   r.move,
		"enter":  r.enter,
		"draw":   r.draw,
		"hits":   func(st *syntax.Statement) { r.box(st, hitting) },
		"takes":  func(st *syntax.Statement) { r.box(st, taking) },

		"on":    r.on,
		"after": func(st *syntax.Statement) { r.timer(st, compiled.After) },
		"every": func(st *syntax.Statement) { r.timer(st, compiled.Every) },
		"when":  func(st *syntax.Statement) { r.addTransition(st, &compiled.Transition{Event: compiled.When}) },
	}
}

// beforeStates returns a meaning that is refused once a state has begun.
func (r *behaviourReader) beforeStates(meaning func(*syntax.Statement)) func(*syntax.Statement) {
	return func(st *syntax.Statement) {
		if r.current != &r.everywhere {
			st.Fail(syntax.Misplaced, "%q describes the whole actor", st.Word).Advise("put it before the first state")
			return
		}
		meaning(st)
	}
}

func (r *behaviourReader) variable(st *syntax.Statement) {
	r.varsAt = append(r.varsAt, st.Get("code").Span())
	r.script.declare(st)
}

func (r *behaviourReader) use(st *syntax.Statement) {
	r.lastUse = st.Get("code").Span()
	r.script.declare(st)
}

func (r *behaviourReader) rope(st *syntax.Statement) {
	r.kind.Rope = st.Get("length").Fixed()
	r.kind.RopeInk = st.Get("colour").Color()
}

func (r *behaviourReader) costume(st *syntax.Statement) {
	if len(r.kind.Costumes) == compiled.MaxCostumes {
		st.Fail(syntax.OverLimit, "past the limit of %d costumes", compiled.MaxCostumes)
	}
	costume := compiled.Costume{Name: st.Get("name").Word(), Guard: r.script.add(asGuard, st.Guard())}
	r.kind.Costumes = append(r.kind.Costumes, costume)
}

func (r *behaviourReader) state(st *syntax.Statement) {
	state := r.startSection(st)
	state.Index = int32(r.kind.States.Add(st.Get("name").Word(), state))
}

// startSection starts a state or a shared section, which the next lines go into.
func (r *behaviourReader) startSection(st *syntax.Statement) *compiled.State {
	name := st.Get("name")
	s := &section{}
	s.At = name.Span()
	_, taken := r.sections.Find(name.Word())
	if taken {
		failDuplicate(name, "state")
	}
	for other := range st.Get("like").Each(1) {
		i, found := r.sections.Find(other.Word())
		if !found {
			st.Report(syntax.Name{Text: other.Word(), At: other.Span()}.Unknown("earlier state", r.sections.Names))
			break
		}
		s.like = append(s.like, r.sections.Items[i])
	}
	r.sections.Add(name.Word(), s)
	r.current = &s.State
	return r.current
}

// animIndex returns the number of an animation, which link checks against the sprite.
func (r *behaviourReader) animIndex(name syntax.Name) int32 {
	i, isKnown := r.animIndices[name.Text]
	if !isKnown {
		i = int32(len(r.animNames))
		r.animIndices[name.Text] = i
		r.animNames = append(r.animNames, name)
	}
	return i
}

func (r *behaviourReader) anim(st *syntax.Statement) {
	rule := compiled.AnimRule{Anim: r.animIndex(st.Get("anim").Name()), Guard: r.script.add(asGuard, st.Guard())}
	r.current.Anims = append(r.current.Anims, rule)
}

func (r *behaviourReader) enter(st *syntax.Statement) {
	r.current.Enter = append(r.current.Enter, r.script.add(asAction, st.Action()))
}

func (r *behaviourReader) box(st *syntax.Statement, s side) {
	group := st.Get("group").Name()
	r.boxes.add(s, group)
	r.groups.add(s, group)
	box := &compiled.BoxRule{Group: r.symbol(group.Text), Hits: s == hitting}
	switch {
	case st.Has("area"):
		box.Corner = st.Get("area").Vec()
		box.Size = st.Get("area").From(2).Extent()
	case st.Has("box"):
		name := st.Get("box").Name()
		box.Name = name.Text
		r.boxNames = append(r.boxNames, name)
	default:
		r.usesBody = true
	}
	box.Guard = r.script.add(asGuard, st.Guard())
	r.current.Boxes = append(r.current.Boxes, box)
}
