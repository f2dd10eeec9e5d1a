package api

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

type companion struct {
	Name      string              `json:"name"`
	Calling   string              `json:"calling"`
	State     wire.CompanionState `json:"state"`
	Actor     string              `json:"actor,omitzero"`
	Level     int                 `json:"level,omitzero"`
	Health    int                 `json:"health,omitzero"`
	MaxHealth int                 `json:"max_health,omitzero"`
	BackAt    millis              `json:"back_at,omitzero"`
	Raises    bool                `json:"raises"`
	RaiseAt   millis              `json:"raise_at,omitzero"`
}

func companionOf(c wire.Companion) companion {
	return companion{c.Name, c.Calling, c.State, idText(c.Actor), c.Level, c.Health, c.MaxHealth, ms(c.BackAt), c.Raises, ms(c.RaiseAt)}
}

type hiring struct {
	About   string         `json:"about"`
	Level   int            `json:"level"`
	Locked  bool           `json:"locked,omitzero"`
	Price   int            `json:"price"`
	Where   string         `json:"where"`
	Warning string         `json:"warning,omitzero"`
	Choices []public.Named `json:"choices"`
}

func hiringOf(h wire.Hiring) hiring {
	return hiring{h.About, h.Level, h.Locked, h.Price, h.Where, h.Warning, each(h.Choices, public.NamedOf)}
}

// hireIntent needs no calling, since a pack may have none.
func hireIntent(f *fields) wire.Intent {
	agreed := f.flag("agreed")
	return wire.Intent{Kind: wire.Hire, Name: ifGiven(f, "calling", f.name), Agreed: agreed}
}
