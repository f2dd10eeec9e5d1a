package wire

// ActorKind tells players from the rest.
type ActorKind uint8

// The kinds of actor.
const (
	Player   ActorKind = iota + 1
	Creature           // one that players may attack: hostile, unless it is Neutral
	Ally               // a creature that a player has summoned or hired, or whose side is friendly
	Fixture            // a person, a shrine or the like: it blocks, cannot fight, and can be used
)

// Actor is something that stands on a tile, as others see it.
type Actor struct {
	ID        EntityID
	Name      string // without an article; in lower case unless it is a proper name
	Lore      *Lore  // nil for a player
	Glyph     byte
	Kind      ActorKind
	Facing    Dir
	Danger    Danger
	Marks     Marks
	Level     int
	At        Point
	Step      Step
	Health    int
	MaxHealth int      // zero for a fixture
	Shield    int      // damage that will be absorbed
	HurtAt    Tick     // when it last lost health; zero if never
	Fighting  EntityID // whom a creature is attacking, if the viewer sees them
	Windup    *Windup  // what it is casting, if anything
	// Conditions is what to show of its state. Marks has only the few that are built in.
	Conditions *Conditions `json:",omitzero"`
	// OpenUntil is when an opening ends, in which direct hits on it are larger. It is zero if there is none.
	OpenUntil Tick `json:",omitzero"`
	// Guarded says that it blocks what comes from the side that it faces.
	Guarded bool `json:",omitzero"`
	// ScaledTo is the lower level at which a veteran fights beside a newcomer, or zero.
	ScaledTo int `json:",omitzero"`
	// Neutral marks a Creature that leaves the viewer alone until they strike it, and Rival
	// a player or a summon that they are fighting in a duel.
	Neutral, Rival bool `json:",omitzero"`
}

// IsEnemy reports whether the actor and the viewer would fight with no more provocation.
func (a *Actor) IsEnemy() bool { return a.Kind == Creature && !a.Neutral || a.Rival }

// Color is the colour of the actor's kind. A player has none.
func (a *Actor) Color() Color {
	if a.Lore == nil {
		return 0
	}
	return a.Lore.Color
}

// IsCompanion reports whether the actor is one that some player has hired.
func (a *Actor) IsCompanion() bool { return a.Lore != nil && a.Lore.CompanionOf != "" }

// Conditions is the lasting states that show on an actor. Views share it.
type Conditions struct {
	List []Condition // the most pressing first
}

// All is c.List, or nothing if c is nil.
func (c *Conditions) All() []Condition {
	if c == nil {
		return nil
	}
	return c.List
}

// Condition is one lasting state, as the pack names it.
type Condition struct {
	Name  string // such as "stunned"
	Glyph byte   // never a letter
	Tone  Tone   // a Plain one is minor
	// Keyword is the pack's id for it, if it is one that effects can test for.
	Keyword string `json:",omitzero"`
}

// Step is an actor's latest move, which ended on Actor.At. Length is zero if
// the actor did not walk there.
type Step struct {
	From          Point
	Start, Length Tick
}

// Windup is a cast that has begun and not yet landed.
type Windup struct {
	Name          string
	Start, Land   Tick
	Interruptible bool
	Heavy         bool `json:",omitzero"` // its owner is staggered if it is dodged, blocked or interrupted
}

// Lore is what looking at a kind of creature or fixture tells.
type Lore struct {
	ID         string `json:",omitzero"` // of its kind, in the pack
	About      string
	Rank       string // of a creature: "minion", "normal", "elite" or "boss"
	Aggressive bool   // attacks on sight
	Abilities  []Ability
	Use        string  // of a fixture: what Use does, such as "talk"
	Purpose    Purpose `json:",omitzero"` // of a fixture that is worked
	// QuestItems has the kinds of item that it drops for those whose quests ask for them.
	QuestItems []string `json:",omitzero"`
	Color      Color    `json:",omitzero"` // of its glyph
	Side       string   `json:",omitzero"` // the name of its kind's, if the pack gives it one
	Traits     []Trait  `json:",omitzero"` // of a creature

	// Calling is the name of that of a fighter who has one, and whom no person plays.
	// CompanionOf is the name of the player who has hired it, if any has.
	Calling, CompanionOf string `json:",omitzero"`
}

// IsBoss reports whether l, which may be nil, tells of a boss.
func (l *Lore) IsBoss() bool { return l != nil && l.Rank == "boss" }

// Danger is the verdict on a creature, for the one who looks at it.
type Danger uint8

// The verdicts. The zero value is for what is not hostile.
const (
	Harmless Danger = iota + 1
	Easy
	Even
	Dangerous
	Deadly
)

// String is the verdict in a word or two.
func (d Danger) String() string {
	if d > Deadly {
		d = 0
	}
	return [...]string{"", "harmless", "easy", "a fair fight", "dangerous", "deadly"}[d]
}

// Marks is a set of an actor's visible conditions.
type Marks uint16

// The visible conditions.
const (
	Dead      Marks = 1 << iota // a fallen player; dead creatures are not shown
	InCombat                    // fighting
	Afflicted                   // under a harmful aura
	Boosted                     // under a helpful aura
	Safe                        // cannot be hurt: a player who has just arrived, or a creature that is evading
	Away                        // a body whose player's link has dropped
	Stunned
	Rooted
	Slowed
	Mounted
	Enraged
	InParty  // in the viewer's party
	HasQuest // a fixture with a quest or a reward for the viewer
	Spent    // a fixture that the viewer can work no more
	Ghostly  // risen from a grave, and named for a player
)

// Has reports whether any of the given marks is set.
func (m Marks) Has(marks Marks) bool { return m&marks != 0 }
