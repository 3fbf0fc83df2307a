package player

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/binding"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/sim"
)

// lesson is one thing that a new player has to know.
type lesson struct {
	// name is what the player's folder knows it by. It has the pack's id in it if the lesson holds
	// for one pack, and otherwise the pack's own key, so that a pack with other keys teaches it again.
	name     string
	say      func(*moment) string // keys are in square brackets
	isNeeded func(*moment) bool

	// The lesson is learnt when isPractised, which may be nil, has held on more than practice ticks.
	isPractised func(*moment) bool
	practice    int
	onlyTells   bool // it is also learnt when it has shown for long enough to be read
	isUrgent    bool // once needed it takes the place of any other at once

	isLearnt                bool
	hint                    hint
	practised, shown        int // ticks
	neededUntil, restsUntil int // ticks of the coach
}

// The lessons that are the same in every pack.
const (
	menuLesson        = "menu"
	guessedKeysLesson = "guessed keys"
)

// moment is what the lessons can see of one tick.
type moment struct {
	moves    []sim.Move // that the hero had before it
	from     grid.Vec   // where the hero was then
	moved    grid.Vec
	buttons  input.Buttons
	atLadder bool
}

func (m *moment) before(w *sim.World) {
	m.moves = w.Moves(m.moves[:0])
	m.from = w.Hero().Pos
}

func (m *moment) after(w *sim.World, buttons input.Buttons) {
	feet := w.Hero().Pos
	m.moved = feet.Sub(m.from)
	m.buttons = buttons
	m.atLadder = w.Tiles().At(feet.X.Floor(), (feet.Y-grid.One/2).Floor()).Shape == level.Ladder
}

// move returns the catalogue key of what an action would have done, or "".
func (m *moment) move(action input.Action) string {
	for _, move := range m.moves {
		if move.Action == action {
			return move.Key
		}
	}
	return ""
}

func (m *moment) hasMoved() bool { return m.moved != grid.Vec{} }

func always(*moment) bool { return true }

// saying returns a lesson's say for a text that does not change.
func saying(text string) func(*moment) string { return func(*moment) string { return text } }

// newLessons returns what a run can teach, the most pressing first.
func newLessons(r *run, isNewGame bool) []lesson {
	p := r.player
	var lessons []lesson
	if p.heroRuns() && p.hasKeys(input.Down) {
		lessons = append(lessons, p.guessedKeysLesson())
	}
	if p.heroRoams() {
		lessons = append(lessons, p.guessedCourseLesson())
	}
	goal := p.goal()
	if isNewGame && goal != "" {
		lessons = append(lessons, p.goalLesson(goal))
	}
	lessons = append(lessons, p.movingLessons()...)
	for action := range p.bindings {
		if input.Action(action) > input.Jump && p.hasKeys(input.Action(action)) {
			lessons = append(lessons, r.moveLesson(input.Action(action)))
		}
	}
	if heroJumps(p.pack.Compiled) && p.hasKeys(input.Jump) {
		lessons = append(lessons, p.jumpLesson())
	}
	menu := saying(p.catalog.Text("lesson.menu"))
	lessons = append(lessons, lesson{name: menuLesson, say: menu, isNeeded: always, onlyTells: true})
	for i := range lessons {
		lessons[i].isLearnt = slices.Contains(p.learnt, lessons[i].name)
	}
	return lessons
}

// goalLesson tells the goal. A game of steps waits while it is read, and has its map under the hint, so
// there it goes once the hero is on the way.
func (p *Player) goalLesson(goal string) lesson {
	l := lesson{name: p.pack.ID + ": goal", say: saying(goal), isNeeded: always, onlyTells: true}
	if p.heroSteps() {
		l.isPractised = (*moment).hasMoved
		l.practice = 2
	}
	return l
}

// goal returns what the game is about, or "". A pack that does not say may have a short help text that does.
func (p *Player) goal() string {
	const mostHelpLines = 3
	catalog := p.catalog
	switch {
	case catalog.Has("game.goal"):
		return catalog.Text("game.goal")
	case catalog.Has("game.help") && len(i18n.Wrap(catalog.Text("game.help"), noteWidth)) <= mostHelpLines:
		return catalog.Text("game.help")
	}
	return ""
}

// keyLessonName names a lesson that holds in every pack that gives an action the same key.
func (p *Player) keyLessonName(subject string, action input.Action) string {
	return subject + " " + p.pack.Compiled.Bindings()[action].Keys[0].String()
}

// keyCap returns the nth key of an action, as a lesson shows it.
func (p *Player) keyCap(action input.Action, nth int) string {
	return "[" + binding.Label(p.catalog, p.bindings[action].Keys[nth]) + "]"
}

// hasKeys reports whether each of some actions is in the game.
func (p *Player) hasKeys(actions ...input.Action) bool {
	return !slices.ContainsFunc(actions, func(a input.Action) bool { return len(p.bindings[a].Keys) == 0 })
}
