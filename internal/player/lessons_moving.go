package player

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// heroSteps reports whether the hero goes by a step for each tap, and not for as long as a key is held.
func (p *Player) heroSteps() bool {
	pack := p.pack.Compiled
	isStep := func(t *compiled.Transition) bool { return t.OnTap && t.Action == input.Right }
	return slices.ContainsFunc(pack.Kinds.Items[pack.Hero].Transitions, isStep)
}

// heroRuns reports whether the game is one of running and jumping, in which it matters that held keys are guessed.
func (p *Player) heroRuns() bool {
	return p.hasKeys(input.Jump) && !p.heroSteps() && !p.heroRoams() && p.pack.HasFirstLevel()
}

// movingLessons returns the lessons that teach how to get about, as far as the game has keys for that.
func (p *Player) movingLessons() []lesson {
	switch {
	case !p.hasKeys(input.Left, input.Right):
		return nil
	case p.heroSteps():
		return []lesson{p.stepLesson()}
	case p.heroRoams():
		return []lesson{p.roamLesson()}
	case p.hasKeys(input.Up):
		return []lesson{p.walkLesson(), p.climbLesson()}
	}
	return []lesson{p.walkLesson()}
}

// keyCaps returns the first key of each of some actions that is in the game, as a lesson shows them.
func (p *Player) keyCaps(actions ...input.Action) string {
	var caps []string
	for _, action := range actions {
		if p.hasKeys(action) {
			caps = append(caps, p.keyCap(action, 0))
		}
	}
	return strings.Join(caps, " ")
}

func (p *Player) stepLesson() lesson {
	caps := p.keyCaps(input.Left, input.Down, input.Up, input.Right)
	directions := input.SetOf(input.Left, input.Right, input.Up, input.Down)
	return lesson{
		name:        p.keyLessonName("step", input.Right),
		say:         saying(p.catalog.Format("lesson.step", "keys", caps)),
		isNeeded:    always,
		isPractised: func(m *moment) bool { return m.buttons.Pressed&directions != 0 || m.hasMoved() },
		practice:    1,
	}
}

func (p *Player) walkLesson() lesson {
	key := "lesson.walk"
	pairs := []string{"left", p.keyCap(input.Left, 0), "right", p.keyCap(input.Right, 0)}
	if len(p.bindings[input.Left].Keys) > 1 && len(p.bindings[input.Right].Keys) > 1 {
		key = "lesson.walk_two_ways"
		pairs = append(pairs, "left2", p.keyCap(input.Left, 1), "right2", p.keyCap(input.Right, 1))
	}
	return lesson{
		name:        p.keyLessonName("walk", input.Right),
		say:         saying(p.catalog.Format(key, pairs...)),
		isNeeded:    always,
		isPractised: func(m *moment) bool { return m.buttons.Horizontal() != 0 },
		practice:    grid.TickRate / 3,
	}
}

func (p *Player) climbLesson() lesson {
	return lesson{
		name:        p.keyLessonName("climb", input.Up),
		say:         saying(p.catalog.Format("lesson.climb", "key", p.keyCap(input.Up, 0))),
		isNeeded:    func(m *moment) bool { return m.atLadder },
		isPractised: func(m *moment) bool { return m.atLadder && m.buttons.Vertical() != 0 && m.moved.Y != 0 },
		practice:    grid.TickRate / 6,
	}
}

// heroJumps reports whether the jump key does anything to a pack's hero.
func heroJumps(pack *compiled.Pack) bool {
	isJump := func(t *compiled.Transition) bool { return t.Event == compiled.Pressed && t.Action == input.Jump }
	return slices.ContainsFunc(pack.Kinds.Items[pack.Hero].Transitions, isJump)
}

func (p *Player) jumpLesson() lesson {
	// The pack's own name for the action says what it does, in a game where that is not a jump.
	name := p.actionName(p.bindings[input.Jump])
	text := p.catalog.Format("lesson.jump", "key", p.keyCap(input.Jump, 0))
	if name != i18n.Engine().In(p.catalog.Language().Tag).Text("action.jump") {
		text = p.catalog.Format("lesson.action", "key", p.keyCap(input.Jump, 0), "action", name)
	}
	return lesson{
		name:        p.keyLessonName("jump", input.Jump),
		say:         saying(text),
		isNeeded:    always,
		isPractised: func(m *moment) bool { return m.buttons.Pressed.Has(input.Jump) },
	}
}

// moveLesson teaches an action when the hero first has a move for it, such as talking or throwing.
func (r *run) moveLesson(action input.Action) lesson {
	p := r.player
	hasMove := func(m *moment) bool { return m.move(action) != "" }
	var move, text string // the text is made again only for another move
	say := func(m *moment) string {
		if m.move(action) != move {
			move = m.move(action)
			text = p.catalog.Format("lesson.move", "key", p.keyCap(action, 0), "move", r.hud.text(move))
		}
		return text
	}
	return lesson{
		name:        p.pack.ID + ": action " + p.bindings[action].Name,
		say:         say,
		isNeeded:    hasMove,
		isPractised: func(m *moment) bool { return hasMove(m) && m.buttons.Pressed.Has(action) },
	}
}

// guessedKeysLesson is for a terminal that does not report when a key is let go. There a hero who
// jumps at a run keeps going.
func (p *Player) guessedKeysLesson() lesson {
	hasJumpedAtARun := false
	isNeeded := func(m *moment) bool {
		if m.buttons.Pressed.Has(input.Jump) && m.moved.X != 0 {
			hasJumpedAtARun = true
		}
		return hasJumpedAtARun && m.buttons.Inferred != 0
	}
	stops := func(m *moment) bool { return isNeeded(m) && m.buttons.Pressed.Has(input.Down) }
	text := p.catalog.Format("lesson.guessed_keys", "key", p.keyCap(input.Down, 0))
	return lesson{
		name:        guessedKeysLesson,
		say:         saying(text),
		isNeeded:    isNeeded,
		isPractised: stops,
		isUrgent:    true,
		onlyTells:   true,
	}
}
