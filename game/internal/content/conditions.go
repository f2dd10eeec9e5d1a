package content

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/trigger"
)

// What a condition may count, and what it may ask of a party besides keywords, stats and vitals.
var (
	counts     = map[string]trigger.FactKind{"standing": trigger.Standing, "players": trigger.PlayersOn, "alive": trigger.Alive, "marked": trigger.Marked}
	partyFacts = map[string]trigger.FactKind{
		"health_percent": trigger.HealthPercent, "player": trigger.IsPlayer, "distance": trigger.Distance, "hidden": trigger.InHiding,
		"phase": trigger.PhaseNumber, "fight_time": trigger.FightTime, "foes": trigger.FoeCount, "summons": trigger.SummonCount, "gold": trigger.Gold,
	}
)

// condition compiles the formula of a trigger's `if`. It is nil for none.
func (s *scope) condition(path, source string) *trigger.Condition {
	if source == "" {
		return nil
	}
	c := new(trigger.Condition)
	formula, err := stats.Compile(source, stats.Vocabulary{Resolve: func(m stats.Mention) (int, error) {
		fact, err := s.fact(m)
		c.Facts = append(c.Facts, fact)
		return len(c.Facts) - 1, err
	}})
	if err != nil {
		what, mend, mended := strings.Cut(err.Error(), "; ")
		if !mended {
			mend = `write it like 'pulled == 2 and alive() == 0'`
		}
		s.problem(path, what, mend)
		return nil
	}
	c.Formula = formula
	return c
}

// fact is what a mention asks for. An error has its mend after a semicolon.
func (s *scope) fact(m stats.Mention) (trigger.Fact, error) {
	switch {
	case m.Call && questions[m.Name].fact != 0:
		return s.characterFact(m)
	case m.Call:
		return s.count(m)
	case m.Of != "":
		return s.partyFact(m)
	}
	name, mend := s.findFlag(m.Name)
	if mend != "" && (m.Name == "gold" || m.Name == stats.Level) {
		mend = "for the player's, write other." + m.Name
	}
	if mend != "" {
		return trigger.Fact{}, fmt.Errorf("there is no flag %q; %s", m.Name, mend)
	}
	switch {
	case !s.pack.OfFight(name):
		return trigger.Fact{Kind: trigger.FlagValue, Name: name}, nil
	case s.creature == nil:
		return trigger.Fact{}, fmt.Errorf("%q belongs to a creature's fight; move the trigger to a creature, or give the flag another scope", name)
	}
	return trigger.Fact{Kind: trigger.FightFlag, Name: name}, nil
}

func (s *scope) count(m stats.Mention) (trigger.Fact, error) {
	kind, known := counts[m.Name]
	if !known {
		return trigger.Fact{}, fmt.Errorf("a condition cannot count %q; %s", m.Name, suggest(m.Name, slices.Concat(slices.Sorted(maps.Keys(counts)), slices.Sorted(maps.Keys(questions)))))
	}
	switch {
	case kind == trigger.Marked && (s.creature == nil || !s.marks[m.Argument]):
		return trigger.Fact{}, errors.New(`marked counts the tiles of a creature's mark; name one that an effect makes, as in marked("steps")`)
	case s.kind != trigger.Place && s.creature == nil && s.dialogue == nil:
		return trigger.Fact{}, fmt.Errorf("%s counts within a room or a floor; move the trigger to one", m.Name)
	case kind == trigger.Alive && m.Argument != "" && !trigger.IsSign(m.Argument):
		return trigger.Fact{}, fmt.Errorf("alive counts creatures by the sign of their home; put one sign in place of %q", m.Argument)
	}
	if what, mend := s.placeFault(m.Argument); what != "" {
		return trigger.Fact{}, errors.New(what + "; " + mend)
	}
	return trigger.Fact{Kind: kind, Name: m.Argument}, nil
}

func (s *scope) partyFact(m stats.Mention) (trigger.Fact, error) {
	fact := trigger.Fact{Name: m.Name, Other: m.Of == "other"}
	if !fact.Other && m.Of != "self" {
		return fact, fmt.Errorf("%q is nobody; write self.%[2]s or other.%[2]s", m.Of, m.Name)
	}
	if !fact.Other && s.kind != trigger.Fighter {
		return fact, fmt.Errorf("only creatures and gear have a self; write other.%s for whoever set the trigger off", m.Name)
	}
	statNames, keywords, vitals := stats.Names(s.decoder.ids[statKind]), s.decoder.ids["keyword"], s.decoder.ids["vital"]
	switch {
	case slices.Contains(keywords, m.Name) || s.mayBeLost(m.Name):
		fact.Kind = trigger.HasKeyword
	case slices.Contains(statNames, m.Name):
		fact.Kind, fact.Stat = trigger.StatValue, slices.Index(statNames, m.Name)
	case slices.Contains(vitals, m.Name):
		fact.Kind = trigger.VitalValue
	case m.Name == "distance" && s.kind != trigger.Fighter:
		return fact, errors.New("only creatures and gear have a distance to the other; remove it")
	case partyFacts[m.Name] != 0:
		fact.Kind = partyFacts[m.Name]
	default:
		known := slices.Concat(slices.Sorted(maps.Keys(partyFacts)), keywords, statNames, vitals)
		return fact, fmt.Errorf("%q is neither a keyword nor a stat; %s", m.Name, suggest(m.Name, known))
	}
	return fact, nil
}

// readsAsName reports whether a formula takes a word for a name, and not for a number or an operator.
func readsAsName(word string) bool {
	_, err := stats.Compile(word, stats.Vocabulary{Names: []string{word}})
	return err == nil
}
