package server

import (
	"errors"
	"net"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/server/warden"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
)

func originAt(address string) netip.Prefix {
	return originOf(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(address)))
}

func TestAnAddressIsOneMachineOrOneIPv6Network(t *testing.T) {
	for pair, isSame := range map[[2]string]bool{
		{"192.0.2.1:1", "[::ffff:192.0.2.1]:2"}:     true,
		{"192.0.2.1:1", "192.0.2.2:1"}:              false,
		{"[2001:db8::1]:1", "[2001:db8::ffff:2]:1"}: true,
		{"[2001:db8::1]:1", "[2001:db8:0:1::1]:1"}:  false,
	} {
		if (originAt(pair[0]) == originAt(pair[1])) != isSame {
			t.Errorf("%v: want them the same: %v", pair, isSame)
		}
	}
}

func TestAnAddressFarPastItsLimitIsDroppedAndLaterForgotten(t *testing.T) {
	d := newDoors(Limits{LoginRate: 1})
	now := time.Unix(1, 0)
	noisy, quiet := originAt("192.0.2.1:1"), originAt("192.0.2.2:1")
	letIn := 0
	for range 100 {
		release, isLetIn := d.knock(noisy, now)
		if isLetIn {
			letIn++
			release()
		}
	}
	_, isQuietLetIn := d.knock(quiet, now)
	if letIn != dropLimit(1) || !isQuietLetIn {
		t.Errorf("%d connections were let in, and the other address's: %v", letIn, isQuietLetIn)
	}
	d.knock(quiet, now.Add(2*time.Minute))
	if d.origins[noisy] != nil || d.origins[quiet].connections != 2 {
		t.Errorf("after two minutes the addresses are %v", d.origins)
	}
}

// pass has a screen tick at once with some events, and returns those that it gets.
func (b *inbox) pass(events []input.Event, isEditing bool) []input.Event {
	in := input.State{Events: events}
	b.take(in)
	return b.give(in, isEditing).Events
}

func TestAPressOnASkippedTickComesWithTheNext(t *testing.T) {
	var b inbox
	jump, left := input.SetOf(input.Jump), input.SetOf(input.Left)
	walking := input.State{Buttons: input.Buttons{}.Next(left)}
	b.take(walking)
	b.give(walking, false)
	jumping := input.State{Buttons: walking.Next(jump), Taps: []input.Actions{jump}}
	b.take(jumping)
	still := input.State{Buttons: jumping.Next(0)}
	b.take(still)
	got := b.give(still, false)
	if got.Buttons != (input.Buttons{Held: jump, Pressed: jump, Released: left}) || len(got.Taps) != 1 {
		t.Errorf("the screen got %+v", got)
	}
}

func TestOnlyEscAndCtrlCReachAScreenThatIsHeld(t *testing.T) {
	for _, interrupt := range []input.Event{input.Press(input.KeyEsc, 0), input.Press('c', input.Ctrl)} {
		synctest.Test(t, func(t *testing.T) {
			account := warden.New(warden.Limits{Share: 25}).Open(nil)
			a := &attendant{terminal: &terminal{session: &session{account: account}}}
			// tick returns the event that an editor gets, whose every command takes two seconds.
			tick := func(events ...input.Event) (got input.Event) {
				in := input.State{Events: events}
				a.inbox.take(in)
				if !a.mayTick() {
					return got
				}
				work := account.Begin(false)
				time.Sleep(2 * time.Second)
				account.Finish(work)
				return a.inbox.give(in, true).Events[0]
			}
			fill, none := input.Press('f', 0), input.Event{}
			for !account.IsHeld() {
				tick(fill)
			}
			got := [5]input.Event{tick(fill, fill, fill), tick(interrupt), tick()}
			time.Sleep(time.Second)
			got[3], got[4] = tick(), tick(fill)
			if got != [5]input.Event{none, fill, none, interrupt, none} {
				t.Errorf("the editor got %v", got)
			}
		})
	}
}

func TestEscGetsPastAFloodThatHasFilledTheInbox(t *testing.T) {
	var b inbox
	b.pass(make([]input.Event, 2*maxWaitingEvents), true)
	got := b.pass([]input.Event{{}, {}, input.Press(input.KeyEsc, 0)}, true)
	if len(got) != 1 || !isInterrupt(got[0]) {
		t.Errorf("the editor got %v", got)
	}
}

func TestTheInboxKeepsTheOrderAndGivesAnEditorOneCommandAtATime(t *testing.T) {
	move := input.Event{Kind: input.MouseMove}
	var b inbox
	first := len(b.pass([]input.Event{move, move, input.Press('a', 0), input.Press('b', 0), move}, true))
	second := b.pass(nil, true)
	if first != 3 || len(second) != 1 || second[0].Key != 'b' {
		t.Fatalf("an editor got %d events, and then %v", first, second)
	}
	b.pass(nil, true)

	flood := make([]input.Event, 2*maxWaitingEvents)
	for i := range flood {
		flood[i].Scroll = i
	}
	next := 0
	for given := b.pass(flood, false); len(given) > 0; given = b.pass(nil, false) {
		if len(given) > eventsPerTick || given[0].Scroll != next {
			t.Fatalf("after %d events came %d, from number %d", next, len(given), given[0].Scroll)
		}
		next += len(given)
	}
	if next != maxWaitingEvents {
		t.Errorf("%d events came", next)
	}
}

func TestAGuestsFilesHaveAQuota(t *testing.T) {
	const kib = 1 << 10
	files := &guestFiles{quota: 100 * kib}
	disk := files.Confine("home/disk")
	testkit.Check(t, disk.WriteFile("a", make([]byte, 60*kib)))
	testkit.Check(t, disk.WriteFile("a", make([]byte, 70*kib)))
	for _, err := range []error{
		disk.WriteFile("b", make([]byte, 40*kib)),
		store.WriteFile(files, "/elsewhere", make([]byte, 200*kib)),
	} {
		_, isFull := errors.AsType[homes.FullError](err)
		if !isFull {
			t.Errorf("past the quota: %v", err)
		}
	}
	testkit.Check(t, disk.Remove("a"))
	testkit.Check(t, disk.WriteFile("b", make([]byte, 40*kib)))
}
