package api

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

type companion struct {
	Name      string              `json:"name" about:"as shown"`
	Calling   string              `json:"calling" about:"its id"`
	State     wire.CompanionState `json:"state" words:"companion" about:"what it is doing"`
	Actor     string              `json:"actor,omitzero" about:"its id, unless it is down"`
	Level     int                 `json:"level,omitzero" about:"its level"`
	Health    int                 `json:"health,omitzero" about:"what is left"`
	MaxHealth int                 `json:"max_health,omitzero" about:"the most that it has"`
	BackAt    millis              `json:"back_at,omitzero" about:"when it returns, if it is down"`
	Raises    bool                `json:"raises" about:"it can raise you at all"`
	RaiseAt   millis              `json:"raise_at,omitzero" about:"when it next can"`
}

func companionOf(c wire.Companion) companion {
	return companion{c.Name, c.Calling, c.State, idText(c.Actor), c.Level, c.Health, c.MaxHealth, ms(c.BackAt), c.Raises, ms(c.RaiseAt)}
}

type hiring struct {
	About   string         `json:"about" about:"what a companion is"`
	Level   int            `json:"level" about:"from which one can be hired"`
	Locked  bool           `json:"locked,omitzero" about:"your level is too low"`
	Price   int            `json:"price" about:"in gold"`
	Where   string         `json:"where" about:"one is hired"`
	Warning string         `json:"warning,omitzero" about:"what it costs besides gold"`
	Choices []public.Named `json:"choices" about:"by the id of a calling"`
}

func hiringOf(h wire.Hiring) hiring {
	return hiring{h.About, h.Level, h.Locked, h.Price, h.Where, h.Warning, each(h.Choices, public.NamedOf)}
}

// hireIntent needs no calling, since a pack may have none.
func hireIntent(f *fields) wire.Intent {
	agreed := f.flag("agreed")
	return wire.Intent{Kind: wire.Hire, Name: ifGiven(f, "calling", f.name), Agreed: agreed}
}
