// Package trigger has the rules by which a pack makes things happen with no Go:
// on an occasion, if a condition holds, do some effects. Gear, creatures,
// fixtures, drawn rooms and floors all have triggers of the one type. The package
// changes nothing itself.
package trigger

import (
	"slices"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// The bounds on triggers. Whatever would pass one does not happen.
const (
	// MaxDepth is how many triggers may set each other off in a row.
	MaxDepth = 8
	// MaxPerStep is how many triggers may fire in one step of a zone.
	MaxPerStep = 1024
	// MaxDelayed is how many effects may be waiting for their time in a zone.
	MaxDelayed = 256
)

// PollEvery is how often time is looked at. It is the least Trigger.Every.
const PollEvery = wire.Second / 2

// Trigger does something when its owner meets an occasion.
type Trigger struct {
	// ID is where it stands in the pack, such as "creature.ooze.triggers.0".
	ID    string    `toml:"-"`
	On    Occasion  `toml:"on" check:"required" doc:"The occasion that sets it off."`
	At    string    `toml:"at" check:"max=1" doc:"Narrows the occasion to the tiles of one sign of the drawing."`
	By    Party     `toml:"by" default:"player" doc:"Whose coming and going counts."`
	Flag  string    `toml:"flag" mentions:"flag" use:"asks" doc:"The flag for whose change it waits."`
	Every wire.Tick `toml:"every" check:"min=500ms" doc:"The interval, of time or of beats."`
	// Times are the first beats, from the start of the Phase or else of the fight.
	Times []wire.Tick `toml:"times" check:"max=16" doc:"When the first beats come, from the start of the phase or else of the fight."`
	// Phase narrows any occasion of a boss to one phase of its fight, counted from 1.
	Phase   int      `toml:"phase" check:"min=1,max=8" doc:"The one phase of a boss's fight in which it can fire, counted from 1."`
	With    []string `toml:"with" check:"max=8" ref:"ability" use:"asks" doc:"Narrows the occasion to these abilities, and to what is swapped in for them."`
	Keyword string   `toml:"keyword" ref:"keyword" use:"asks" doc:"Narrows the occasion to this keyword."`

	If        string     `toml:"if" mentions:"flag,keyword,stat,item,creature" use:"asks" doc:"A condition: a formula over flags and the parties, which holds unless it is 0."`
	Condition *Condition `toml:"-"` // If, compiled
	Chance    int        `toml:"chance" check:"min=1,max=100" default:"100" doc:"In percent."`
	Once      bool       `toml:"once" doc:"It fires once in a fighter's life, or until its room is reset."`
	Cooldown  wire.Tick  `toml:"cooldown" doc:"Before it can fire again."`

	Ability string `toml:"ability" ref:"ability" doc:"Cast for free, as often as its own cooldown allows."`
	Do      []Step `toml:"do" check:"max=12" doc:"Its effects, in order."`
}

// Step is one effect of a trigger. It works on the occasion's other party.
type Step struct {
	spell.Effect
	// At makes it work on the tiles of a sign instead, and on whoever stands there.
	// A creature's may also be one of NamedPlaces, or a mark.
	At    string    `toml:"at" check:"max=64" doc:"It works on the tiles of this sign, and on whoever stands there. In a creature's trigger it may also be a mark, or a word such as players."`
	After wire.Tick `toml:"after" check:"max=5m" doc:"It waits this long."`
	// Casts is the id of the ability that carries the effect out.
	Casts string `toml:"-"`
}

// Party says whose coming and going counts.
type Party string

// The parties.
const (
	Players   Party = "player"
	Creatures Party = "creature"
	Anyone    Party = "anyone"
)

// Words lists the parties.
func (Party) Words() []string { return []string{string(Players), string(Creatures), string(Anyone)} }

// Includes reports whether a player, or else a creature, is of the party.
func (p Party) Includes(player bool) bool { return p == Anyone || player == (p == Players) }

// Flag is a number that triggers set and test. It starts at zero.
type Flag struct {
	ID    string `toml:"-"`
	About string `toml:"about" check:"max=160" doc:"For authors."`
	Scope Scope  `toml:"scope" default:"zone" doc:"It belongs to one copy of a floor, or is saved with each character."`
}

// Scope says whom a flag belongs to.
type Scope string

// The scopes.
const (
	OfZone      Scope = "zone"      // one copy of a floor, for as long as it is loaded
	OfCharacter Scope = "character" // saved with the character
	OfFight     Scope = "fight"     // a creature's and its summons', until it gives its fight up
)

// Words lists the scopes.
func (Scope) Words() []string { return []string{string(OfZone), string(OfCharacter), string(OfFight)} }

// Awaits reports whether one of some triggers is on an occasion.
func Awaits(triggers []Trigger, on Occasion) bool {
	for i := range triggers {
		if triggers[i].On == on {
			return true
		}
	}
	return false
}

// Abilities lists those of the pack's that the trigger casts.
func (t *Trigger) Abilities() []string {
	ids := []string{t.Ability}
	for i := range t.Do {
		ids = append(ids, t.Do[i].Ability)
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}

// Sets reports whether one of the trigger's own effects changes a flag.
func (t *Trigger) Sets(flag string) bool {
	return slices.ContainsFunc(t.Do, func(step Step) bool { return step.Flag == flag })
}
