package session

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
)

// rows runs an admin command, and returns some columns of one of its tables, a row to a line.
func (p *player) rows(line, table string, columns ...string) (rows []string) {
	p.t.Helper()
	for _, t := range p.ask(command(line)).(wire.Report).Tables {
		if t.Name != table {
			continue
		}
		for _, row := range t.Rows {
			var cells []string
			for _, column := range columns {
				cells = append(cells, row[slices.Index(t.Columns, column)].Text)
			}
			rows = append(rows, strings.Join(cells, " "))
		}
	}
	return rows
}

func wantRows(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// leaveAndBeSaved needs a virtual clock. A farewell does not wait for the last save.
func (p *player) leaveAndBeSaved() {
	p.t.Helper()
	p.ask(wire.Leave{})
	time.Sleep(time.Second)
	synctest.Wait()
}

func TestAModeratorGetsFromANameToAnItemsHistory(t *testing.T) {
	synctest.Test(t, followAGiftToItsHistory)
}

func followAGiftToItsHistory(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	ada, root := gather(t, hubs, "Ada")[0], joinAsAdmin(t, hubs[1])
	root.ask(command("give Ada cellar_knife"))
	ada.hears("You receive the")
	ada.leaveAndBeSaved()

	wantRows(t, root.rows("history ada --limit 1", "history", "name", "change", "how", "zone"), "Ada got gift 1.1")
	id := root.rows("history ada --limit 1", "history", "id")[0]
	if goods := root.rows("inspect Ada", "goods", "id", "where"); !slices.Contains(goods, id+" bag") {
		t.Errorf("item %s is not among %q", id, goods)
	}
	wantRows(t, root.rows("history #"+id, "history", "id"), id)
	wantRows(t, root.rows("history "+id, "history", "id"), id)
	root.refused(command("history #5"), "No item is known")
	root.refused(command("history Zed"), "Nobody is called")
	ada.refused(command("history Ada"), "Only admins")
	wantRows(t, root.rows("audit ada", "audit", "command", "outcome"),
		"history ada --limit 1 shown", "give Ada cellar_knife Gave Ada 1 cellar_knife.")
}

func TestAGiftToSomeoneAwayOrInADelveWaitsInTheirMailbox(t *testing.T) {
	synctest.Test(t, giveToTheAbsent)
}

func giveToTheAbsent(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	both, root := gather(t, hubs, "Ada", "Bob"), joinAsAdmin(t, hubs[1])
	both[0].leaveAndBeSaved()
	both[1].start(wire.StartRun{})
	for _, name := range []string{"Ada", "Bob"} {
		root.ask(command("give " + name + " gold 30"))
		wantRows(t, root.rows("history "+name+" --limit 1", "history", "change", "gold", "how"), "mailed 30 gift")
	}
	root.refused(command("give Ada cellar_knife 50"), "room for 49 more")
	root.refused(command("give Ada cellar_knife 51"), "1 to 50")

	ada := joinPlayer(t, hubs[1], "Ada", wire.Play{Name: "Ada"})
	ada.hears("A gift from the staff waits at the mailbox: 30 gold.")
	if letters := ada.ask(wire.ListMail{}).(wire.Mailbox).Letters; len(letters) != 1 || letters[0].What != "30 gold" {
		t.Errorf("her mail is %+v", letters)
	}
}
