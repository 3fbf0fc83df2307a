package server

import (
	"errors"
	"net"
	"net/netip"
	"testing"
	"time"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/server/homes"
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
