package adventurers

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/tactics"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const (
	// keyPress is the least time between two of an adventurer's abilities.
	keyPress = wire.Second / 4
	// blockAhead is how long before an attack lands a block is raised.
	blockAhead = wire.Second / 2
	// readyBlock is the longest cooldown of a block that is a calling's usual answer to a telegraph.
	readyBlock = 4 * wire.Second
	// One with a long reach likes to be from standOff to farOff from its foe.
	standOff, farOff = 3, 5
)

// Fighter defends and attacks for the adventurer whose turn its Footwork has begun.
type Fighter struct {
	Pack        *content.Pack
	World       *ecs.World
	Clock       state.Clock
	Board       *board.Board
	Bodies      state.Bodies
	Players     state.Players
	Creatures   state.Creatures
	Adventurers state.Adventurers
	Cooldowns   *ecs.Store[state.Cooldowns]
	Windups     state.Windups
	Footwork    *Footwork
	Scene       spell.Scene
	Caster      Caster
}

func (s *Fighter) self() ecs.Entity { return s.Footwork.self }

func (s *Fighter) fighter(e ecs.Entity) spell.Fighter {
	f, _ := s.Scene.Fighter(wire.EntityID(e))
	return f
}

func (s *Fighter) actual(id string) *spell.Ability {
	return s.Pack.Abilities.Get(s.Adventurers.Get(s.self()).Swapped(id))
}

// ready lists the abilities that the adventurer knows, and whose own cooldowns are over.
func (s *Fighter) ready() (abilities []*spell.Ability) {
	a := s.Adventurers.Get(s.self())
	for _, id := range append(a.Book(), a.Calling.Attack) {
		known, ability := id == a.Calling.Attack || a.KnowsAt(id, a.Build.Level), s.actual(id)
		if known && s.Clock.Now() >= s.Cooldowns.Get(s.self()).ReadyAt[ability.ID] && !slices.Contains(abilities, ability) {
			abilities = append(abilities, ability)
		}
	}
	return abilities
}

// defend answers whatever is about to hurt the adventurer, and reports whether that takes its turn.
func (s *Fighter) defend() bool {
	feet := s.Footwork
	if feet.safe(feet.at()) {
		return false
	}
	threat := feet.soonest(feet.at())
	if threat != nil && threat.blockable && s.fighter(s.self()).Blocking && threat.Land <= s.Clock.Now()+blockAhead {
		return true
	}
	way, found := feet.wayOut()
	if threat != nil && threat.blockable {
		left := threat.Land - s.Clock.Now()
		cornered := !found || wire.Tick(len(way)-1)*feet.pace() >= left
		if block, cast := s.block(cornered || left <= 2); block != nil {
			if left <= blockAhead {
				s.Caster.Begin(s.self(), block, cast, 0)
			}
			return true
		}
	}
	if found {
		feet.step(way[0], feet.pace())
	}
	return found
}

// block is a block that could be raised now. Unless it is urgent, only one that soon comes back will do.
func (s *Fighter) block(urgent bool) (*spell.Ability, spell.Cast) {
	for _, ability := range s.ready() {
		blocks := slices.ContainsFunc(ability.Effects, func(e spell.Effect) bool { return e.Kind == "block" })
		if !blocks || ability.Hostile() || ability.CastTime > 0 || !urgent && ability.Cooldown > readyBlock {
			continue
		}
		if cast, err := s.Caster.Aim(s.self(), ability, 0); err == nil {
			return ability, cast
		}
	}
	return nil, spell.Cast{}
}

// attack casts whatever is worth most against a foe, or for the one whom the adventurer
// fights for, who may be nobody.
func (s *Fighter) attack(foe, ward ecs.Entity) {
	mind := &s.Creatures.Get(s.self()).Mind
	if s.Clock.Now() < mind.StrikeAt {
		return
	}
	mind.StrikeAt = s.Clock.Now() + keyPress
	var (
		best     *spell.Ability
		bestCast spell.Cast
		most     int
	)
	situation := s.situation(foe, ward)
	for _, ability := range s.ready() {
		selected := foe
		if ability.Aim == spell.AtAlly && ward != 0 && tactics.Needs(situation.Ward) && s.Bodies.At(ward).Range(situation.Self.At) <= ability.Range {
			selected = ward
		}
		cast, err := s.Caster.Aim(s.self(), ability, selected)
		if err != nil {
			continue
		}
		if worth := situation.Worth(ability, &cast); worth > most {
			best, bestCast, most = ability, cast, worth
		}
	}
	if best == nil {
		return
	}
	if s.Bodies.Hostile(s.self()) { // at a player's rate, blows that give no warning could not be answered
		mind.StrikeAt = s.Clock.Now() + s.Creatures.Kind(s.self()).StrikeEvery
	}
	s.Caster.Begin(s.self(), best, bestCast, 0)
}

func (s *Fighter) situation(foe, ward ecs.Entity) *tactics.Situation {
	e := s.self()
	situation := &tactics.Situation{
		Now: s.Clock.Now(), Rules: &s.Pack.Combat, Scene: s.Scene, Actual: s.actual,
		Self: s.fighter(e), Foe: s.fighter(foe), Ward: s.fighter(ward),
	}
	if c := s.Creatures.Get(foe); c != nil {
		situation.Pressed = c.Mind.Target == wire.EntityID(e)
	} else {
		situation.Pressed = s.Players.Get(foe).Target == e
	}
	if _, w := s.Windups.Occupying(foe); w != nil {
		situation.Interruptible = s.Pack.Abilities.Get(w.Ability).Interruptible
	}
	for range s.World.Query(s.Creatures.Store).In(ecs.ChildrenOf(e)).All() {
		situation.Summoned = true
	}
	return situation
}

// close makes for a place from which to strike a foe, and reports whether there is any.
func (s *Fighter) close(foe ecs.Entity) (possible bool) {
	feet, target := s.Footwork, s.Bodies.At(foe)
	if s.Windups.Casting.Has(s.self()) || !feet.rested() {
		return true
	}
	reach := max(1, min(s.actual(s.Adventurers.Get(s.self()).Calling.Attack).Range, farOff))
	inReach := func(p wire.Point) bool {
		return p.Range(target) <= reach && p != target && s.Board.Sees(p, target) && s.Board.Exposed(p, target) && s.Board.WithinFight(foe, p)
	}
	at := feet.at()
	switch {
	case !inReach(at):
		return feet.walk(inReach, feet.pace())
	case reach > standOff && at.Range(target) < standOff:
		s.shift(func(p wire.Point) bool { return inReach(p) && p.Steps(target) > at.Steps(target) })
	case s.gainsBySteps():
		s.shift(func(p wire.Point) bool { return inReach(p) && p.Range(target) >= min(reach, standOff) })
	}
	return true
}

// shift takes one step to a better place, and then stands for long enough to be caught.
func (s *Fighter) shift(better func(wire.Point) bool) {
	feet := s.Footwork
	for _, dir := range wire.Dirs() {
		if p := feet.at().Step(dir); s.Board.Fits(s.self(), p) && feet.safe(p) && better(p) {
			feet.step(p, feet.pace())
			break
		}
	}
	feet.pause(max(2*feet.pace(), wire.Second*6/10))
}

// gainsBySteps reports whether the adventurer is short of something, and of a calling that walking rewards.
func (s *Fighter) gainsBySteps() bool {
	short := func(pool stats.Pool) bool { return 2*pool.Value < pool.Max }
	return trigger.Awaits(s.Adventurers.Get(s.self()).Calling.Triggers, trigger.Stepped) && slices.ContainsFunc(s.fighter(s.self()).Pools, short)
}
