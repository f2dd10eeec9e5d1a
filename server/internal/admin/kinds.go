package admin

import (
	"slices"
	"strings"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// maxSuggested is as many ids as fit in one of the console's forms.
const maxSuggested = 5

func (c *call) creatures() (wire.Report, error) { return c.catalogue("creatures", game.Spawn), nil }
func (c *call) items() (wire.Report, error)     { return c.catalogue("items", game.Give), nil }

func (c *call) catalogue(name string, edit game.EditKind) wire.Report {
	t := newTable(name, "id name")
	for _, kind := range matching(c.World.Pack().Kinds(edit), c.text(0)) {
		t.add(textCell(kind.ID), textCell(kind.Name))
	}
	return t.report()
}

// matching keeps the kinds that have search in their id or name, in any case.
func matching(kinds []game.Kind, search string) []game.Kind {
	return slices.DeleteFunc(kinds, func(kind game.Kind) bool {
		return !strings.Contains(strings.ToLower(kind.ID+"\n"+kind.Name), strings.ToLower(search))
	})
}

// known refuses an id that the edit cannot make. It offers those that are like
// it, and names the command that lists them all.
func (c *call) known(edit game.EditKind, id, listing string) error {
	var alike []string
	for _, kind := range matching(c.World.Pack().Kinds(edit), id) {
		if kind.ID == id {
			return nil
		}
		alike = append(alike, kind.ID)
	}
	advice := ""
	if len(alike) > 0 {
		advice = " Try " + strings.Join(alike[:min(len(alike), maxSuggested)], ", ") + "."
	}
	return refuse(wire.RefusedNoSuchThing, "The pack has no %q.%s The command %q lists the ids.", clip(id, 40), advice, listing)
}
