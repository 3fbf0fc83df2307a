package level

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file has the meanings of the statements for what stands in a level: places, actors, zones
// and water.

// claim reserves a name, which doors, scripts and saves find one thing by.
func (p *parser) claim(name syntax.Name) {
	key := strings.ToLower(name.Text)
	if p.names[key] {
		problem := name.At.Errorf(syntax.Duplicate, "the name %s is used twice in this level", syntax.Quote(name.Text))
		p.reader.Report(problem.About(name.Text))
	}
	p.names[key] = true
}

func (p *parser) start(st *syntax.Statement) {
	p.addPlace(st, syntax.Name{Text: Start, At: st.At()}, st.Get("at").Vec())
}

func (p *parser) place(st *syntax.Statement) {
	p.addPlace(st, st.Get("name").Name(), st.Get("at").Vec())
}

func (p *parser) addPlace(st *syntax.Statement, name syntax.Name, at grid.Vec) {
	if st.Failed() {
		return
	}
	p.claim(name)
	p.level.Places = append(p.level.Places, Place{Name: name, At: at})
}

// actorOf returns what an "actor" statement has in common with a key that places an actor.
func actorOf(st *syntax.Statement) Actor {
	actor := Actor{Kind: st.Get("actor").Name(), Left: st.Has("left"), Swap: st.Get("swap").Name()}
	for set := range st.All("set") {
		actor.Values = append(actor.Values, Value{Name: set.Name(), Value: int64(set.From(1).Int())})
	}
	return actor
}

func (p *parser) actor(st *syntax.Statement) {
	actor := actorOf(st)
	actor.At = st.Get("at").Vec()
	actor.Guard = st.Guard()
	actor.Name = st.Get("name").Name()
	if actor.Name.Text != "" {
		p.claim(actor.Name)
	}
	for path := range st.All("path") {
		for point := range path.Each(2) {
			actor.Path = append(actor.Path, point.Vec())
		}
	}
	p.level.Actors = appendDoubling(p.level.Actors, actor)
}

// zoneOf returns what all kinds of zone have in common.
func zoneOf(st *syntax.Statement, kind ZoneKind) Zone {
	return Zone{
		Kind:   kind,
		Name:   st.Get("name").Name(),
		Area:   AreaOf(st),
		OnUse:  st.Has("use"),
		Once:   st.Has("once"),
		Hint:   st.Get("as").Name(),
		Guard:  st.Guard(),
		Action: st.Action(),
	}
}

func (p *parser) addZone(st *syntax.Statement, zone Zone) {
	p.addPlace(st, zone.Name, zone.Feet())
	p.level.Zones = append(p.level.Zones, zone)
}

func (p *parser) trigger(st *syntax.Statement) {
	zone := zoneOf(st, Trigger)
	if zone.Action == nil && !st.Rest().More() {
		st.FailLine(syntax.Missing, "a trigger needs a colon and something to do")
	}
	p.addZone(st, zone)
}

func (p *parser) checkpoint(st *syntax.Statement) {
	p.addZone(st, zoneOf(st, Checkpoint))
}

func (p *parser) door(st *syntax.Statement) {
	zone := zoneOf(st, Door)
	zone.ToLevel = st.Get("to").Name()
	zone.ToPlace = st.Get("place").Name()
	if !st.Has("to") {
		st.FailLine(syntax.Missing, `a door needs "to LEVEL"`)
	}
	if !st.Has("place") {
		zone.ToPlace = syntax.Name{Text: Start, At: zone.ToLevel.At}
	}
	p.addZone(st, zone)
}

func (p *parser) console(st *syntax.Statement) {
	zone := zoneOf(st, Console)
	zone.OnUse = true
	zone.Program = st.Get("program").Name()
	for counter := range st.All("sense") {
		zone.Senses = append(zone.Senses, counter.Name())
	}
	for counter := range st.All("signal") {
		zone.Signals = append(zone.Signals, counter.Name())
	}
	p.addZone(st, zone)
}

func (p *parser) water(st *syntax.Statement) {
	p.level.Waters = append(p.level.Waters, Water{
		Area:     AreaOf(st),
		Color:    st.Get("color").Color(),
		Depth:    st.Get("depth").Int(),
		Current:  st.Get("current").Vec(),
		Material: st.Get("material").Name(),
		Rises:    st.Get("rises").Name(),
		Speed:    st.Get("speed").Fixed(),
	})
}
