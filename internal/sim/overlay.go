package sim

import "slices"

// overlayQueue is the animations that wait to play over an actor's own, next first. Each is an
// index in the kind's Anims, and the places after the last are 0.
type overlayQueue [8]int32

// playOverlay starts an animation over the state's own, in place of any that play or wait.
func (a *Actor) playOverlay(anim int32) {
	a.overlay = anim
	a.overlayTicks = notBegun
	a.queued = overlayQueue{}
}

// queueOverlay has an animation play after those that play or wait, unless the queue is full.
func (a *Actor) queueOverlay(anim int32) {
	if a.overlay == 0 {
		a.playOverlay(anim)
		return
	}
	free := slices.Index(a.queued[:], 0)
	if free >= 0 {
		a.queued[free] = anim
	}
}

// advanceOverlay moves the overlay on by a tick. At its end the next one shows, with no tick between.
func (a *Actor) advanceOverlay() {
	a.overlayTicks++
	if !a.inCostume(a.overlay).Ended(int(a.overlayTicks)) {
		return
	}
	a.overlay = a.queued[0]
	if a.overlay == 0 {
		return // overlayTicks stays as it is, since replays store its hash
	}
	a.overlayTicks = 0
	var rest overlayQueue
	copy(rest[:], a.queued[1:])
	a.queued = rest
}
