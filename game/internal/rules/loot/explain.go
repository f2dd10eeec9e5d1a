package loot

import (
	"maps"
	"regexp"
	"slices"
	"strconv"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Abilities finds an ability by its id, or returns nil.
type Abilities func(id string) *spell.Ability

var placeholder = regexp.MustCompile(`\{\w+\}`)

// Explain puts the powers' real numbers, for an owner with some stats, in place of
// such words as {amount} in a text. So a text stays true when a pack is retuned.
func (p *Powers) Explain(text string, owner stats.Values, abilities Abilities) string {
	if !placeholder.MatchString(text) {
		return text
	}
	figures := p.figures(abilities)
	return placeholder.ReplaceAllStringFunc(text, func(word string) string {
		if figure := figures[word]; figure != nil {
			return figure(owner)
		}
		return word
	})
}

// Unexplained is the first word in braces for which Explain has no number, or "", and
// the words for which it has.
func (p *Powers) Unexplained(text string, abilities Abilities) (word string, known []string) {
	figures := p.figures(abilities)
	for _, word := range placeholder.FindAllString(text, -1) {
		if figures[word] == nil {
			return word, slices.Sorted(maps.Keys(figures))
		}
	}
	return "", nil
}

// figures has a way to work out each number, by the word in braces that stands for it.
type figures map[string]func(stats.Values) string

func (p *Powers) figures(abilities Abilities) figures {
	f := figures{}
	for stat, amount := range p.Bonuses {
		f.addNumber(stat, max(amount, -amount))
	}
	for _, swap := range p.Swaps {
		f.addAbility(abilities(swap.To))
	}
	for i := range p.Triggers {
		t := &p.Triggers[i]
		if t.Chance < 100 {
			f.addNumber("chance", t.Chance)
		}
		f.addTime("cooldown", t.Cooldown)
		f.addTime("every", t.Every)
		f.addAbility(abilities(t.Ability))
		for j := range t.Do {
			f.addEffect(&t.Do[j].Effect)
		}
	}
	return f
}

// add names the first of a kind {amount}, the second {amount2}, and so on.
func (f figures) add(name string, figure func(stats.Values) string) {
	word := "{" + name + "}"
	for n := 2; f[word] != nil; n++ {
		word = "{" + name + strconv.Itoa(n) + "}"
	}
	f[word] = figure
}

func (f figures) addNumber(name string, n int) {
	f.add(name, func(stats.Values) string { return strconv.Itoa(n) })
}

func (f figures) addTime(name string, t wire.Tick) {
	if t > 0 {
		f.add(name, func(stats.Values) string { return strconv.FormatFloat(t.Duration().Seconds(), 'f', -1, 64) + "s" })
	}
}

func (f figures) addAbility(a *spell.Ability) {
	if a == nil {
		return
	}
	f.addTime("cooldown", a.Cooldown)
	for i := range a.Effects {
		f.addEffect(&a.Effects[i])
	}
}

func (f figures) addEffect(e *spell.Effect) {
	if e.Amount != nil {
		f.add("amount", func(owner stats.Values) string {
			amount := e.Typical(owner)
			return strconv.Itoa(max(amount, -amount))
		})
	}
	f.addTime("duration", e.Duration)
}
