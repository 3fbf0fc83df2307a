package console

import (
	"errors"
	"path"
	"strconv"
	"time"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

const (
	// shelfCost is what a question to the server takes from the budget.
	shelfCost = TickBudget
	// maxListed is the most programs that one SHELF gives.
	maxListed = 100
)

// The values of $SHELF.
const (
	noShelf     = 0
	guestsShelf = 1
	ownShelf    = 2
)

// shelfAccess is $SHELF.
func (s *Session) shelfAccess() int64 {
	switch {
	case s.config.Shelf == nil:
		return noShelf
	case s.config.Shelf.Player() == "":
		return guestsShelf
	}
	return ownShelf
}

// onShelf returns an action that only a system program can take, and only where there is a shelf.
func onShelf(run action) action {
	return func(s *Session, call *duhasm.Call) error {
		switch {
		case !isSystem(s.running().name):
			return errors.New("only a system program can reach the shared programs")
		case s.config.Shelf == nil:
			return errors.New("programs are shared only on a server")
		}
		call.Charge(shelfCost)
		return run(s, call)
	}
}

// listShelf is SHELF a total order search skip count. If it fails, a is empty.
func (s *Session) listShelf(call *duhasm.Call) error {
	err := call.SetArray(0, nil)
	if err != nil {
		return err
	}
	order := call.Num(2)
	if order < 0 || order > int64(shelf.Own) {
		return errors.New("the order is 0 for the newest, 1 for the most played, or 2 for the player's own")
	}
	const maxSkipped = 1 << 30
	page, err := s.config.Shelf.List(shelf.Query{
		Order:  shelf.Order(order),
		Search: call.Text(3),
		Skip:   int(min(max(call.Num(4), 0), maxSkipped)),
		Count:  int(min(max(call.Num(5), 0), maxListed)),
	})
	if err != nil {
		return err
	}
	var lines []string
	for _, listing := range page.Listings {
		lines = append(lines, s.linesOf(listing)...)
	}
	call.Set(1, int64(page.Total))
	return setLines(call, lines)
}

// linesOf returns the lines that SHELF gives for one program.
func (s *Session) linesOf(listing shelf.Listing) []string {
	isOwn := listing.Author == s.config.Shelf.Player()
	return []string{
		listing.Author,
		listing.Name,
		listing.Title,
		listing.About,
		listing.Origin.String(),
		strconv.Itoa(listing.Players),
		listing.Updated.UTC().Format(time.DateOnly),
		listing.Best.Player,
		strconv.FormatInt(listing.Best.Points, 10),
		strconv.FormatInt(truth(isOwn), 10),
	}
}

// fetchAt returns the shared program with an address.
func (s *Session) fetchAt(text string) (shelf.Program, error) {
	address, err := shelf.ParseAddress(text)
	if err != nil {
		return shelf.Program{}, err
	}
	return s.config.Shelf.Fetch(address)
}

// fetch is FETCH a address. If it fails, a is empty.
func (s *Session) fetch(call *duhasm.Call) error {
	program, err := s.fetchAt(call.Text(1))
	setErr := call.SetText(0, syntax.Decode(program.Source))
	return errors.Join(err, setErr)
}

// play is PLAY d address.
func (s *Session) play(call *duhasm.Call) error {
	program, err := s.fetchAt(call.Text(1))
	if err != nil {
		s.refuseChild(call, err)
		return nil
	}
	built, err := compileShared(program)
	call.Charge(built.size * sourceByteCost)
	if err != nil {
		s.refuseChild(call, err)
		return nil
	}
	_ = s.config.Shelf.CountPlay(program.Address) // the next play is counted if this one is not
	s.runChild(call, built, "")
	return nil
}

// forget is FORGET address.
func (s *Session) forget(call *duhasm.Call) error {
	address, err := shelf.ParseAddress(call.Text(0))
	if err != nil {
		return err
	}
	sizes, err := s.sizesIn(path.Join(dataFolder, sharedName(address)))
	for _, file := range syntax.Names(sizes) {
		call.Charge(readCost)
		err = errors.Join(err, s.config.Disk.erase(file))
	}
	return err
}

// publish is PUBLISH a name. The program takes its libraries with it.
func (s *Session) publish(call *duhasm.Call) error {
	name := withExtension(call.Text(1))
	if !isFileName(name) {
		return badFileName(name)
	}
	built, err := s.loadFor(call, name)
	if err != nil {
		return err
	}
	if s.shelfAccess() == ownShelf && s.tableOf(built).Original != "" {
		return shelf.Refuse("original")
	}
	address, err := s.config.Shelf.Publish(name, built.bundle())
	if err != nil {
		return firstOf(err)
	}
	return call.SetText(0, address.String())
}

// withdraw is WITHDRAW name.
func (s *Session) withdraw(call *duhasm.Call) error { return s.config.Shelf.Withdraw(call.Text(0)) }
