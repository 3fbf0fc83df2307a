package sim

import (
	"errors"

	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// An exact save is an ordinary one with the member "exact", which holds the rest of the world. Each
// part of that has a stored form, a function that saves it and one that restores it, side by side in
// the files exact_*.go.
//
// Restoring trusts nothing, since the pack may have been edited and a replay can bring any save. What
// the pack no longer has is left out, and each index is checked before it is kept.
//
// TestAnExactSaveLeavesNothingOut fails for a field of the world that is neither saved nor excused.

// savedExact is the part of a world that an ordinary save lacks.
type savedExact struct {
	Travel   savedTravel       `json:"travel"`
	Seed     uint64            `json:"seed,string"`
	Random   []byte            `json:"random"`
	Time     [2]int64          `json:"time,omitzero"` // that has passed, and that is owed
	Input    savedInput        `json:"input"`
	Level    savedSurroundings `json:"level"`
	Sight    savedSight        `json:"sight,omitzero"`
	LastTurn int64             `json:"lastTurn,omitzero"` // the tick on which a turn last passed
	Roster   savedRoster       `json:"roster"`
	Messages []savedMessage    `json:"messages,omitempty"`
	Opens    []savedCue        `json:"opens,omitempty"`
}

// savedCue is a menu or a talk that opens as soon as the game goes on.
type savedCue struct {
	Menu string `json:"menu,omitempty"`
	Talk string `json:"talk,omitempty"`
}

// errDamagedExact is for an exact save whose parts contradict each other.
var errDamagedExact = errors.New("this is not a whole save: its actors do not add up")

// maxSavedTime is the most time that can have passed in a save.
const maxSavedTime = maxSavedTicks * maxOwed

func saveExact(w *World, opens []Cue) *savedExact {
	l := newLabeller(w.pack, w.level)
	saved := &savedExact{
		Seed:     w.seed,
		Travel:   saveTravel(w.pack, w.travel),
		Time:     [2]int64{w.time.passed, w.time.owed},
		Input:    l.saveInput(w),
		Level:    l.saveSurroundings(w),
		Sight:    saveSight(w),
		LastTurn: w.log.lastTurn,
		Roster:   l.saveRoster(w),
		Messages: l.saveMessages(w.messages.queue),
		Opens:    saveCues(opens),
	}
	saved.Random, _ = w.random.MarshalBinary() // it cannot fail
	return saved
}

// restoreExact puts a world that has a save's counters and memory back as it was. It runs no action.
// If the level is gone, or has to be generated anew, the game goes on from the checkpoint.
func restoreExact(w *World, whole *savedWorld) error {
	saved := whole.Exact
	err := w.random.UnmarshalBinary(saved.Random)
	if err != nil {
		return errDamagedExact
	}
	w.seed = saved.Seed
	w.counters.restoreExactly(whole.Counters)
	w.time.passed = min(max(saved.Time[0], 0), maxSavedTime)
	w.time.owed = min(max(saved.Time[1], 0), maxOwed)
	w.log.lastTurn = saved.LastTurn
	index, hasLevel := w.pack.LevelTable.Find(saved.Travel.Level)
	if !hasLevel || !saved.Level.Ground.suits(w.pack.Level(index)) {
		return startAtCheckpoint(w, &saved.Roster)
	}

	w.level = w.pack.Level(index)
	w.travel = readTravel(w.pack, saved.Travel)
	l := newLabeller(w.pack, w.level)
	l.restoreSurroundings(w, &saved.Level)
	w.enterSight()
	restoreSight(w, saved.Sight)
	l.restoreInput(w, saved.Input)
	err = l.restoreRoster(w, &saved.Roster)
	if err != nil {
		return err
	}
	w.recallLikenesses()
	l.restoreMessages(w, saved.Messages)
	w.cues.add(Cue{Kind: Entered, Name: w.level.Name})
	restoreCues(w, saved.Opens)
	return nil
}

// startAtCheckpoint enters the checkpoint's level, with the VARs that the hero had.
func startAtCheckpoint(w *World, saved *savedRoster) error {
	if len(saved.Actors) == 0 {
		return errDamagedExact
	}
	w.enter(w.travel.checkpoint, true)
	w.Hero().setVarsByName(saved.Actors[0].Vars)
	return nil
}

// restoreExactly takes the zeros that restore passes over. Their actions have run, or are among the
// save's messages.
func (c *counters) restoreExactly(saved map[string]int64) {
	for name, value := range saved {
		index, ok := c.declared.Find(name)
		if ok {
			c.values[index] = c.declared.Items[index].Bound(value)
		}
	}
}

func saveCues(cues []Cue) (saved []savedCue) {
	for _, cue := range cues {
		switch cue.Kind {
		case OpenMenu:
			saved = append(saved, savedCue{Menu: cue.Name})
		case Talk:
			saved = append(saved, savedCue{Talk: cue.Name})
		}
	}
	return saved
}

func restoreCues(w *World, saved []savedCue) {
	for _, cue := range saved {
		_, isMenu := w.pack.Rules.Menus.Find(cue.Menu)
		_, isTalk := w.pack.Talks.Find(cue.Talk)
		switch {
		case isMenu:
			w.cues.add(Cue{Kind: OpenMenu, Name: cue.Menu})
		case isTalk:
			w.cues.add(Cue{Kind: Talk, Name: cue.Talk})
		}
	}
}

// savedMessage is the stored form of a message.
type savedMessage struct {
	To    ID             `json:"to,omitzero"`
	From  ID             `json:"from,omitzero"`
	Event compiled.Event `json:"event"`
	Name  string         `json:"name,omitempty"` // of its signal or its counter
}

func (l *labeller) saveMessages(queue []message) (saved []savedMessage) {
	for _, m := range queue {
		names := l.pack.Symbols.Names
		if m.event == compiled.CounterEmptied {
			names = l.pack.Rules.Counters.Names
		}
		saved = append(saved, savedMessage{To: m.to, From: m.from, Event: m.event, Name: names[m.arg]})
	}
	return saved
}

func (l *labeller) restoreMessages(w *World, saved []savedMessage) {
	w.messages.clear()
	for _, m := range saved {
		find := l.pack.Symbols.Find
		if m.Event == compiled.CounterEmptied {
			find = l.pack.Rules.Counters.Find
		}
		arg, known := find(m.Name)
		if known {
			w.messages.send(message{to: m.To, from: m.From, event: m.Event, arg: compiled.Symbol(arg)})
		}
	}
}
