package api

import (
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

func engraveRequest(f *fields) wire.Request {
	return wire.Engrave{Run: f.runID("run"), Opening: ifGiven(f, "opening", f.text), Closing: ifGiven(f, "closing", f.text)}
}

type grave struct {
	header
	X       int       `json:"x" about:"where it lies"`
	Y       int       `json:"y" about:"where it lies"`
	Name    string    `json:"name" about:"of who died"`
	Level   int       `json:"level" about:"theirs"`
	Calling string    `json:"calling,omitzero" about:"theirs"`
	Killer  string    `json:"killer" about:"what killed them"`
	Depth   int       `json:"depth" about:"where they died"`
	Delve   bool      `json:"delve" about:"they died in a run"`
	When    time.Time `json:"when,omitzero" about:"they died"`
	Epitaph string    `json:"epitaph" about:"what it says"`
	Read    bool      `json:"read" about:"you have read it, and not only seen it"`
	Ghost   *ghost    `json:"ghost,omitzero" about:"what disturb would wake"`
	Quiet   string    `json:"quiet,omitzero" about:"why nothing would"`
}

type ghost struct {
	Level int            `json:"level" about:"its level"`
	Boons []public.Named `json:"boons" about:"those that it has"`
	Prize item           `json:"prize" about:"for laying it"`
}

func graveOf(g wire.Grave) grave {
	ghostOf := func(g wire.Ghost) ghost { return ghost{g.Level, each(g.Boons, public.NamedOf), itemOf(g.Prize)} }
	return grave{
		header: header{Type: "grave"}, X: g.At.X, Y: g.At.Y, Name: g.Name, Level: g.Level, Calling: g.Calling, Killer: g.Killer,
		Depth: g.Depth, Delve: g.Delve, When: g.When.UTC(), Epitaph: g.Epitaph, Read: g.Read, Ghost: optional(g.Ghost, ghostOf), Quiet: g.Quiet,
	}
}

type epitaph struct {
	header
	Opening  string   `json:"opening" about:"the first phrase"`
	Closing  string   `json:"closing" about:"the second"`
	Openings []string `json:"openings" about:"to choose from"`
	Closings []string `json:"closings" about:"to choose from"`
}
