package sim

import (
	"fmt"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// storyInstructions returns the instructions that take the hero elsewhere or show the player something.
func storyInstructions(scope compiled.Scope) []instruction {
	return []instruction{
		{
			Name: "GOTO", Help: "Take the hero to a place in a level, with a fade.",
			Run: runGoto, Operands: []duhasm.Operand{scope.Level, scope.Place},
		},
		does("CHECKPOINT", "Make this actor's position the one that the hero respawns at.", runCheckpoint),
		does("RESPAWN", "Start the hero afresh at the checkpoint, with a fade.", runRespawn),
		says("FINISH", "End the game with a string from the catalogue.", Finish, scope),
		says("NOTE", "Show a string from the catalogue for a few seconds.", Note, scope),
		does("MENU", "Open one of the pack's menus.", runMenu, scope.Menu),
		does("TALK", "Start one of the pack's talks.", runTalk, scope.Talk),
		does("SHAKE", "Shake the view for some ticks.", runShake, duhasm.Num("ticks")),
	}
}

func runGoto(w *World, call *duhasm.Call) error {
	index := int(call.Num(0))
	level := w.pack.LevelTable.Items[index]
	place := w.pack.Symbols.Names[call.Num(1)]
	_, exists := level.Source.Place(place)
	if !exists { // the compiler cannot look in a level that the script works out
		return fmt.Errorf("no place in level %s called %s", level.Name, syntax.Quote(place))
	}
	w.travel.leaveFor(w.pack, index, place)
	return nil
}

func runCheckpoint(w *World, self *Actor, _ *duhasm.Call) { w.travel.setCheckpoint(self.Pos, &w.cues) }

func runRespawn(w *World, _ *Actor, _ *duhasm.Call) { w.travel.respawn() }

// says returns an instruction that gives a cue with words.
func says(name, help string, kind CueKind, scope compiled.Scope) instruction {
	run := func(w *World, call *duhasm.Call) error {
		cue, err := w.cueWithWords(kind, call)
		if err == nil {
			w.cues.add(cue)
		}
		return err
	}
	return instruction{Name: name, Help: help, Operands: wordsOperands(scope), Run: run}
}

func (w *World) cueWithWords(kind CueKind, call *duhasm.Call) (Cue, error) {
	if call.Len() == 1 && call.IsArray(0) {
		// A text alone can be of any length, and its cost is part of what a replay depends on.
		return Cue{Kind: kind, Name: call.Text(0)}, nil
	}
	words, err := w.wordsAt(call, 0)
	return Cue{Kind: kind, Name: words.Key, Words: &words}, err
}

func runMenu(w *World, _ *Actor, call *duhasm.Call) {
	w.cues.add(Cue{Kind: OpenMenu, Name: w.pack.Rules.Menus.Names[call.Num(0)]})
}

func runTalk(w *World, _ *Actor, call *duhasm.Call) {
	w.cues.add(Cue{Kind: Talk, Name: w.pack.Talks.Names[call.Num(0)]})
}

func runShake(w *World, _ *Actor, call *duhasm.Call) {
	const longest = 10 * grid.TickRate
	ticks := min(max(call.Num(0), 0), longest)
	w.cues.add(Cue{Kind: Shake, Ticks: int(ticks)})
}
