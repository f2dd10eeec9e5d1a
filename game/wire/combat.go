package wire

// DamageClass says by what means harm came, and so what would have avoided it.
type DamageClass string

// The classes of damage.
const (
	ByBlow       DamageClass = "blow"       // aimed at its victim, and not to be dodged
	ByTelegraph  DamageClass = "telegraph"  // an area or a tether
	ByProjectile DamageClass = "projectile" // a shot in flight
	ByTerrain    DamageClass = "terrain"    // the ground, or a trap
	OverTime     DamageClass = "over_time"  // a dose of a lasting effect
	ByShove      DamageClass = "shove"      // being thrown against something
)

// CombatKind says what a CombatEvent tells of.
type CombatKind string

// The kinds of CombatEvent. In each, Source made the attack or the cast.
const (
	CombatHit     CombatKind = "hit"     // Target took Amount
	CombatHeal    CombatKind = "heal"    // Target regained Amount
	CombatDodge   CombatKind = "dodge"   // Target got out of the way
	CombatBlock   CombatKind = "block"   // Target stopped it
	CombatStagger CombatKind = "stagger" // Target, whose Ability failed, is open to attack; Source is who foiled it
)

// CombatEvent is one happening in a fight, for programs and for drawing; the log
// has the same in words. It goes to its two sides, and to those who see Target and
// have a part in it: their party, whoever has Target selected, and whoever lured the
// attack. A kill goes to all who see it.
type CombatEvent struct {
	Kind CombatKind
	Tick Tick
	// Source is zero if there is none, as for terrain, or if the viewer does not see it.
	Source, Target EntityID
	// SourceName is such as "a goblin" or "the spikes". It is empty if the source is
	// unseen and the viewer is not its victim.
	SourceName string
	At         Point  // where Target stood
	Ability    string // its name
	Amount     int
	Class      DamageClass
	Critical   bool
	Opening    bool // it fell on an opening, and was the larger for it
	Killed     bool
}

func (CombatEvent) event() {}

// Projectile is a shot, from the moment that it is aimed. It stops at the first body
// in its way. No view is sent as it flies, so a client moves it by its own clock.
type Projectile struct {
	Source  EntityID // who shot it, if the viewer sees them
	Name    string   // the ability's
	Glyph   byte
	Hostile bool // it will harm the viewer
	Heavy   bool // its owner is staggered if it misses
	// Path is an unbroken stretch of its way that is in sight, flown or not. It enters
	// Path[i] at Start + i*Pace, and is there until it enters the next.
	Path        []Point
	Start, Pace Tick
}

// index is where in Path the shot is at a moment: negative before it gets there,
// and len(Path) or more once it has gone.
func (p *Projectile) index(now Tick) int {
	if now < p.Start {
		return -1
	}
	return int((now - p.Start) / p.Pace)
}

// Ahead is the part of Path that the shot is in, or has yet to reach, at a moment.
func (p *Projectile) Ahead(now Tick) []Point { return p.Path[min(max(0, p.index(now)), len(p.Path)):] }

// Reaches is when the shot enters a tile, and false if it never does or has left it by now.
func (p *Projectile) Reaches(tile Point, now Tick) (Tick, bool) {
	for i := max(0, p.index(now)); i < len(p.Path); i++ {
		if p.Path[i] == tile {
			return p.Start + Tick(i)*p.Pace, true
		}
	}
	return 0, false
}
