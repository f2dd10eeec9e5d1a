// Package spell is the one caster that players and creatures share. It checks
// whether an ability may be used, picks its targets, and turns its effects into
// actions for the zone to carry out. It changes nothing itself.
//
// A cast has two moments. Begin makes the checks and fixes the aim; a refused
// cast costs nothing and says why. Land, a cast time later, finds who is hit:
// those who then stand in its area, or its one target if still within reach.
// Range counts diagonals as 1 and needs line of sight.
package spell

import (
	"slices"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/wire"
)

// Ability is something that a fighter can cast.
type Ability struct {
	ID    string `toml:"-"`
	Name  string `toml:"name" check:"required,max=20" doc:"What it is called."`
	Short string `toml:"short" check:"max=7" doc:"On the ability bar, if not the start of name."`
	About string `toml:"about" check:"max=120" doc:"Shown in the book."`

	Cost          map[string]int `toml:"cost" check:"min=1" ref:"vital" doc:"Paid as the cast begins; never the last point of health."`
	CastTime      wire.Tick      `toml:"cast_time" check:"max=1m" doc:"The wind-up, during which an area is drawn on the ground."`
	Cooldown      wire.Tick      `toml:"cooldown" doc:"Before it can be used again."`
	Interruptible bool           `toml:"interruptible" default:"true" doc:"An interrupt, a stun or a push ends the wind-up."`
	Peaceful      bool           `toml:"peaceful" doc:"It is refused in a fight."`
	Quick         bool           `toml:"quick" doc:"It neither waits for the shared cooldown nor starts it."`

	Aim      Aim `toml:"aim" default:"enemy" doc:"Whom it is cast at."`
	Range    int `toml:"range" check:"min=0,max=7" default:"1" doc:"The most tiles to the target, with diagonals as 1."`
	MinRange int `toml:"min_range" check:"min=0,max=7" doc:"The fewest tiles to the target."`
	// Area, if set, is laid out from the caster, or from the target if AtTarget.
	// It takes in allies if Friendly, and otherwise enemies.
	Area     *telegraph.Shape `toml:"area" doc:"It hits everyone in this shape, in place of one target."`
	AtTarget bool             `toml:"at_target" doc:"The area is laid out from the target, not the caster."`
	Friendly bool             `toml:"friendly" doc:"The area takes in allies, not enemies."`

	// Projectile, if set, has it fly at its target. Tether has it bind its target for
	// the cast time. Shared makes its area one to stand in: see Rules.Find.
	Projectile  *Projectile `toml:"projectile" doc:"Makes it a shot, which flies and can be dodged."`
	Tether      bool        `toml:"tether" doc:"It binds its target for the cast time, unless the line is broken."`
	Shared      bool        `toml:"shared" doc:"Its area is to be stood in, and splits its damage among all who do."`
	Heavy       bool        `toml:"heavy" doc:"Its failure staggers its owner."`
	Unblockable bool        `toml:"unblockable" doc:"It passes a block or a guard."`

	// UseBelow makes a creature keep the ability until its target has less than
	// this percentage of health.
	UseBelow int `toml:"use_below" check:"min=1,max=100" doc:"A creature waits until the target has less than this percentage of health."`

	Effects []Effect `toml:"effects" check:"required,max=8" doc:"What it does, in order."`

	// Implicit marks one that the pack's loader has made, to carry out an effect of a trigger.
	Implicit bool `toml:"-"`
}

// Hostile reports whether the ability is an attack.
func (a *Ability) Hostile() bool {
	if a.Area != nil {
		return !a.Friendly
	}
	return a.Aim == AtEnemy
}

// ForFights reports whether the ability can be used in one.
func (a *Ability) ForFights() bool { return !a.Peaceful && !a.Has(Recalls) }

// Encircles reports whether the ability's area goes round its target, and spares them.
func (a *Ability) Encircles() bool {
	return a.AtTarget && a.Area != nil && a.Area.Kind == telegraph.Ring
}

