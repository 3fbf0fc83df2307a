package sharing_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

// finds returns the addresses that a query gives, with spaces between them.
func (m *member) finds(query shelf.Query) string {
	query.Count = 100
	var addresses []string
	for _, listing := range testkit.Must(m.List(query)).Listings {
		addresses = append(addresses, listing.String())
	}
	return strings.Join(addresses, " ")
}

func isRefused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, want %q", err, want)
	}
}

func TestSearchTakesItsWordsAsText(t *testing.T) {
	inEach(t, func(t *testing.T, r *room) {
		ada, zoe := r.join("Ada"), r.join("Зоя")
		ada.publish("a_b", "TITLE \"100% Snake!\"")
		zoe.publish("axb", "; Ёжик's maze")
		for search, want := range map[string]string{
			"": "Зоя/axb Ada/a_b", "a_b": "Ada/a_b", "%": "Ada/a_b", "!": "Ada/a_b", "snake ADA": "Ada/a_b",
			"зоя": "Зоя/axb", "ёЖИК'": "Зоя/axb", "snake maze": "", "\x00\xff\\": "", strings.Repeat("я ", 9999): "Зоя/axb",
		} {
			got := ada.finds(shelf.Query{Search: search})
			if got != want {
				t.Errorf("%.20q finds %q", search, got)
			}
		}
		if ada.finds(shelf.Query{Order: shelf.Own}) != "Ada/a_b" || ada.finds(shelf.Query{Skip: 1}) != "Ada/a_b" {
			t.Error("the player's own, or the second page, is wrong")
		}
		program := testkit.Must(ada.Fetch(shelf.Address{Author: "зОЯ", Name: "axb"}))
		if program.Author != "Зоя" || string(program.Source) != "; Ёжик's maze" {
			t.Errorf("the program is %v", program)
		}
	})
}

func TestEachOtherPlayerCountsOnceAndAnUpdateMovesNothing(t *testing.T) {
	inEach(t, func(t *testing.T, r *room) {
		ada, bo, cy, guest := r.join("Ada"), r.join("Bo"), r.join("Cy"), r.join("")
		liked, pumped := ada.publish("liked", "HALT"), ada.publish("pumped", "HALT")
		for _, player := range []*member{ada, bo, bo, bo, guest} {
			testkit.Check(t, player.CountPlay(pumped))
		}
		testkit.Check(t, bo.CountPlay(liked))
		testkit.Check(t, cy.CountPlay(liked))
		testkit.Check(t, bo.Score(shelf.Table{Shared: liked}, 8))
		r.now = r.now.Add(time.Hour)
		ada.publish("LIKED", "; Forked from Ada/pumped\nTITLE \"New\"")
		page := testkit.Must(guest.List(shelf.Query{Order: shelf.MostPlayed, Count: 9}))
		want := []shelf.Listing{
			{Address: liked, Title: "New", Origin: pumped, Players: 2, Updated: r.now, Best: shelf.Row{Player: "Bo", Points: 8}},
			{Address: pumped, Players: 1, Updated: r.now.Add(-time.Hour)},
		}
		if !slices.Equal(page.Listings, want) || guest.finds(shelf.Query{}) != "Ada/pumped Ada/liked" {
			t.Errorf("the most played are %+v, and the newest %s", page, guest.finds(shelf.Query{}))
		}

		isRefused(t, bo.Withdraw("liked"), "no shared program Bo/liked")
		testkit.Check(t, ada.Withdraw("liked"))
		ada.publish("liked", "HALT")
		again := testkit.Must(guest.List(shelf.Query{Count: 1})).Listings[0]
		if again != (shelf.Listing{Address: liked, Updated: r.now}) {
			t.Errorf("published afresh, it is %+v", again)
		}
	})
}

