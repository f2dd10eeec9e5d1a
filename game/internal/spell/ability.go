// Package spell is the one caster that players and creatures share. It checks
// whether an ability may be used, picks its targets, and turns its effects into
// actions for the zone to carry out. It changes nothing itself.
//
// Range counts diagonals as 1 and needs line of sight. A refused cast costs
// nothing and says why. With no target selected, an attack picks the nearest
// hostile in range.
package spell

import (
	"example.com/undercroft/game/internal/stats"
	"example.com/undercroft/game/wire"
)

// Ability is something that a fighter can cast.
type Ability struct {
	ID       string    `toml:"-"`
	Name     string    `toml:"name" check:"required,max=20"`
	Short    string    `toml:"short" check:"max=7"` // for the ability bar; the start of Name if empty
	About    string    `toml:"about" check:"max=120"`
	Aim      Aim       `toml:"aim" default:"enemy"`
	Range    int       `toml:"range" check:"min=0,max=7" default:"1"`
	Cooldown wire.Tick `toml:"cooldown"`
	Effects  []Effect  `toml:"effects" check:"required,max=8"`
}

// Aim says whom an ability is cast at.
type Aim string

// The aims.
const (
	AtEnemy Aim = "enemy" // the selected hostile, else the nearest in range
	AtAlly  Aim = "ally"  // the selected living ally, else oneself
	AtSelf  Aim = "self"
)

// Words lists the aims.
func (Aim) Words() []string { return []string{string(AtEnemy), string(AtAlly), string(AtSelf)} }

// Effect is one thing that an ability does to each of its targets. Which
// fields count depends on Kind. Amount is worked out from the caster's stats.
type Effect struct {
	Kind     Kind           `toml:"kind" check:"required"`
	Amount   *stats.Formula `toml:"amount" formula:"dice"`
	Duration wire.Tick      `toml:"duration"`
	Every    wire.Tick      `toml:"every"`
	Stat     string         `toml:"stat" ref:"stat"`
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
}

// Lessened is what a fighter with the given stats takes from a direct hit. A
// hit that would have hurt always hurts a little.
func (r *Rules) Lessened(amount int, target stats.Values) int {
	if r.Lessen == nil || amount <= 0 {
		return amount
	}
	return max(1, r.Lessen.Eval(target, nil, amount))
}
