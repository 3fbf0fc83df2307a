package homes

import (
	"context"
	"slices"
	"time"

	"github.com/halfcell/halfcell/internal/server/database"
)

// This file takes what homes have written to the database. The writes that come during one commit share the next.

// A commit takes no further home once it has this much, so that a backlog is stored in steps that finish in time.
const (
	commitBytes   = 4 << 20
	commitChanges = 500
)

// enqueue puts a home at the end of the queue. Its caller sees that it is there only once.
func (k *Keeper) enqueue(home *Home) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.queue = append(k.queue, home)
	k.toStore.send()
}

// queued returns the homes that are in the queue now.
func (k *Keeper) queued() []*Home {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return slices.Clone(k.queue)
}

// dequeue removes a number of homes from the front of the queue.
func (k *Keeper) dequeue(count int) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.queue = slices.Delete(k.queue, 0, count)
}

// storeWrites commits whatever is in the queue, until ctx ends.
func (k *Keeper) storeWrites(ctx context.Context) {
	var failure error // of the last commit
	for ctx.Err() == nil {
		homes, updates := k.gather()
		if len(homes) == 0 {
			select {
			case <-k.toStore:
			case <-ctx.Done():
			}
			continue
		}
		err := k.commit(ctx, homes, updates)
		switch {
		case err != nil && failure == nil:
			k.config.Log.Error("cannot store players' files; they wait in memory", "error", err)
		case err == nil && failure != nil:
			k.config.Log.Info("players' files are being stored again")
		}
		failure = err
		if err != nil {
			_ = pause(ctx, k.config.Timing.Retry) // the loop sees that ctx has ended
		}
	}
}

// gather takes the homes for one commit from the queue, with the update of each. A home that joins the
// queue again meanwhile waits for the next.
func (k *Keeper) gather() (homes []*Home, updates []database.Update) {
	size, changes := 0, 0
	for _, home := range k.queued() {
		if size >= commitBytes || changes >= commitChanges {
			break
		}
		update := home.beginCommit()
		homes = append(homes, home)
		updates = append(updates, update)
		changes += 1 + len(update.Changes)
		for _, change := range update.Changes {
			size += len(change.Data)
		}
	}
	k.dequeue(len(homes))
	return homes, updates
}

func (k *Keeper) commit(ctx context.Context, homes []*Home, updates []database.Update) error {
	ctx, cancel := context.WithTimeout(ctx, statementWait)
	defer cancel()
	start := time.Now()
	isLate, err := k.db.Store(ctx, updates)
	took := time.Since(start)
	isSlow := took >= k.config.Timing.Write
	if isSlow && !k.wasSlow {
		k.config.Log.Warn("the database is slow", "commit_seconds", took.Seconds())
	}
	k.wasSlow = isSlow
	if k.config.Committed != nil {
		k.config.Committed(took, err)
	}
	for i, home := range homes {
		if err != nil {
			home.commitFailed()
			continue
		}
		if isLate[i] {
			home.end(ErrTakenOver)
		}
		if isLate[i] && len(updates[i].Changes) > 0 {
			folder := database.LateFolder(home.lease)
			k.config.Log.Warn("late writes are set aside", "player", home.player.Name, "in", folder)
		}
		home.commitDone(updates[i].IsLast, !isSlow)
	}
	return err
}
