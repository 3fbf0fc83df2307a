package lzma

import (
	"math"
	"slices"
)

// planner chooses steps: the cheapest path through a stretch of the data, at the model's present prices.
type planner struct {
	data    []byte
	model   *model
	matcher *matcher
	pricer  coder

	// The prices that are asked for most are worked out now and then.
	nextPricing                 int // the position at which that is due
	matchLengths, repeatLengths [goodLength]price
	slots                       [lengthClasses][1 << slotBits]price

	stops []stop // one for each position from the start of the stretch
	steps []step
}

// stop is the cheapest known way to a position.
type stop struct {
	price price
	last  step
	past  history // set once no cheaper way can be found
}

const (
	longestStretch = 2048 // bytes
	pricingEvery   = 1024 // bytes
)

func newPlanner(data []byte, m *model) *planner {
	return &planner{data: data, model: m, matcher: newMatcher(data)}
}

// plan returns the next steps from a position, which must be where the last plan ended. A stretch
// ends where no match leads past it, so that every path goes through there.
func (p *planner) plan(start int, past history) []step {
	if start >= p.nextPricing {
		p.reprice()
		p.nextPricing = start + pricingEvery
	}
	p.stops = append(p.stops[:0], stop{past: past})
	for i := 0; ; {
		matches := p.matcher.add(start + i)
		good := p.offerSteps(start+i, i, matches)
		if good.length > 0 {
			for skipped := 1; skipped < int(good.length); skipped++ {
				p.matcher.add(start + i + skipped)
			}
			return append(p.pathTo(i), good)
		}
		i++
		if i == len(p.stops)-1 || i == longestStretch {
			return p.pathTo(i)
		}
		reached := &p.stops[i]
		reached.past = p.stops[i-int(reached.last.length)].past.after(reached.last)
	}
}

func (p *planner) reprice() {
	for length := int32(shortestMatch); length < goodLength; length++ {
		p.model.matchLengths.code(&p.pricer, length)
		p.matchLengths[length] = p.pricer.take()
		p.model.repeatLengths.code(&p.pricer, length)
		p.repeatLengths[length] = p.pricer.take()
	}
	for class := range p.slots {
		for slot := range p.slots[class] {
			p.pricer.tree(p.model.slots[class][:], uint32(slot), slotBits)
			p.slots[class][slot] = p.pricer.take()
		}
	}
}

// offerSteps offers every step from stop i, which is at a position of the data. If one of them is
// good enough to take at once, it returns that.
func (p *planner) offerSteps(at, i int, matches []step) (good step) {
	past := p.stops[i].past
	p.model.literal(&p.pricer, p.data, at, &past)
	p.offer(i, literal, p.pricer.take())

	for rank, distance := range past.recent {
		length := p.matcher.lengthAt(at, distance)
		if length >= goodLength {
			return step{length: length, distance: distance}
		}
		p.offerRepeats(i, rank, step{length: length, distance: distance})
	}
	shortest := int32(shortestMatch)
	for _, match := range matches {
		if match.length >= goodLength {
			return step{length: p.matcher.lengthAt(at, match.distance), distance: match.distance}
		}
		p.offerMatches(i, shortest, match)
		shortest = match.length + 1
	}
	return step{}
}

// offerRepeats offers a step at a recent distance, and every shorter one.
func (p *planner) offerRepeats(i, rank int, longest step) {
	state := p.stops[i].past.state
	if rank == 0 && longest.length > 0 {
		p.model.startRepeat(&p.pricer, state, rank, true)
		p.offer(i, step{length: 1, distance: longest.distance}, p.pricer.take())
	}
	if longest.length < shortestMatch {
		return
	}
	p.model.startRepeat(&p.pricer, state, rank, false)
	start := p.pricer.take()
	for s := longest; s.length >= shortestMatch; s.length-- {
		p.offer(i, s, start+p.repeatLengths[s.length])
	}
}

// offerMatches offers a step at a new distance, and the shorter ones down to a length.
func (p *planner) offerMatches(i int, shortest int32, longest step) {
	p.model.startMatch(&p.pricer, p.stops[i].past.state)
	p.model.afterSlot(&p.pricer, longest.distance)
	common := p.pricer.take()
	slot, _, _ := splitDistance(longest.distance)
	for s := longest; s.length >= shortest; s.length-- {
		p.offer(i, s, common+p.matchLengths[s.length]+p.slots[lengthClass(s.length)][slot])
	}
}

// offer keeps a step from stop i if it is the cheapest way yet to where it leads.
func (p *planner) offer(i int, s step, cost price) {
	end := i + int(s.length)
	for len(p.stops) <= end {
		p.stops = append(p.stops, stop{price: math.MaxInt32})
	}
	cost += p.stops[i].price
	if cost < p.stops[end].price {
		p.stops[end].price, p.stops[end].last = cost, s
	}
}

// pathTo returns the steps that lead to a stop. They are valid until the next call.
func (p *planner) pathTo(i int) []step {
	p.steps = p.steps[:0]
	for ; i > 0; i -= int(p.stops[i].last.length) {
		p.steps = append(p.steps, p.stops[i].last)
	}
	slices.Reverse(p.steps)
	return p.steps
}