// Has reports whether one of the ability's effects has a trait.
func (a *Ability) Has(trait Trait) bool {
	return slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Has(trait) })
}

// Healing is what the ability typically restores for a caster, in all.
func (a *Ability) Healing(caster stats.Values) (total int) {
	for i := range a.Effects {
		if effect := &a.Effects[i]; effect.Has(Heals) {
			total += effect.Typical(caster)
		}
	}
	return total
}

// Aim says whom an ability is cast at.
type Aim string

// The aims.
const (
	AtEnemy  Aim = "enemy"  // the selected hostile, else the nearest in range
	AtAlly   Aim = "ally"   // the selected living ally, else oneself
	AtFallen Aim = "fallen" // the selected dead ally, else the nearest in range
	AtSelf   Aim = "self"
	Ahead    Aim = "ahead" // toward the selected hostile, else the way one faces
)

// Words lists the aims.
func (Aim) Words() []string {
	return []string{string(AtEnemy), string(AtAlly), string(AtFallen), string(AtSelf), string(Ahead)}
}

// Rules are the pack's settings for all casting.
type Rules struct {
	SharedCooldown wire.Tick      `toml:"shared_cooldown" default:"500ms" doc:"Follows each of a player's abilities but the auto-attack."`
	CritChance     *stats.Formula `toml:"crit_chance" doc:"The percentage of direct hits that are critical, by the attacker's stats."`
	CritPercent    int            `toml:"crit_percent" check:"min=100,max=1000" default:"150" doc:"The size of a critical hit."`
	Lessen         *stats.Formula `toml:"lessen" formula:"amount" doc:"What is left of a direct hit of amount, by its target's stats."`
	Haste          *stats.Formula `toml:"haste" doc:"The percentage taken off a fighter's cooldowns, up to 75."`

	Stagger     string    `toml:"stagger" ref:"keyword" doc:"What a failed heavy attack leaves its owner."`
	StaggerTime wire.Tick `toml:"stagger_time" check:"min=50ms,max=1m" default:"1.5s" doc:"How long a stagger lasts."`
	// FriendlyFire is the percentage of their damage that creatures' areas and shots do
	// to other creatures. At zero they pass each other over.
	FriendlyFire int            `toml:"friendly_fire" check:"min=0,max=1000" doc:"The percentage of their damage that creatures' areas and shots do to other creatures."`
	Impact       *stats.Formula `toml:"impact" formula:"dice" doc:"The damage of being shoved into something."`

	// These are the pack's, by id.
	Keywords map[string]*Keyword     `toml:"-"`
	Vitals   map[string]*stats.Vital `toml:"-"`
	// Words is the pack's, in which effects are described.
	Words *wire.Vocabulary `toml:"-"`
}

const maxHaste = 75

// Lessened is what a fighter with the given stats takes from a direct hit. A
// hit that would have hurt always hurts a little.
func (r *Rules) Lessened(amount int, target stats.Values) int {
	if r.Lessen == nil || amount <= 0 {
		return amount
	}
	return max(1, r.Lessen.Eval(target, nil, amount))
}

// Cooldown is how long a fighter with the given stats waits to use an ability again.
func (r *Rules) Cooldown(a *Ability, caster stats.Values) wire.Tick {
	return max(a.Cooldown-a.Cooldown*wire.Tick(min(r.Haste.Eval(caster, nil), maxHaste))/100, a.LeastCooldown())
}

// LeastCooldown is what nothing shortens the ability's cooldown below: twice the block
// that it gives, so that nobody is safe for more than half of the time.
func (a *Ability) LeastCooldown() (least wire.Tick) {
	for i := range a.Effects {
		if e := &a.Effects[i]; e.Kind == "block" {
			least = max(least, 2*e.Duration)
		}
	}
	return min(least, a.Cooldown)
}
