package homes

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/halfcell/halfcell/internal/server/database"
)

// This file has both sides of a takeover: the login that asks for a lease, and the server that hears of it.
// They meet only in the database, and each times the other by its own clock.

// The causes with which the Context of a Home ends.
var (
	ErrTakenOver = errors.New("the player has logged in again")
	ErrBanned    = errors.New("the player's key is banned")
)

// claimEvery is how often a login asks again for a lease.
const claimEvery = 50 * time.Millisecond

// Visit is what the operator sees of a session.
type Visit struct {
	Address string // the client's
}

// Open returns a player's home, once any earlier session of theirs has closed it or has failed to in time.
// It returns ErrBanned for a player who is banned.
func (k *Keeper) Open(ctx context.Context, player database.Player, visit Visit) (*Home, error) {
	isBanned, err := k.db.IsBanned(ctx, player.Key)
	if err != nil {
		return nil, err
	}
	if isBanned {
		return nil, ErrBanned
	}
	lease, err := k.claim(ctx, player, visit)
	if err != nil {
		return nil, err
	}
	home := newHome(k, player, lease)
	k.add(home)
	err = home.load(ctx)
	if err != nil {
		home.beginClosing()
		return nil, err
	}
	return home, nil
}

func (k *Keeper) claim(ctx context.Context, player database.Player, visit Visit) (database.Lease, error) {
	claim := database.Claim{Player: player.ID, Server: k.server, Address: visit.Address}
	var holder database.Lease
	var asked time.Time // when holder was first asked
	for {
		result, err := k.claimOnce(ctx, claim)
		if err != nil || result.IsGranted {
			return result.Lease, err
		}
		if result.Lease != holder {
			holder, asked = result.Lease, time.Now()
		}
		patience := k.config.Timing.Answer
		isHere := k.find(holder) != nil
		if result.IsLeaving || isHere {
			patience = k.config.Timing.Leave
		}
		if isHere && !result.IsLeaving {
			k.toPoll.send()
		}
		if time.Since(asked) >= patience {
			k.config.Log.Warn("taking over from a session that has not ended", "player", player.Name)
			claim.Overrides = holder.Login
		}
		err = pause(ctx, claimEvery)
		if err != nil {
			return database.Lease{}, err
		}
	}
}

// claimOnce is not cut short by a client that hangs up, which could leave a lease that no session has.
func (k *Keeper) claimOnce(ctx context.Context, claim database.Claim) (database.ClaimResult, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), statementWait)
	defer cancel()
	return k.db.Claim(ctx, claim)
}

// watchLeases ends the sessions that must end, until ctx does. A server with no players asks nothing.
func (k *Keeper) watchLeases(ctx context.Context) {
	ticker := time.NewTicker(k.config.Timing.Poll)
	defer ticker.Stop()
	lastBeat := time.Now()
	var failure error // of the last look
	for {
		select {
		case <-ticker.C:
		case <-k.toPoll:
		case <-ctx.Done():
			return
		}
		if k.isEmpty() {
			continue
		}
		// While this server was cut off, another may have taken it for dead.
		isBeatDue := failure != nil || time.Since(lastBeat) >= database.HeartbeatEvery
		if isBeatDue {
			lastBeat = time.Now()
		}
		err := k.look(ctx, isBeatDue)
		if err != nil && failure == nil && ctx.Err() == nil {
			k.config.Log.Error("cannot look for logins and bans", "error", err)
		}
		failure = err
	}
}

func (k *Keeper) look(ctx context.Context, isBeatDue bool) error {
	ctx, cancel := context.WithTimeout(ctx, statementWait)
	defer cancel()
	err := k.answerRecalls(ctx)
	if err != nil || !isBeatDue {
		return err
	}
	err = k.db.Heartbeat(ctx, k.server)
	if err != nil {
		return err
	}
	return k.endOverridden(ctx)
}

func (k *Keeper) answerRecalls(ctx context.Context) error {
	recalls, err := k.db.Recalls(ctx, k.server)
	if err != nil {
		return err
	}
	for _, recall := range recalls {
		home := k.find(recall.Lease)
		if home == nil {
			continue // it is only now being opened
		}
		if recall.IsBanned {
			home.end(ErrBanned)
		} else {
			home.end(ErrTakenOver)
		}
		err := k.db.AnswerRecall(ctx, recall.Lease)
		if err != nil {
			return err
		}
	}
	return nil
}

// endOverridden ends the sessions whose leases were taken without an answer from this server.
func (k *Keeper) endOverridden(ctx context.Context) error {
	homes := k.all() // before the leases are read, so that none is newer than they are
	leases, err := k.db.LeasesOf(ctx, k.server)
	if err != nil {
		return err
	}
	for _, home := range homes {
		if !slices.Contains(leases, home.lease) {
			home.end(ErrTakenOver)
		}
	}
	return nil
}
