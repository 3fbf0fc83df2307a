package remote

import (
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/server/columns"
)

const (
	// pageSize is how many programs one list shows.
	pageSize = 100
	// maxPage keeps the number of programs to skip within what a database takes.
	maxPage = 1_000_000
)

// list is `list`.
func (r Request) list(operands []string) error {
	query, err := queryIn(operands)
	if err != nil {
		return err
	}
	page, err := r.Shelf.List(query)
	if err != nil {
		return err
	}
	if len(page.Listings) == 0 {
		r.say("none")
		return nil
	}
	heading := func(column string) string { return r.Catalog.Text("shelf." + column) }
	rows := [][]string{{heading("program"), heading("players"), heading("updated"), r.text("title")}}
	for _, l := range page.Listings {
		updated := l.Updated.UTC().Format(time.DateOnly)
		rows = append(rows, []string{l.String(), strconv.Itoa(l.Players), updated, l.Title})
	}
	_, err = io.WriteString(r.Stdout, columns.Align(rows))
	shown := query.Skip + len(page.Listings)
	if shown < page.Total {
		r.say("more", "total", strconv.Itoa(page.Total), "page", strconv.Itoa(shown/pageSize+1))
	}
	return err
}

// queryIn reads the operands of list. Its flags may stand anywhere among the words.
func queryIn(operands []string) (shelf.Query, error) {
	flags := pflag.NewFlagSet("list", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	played := flags.Bool("played", false, "")
	mine := flags.Bool("mine", false, "")
	page := flags.Int("page", 1, "")
	err := flags.Parse(operands)
	if err != nil || *played && *mine || *page < 1 || *page > maxPage {
		return shelf.Query{}, errUsage
	}
	query := shelf.Query{Search: strings.Join(flags.Args(), " "), Skip: (*page - 1) * pageSize, Count: pageSize}
	switch {
	case *played:
		query.Order = shelf.MostPlayed
	case *mine:
		query.Order = shelf.Own
	}
	return query, nil
}
