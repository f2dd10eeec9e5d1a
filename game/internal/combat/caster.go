package combat

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// maxWindups bounds the casts under way that occupy no caster, since a proxy
// over an area can lead to many.
const maxWindups = 512

// Mover turns and moves bodies.
type Mover interface {
	Face(e ecs.Entity, dir wire.Dir)
	Jump(e ecs.Entity, to wire.Point)
}

// Supplies holds the consumables that cast abilities.
type Supplies interface {
	// Spend uses an item up as its cast lands, and reports whether it could.
	Spend(e, item ecs.Entity, ability *spell.Ability) bool
}

// Caster takes abilities from the wish to the landing, for players and creatures alike.
type Caster struct {
	Pack     *content.Pack
	Floor    *content.Floor
	World    *ecs.World
	Clock    state.Clock
	Zone     *state.Zone
	Out      *outbox.Outbox
	Bodies   state.Bodies
	Players  state.Players
	Casts    state.Windups
	Scene    *Scene
	Book     *Book
	Vitals   *Vitals
	Safety   *Safety
	Fairness *Fairness
	Windups  *Windups
	Landings *Landings
	Shots    *Shots
	Mover    Mover
	Supplies Supplies
	Terrain  Terrain
}

func (c *Caster) attempt(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) spell.Attempt {
	return spell.Attempt{Ability: ability, Caster: c.Scene.fighter(e), Selected: wire.EntityID(selected), ReadyAt: c.Book.ReadyAt(e, ability)}
}

// Aim checks whether a fighter may use an ability now, and changes nothing. The
// error is a spell.Refusal.
func (c *Caster) Aim(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) (spell.Cast, error) {
	return spell.Begin(c.Clock.Now(), c.attempt(e, ability, selected), c.Scene)
}

// AimItem is Aim for a consumable, which never waits for the shared cooldown.
func (c *Caster) AimItem(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) (spell.Cast, error) {
	try := c.attempt(e, ability, selected)
	try.ReadyAt = c.Book.ownReadyAt(e, ability)
	return spell.Begin(c.Clock.Now(), try, c.Scene)
}

// Advise is Aim for a creature, which also asks whether the ability is worth its
// while. An area or a shot is not, against a foe whom it would have to leave out.
func (c *Caster) Advise(e ecs.Entity, ability *spell.Ability, foe ecs.Entity) (spell.Cast, bool) {
	cast, worthwhile := spell.Advise(c.Clock.Now(), c.attempt(e, ability, foe), c.Scene)
	if worthwhile && (ability.Area != nil || cast.Flies()) && ability.Hostile() {
		tiles := c.Fairness.Fit(e, ability, cast).Tiles
		worthwhile = slices.Contains(tiles, c.Bodies.At(foe)) || ability.Encircles() && len(tiles) > 0
	}
	return cast, worthwhile
}

// Cast uses an ability, if the rules allow it.
func (c *Caster) Cast(e ecs.Entity, ability *spell.Ability, selected ecs.Entity) error {
	cast, err := c.Aim(e, ability, selected)
	if err == nil {
		c.Begin(e, ability, cast, 0)
	}
	return err
}

// Begin pays for a cast that has been aimed, and sets it going. If it takes
// time, it spends the given consumable, if any, as it lands.
func (c *Caster) Begin(e ecs.Entity, ability *spell.Ability, cast spell.Cast, spends ecs.Entity) {
	c.Book.startCooldown(e, ability, c.Scene.fighter(e).Stats)
	c.Vitals.Pay(e, ability.Cost)
	c.Mover.Face(e, cast.Facing)
	if at := c.Bodies.At(e); ability.Hostile() && c.Scene.Board.Map.At(at).Hides { // an attack gives its maker away
		c.Terrain.Touch([]wire.Point{at}, terrain.Step, c.Bodies.Source(e))
	}
	if p := c.Players.Get(e); p != nil {
		if ability.Hostile() {
			c.Safety.End(e)
		}
		if target := ecs.Entity(cast.Target); ability.Hostile() && c.Scene.Board.MayHarm(e, target) {
			p.Target, p.Attacking, c.Zone.PlayersPending = target, true, true
		}
		if ability.CastTime > 0 {
			p.Queue = nil // a step that was waiting would cut the cast short
		}
	}
	if windup := c.launch(e, ability, cast); windup != 0 {
		c.Windups.occupy(e, windup, spends)
	}
	c.Out.BodyChanged(e)
}

// CastFree casts an ability with no checks and no cost, and without occupying
// the caster. The target may be just a place. Depth counts the casts that led to it.
func (c *Caster) CastFree(e ecs.Entity, ability *spell.Ability, target ecs.Entity, at wire.Point, depth int) {
	if c.Casts.Len() < maxWindups && len(c.Out.Effects) < maxWindups {
		cast := spell.Point(c.Clock.Now(), ability, c.Scene.fighter(e), spell.Fighter{ID: wire.EntityID(target), At: at}, c.Scene)
		cast.Depth = depth
		c.launch(e, ability, cast)
	}
}

// launch lands a cast or lets it fly at once, or returns its wind-up if it takes time.
func (c *Caster) launch(e ecs.Entity, ability *spell.Ability, cast spell.Cast) ecs.Entity {
	cast = c.Fairness.Fit(e, ability, cast)
	c.Out.Report(e, wire.ZoneEvent{Topic: wire.Combat, Verb: "cast", Other: cast.Target, Detail: ability.ID})
	if ability.CastTime == 0 && !cast.Flies() {
		c.Landings.land(e, ability, cast, nil)
		return 0
	}
	windup := c.Windups.start(e, ability, state.Windup{Cast: cast, Harms: c.harmsPlayers(e, ability, &cast), Duellist: c.duellistBehind(e, ability, &cast)})
	if cast.Land == c.Clock.Now() {
		c.Shots.fly(windup)
		return 0
	}
	c.Clock.After(cast.Land-c.Clock.Now(), windup, state.AlarmLand)
	return windup
}

// Finish lands a wind-up whose time has come or, if it is a shot, moves it on.
func (c *Caster) Finish(windup ecs.Entity) {
	e, w := c.World.Parent(windup), *c.Casts.Get(windup)
	defer c.Windups.Script.Follow(w.Chain)()
	ability := c.Pack.Abilities.Get(w.Ability)
	if w.Flies() {
		c.Windups.free(e, windup)
	} else {
		c.Windups.Cancel(windup)
	}
	paid := w.Spends == 0 || c.Supplies.Spend(e, w.Spends, ability)
	switch {
	case paid && w.Flies():
		c.Shots.fly(windup)
	case paid:
		c.Landings.land(e, ability, w.Cast, w.Warned)
	case w.Flies():
		c.Windups.Cancel(windup)
	}
}
