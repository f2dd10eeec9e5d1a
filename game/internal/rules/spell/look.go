package spell

import (
	"cmp"
	"math"
	"slices"

	"example.com/undercroft/game/wire"
)

// Look is how a pack says that a lasting effect shows on its bearer.
type Look struct {
	Name  string `toml:"name" check:"required,max=12" doc:"How it shows on its bearer."`
	Glyph string `toml:"glyph" check:"required,max=1" doc:"Its ASCII sign."`
	Tone  Tone   `toml:"tone" default:"bad" doc:"Its colour. A keyword is harmful unless this is good."`
}

func (l *Look) condition(keyword string) wire.Condition {
	return wire.Condition{Name: l.Name, Glyph: l.Glyph[0], Tone: tones[l.Tone], Keyword: keyword}
}

// keywordOrder puts an opening before all else, and other keywords where a root would be.
func (a Aura) keywordOrder() int {
	if a.ExtraDamage > 0 {
		return -1
	}
	return root.aura.order
}

// Tone is a pack's word for how much a condition matters.
type Tone string

var tones = map[Tone]wire.Tone{"plain": wire.Plain, "good": wire.Good, "bad": wire.Bad, "warning": wire.Warning}

// Words lists the tones.
func (Tone) Words() []string { return []string{"plain", "good", "bad", "warning"} }

// Wire is the tone as clients know it.
func (t Tone) Wire() wire.Tone { return tones[t] }

// afflicted is how a harmful aura shows if nothing says otherwise.
var afflicted = wire.Condition{Name: "afflicted", Glyph: '~', Tone: wire.Plain}

// Show lists how some auras show, the most pressing first, or is nil if none does.
// Find gives an ability by its id, or nil.
func (r *Rules) Show(auras []Aura, find func(id string) *Ability) *wire.Conditions {
	type shown struct {
		wire.Condition
		order int
	}
	var all []shown
	for _, a := range auras {
		switch look, rules := a.look(find(a.Ability)), a.rules(); {
		case r.Keywords[a.Keyword] != nil:
			all = append(all, shown{r.Keywords[a.Keyword].condition(a.Keyword), a.keywordOrder()})
		case look != nil:
			all = append(all, shown{look.condition(""), rules.order})
		case rules.look.Name != "":
			all = append(all, shown{rules.look, rules.order})
		case a.Harmful:
			all = append(all, shown{afflicted, math.MaxInt})
		}
	}
	if all == nil {
		return nil
	}
	slices.SortStableFunc(all, func(a, b shown) int { return cmp.Compare(a.order, b.order) })
	conditions := new(wire.Conditions)
	for _, s := range all {
		if !slices.Contains(conditions.List, s.Condition) {
			conditions.List = append(conditions.List, s.Condition)
		}
	}
	return conditions
}

// look is how the pack of the day says that the aura shows, or nil.
func (a Aura) look(from *Ability) *Look {
	if from != nil {
		for i := range from.Effects {
			if e := &from.Effects[i]; e.Kind == a.Kind && e.Stat == a.Stat && e.Condition != nil {
				return e.Condition
			}
		}
	}
	return nil
}
