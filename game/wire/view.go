package wire

// Slots is the number of abilities that a character has at hand.
const Slots = 6

// View is all that one player perceives at one moment. Each is whole, so a
// client may skip any but the newest. Times in it are moments on the zone's
// clock, which read Now when the view was made: no view is sent merely because
// time has passed, so a client counts down by its own clock.
type View struct {
	Zone     ZoneID
	Floor    string // the floor's name
	Now      Tick
	Answered uint32 // the Seq of the last intent that the zone has taken
	Players  int    // on this copy of the floor

	Chart  *Chart
	Sight  Sight
	Self   Self
	Actors []Actor // everyone else in sight, nearest first
}

// Self is the player's own character.
type Self struct {
	Actor
	Sheet                 *Sheet
	Vitals                []Vital     // pools other than health
	Auras                 []Aura      // lasting effects on the character
	ReadyAt               [Slots]Tick // when each slot's own cooldown ends
	Target                EntityID    // one of View.Actors, or zero
	Walking               bool        // on the way somewhere; any intent stops it
	Experience, NextLevel int         // NextLevel is what Experience must reach; zero at the last level
	Goal                  string      // what to do next, in a few words
	Death                 *Death      // nil while alive
}

// ActorKind tells players from the rest.
type ActorKind uint8

// The kinds of actor.
const (
	Player ActorKind = iota + 1
	Creature
)

// Actor is a player or a creature, as others see it.
type Actor struct {
	ID        EntityID
	Name      string // a creature's is in lower case, without an article
	Glyph     byte
	Kind      ActorKind
	Facing    Dir
	Marks     Marks
	Level     int
	At        Point
	Step      Step
	Health    int
	MaxHealth int
	HurtAt    Tick     // when it last lost health; zero if never
	Fighting  EntityID // whom a creature is attacking, if the viewer sees them
}

// Step is an actor's latest move, which ended on Actor.At. Length is zero if
// the actor did not walk there.
type Step struct {
	From          Point
	Start, Length Tick
}

// Marks is a set of an actor's visible conditions.
type Marks uint16

// The visible conditions.
const (
	Dead      Marks = 1 << iota // a fallen player; dead creatures are not shown
	InCombat                    // fighting
	Afflicted                   // under a harmful aura
	Boosted                     // under a helpful aura
	Safe                        // just arrived, and cannot be hurt
	Away                        // a body whose player's link has dropped
)

// Has reports whether any of the given marks is set.
func (m Marks) Has(marks Marks) bool { return m&marks != 0 }

// Vital is a pool such as energy.
type Vital struct {
	Name       string
	Value, Max int
}

// Aura is a lasting effect.
type Aura struct {
	Name    string
	Harmful bool
	Until   Tick
}

// Death tells a fallen player what happened.
type Death struct {
	Killer string // such as "a goblin"
	Hits   []Hit  // the last hits, oldest first
	WakeAt Tick   // Wake is refused before this
}

// Hit is one loss of health.
type Hit struct {
	Source, Ability string
	Amount          int
}

// Sheet is the part of a character that seldom changes. Views share one Sheet
// until something in it does.
type Sheet struct {
	Stats []Stat
	Slots [Slots]Ability // an empty slot has no ID
}

// Stat is one of the pack's stats.
type Stat struct {
	Name, About string
	Value       int // with bonuses
	Bonus       int // the part of Value that comes from bonuses
}

// Ability describes something that a character can cast.
type Ability struct {
	ID       string
	Name     string // such as "Poison Strike"
	Short    string // at most 7 letters, for the ability bar
	About    string // one sentence
	Range    int    // zero for oneself
	Cooldown Tick
}
