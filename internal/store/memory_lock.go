package store

import "time"

// Lock implements Store.
func (m *Memory) Lock(dir string) (unlock func()) {
	lock := m.lockOf(absolute(dir))
	select {
	case lock <- struct{}{}:
		return func() { <-lock }
	case <-time.After(lockWait):
		return func() {}
	}
}

func (m *Memory) lockOf(dir string) chan struct{} {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.locks == nil {
		m.locks = map[string]chan struct{}{}
	}
	if m.locks[dir] == nil {
		m.locks[dir] = make(chan struct{}, 1)
	}
	return m.locks[dir]
}
