package content

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
)

// Mechanism is what a fixture does when it is worked, and not talked to.
type Mechanism struct {
	Does     string            `toml:"verb" check:"max=12" doc:"What working it is called, as in: You pull the lever."`
	Triggers []trigger.Trigger `toml:"triggers" check:"max=8" doc:"What it does when it is used, or as time passes."`
	Lock     string            `toml:"lock" ref:"key" use:"asks" doc:"Which one must have to work it."`

	Once       bool     `toml:"once" doc:"Each character can work it a single time."`
	Loot       []string `toml:"loot" check:"max=8" ref:"loot" doc:"Each table is rolled, at the floor's level, when it is worked."`
	Key        string   `toml:"key" ref:"key" doc:"Which it gives."`
	Choice     bool     `toml:"choice" doc:"It shows the item that it holds, and a character may have only one of a room's choices."`
	SpentGlyph string   `toml:"spent_glyph" check:"max=1" doc:"How it looks to a character who can work it no more."`
}

// Worked reports whether using the fixture works it.
func (m *Mechanism) Worked() bool { return m.Does != "" || m.Lock != "" || m.WorksOnce() }

// WorksOnce reports whether each character can work it a single time, whatever is placed in it.
func (m *Mechanism) WorksOnce() bool { return m.Once || len(m.Loot) > 0 || m.Key != "" || m.Choice }

// Mends reports whether working it closes wounds, and gives nothing to carry.
func (m *Mechanism) Mends() bool {
	return len(m.Loot) == 0 && m.Key == "" && slices.ContainsFunc(m.Triggers, func(t trigger.Trigger) bool {
		return t.On == trigger.Use && slices.ContainsFunc(t.Do, func(step trigger.Step) bool { return step.Has(spell.Mends) })
	})
}

// WorkVerb is the word for working it.
func (m *Mechanism) WorkVerb() string { return cmp.Or(m.Does, "use") }

// Key opens the locks that name it, on the floor where it was found.
type Key struct {
	ID   string `toml:"-"`
	Name string `toml:"name" check:"required,max=20" doc:"What it is called."`
}
