package server

import "sync"

// roll counts the sessions of this server by some name, such as their player's key or their game.
type roll struct {
	mu     sync.Mutex
	counts map[string]int
}

// enter counts a session under a name, until leave is called.
func (r *roll) enter(name string) (leave func()) {
	r.add(name, 1)
	return func() { r.add(name, -1) }
}

func (r *roll) add(name string, change int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.counts == nil {
		r.counts = map[string]int{}
	}
	r.counts[name] += change
	if r.counts[name] == 0 {
		delete(r.counts, name)
	}
}

func (r *roll) count(name string) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.counts[name]
}
