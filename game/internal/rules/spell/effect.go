package spell

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Kind names what an effect does.
type Kind string

// kinds has every kind of effect, by the word that packs and stored auras use.
var kinds = map[Kind]*definition{
	"block":            &block,
	"bonus":            &bonus,
	damageKind:         &damage,
	"damage_over_time": &damageOverTime,
	"finish_quest":     &finishQuest,
	"flee":             &flee,
	"element":          &touchElement,
	"guard":            &guard,
	"flag":             &flag,
	"give":             &give,
	"heal":             &heal,
	"heal_over_time":   &healOverTime,
	"interrupt":        &interrupt,
	keywordKind:        &keyword,
	"knock_back":       &knockBack,
	"mark":             &mark,
	"mend":             &mend,
	"mount":            &mount,
	"note":             &note,
	"proxy":            &proxy,
	"quest_credit":     &questCredit,
	"raise":            &raise,
	"refresh":          &refresh,
	"remove_keyword":   &removeKeyword,
	"resource":         &resource,
	"revive":           &revive,
	"root":             &root,
	"rush":             &rush,
	"say":              &say,
	"shield":           &shield,
	"shout":            &shout,
	"slow":             &slow,
	"spawn":            &spawn,
	"start_quest":      &startQuest,
	"steal":            &steal,
	"stun":             &stun,
	"summon":           &summon,
	"take":             &take,
	"taunt":            &taunt,
	"taxi":             &taxi,
	"teleport":         &teleport,
	"terrain":          &layTerrain,
	"unmark":           &unmark,
}

// definition is all that there is to know about one kind of effect.
type definition struct {
	// needs and takes are the keys that it must have, and the others that it may.
	needs, takes string
	// check, if set, says what is wrong with one use of it.
	check func(*Effect) *Problem
	// plan decides what it does to one target, or returns nil if it has nothing to work on.
	plan func(landing) Action
	// label is what players read after the amount. Without one it is not listed.
	label string
	// words, if set, is what they read instead: of the amount, and the name of what the effect refers to.
	words  func(amount int, subject string) string
	traits Trait
	// aura is set for a kind that lasts.
	aura *auraRules
}

// Trait is something that other rules need to know of a kind of effect.
type Trait uint16

// The traits.
const (
	OnCaster    Trait = 1 << iota // it works on the caster, whatever the ability is aimed at
	OnDead                        // it works on the dead, and on nobody else
	Unkind                        // nobody would aim it at themselves
	Lethal                        // it can lead to a kill
	Heals                         // its amount is health restored
	Recalls                       // it leaves for a shrine
	OnTiles                       // it works once for each cast, on its tiles, whoever is hit
	NeedsCorpse                   // it does nothing unless one is near
	Steals                        // it takes gold, which its caster's death gives back
	Spawns                        // it brings in creatures that are hostile, whoever casts it
	Narrative                     // it concerns a player, and no tile
	Mends                         // it closes a run's wounds
)

// definition is the row of the effect's kind, or nil if that is unknown.
func (e *Effect) definition() *definition {
	if e.Custom != nil {
		return &e.Custom.row
	}
	return kinds[e.Kind]
}

// Has reports whether the effect's kind has a trait. An unknown kind has none.
func (e *Effect) Has(trait Trait) bool {
	d := e.definition()
	return d != nil && d.traits&trait != 0
}

// Resembles is the kind by which to weigh the effect: its own, or the one that a custom kind is like.
func (e *Effect) Resembles() Kind {
	if e.Custom != nil {
		return cmp.Or(e.Custom.like, e.Kind)
	}
	return e.Kind
}

// Words lists the kinds, in alphabetical order.
func (Kind) Words() []string {
	var words []string
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		words = append(words, string(kind))
	}
	return words
}

// Keys gives the keys, besides "kind", that an effect of this kind must have,
// and the others that it may have.
func (k Kind) Keys() (needs, takes []string) { return kinds[k].keys() }

func (d *definition) keys() (needs, takes []string) {
	takes = append(strings.Fields(d.takes), "on_self", "if_target", "unless_target", "if_self", "consumes")
	if slices.Contains(strings.Fields(d.needs), "amount") {
		takes = append(takes, "scaled_by")
	}
	if d.aura != nil && d != &keyword {
		takes = append(takes, "condition")
	}
	return strings.Fields(d.needs), takes
}

