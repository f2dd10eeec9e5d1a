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
	Name  string `toml:"name" check:"required,max=20"`
	Short string `toml:"short" check:"max=7"` // for the ability bar; the start of Name if empty
	About string `toml:"about" check:"max=120"`

	Cost          map[string]int `toml:"cost" check:"min=1" ref:"vital"`
	CastTime      wire.Tick      `toml:"cast_time" check:"max=1m"`
	Cooldown      wire.Tick      `toml:"cooldown"`
	Interruptible bool           `toml:"interruptible" default:"true"`
	Peaceful      bool           `toml:"peaceful"` // refused in a fight
	Quick         bool           `toml:"quick"`    // it neither waits for the shared cooldown nor starts it

	Aim      Aim `toml:"aim" default:"enemy"`
	Range    int `toml:"range" check:"min=0,max=7" default:"1"`
	MinRange int `toml:"min_range" check:"min=0,max=7"`
	// Area, if set, is laid out from the caster, or from the target if AtTarget.
	// It takes in allies if Friendly, and otherwise enemies.
	Area     *telegraph.Shape `toml:"area"`
	AtTarget bool             `toml:"at_target"`
	Friendly bool             `toml:"friendly"`

	// Projectile, if set, has it fly at its target. Tether has it bind its target for
	// the cast time. Shared makes its area one to stand in: see Rules.Find.
	Projectile *Projectile `toml:"projectile"`
	Tether     bool        `toml:"tether"`
	Shared     bool        `toml:"shared"`
	// Heavy staggers its owner if it is dodged, blocked or interrupted.
	Heavy       bool `toml:"heavy"`
	Unblockable bool `toml:"unblockable"`

	// UseBelow makes a creature keep the ability until its target has less than
	// this percentage of health.
	UseBelow int `toml:"use_below" check:"min=1,max=100"`

	Effects []Effect `toml:"effects" check:"required,max=8"`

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
	return slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Kind.Has(trait) })
}

// Healing is what the ability typically restores for a caster, in all.
func (a *Ability) Healing(caster stats.Values) (total int) {
	for i := range a.Effects {
		if effect := &a.Effects[i]; effect.Kind.Has(Heals) {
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
	// SharedCooldown follows every ability of a player's but the auto-attack.
	SharedCooldown wire.Tick `toml:"shared_cooldown" default:"500ms"`
	// CritChance is the percentage of a caster's direct hits that are critical.
	CritChance  *stats.Formula `toml:"crit_chance"`
	CritPercent int            `toml:"crit_percent" check:"min=100,max=1000" default:"150"`
	// Lessen is what is left of a direct hit, by the stats of the one who takes it.
	Lessen *stats.Formula `toml:"lessen" formula:"amount"`
	// Haste is the percentage taken off a fighter's cooldowns, up to maxHaste.
	Haste *stats.Formula `toml:"haste"`

	// Stagger is the keyword that the owner of a failed heavy attack gets.
	Stagger     string    `toml:"stagger" ref:"keyword"`
	StaggerTime wire.Tick `toml:"stagger_time" check:"min=50ms,max=1m" default:"1.5s"`
	// FriendlyFire is the percentage of their damage that creatures' areas and shots do
	// to other creatures. At zero they pass each other over.
	FriendlyFire int `toml:"friendly_fire" check:"min=0,max=1000"`
	// Impact is the damage of being shoved into something, by the stats of whoever shoves.
	Impact *stats.Formula `toml:"impact" formula:"dice"`

	// These are the pack's, by id.
	Keywords map[string]*Keyword     `toml:"-"`
	Vitals   map[string]*stats.Vital `toml:"-"`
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
