package player

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
)

// coach teaches a new player a run's lessons, one at a time. It only looks at the world, so a
// game goes the same way with it and without it.
type coach struct {
	run       *run
	isNewGame bool // the run began at the start of the pack's first level

	lessons  []lesson      // the most pressing first
	builtFor *i18n.Catalog // their language, or nil if they have to be built again

	ticks   int     // for which the player has been in the level
	showing *lesson // or nil
	since   int     // the tick on which showing last changed
	moment  moment
}

// The pace of teaching, in ticks.
const (
	// lessonGap is the pause before each lesson, in which a player who knows it already can show so.
	lessonGap = grid.TickRate / 2
	// lessonLinger is how long a lesson outlasts its need, so that it does not flicker. It is also the
	// least time before a more pressing one takes its place.
	lessonLinger = 3 * grid.TickRate / 2
	// A lesson that has not been followed for lessonPatience makes way for the others, for lessonRest.
	lessonPatience = 15 * grid.TickRate
	lessonRest     = 45 * grid.TickRate
)

// invalidate has the lessons built again, with the present keys and rules.
func (c *coach) invalidate() { c.builtFor = nil }

// isWanted reports whether there is someone at the keys who is playing.
func (c *coach) isWanted() bool {
	p := c.run.player
	hasHints := !p.options.NoLessons && !p.pack.Compiled.Rules.NoHints
	return hasHints && !p.inTool && c.run.replay == nil && !p.isRendering()
}

// refresh builds the lessons again if they are out of date.
func (c *coach) refresh() {
	if c.builtFor != c.run.player.catalog {
		c.builtFor = c.run.player.catalog
		c.lessons = newLessons(c.run, c.isNewGame)
		c.show(nil)
	}
}

// beforeTick notes what the hero could do as the world is about to run a tick.
func (c *coach) beforeTick() {
	if c.isWanted() {
		c.moment.before(c.run.world)
	}
}

// afterTick sees what the player has done on that tick, and chooses what to teach.
func (c *coach) afterTick(in input.Buttons) {
	if !c.isWanted() {
		return
	}
	c.refresh()
	c.ticks++
	c.moment.after(c.run.world, in)
	for i := range c.lessons {
		c.watch(&c.lessons[i])
	}
	c.choose()
}

// watch notes whether a lesson is needed, and whether it has been learnt.
func (c *coach) watch(l *lesson) {
	if l.isLearnt {
		return
	}
	if l.isNeeded(&c.moment) {
		l.neededUntil = c.ticks + lessonLinger
		l.hint.setText(l.say(&c.moment))
	}
	if l.isPractised != nil && l.isPractised(&c.moment) {
		l.practised++
	}
	if l == c.showing {
		l.shown++
	}
	isDone := l.practised > l.practice
	isRead := l.onlyTells && l.shown >= l.hint.readingTicks()
	if isDone || isRead {
		c.run.player.learn(l.name)
	}
}

// choose takes down the lesson that shows if its time is up, or else puts up the next.
func (c *coach) choose() {
	current, next := c.showing, c.mostPressing()
	age := c.ticks - c.since
	switch {
	case next != nil && next != current && next.isUrgent:
		c.show(next)
	case current == nil:
		if next != nil && age >= lessonGap {
			c.show(next)
		}
	case current.isLearnt:
		c.show(nil)
	case current.onlyTells: // it stays until it has been read
	case c.ticks >= current.neededUntil:
		c.show(nil)
	case next != current && age >= lessonLinger:
		c.show(next)
	case age >= lessonPatience:
		current.restsUntil = c.ticks + lessonRest
		c.show(nil)
	}
}

// mostPressing returns the first lesson that shows already or is needed at this moment, or nil.
func (c *coach) mostPressing() *lesson {
	for i := range c.lessons {
		l := &c.lessons[i]
		isDue := !l.isLearnt && c.ticks >= l.restsUntil && l.isNeeded(&c.moment)
		if isDue || l == c.showing {
			return l
		}
	}
	return nil
}

// show puts a lesson, which may be nil, in the place of the one that shows.
func (c *coach) show(l *lesson) {
	c.showing = l
	c.since = c.ticks
}

// draw draws the lesson that shows, within the camera's margins, and clear of the hero and of what
// is on the interface grid already.
func (c *coach) draw(s *halfcell.Scene) {
	if c.showing != nil && !c.run.player.inTool {
		window := c.run.world.Pack().Rules.Camera.Window(s.Size())
		c.showing.hint.draw(s, window, c.run.heroArea().Sub(window.Min))
	}
}

// learn remembers that the player has no more need of a lesson.
func (p *Player) learn(name string) {
	if slices.Contains(p.learnt, name) {
		return
	}
	p.learnt = append(p.learnt, name)
	if p.home.IsSet() {
		_ = p.home.AddLesson(name) // the worst that can come of it is to be taught again
	}
	if p.run != nil {
		p.run.coach.pass(name)
	}
}

// pass marks a lesson as learnt.
func (c *coach) pass(name string) {
	for i := range c.lessons {
		if c.lessons[i].name == name {
			c.lessons[i].isLearnt = true
		}
	}
}

func (p *Player) loadLessons() {
	if p.home.IsSet() {
		p.learnt, _ = p.home.Lessons() // as in learn
	}
	if p.settings.KeysShown {
		p.learnt = append(p.learnt, guessedKeysLesson)
	}
}
