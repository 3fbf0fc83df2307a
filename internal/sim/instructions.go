package sim

import (
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

type instruction = duhasm.Instruction[*World]

// does makes an instruction that cannot fail, out of what it does for the running actor.
func does(name, help string, run func(w *World, self *Actor, call *duhasm.Call), operands ...duhasm.Operand) instruction {
	return instruction{Name: name, Help: help, Operands: operands, Run: func(w *World, call *duhasm.Call) error {
		run(w, w.self, call)
		return nil
	}}
}

// doesTo is does for an instruction whose first operand is another actor, and which does
// nothing if that actor is gone.
func doesTo(name, help string, run func(w *World, self, other *Actor, call *duhasm.Call), operands ...duhasm.Operand) instruction {
	return does(name, help, func(w *World, self *Actor, call *duhasm.Call) {
		if other := w.Actor(ID(call.Num(0))); other != nil {
			run(w, self, other, call)
		}
	}, append([]duhasm.Operand{duhasm.Num("who")}, operands...)...)
}

// instructions returns what scripts can do to the world. docs/actors.md lists them.
func instructions(scope compiled.Scope) []instruction {
	return slices.Concat(selfInstructions(scope), actorInstructions(scope), holdInstructions(), levelInstructions(scope), gameInstructions(scope), soundInstructions(scope))
}

func selfInstructions(scope compiled.Scope) []instruction {
	return []instruction{
		does("TURN", "Face the other way.", func(_ *World, a *Actor, _ *duhasm.Call) { a.face(int(-a.Facing)) }),
		doesTo("FACE", "Face another actor.", func(_ *World, a, other *Actor, _ *duhasm.Call) { a.face(sign(other.Pos.X - a.Pos.X)) }),
		doesTo("AIM", "Fly at another actor, at a speed in columns a second.", func(w *World, a, other *Actor, call *duhasm.Call) {
			a.Vel = scaleTo(w.Body(other).centre().Sub(w.Body(a).centre()), cells(call.Num(1), maxSpeed))
			a.face(sign(a.Vel.X))
		}, duhasm.Num("speed")),
		does("LAUNCH", "Set the speed, forwards and down.", func(_ *World, a *Actor, call *duhasm.Call) {
			a.Vel, a.jump = a.forwards(cells(call.Num(0), maxSpeed), cells(call.Num(1), maxSpeed)), jumpState{}
		}, duhasm.Num("vx"), duhasm.Num("vy")),
		does("WARP", "Move at once to stand on top of a cell.", func(w *World, a *Actor, call *duhasm.Call) {
			w.place(a, grid.Vec{X: cells(call.Num(0), syntax.MaxCoordinate) + grid.One/2, Y: cells(call.Num(1), syntax.MaxCoordinate)})
			a.moved = grid.Vec{} // its boxes have swept nothing here
		}, duhasm.Num("x"), duhasm.Num("y")),
		does("SINK", "Drop through the one-way floor underfoot.", func(w *World, a *Actor, _ *duhasm.Call) { w.sink(a) }),
		does("PLAY", "Play an animation once, over the state's own.", func(_ *World, a *Actor, call *duhasm.Call) {
			a.overlay, a.overlayTicks = int32(call.Num(0)), -1
		}, scope.Animation),
		does("SWAP", "Wear a palette swap, or none.", func(_ *World, a *Actor, call *duhasm.Call) { a.swap = int32(call.Num(0)) },
			scope.Swap),
	}
}

func actorInstructions(scope compiled.Scope) []instruction {
	kind := scope.Kind
	return []instruction{
		does("SPAWN", "Make an actor, forwards and down from here. The values go into its first VARs; $new is the actor.",
			spawnInstruction, kind, duhasm.Num("dx").Optional(), duhasm.Num("dy").Optional(), duhasm.Num("value").Repeated()),
		does("DESTROY", "Remove an actor, by default this one. The hero respawns.", func(w *World, a *Actor, call *duhasm.Call) {
			if doomed := w.Actor(ID(call.NumOr(0, int64(a.id)))); doomed != nil {
				w.Destroy(doomed)
			}
		}, duhasm.Num("who").Optional()),
		does("NEAREST", "Find the nearest other actor of a kind that is awake, or 0.", nearestInstruction,
			duhasm.Dest("d"), kind, duhasm.Num("range").Optional()),
		does("COUNT", "Count the actors of a kind in the level.", func(w *World, _ *Actor, call *duhasm.Call) {
			call.Set(0, int64(w.population[call.Num(1)]))
		}, duhasm.Dest("d"), kind),
		does("NAMED", "Find the actor that the level gives a name, or 0.", func(w *World, _ *Actor, call *duhasm.Call) {
			if found := w.Actor(w.named[compiled.Symbol(call.Num(1))]); found != nil {
				call.Set(0, int64(found.id))
			}
		}, duhasm.Dest("d"), scope.Symbol("name")),
		doesTo("SEND", "Send a signal to an actor.", func(w *World, a, other *Actor, call *duhasm.Call) {
			w.send(message{to: other.id, from: a.id, event: compiled.Signalled, arg: compiled.Symbol(call.Num(1))})
		}, scope.Symbol("signal")),
		does("SHOUT", "Send a signal to every other actor in the level, or within a range.", shoutInstruction,
			scope.Symbol("signal"), duhasm.Num("range").Optional()),
		{Name: "PEEK", Help: "Read another actor's VAR; 0 if the actor is gone.", Run: func(w *World, call *duhasm.Call) error {
			v, err := w.varOf(call.Num(1), call.Num(2))
			if v != nil {
				call.Set(0, *v)
			}
			return err
		}, Operands: []duhasm.Operand{duhasm.Dest("d"), duhasm.Num("who"), scope.Symbol("var")}},
		{Name: "POKE", Help: "Set another actor's VAR.", Run: func(w *World, call *duhasm.Call) error {
			v, err := w.varOf(call.Num(0), call.Num(1))
			if v != nil {
				*v = call.Num(2)
			}
			return err
		}, Operands: []duhasm.Operand{duhasm.Num("who"), scope.Symbol("var"), duhasm.Num("value")}},
	}
}

func spawnInstruction(w *World, a *Actor, call *duhasm.Call) {
	const cost, firstValue = 20, 3
	call.Charge(cost)
	offset := a.forwards(cells(call.NumOr(1, 0), 1000), cells(call.NumOr(2, 0), 1000))
	a.spawned = 0
	if born := w.spawn(int32(call.Num(0)), a.Pos.Add(offset), a.Facing); born != nil {
		a.spawned, born.other = born.id, a.id
		for i := range min(call.Len()-firstValue, len(w.kindOf(born).Vars)) {
			born.vars[i] = call.Num(firstValue + i)
		}
	}
}

// actorsPerStep is how many actors a search can look at for the price of one instruction.
const actorsPerStep = 64

func nearestInstruction(w *World, a *Actor, call *duhasm.Call) {
	call.Charge(len(w.awake) / actorsPerStep)
	nearest := cells(call.NumOr(2, 1<<14), 1<<14) + 1
	for _, other := range w.awake {
		if other.id != 0 && other != a && other.kind == int32(call.Num(1)) {
			if d := distance(other.Pos.Sub(a.Pos)); d < nearest {
				nearest = d
				call.Set(0, int64(other.id))
			}
		}
	}
}

func shoutInstruction(w *World, a *Actor, call *duhasm.Call) {
	call.Charge(len(w.actors) / actorsPerStep)
	reach := cells(call.NumOr(1, 1<<14), 1<<14)
	for _, other := range w.actors {
		if other.id != 0 && other != a && w.stateOf(other).Listens.Has(compiled.Signalled) && distance(other.Pos.Sub(a.Pos)) <= reach {
			w.send(message{to: other.id, from: a.id, event: compiled.Signalled, arg: compiled.Symbol(call.Num(0))})
		}
	}
}

// varOf returns an actor's variable, or nil if the actor is gone.
func (w *World) varOf(who, name int64) (*int64, error) {
	a := w.Actor(ID(who))
	if a == nil {
		return nil, nil
	}
	k := w.kindOf(a)
	i, ok := k.Vars[compiled.Symbol(name)]
	if !ok {
		return nil, compiled.Unknown("VAR in "+k.Name+" called", w.pack.Symbols.Names[name], k.Script.Vars())
	}
	return &a.vars[i], nil
}

func holdInstructions() []instruction {
	return []instruction{
		doesTo("GRAB", "Pick up another actor, unless either is attached to something.", func(w *World, a, other *Actor, _ *duhasm.Call) {
			if w.attach(a, other) {
				w.send(message{to: other.id, from: a.id, event: compiled.Grabbed})
			}
		}),
		doesTo("MOUNT", "Take hold of another actor, to swing from it or ride it.", func(w *World, a, other *Actor, _ *duhasm.Call) {
			if w.attach(other, a) {
				w.send(message{to: other.id, from: a.id, event: compiled.Grabbed})
			}
		}),
		does("THROW", "Let fly what this actor holds, forwards and down.", func(w *World, a *Actor, call *duhasm.Call) {
			if thrown := w.Actor(a.holding); thrown != nil {
				w.detach(a, thrown, thrown)
				thrown.Vel = a.forwards(cells(call.Num(0), maxSpeed), cells(call.Num(1), maxSpeed))
			}
		}, duhasm.Num("vx"), duhasm.Num("vy")),
		does("LETGO", "Come off what holds this actor, and keep its speed.", func(w *World, a *Actor, _ *duhasm.Call) {
			if holder := w.Actor(a.holder); holder != nil {
				w.detach(holder, a, holder)
			}
		}),
	}
}

func levelInstructions(scope compiled.Scope) []instruction {
	shape := scope.FlatShape
	material := scope.Material.Optional()
	fill := func(w *World, area grid.Rect, call *duhasm.Call, first int) {
		area = area.Intersect(grid.Rect{Max: w.stage().Source.Size})
		call.Charge(area.Dx() * area.Dy() / actorsPerStep)
		w.setTiles(area, level.Tile{Shape: level.Shape(call.Num(first)), Material: uint8(call.NumOr(first+1, 0))})
	}
	coordinate := func(call *duhasm.Call, i int) int { return cells(call.Num(i), syntax.MaxCoordinate).Floor() }
	return []instruction{
		does("TILE", "Change a rectangle of tiles, for good.", func(w *World, _ *Actor, call *duhasm.Call) {
			fill(w, grid.Area(coordinate(call, 0), coordinate(call, 1), coordinate(call, 2), coordinate(call, 3)), call, 4)
		}, duhasm.Num("x"), duhasm.Num("y"), duhasm.Num("w"), duhasm.Num("h"), shape, material),
		does("BLOCK", "Change the tiles that this actor's body covers, for good.", func(w *World, a *Actor, call *duhasm.Call) {
			fill(w, w.Body(a).Cells(), call, 0)
		}, shape, material),
		does("SHAPE", "Read a tile's shape: 0 empty, 1 solid, 2 oneway, 3 ladder, 4 fence, 5 rise, 6 fall.", func(w *World, _ *Actor, call *duhasm.Call) {
			call.Set(0, int64(w.tiles.At(coordinate(call, 1), coordinate(call, 2)).Shape))
		}, duhasm.Dest("d"), duhasm.Num("x"), duhasm.Num("y")),
		does("AMBIENT", "Ease the level's ambient light to a colour such as 0x405060, for good.", func(w *World, _ *Actor, call *duhasm.Call) {
			w.changes().Ambient = grid.Hex(uint32(call.Num(0)))
		}, duhasm.Num("colour")),
	}
}

func gameInstructions(scope compiled.Scope) []instruction {
	key := scope.TextKey
	return []instruction{
		does("GOTO", "Take the hero to a place in a level, with a fade.", func(w *World, _ *Actor, call *duhasm.Call) {
			w.travelTo(int(call.Num(0)), w.pack.Symbols.Names[call.Num(1)])
		}, scope.Level, scope.Place),
		does("CHECKPOINT", "Make this actor's position the one that the hero respawns at.", func(w *World, a *Actor, _ *duhasm.Call) {
			w.setCheckpoint(a.Pos)
		}),
		does("RESPAWN", "Start the hero afresh at the checkpoint, with a fade.", func(w *World, _ *Actor, _ *duhasm.Call) { w.respawn() }),
		does("FINISH", "End the game with a string from the catalogue.", func(w *World, _ *Actor, call *duhasm.Call) {
			w.cue(Cue{Kind: Finish, Name: call.Text(0)})
		}, key),
		does("NOTE", "Show a string from the catalogue for a few seconds.", func(w *World, _ *Actor, call *duhasm.Call) {
			w.cue(Cue{Kind: Note, Name: call.Text(0)})
		}, key),
		does("MENU", "Open one of the pack's menus.", func(w *World, _ *Actor, call *duhasm.Call) {
			w.cue(Cue{Kind: OpenMenu, Name: w.pack.Rules.Menus.Names[call.Num(0)]})
		}, scope.Menu),
		does("TALK", "Start one of the pack's talks.", func(w *World, _ *Actor, call *duhasm.Call) {
			w.cue(Cue{Kind: Talk, Name: w.pack.Talks.Names[call.Num(0)]})
		}, scope.Talk),
		does("SHAKE", "Shake the view for some ticks.", func(w *World, _ *Actor, call *duhasm.Call) {
			w.cue(Cue{Kind: Shake, Ticks: int(min(max(call.Num(0), 0), 10*grid.TickRate))})
		}, duhasm.Num("ticks")),
	}
}