// Effect is one thing that an ability does to each of its targets. Which
// fields count depends on Kind. Amount is worked out from the caster's stats.
type Effect struct {
	Kind      Kind           `toml:"kind" check:"required" doc:"What it does."`
	OnSelf    bool           `toml:"on_self" doc:"It runs once on the caster, whoever else is hit."`
	Amount    *stats.Formula `toml:"amount" formula:"dice" doc:"How much, by the caster's stats."`
	ScaledBy  string         `toml:"scaled_by" ref:"vital" doc:"The amount is taken in proportion to how full this vital of the caster's is."`
	Note      string         `toml:"note" check:"max=5" doc:"The word that is added to the row of notes."`
	Duration  wire.Tick      `toml:"duration" doc:"How long it lasts."`
	Every     wire.Tick      `toml:"every" doc:"The time between doses. It must divide duration."`
	Stat      string         `toml:"stat" ref:"stat" doc:"Which is changed."`
	Vital     string         `toml:"vital" ref:"vital" doc:"Which is changed."`
	Ability   string         `toml:"ability" ref:"ability" doc:"Which is cast."`
	Of        string         `toml:"of" ref:"ability" use:"asks" doc:"Whose cooldown is shortened, if not all."`
	Creature  string         `toml:"creature" ref:"creature" use:"summons" doc:"The kind that is brought in."`
	Token     string         `toml:"token" check:"max=40" doc:"The text for which quests wait."`
	Condition *Look          `toml:"condition" doc:"How it shows on its bearer, if not as its kind does."`
	Keyword   string         `toml:"keyword" ref:"keyword" doc:"Which is applied or taken off."`
	Element   string         `toml:"element" ref:"element" doc:"With which tiles are touched."`
	Terrain   string         `toml:"terrain" ref:"terrain" doc:"Which is laid."`
	Replaces  bool           `toml:"replaces" doc:"It takes the place of any tile, and not only of open ground."`
	Mark      string         `toml:"mark" check:"max=64" doc:"The name under which a creature remembers tiles for the rest of its fight."`
	Custom    *Custom        `toml:"options" of:"kind"`
	Telling
	Questing
	Test
}

// Typical is the effect's amount for a caster, with middling dice, and in all if
// it works over time.
func (e *Effect) Typical(caster stats.Values) int {
	amount := e.Amount.Eval(caster, nil)
	if e.Every > 0 {
		amount *= int(e.Duration / e.Every)
	}
	return amount
}

// Describe tells of an effect as it is for a caster. The subject is the name of the
// stat, creature, ability or terrain that it refers to, if any.
func (r *Rules) Describe(e *Effect, caster stats.Values, subject string) wire.Effect {
	d := wire.Effect{Kind: string(e.Resembles()), Amount: e.Typical(caster), Text: r.Words.Text(e.definition().label), Keyword: e.Keyword, IfTarget: e.IfTarget}
	d.Duration, d.OnSelf, d.Token = e.Duration, e.OnSelf, e.Token
	if words := e.definition().words; words != nil {
		d.Text = words(d.Amount, subject)
	} else if d.Text != "" && d.Amount > 0 {
		d.Text = fmt.Sprint(d.Amount, " ", d.Text)
	}
	if e.Kind == keywordKind {
		d.Text = r.Keywords[e.Keyword].Name
	}
	d.IfSelf, d.UnlessTarget, d.Element, d.Terrain = e.IfSelf, e.UnlessTarget, e.Element, e.Terrain
	r.describeVitals(e, &d)
	if needed := cmp.Or(e.IfTarget, e.IfSelf); needed != "" && d.Text != "" {
		d.Text += " if " + r.Keywords[needed].Name
	}
	return d
}

// Problem is what is wrong with one key of an effect, and how to mend it.
type Problem struct{ Key, What, Mend string }

// Check says what is wrong with an effect of a known kind, if anything.
func (e *Effect) Check() *Problem {
	d := e.definition()
	switch {
	case d.aura != nil && e.Duration == 0:
		return &Problem{"duration", "the effect would end as it begins", `give it a time such as "10s"`}
	case e.Consumes && e.IfTarget == "" && e.IfSelf == "":
		return &Problem{"consumes", "the effect tests for no keyword that it could use up", "add if_target or if_self, or remove this"}
	case d.check != nil:
		return d.check(e)
	}
	return nil
}
