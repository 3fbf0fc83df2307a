package ansi

// When the camera moves up or down, most rows are on the screen already, a little higher or lower.
// The terminal can move a band of them for a few bytes, by deleting and inserting lines.
const (
	maxLift     = 3   // rows; enough for a falling hero at 20 frames a second
	liftSamples = 4   // rows on which each distance is tried
	liftCost    = 40  // bytes that a lift must save
	clearLoss   = 100 // bytes lost in the first samples, after which the rest are not tried
)

// lift is a move of the rows from top up to end, by some rows downwards or, if that is negative, upwards.
// Rows that leave the band are lost, and those that come in are not known.
type lift struct{ top, end, by int }

// findLift returns the lift that saves the most bytes, or the zero lift. Every row must have its match.
func (e *Encoder) findLift() lift {
	cost := 0
	for y := range e.rows {
		cost += e.rows[y].cost
	}
	isCheap := 4*cost < 3*len(e.screen) // under 3/4 of a byte a cell, which is too little for a camera's step
	if isCheap || e.size.Y < 2*maxLift+liftSamples {
		return lift{}
	}
	by := e.likeliestLift()
	if by == 0 {
		return lift{}
	}
	return e.bestBand(by)
}

// likeliestLift returns the distance that saves the most in a few rows, or 0 if none saves anything.
func (e *Encoder) likeliestLift() (best int) {
	most := 0
	for by := -maxLift; by <= maxLift; by++ {
		saving := e.sampleLift(by)
		if saving > most {
			best, most = by, saving
		}
	}
	return best
}

// sampleLift returns what a lift by some distance saves in a few rows. It gives up at a clear loss.
func (e *Encoder) sampleLift(by int) (saving int) {
	for i := 0; i < liftSamples && by != 0 && saving > -clearLoss; i++ {
		y := maxLift + (e.size.Y-2*maxLift)*(2*i+1)/(2*liftSamples)
		saving += e.savingFrom(y-by, y)
	}
	return saving
}

// bestBand returns the lift by some distance that saves the most, or the zero lift.
func (e *Encoder) bestBand(by int) (best lift) {
	// The rows that take another's cells are the run with the greatest sum of savings. A run that
	// has saved nothing so far is no better than one that starts afresh.
	// The top line is never deleted, since some terminals would add it to their history.
	first, end := max(by, 1), e.size.Y+min(by, 0)
	most, saving := liftCost, 0
	for y := first; y < end; y++ {
		if saving <= 0 {
			first, saving = y, 0
		}
		saving += e.savingFrom(y-by, y)
		band := lift{top: first - max(by, 0), end: y + 1 - min(by, 0), by: by}
		net := saving - e.lossIn(band)
		if net > most {
			best, most = band, net
		}
	}
	return best
}

// savingFrom guesses the bytes that row y would save if it showed what another row does now.
func (e *Encoder) savingFrom(other, y int) int {
	row := &e.rows[y]
	moved := e.slider.match(row.want, e.rows[other].shown, e.spare, e.tolerance)
	return row.cost - moved.cost
}

// lossIn guesses the bytes that it takes to paint the rows that a lift brings in, beyond what they take now.
func (e *Encoder) lossIn(l lift) (loss int) {
	for _, row := range l.incoming(e.rows) {
		loss += max(bytesPerRun+bytesPerCell*e.size.X-row.cost, 0)
	}
	return loss
}

// incoming returns the rows that the lift leaves unknown.
func (l lift) incoming(rows []row) []row {
	if l.by > 0 {
		return rows[l.top : l.top+l.by]
	}
	return rows[l.end+l.by : l.end]
}

// applyLift has the terminal make a lift, and matches the rows afresh.
func (e *Encoder) applyLift(l lift) {
	e.out.lift(l)
	shift(e.screen[l.top*e.size.X:l.end*e.size.X], l.by*e.size.X)
	for y := l.top; y < l.end; y++ {
		e.matchRow(&e.rows[y])
	}
}
