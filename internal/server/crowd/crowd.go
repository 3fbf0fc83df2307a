// Package crowd knows where each player on a server is, so that they can see each other as ghosts.
//
// A tick or a frame of one game takes only the locks of the few members that it shows or sees.
// Finding who is near takes a list of those in the same place, which is sorted a few times a
// second and searched from the member's own column outwards.
package crowd

import (
	"sync"
	"time"

	"github.com/halfcell/halfcell/internal/player/ghosts"
)

const (
	// lingering is how long a member is seen after it last showed itself. It outlasts a game's doze.
	lingering = 1500 * time.Millisecond
	// lookEvery is how long a member keeps to the same neighbours, so that they do not flicker in a throng.
	lookEvery = 500 * time.Millisecond
)

// Crowd is all who are playing on one server. It is safe for concurrent use.
type Crowd struct {
	now func() time.Duration

	mu     sync.Mutex
	rooms  map[address]*room
	joined uint64 // members so far
}

// address is a place in one of the server's games.
type address struct {
	game  string
	place ghosts.Place
}

// New returns an empty crowd.
func New() *Crowd {
	start := time.Now()
	return newCrowd(func() time.Duration { return time.Since(start) })
}

func newCrowd(now func() time.Duration) *Crowd { return &Crowd{now: now, rooms: map[address]*room{}} }

// Join adds a player of a game, whom nobody sees until Show is called. Call Leave when the game ends.
func (c *Crowd) Join(game, name string) *Member {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.joined++
	return &Member{crowd: c, id: c.joined, game: game, name: name}
}

// enter puts a member in the room at an address, which it returns.
func (c *Crowd) enter(m *Member, at address) *room {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.rooms[at]
	if r == nil {
		r = &room{address: at, members: map[*Member]struct{}{}}
		c.rooms[at] = r
	}
	r.add(m)
	return r
}

// exit takes a member out of a room, and forgets the room once it is empty.
func (c *Crowd) exit(m *Member, r *room) {
	c.mu.Lock()
	defer c.mu.Unlock()
	left := r.remove(m)
	if left == 0 {
		delete(c.rooms, r.address)
	}
}

// Member is one player in the crowd. Its methods are for the goroutine of that player's game.
type Member struct {
	crowd      *Crowd
	id         uint64
	game, name string

	neighbours []neighbour
	nextLook   time.Duration

	mu   sync.Mutex // guards last from other members; its own goroutine reads it freely
	last sighting
}

// sighting is how a member last showed itself.
type sighting struct {
	room *room // nil if it is nowhere
	pose ghosts.Pose
	at   time.Duration
}

var _ ghosts.Company = (*Member)(nil)

// Show implements ghosts.Company.
func (m *Member) Show(place ghosts.Place, pose ghosts.Pose) {
	room := m.last.room
	if room == nil || room.address.place != place {
		m.Leave()
		room = m.crowd.enter(m, address{game: m.game, place: place})
	}
	m.set(sighting{room: room, pose: pose, at: m.crowd.now()})
}

// Leave takes the member out of the others' sight at once.
func (m *Member) Leave() {
	if m.last.room == nil {
		return
	}
	m.crowd.exit(m, m.last.room)
	m.set(sighting{})
	clear(m.neighbours)
	m.neighbours = m.neighbours[:0]
	m.nextLook = 0
}

func (m *Member) set(seen sighting) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.last = seen
}

// poseIn returns the member's pose, if it is to be seen in a room at a time.
func (m *Member) poseIn(r *room, now time.Duration) (pose ghosts.Pose, isThere bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.last.pose, m.last.room == r && now-m.last.at < lingering
}

// Near implements ghosts.Company.
func (m *Member) Near(list []ghosts.Ghost) []ghosts.Ghost {
	room := m.last.room
	if room == nil {
		return list
	}
	now := m.crowd.now()
	if now >= m.nextLook {
		m.nextLook = now + lookEvery
		m.neighbours = room.nearest(m.neighbours[:0], m, now)
	}
	for _, near := range m.neighbours {
		other := near.member
		pose, isThere := other.poseIn(room, now)
		if isThere {
			list = append(list, ghosts.Ghost{ID: other.id, Name: other.name, Pose: pose})
		}
	}
	return list
}
