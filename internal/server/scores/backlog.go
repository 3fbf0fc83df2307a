package scores

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/server/database"
)

const (
	retryEvery = time.Second
	// retryPatience is the longest that one try from a backlog may take. No game waits for it.
	retryPatience = 10 * time.Second
	// mostDelayed is the most runs of one player that wait for the database.
	mostDelayed = 8
)

var errDelayed = errors.New("the update waits behind others")

// delayed is an update with the login that made it.
type delayed struct {
	boards.Update
	login int64
}

// keep stores an update now, or else after the others that wait.
func (d *Desk) keep(player database.PlayerID, update delayed) error {
	err := errDelayed
	if !d.hasBacklog(player) {
		ctx, cancel := deadline()
		err = d.store.KeepRun(ctx, player, update.login, update.Update)
		cancel()
	}
	if err != nil {
		d.delay(player, update, err)
	}
	return err
}

func (d *Desk) hasBacklog(player database.PlayerID) bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.backlogs[player] != nil
}

// delay adds an update to a backlog. It leaves the first there alone, since that may be being stored.
func (d *Desk) delay(player database.PlayerID, update delayed, cause error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	backlog := d.backlogs[player]
	last := len(backlog) - 1
	switch {
	case backlog == nil:
		d.log.Warn("a run waits for the database", "player", player, "error", cause)
		d.workers.Go(func() { d.workOff(player) })
	case last > 0 && backlog[last].Progress.Run == update.Progress.Run:
		backlog[last] = joined(backlog[last], update)
		return
	case last > 0 && backlog[last].Game == update.Game && backlog[last].Results == nil:
		backlog = backlog[:last] // a run that was given up
	case len(backlog) > mostDelayed:
		d.log.Error("a run is lost, since too many wait for the database", "player", player)
		backlog = backlog[:last]
	}
	d.backlogs[player] = append(backlog, update)
}

// joined returns one update that does the work of two of the same run. A run's later results are its better ones.
func joined(earlier, later delayed) delayed {
	later.Pieces = append(earlier.Pieces, later.Pieces...)
	for _, result := range earlier.Results {
		if !slices.ContainsFunc(later.Results, func(other boards.Result) bool { return other.Table == result.Table }) {
			later.Results = append(later.Results, result)
		}
	}
	return later
}

// delayedProgress returns the latest progress of a game in a player's backlog, and whether there is any.
func (d *Desk) delayedProgress(player database.PlayerID, game string) (boards.Progress, bool) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for _, update := range slices.Backward(d.backlogs[player]) {
		if update.Game == game {
			return update.Progress, true
		}
	}
	return boards.Progress{}, false
}

// workOff stores a player's backlog, and returns when it is empty or the Desk has closed.
func (d *Desk) workOff(player database.PlayerID) {
	for {
		isLastTry := false
		select {
		case <-time.After(retryEvery):
		case <-d.closing:
			isLastTry = true
		}
		err := d.storeBacklog(player)
		if err != nil && isLastTry {
			d.log.Error("a run is lost, since the database is down", "player", player, "error", err)
		}
		if err == nil || isLastTry {
			return
		}
	}
}

func (d *Desk) storeBacklog(player database.PlayerID) error {
	for {
		d.mutex.Lock()
		first := d.backlogs[player][0]
		d.mutex.Unlock()
		ctx, cancel := context.WithTimeout(context.Background(), retryPatience)
		err := d.store.KeepRun(ctx, player, first.login, first.Update)
		cancel()
		if err != nil || d.dropFirst(player) {
			return err
		}
	}
}

func (d *Desk) dropFirst(player database.PlayerID) (isEmpty bool) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.backlogs[player] = d.backlogs[player][1:]
	isEmpty = len(d.backlogs[player]) == 0
	if isEmpty {
		delete(d.backlogs, player)
	}
	return isEmpty
}
