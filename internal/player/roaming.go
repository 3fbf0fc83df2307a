package player

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// This file is what the player does for a game that is seen from above, in real time.

const guessedCourseLesson = "guessed course"

// heroRoams reports whether the hero is steered in eight directions.
func (p *Player) heroRoams() bool {
	pack := p.pack.Compiled
	return sim.Roams(pack.Kinds.Items[pack.Hero])
}

// isSteered reports whether the keys go to the hero just now. A menu or a talk ends its course.
func (p *Player) isSteered() bool {
	return len(p.screens) == 0 && p.run != nil && p.run.isInLevel()
}

func isSteering(m *moment) bool { return m.buttons.Horizontal() != 0 || m.buttons.Vertical() != 0 }

func (p *Player) roamLesson() lesson {
	caps := p.keyCaps(input.Up, input.Left, input.Down, input.Right)
	return lesson{
		name:        p.keyLessonName("roam", input.Right),
		say:         saying(p.catalog.Format("lesson.roam", "keys", caps)),
		isNeeded:    always,
		isPractised: isSteering,
		practice:    grid.TickRate / 3,
	}
}

// guessedCourseLesson is for a terminal that does not report when a key is let go.
func (p *Player) guessedCourseLesson() lesson {
	return lesson{
		name:      guessedCourseLesson,
		say:       saying(p.catalog.Text("lesson.guessed_course")),
		isNeeded:  func(m *moment) bool { return m.buttons.Inferred != 0 && isSteering(m) },
		onlyTells: true,
	}
}

// guessedKeysHelp returns how the keys work in such a terminal, or "" if that does not matter in this game.
func (p *Player) guessedKeysHelp() string {
	switch {
	case p.heroRuns():
		return p.catalog.Text("help.no_releases")
	case p.heroRoams():
		return p.catalog.Text("help.guessed_course")
	}
	return ""
}
