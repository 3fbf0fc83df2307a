package remote

import (
	"errors"
	"io"
	"strings"

	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// maxNamesakes is how many programs get looks through for a name that has no author.
const maxNamesakes = 500

// get is `get AUTHOR/NAME`. What it writes is safe for a terminal, since nothing else can be published.
func (r Request) get(operands []string) error {
	if len(operands) != 1 {
		return errUsage
	}
	address, err := shelf.ParseAddress(operands[0])
	if err != nil {
		return err
	}
	if address.Author == "" {
		address, err = r.onlyProgramCalled(address.Name)
		if err != nil {
			return err
		}
	}
	program, err := r.Shelf.Fetch(address)
	if err != nil {
		return err
	}
	_, err = r.Stdout.Write(program.Source)
	return err
}

// onlyProgramCalled returns the address of the player's own program with a name, or else of the only one.
func (r Request) onlyProgramCalled(name string) (shelf.Address, error) {
	page, err := r.Shelf.List(shelf.Query{Order: shelf.MostPlayed, Search: "/" + name, Count: maxNamesakes})
	if err != nil {
		return shelf.Address{}, err
	}
	var last shelf.Address
	var namesakes []string
	for _, listing := range page.Listings {
		if listing.Name != name {
			continue
		}
		if listing.Author == r.Shelf.Player() {
			return listing.Address, nil
		}
		last = listing.Address
		namesakes = append(namesakes, last.String())
	}
	switch len(namesakes) {
	case 0:
		return shelf.Address{}, shelf.Refuse("missing", "address", name)
	case 1:
		return last, nil
	}
	return shelf.Address{}, errors.New(r.text("several", "addresses", strings.Join(namesakes, ", ")))
}

// checkMayPublish returns an error unless the player has a key and a name.
func (r Request) checkMayPublish() error {
	switch {
	case r.IsNameless:
		return errors.New(r.text("nameless"))
	case r.Shelf.Player() == "":
		return shelf.Refuse("guest")
	}
	return nil
}

// ownName returns the name in the one operand of a command, which may have the player's own before it.
func (r Request) ownName(operands []string) (string, error) {
	if len(operands) != 1 {
		return "", errUsage
	}
	err := r.checkMayPublish()
	if err != nil {
		return "", err
	}
	author, name, hasAuthor := strings.Cut(operands[0], "/")
	if hasAuthor && strings.EqualFold(author, r.Shelf.Player()) {
		return shelf.CleanName(name)
	}
	return shelf.CleanName(operands[0])
}

// publish is `publish NAME`.
func (r Request) publish(operands []string) error {
	name, err := r.ownName(operands)
	if err != nil {
		return err
	}
	if r.HasTerminal {
		return errors.New(r.text("terminal"))
	}
	source, err := io.ReadAll(io.LimitReader(r.Stdin, r.ProgramSize+1)) // one more is enough to be refused
	if err != nil {
		return errors.New(r.text("cut"))
	}
	address, err := r.Shelf.Publish(name, source)
	if lacksLibrary(err) {
		return errors.Join(err, errors.New(r.text("bundle")))
	}
	if err != nil {
		return err
	}
	_, err = io.WriteString(r.Stdout, r.text("published", "address", address.String())+"\n")
	return err
}

// lacksLibrary reports whether a program has failed to compile for want of a file that it USEs.
func lacksLibrary(err error) bool {
	for _, problem := range syntax.Diagnostics(err) {
		if problem.Code == syntax.MissingFile {
			return true
		}
	}
	return false
}

// withdraw is `withdraw NAME`.
func (r Request) withdraw(operands []string) error {
	name, err := r.ownName(operands)
	if err != nil {
		return err
	}
	err = r.Shelf.Withdraw(name)
	if err != nil {
		return err
	}
	address := shelf.Address{Author: r.Shelf.Player(), Name: name}
	_, err = io.WriteString(r.Stdout, r.text("withdrawn", "address", address.String())+"\n")
	return err
}
