package trigger

import (
	"maps"
	"slices"
	"strings"
)

// Occasion is what sets a Trigger off.
type Occasion string

// Owner is a set of the kinds of thing that have triggers.
type Owner uint8

// The kinds of owner.
const (
	Fighter Owner = 1 << iota // a creature, or a player through what they wear
	Fixture
	Place    // a drawn room, or a floor
	Creature // which is a Fighter too
)

// The occasions. Each comment names the other party, if there is one, last.
var (
	Hit   = define("hit", Fighter, "", "with")  // the owner lands a direct hit on a foe
	Crit  = define("crit", Fighter, "", "with") // the owner lands a critical hit on a foe
	Kill  = define("kill", Fighter, "", "with") // the owner deals a killing blow to a foe
	Hurt  = define("hurt", Fighter, "", "")     // the owner takes a direct hit from a foe
	Low   = define("low", Fighter, "", "")      // the owner is left under a third of their health by a foe
	Dodge = define("dodge", Fighter, "", "")    // the owner has left in time the telegraph of a foe

	DodgeShot = define("dodge_shot", Fighter, "", "")          // the owner has left in time the path of the shot of a foe
	Block     = define("block", Fighter, "", "")               // the owner blocks the attack of a foe
	Stagger   = define("stagger", Fighter, "", "")             // the owner staggers a foe
	Shove     = define("shove", Fighter, "", "with")           // the owner shoves or pulls a foe
	Slam      = define("slam", Fighter, "", "with")            // the owner shoves against a wall or a body a foe
	Inflict   = define("inflict", Fighter, "", "with keyword") // the owner applies a keyword that is new to a foe

	Cast      = define("cast", Fighter, "with", "")    // an ability of the owner's lands, whatever it finds, aimed at a target
	Heal      = define("heal", Fighter, "", "with")    // the owner heals, or starts to heal over time, someone who is hurt
	Gain      = define("gain", Fighter, "keyword", "") // the owner gets a keyword that they lacked from someone
	Interrupt = define("interrupt", Fighter, "", "")   // the owner breaks off the wind-up of a foe

	Stepped = define("step", Fighter, "", "") // the owner goes to another tile, by a step or otherwise

	Fight = define("fight", Creature, "", "")          // the owner enters a fight with its target
	Phase = define("phase", Creature, "", "")          // a phase begins of the owner's fight with its target
	Beat  = define("beat", Creature, "times", "every") // a moment comes in the owner's fight with its target
	Reset = define("reset", Creature, "", "")          // the owner gives its fight up

	Death   = define("death", Fighter|Place, "", "at")           // the owner, or a creature of the place, is slain by a killer
	Enter   = define("enter", Place, "", "at by")                // the place, or its sign, is entered by a body
	Leave   = define("leave", Place, "", "at by")                // the place, or its sign, is left by a body
	Use     = define("use", Fixture|Place, "", "at")             // the owner, or a fixture of the place, is used by a player
	Break   = define("break", Place, "at", "")                   // what stands in the way on the sign is broken by a player
	Changed = define("flag", Place, "flag", "")                  // a flag is given a new value by someone
	Time    = define("time", Fighter|Fixture|Place, "every", "") // time passes, with the owner's target or a player near
)

type occasionRules struct {
	owners       Owner
	needs, takes string // the keys that go with it
}

var occasions = map[Occasion]occasionRules{}

func define(on Occasion, owners Owner, needs, takes string) Occasion {
	occasions[on] = occasionRules{owners, needs, takes}
	return on
}

// Words lists the occasions, in alphabetical order.
func (Occasion) Words() []string { return (Fighter | Fixture | Place | Creature).Occasions() }

// OfFight reports whether the occasion is a moment in the course of a creature's fight.
func (o Occasion) OfFight() bool { return occasions[o].owners == Creature }

// Keys gives the keys, besides "on", that a trigger on this occasion must have, and
// the others that it may have.
func (o Occasion) Keys() (needs, takes []string) {
	rules := occasions[o]
	return strings.Fields(rules.needs), strings.Fields(rules.takes + " phase if chance once cooldown ability do")
}

// Occasions lists those that some kinds of owner meet, in alphabetical order.
func (o Owner) Occasions() (words []string) {
	for _, on := range slices.Sorted(maps.Keys(occasions)) {
		if occasions[on].owners&o != 0 {
			words = append(words, string(on))
		}
	}
	return words
}
