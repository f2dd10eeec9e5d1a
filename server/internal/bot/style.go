package bot

import "slices"

// Style is a way of fighting. Bots of all styles travel, shop and wake alike.
type Style uint8

// The styles.
const (
	// Careful reads creatures, telegraphs and the ground, and answers each.
	Careful Style = iota
	// Reckless attacks as Careful does, but neither dodges nor interrupts.
	Reckless
	// Mash knows nothing of any creature. It walks up to the nearest, presses the
	// keys that it started with in turn, and steps off marked ground.
	Mash
)

// habits is what a bot heeds, the most pressing first.
type habits struct {
	reflexes []concern // these cut short whatever it is busy with
	alive    []concern
	dead     []concern
}

var styles = [...]struct {
	name   string
	heeds  warning
	habits func(*parts) habits
}{
	Careful: {"careful", telegraphs | shots | duties, func(p *parts) habits {
		return p.habits(
			[]concern{p.defence.interrupt, p.defence.parry, p.defence.evade, p.defence.dodge, p.defence.brace},
			[]concern{p.arsenal.awaitCast, p.medic.drink, p.medic.heal, p.fighter.fight, p.arsenal.assignSlots},
			p.fighter.attack)
	}},
	Reckless: {"reckless", 0, func(p *parts) habits {
		return p.habits(
			[]concern{p.defence.stepOff},
			[]concern{p.arsenal.awaitCast, p.medic.drink, p.medic.heal, p.fighter.fight, p.arsenal.assignSlots},
			p.fighter.attack)
	}},
	Mash: {"mash", telegraphs, func(p *parts) habits {
		return p.habits([]concern{p.defence.stepOff}, []concern{p.medic.drink, p.masher.fight}, p.masher.attack)
	}},
}

// String is the style's name in lower case.
func (s Style) String() string { return styles[s].name }

// Styles lists the styles, the usual one first.
func Styles() []Style { return []Style{Careful, Reckless, Mash} }

// parts is all that a bot is made of.
type parts struct {
	senses   *senses
	atlas    *atlas
	threats  *threats
	arsenal  *arsenal
	defence  *defence
	fighter  *fighter
	masher   *masher
	medic    *medic
	refiller *refiller
	bag      *bag
	builder  *builder
	hirer    *hirer
	errands  *errands
	talker   *talker
	party    *party
	journey  *journey
	delver   *delver
	hunter   *hunter
	robber   *graveRobber
}

func newParts(cfg Config) *parts {
	s, paths := newSenses(cfg.Seed), new(pathfinder)
	p := &parts{senses: s, atlas: newAtlas(s), threats: newThreats(s, styles[cfg.Style].heeds), arsenal: &arsenal{senses: s, tried: map[string]bool{}}}
	walker := &walker{senses: s, atlas: p.atlas, threats: p.threats, paths: paths}
	footwork := &footwork{senses: s, threats: p.threats, paths: paths}
	foes := &foes{senses: s, threats: p.threats, walker: walker}
	p.fighter = &fighter{senses: s, threats: p.threats, foes: foes, footwork: footwork, arsenal: p.arsenal, appraiser: &appraiser{s, p.threats}}
	p.fighter.composer = &composer{s, p.fighter.appraiser}
	p.masher = &masher{senses: s, foes: foes, footwork: footwork, arsenal: p.arsenal}
	p.defence = &defence{senses: s, threats: p.threats, footwork: footwork, arsenal: p.arsenal, fighter: p.fighter}
	p.refiller = &refiller{senses: s, walker: walker, trends: map[vitalOnGround]trend{}}
	p.medic = &medic{senses: s, arsenal: p.arsenal, refiller: p.refiller}
	p.bag = &bag{senses: s, walker: walker}
	p.builder = &builder{senses: s, atlas: p.atlas, walker: walker, calling: cfg.Calling}
	p.hirer = &hirer{senses: s, atlas: p.atlas, walker: walker, calling: cfg.Companion}
	p.errands = &errands{senses: s, atlas: p.atlas, walker: walker, arsenal: p.arsenal}
	p.talker = &talker{senses: s, atlas: p.atlas}
	p.journey = &journey{senses: s, atlas: p.atlas, walker: walker, branches: cfg.Branches}
	p.delver = &delver{senses: s, atlas: p.atlas, walker: walker, journey: p.journey}
	p.party = &party{senses: s, walker: walker, journey: p.journey}
	p.hunter = &hunter{senses: s, atlas: p.atlas, walker: walker, foes: foes, party: p.party, journey: p.journey}
	p.robber = &graveRobber{senses: s, walker: walker, keen: cfg.Ghosts, read: map[gravePlace]bool{}}
	return p
}

// habits puts a style's way of fighting before what all bots do between fights.
func (p *parts) habits(reflexes, fighting []concern, attack attackFunc) habits {
	hunt := func() *action { return p.hunter.hunt(attack) }
	return habits{
		reflexes: reflexes,
		alive: slices.Concat([]concern{p.delver.await, p.refiller.refill}, fighting, []concern{
			p.delver.whenHunted(hunt, p.party.follow, p.delver.advance),
			p.party.revive, p.party.roll, p.party.declineTrade, p.party.declineDuel, p.bag.pickUp, p.bag.equip, p.errands.trade, p.errands.quest, p.talker.answer,
			p.builder.takeCalling, p.hirer.hire, p.builder.chooseBoon, p.delver.mend, p.medic.rest, hunt, p.robber.rob,
			p.errands.call, p.party.follow, p.party.gather, p.delver.advance, p.journey.advance,
		}),
		dead: []concern{p.delver.await, p.hirer.awaitRescue, p.party.awaitHelp, p.journey.wake},
	}
}
