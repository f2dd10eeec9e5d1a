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
	X       int       `json:"x"`
	Y       int       `json:"y"`
	Name    string    `json:"name"`
	Level   int       `json:"level"`
	Calling string    `json:"calling,omitzero"`
	Killer  string    `json:"killer"`
	Depth   int       `json:"depth"`
	Delve   bool      `json:"delve"`
	When    time.Time `json:"when,omitzero"`
	Epitaph string    `json:"epitaph"`
	Read    bool      `json:"read"`
	Ghost   *ghost    `json:"ghost,omitzero"`
	Quiet   string    `json:"quiet,omitzero"`
}

type ghost struct {
	Level int            `json:"level"`
	Boons []public.Named `json:"boons"`
	Prize item           `json:"prize"`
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
	Opening  string   `json:"opening"`
	Closing  string   `json:"closing"`
	Openings []string `json:"openings"`
	Closings []string `json:"closings"`
}