func TestHiddenProgramsAndBannedPlayersVanish(t *testing.T) {
	inEach(t, func(t *testing.T, r *room) {
		ada, eve := r.join("Ada"), r.join("Eve")
		rude, evil := ada.publish("rude", "HALT"), eve.publish("evil", "HALT")
		table := shelf.Table{Shared: ada.publish("fork", "; Forked from Eve/evil")}
		testkit.Check(t, eve.Score(table, 9))
		testkit.Check(t, ada.Score(table, 1))
		databasetest.Exec(t, r.source, `UPDATE programs SET hidden = TRUE WHERE name = 'rude'`)
		testkit.Check(t, r.db.Ban(t.Context(), "SHA256:Eve", ""))

		everything := fmt.Sprint(testkit.Must(ada.List(shelf.Query{Count: 9})).Listings[0].Origin,
			testkit.Must(ada.List(shelf.Query{Count: 9})).Listings[0].Best, testkit.Must(ada.Scores(table)))
		if ada.finds(shelf.Query{}) != "Ada/fork" || everything != " {Ada 1} {[{Ada 1}] 1}" {
			t.Errorf("the shelf has %s, with %q", ada.finds(shelf.Query{}), everything)
		}
		for _, gone := range []shelf.Address{rude, evil} {
			_, err := ada.Fetch(gone)
			isRefused(t, err, "There is no shared program "+gone.String())
		}
		_, err := ada.Publish("rude", []byte("PRINT 1"))
		isRefused(t, err, "has hidden Ada/rude")
		isRefused(t, ada.Withdraw("rude"), "has hidden Ada/rude")
	})
}

func TestATableHasTheTenBestAndThePlayersRank(t *testing.T) {
	inEach(t, func(t *testing.T, r *room) {
		table := shelf.Table{Original: "arcade.duhasm"}
		var players []*member
		for n := range 12 {
			players = append(players, r.join(fmt.Sprint("P", n)))
		}
		for n, player := range slices.Backward(players) { // so that of each equal pair the odd one is earlier
			r.now = r.now.Add(time.Second)
			testkit.Check(t, player.Score(table, int64(n/2)<<40))
			testkit.Check(t, player.Score(table, -1))
		}
		for n, player := range players {
			standings := testkit.Must(player.Scores(table))
			isListed := standings.Rank <= len(standings.Rows)
			if standings.Rank != 12-n || len(standings.Rows) != 10 ||
				isListed && standings.Rows[standings.Rank-1] != (shelf.Row{Player: player.Player(), Points: int64(n/2) << 40}) {
				t.Errorf("player %d sees %v", n, standings)
			}
		}
		other := testkit.Must(players[0].Scores(shelf.Table{Original: "other.duhasm"}))
		if len(other.Rows) != 0 || other.Rank != 0 {
			t.Errorf("another program has %v", other)
		}
	})
}

func TestLimitsOnPublishing(t *testing.T) {
	inEach(t, func(t *testing.T, r *room) {
		r.limits.ProgramSize, r.limits.Programs, r.limits.PublishesAnHour = 1<<10, 2, 3
		ada := r.join("Ada")
		refused := func(name, source, want string) {
			t.Helper()
			_, err := ada.Publish(name, []byte(source))
			isRefused(t, err, want)
		}
		refused("a", strings.Repeat(";", 1025), "limited to 1.0 KiB")
		refused("a", " \r\n", "empty")
		refused("a", "PRONT", "Ada/a:1:1: unknown")
		refused("a", "USE \"lib/points\"", "no file")
		refused("a", "; \x1b[2J", "control character")
		refused("a?", "HALT", "name has 1 to 24")
		ada.publish("a", strings.Repeat(";", 1024))
		r.now = r.now.Add(10 * time.Minute)
		ada.publish("b", "HALT")
		refused("c", "HALT", "limit of shared programs (2)")
		ada.publish("a", "HALT")
		ada.publish("a", "HALT") // no change, so it does not count
		testkit.Check(t, ada.Withdraw("b"))
		refused("b", "HALT", "limited to 3 an hour. Try again in 50 min")
		r.now = r.now.Add(50 * time.Minute)
		ada.publish("b", "HALT")
	})
}

func TestTwoServersKeepToOneLimit(t *testing.T) {
	inEach(t, func(t *testing.T, first *room) {
		rooms := []*room{first, newRoom(t, first.source)}
		var group sync.WaitGroup
		for n := range 8 {
			rooms[n%2].limits.Programs = 3
			ada := rooms[n%2].join("Ada")
			group.Go(func() {
				_, err := ada.Publish(fmt.Sprint("p", n), []byte("HALT"))
				if err != nil {
					isRefused(t, err, "limit of shared programs")
				}
			})
		}
		group.Wait()
		got := rooms[1].join("Bo").finds(shelf.Query{})
		if len(strings.Fields(got)) != 3 {
			t.Errorf("the shelf has %q", got)
		}
	})
}
