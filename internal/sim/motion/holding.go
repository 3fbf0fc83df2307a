package motion

// pullTicks is how long a body that is grabbed takes to come into place.
const pullTicks = 6

// Attach has holder hold held, and reports whether it could. It cannot if holder holds something
// already, if held is held already, or if bodies would then hold each other in a ring.
func (s *Space) Attach(holder, held *Body) bool {
	if holder.Holding != 0 || held.Holder != 0 {
		return false
	}
	for link := holder; link != nil; link = s.body(link.Holder) {
		if link == held {
			return false
		}
	}
	holder.Holding = held.id
	held.Holder = holder.id
	held.Pull = pullTicks
	held.leaveGround()
	return true
}

// Detach has holder let go of held.
func Detach(holder, held *Body) {
	holder.Holding = 0
	held.Holder = 0
}

// body returns the live body with an ID, or nil. It spares a call of the Host where there is no ID.
func (s *Space) body(id ID) *Body {
	if id == 0 {
		return nil
	}
	return s.Host.Body(id)
}
