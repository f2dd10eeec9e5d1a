package bot

import (
	"cmp"

	"example.com/undercroft/game/wire"
)

// Percentages of health, or of another vital, below which a bot acts.
const (
	potionBelow = 35
	healBelow   = 70
	restBelow   = 75
	restUntil   = 95
)

// longestRest is for packs in which little comes back by itself.
const longestRest = 30 * wire.Second

// medic looks after a bot's health, and its party's.
type medic struct {
	*senses
	arsenal  *arsenal
	refiller *refiller
	restFrom wire.Tick // zero unless it needs rest
}

// drink takes a potion when death is near.
func (m *medic) drink() *action {
	if percent(&m.me.Actor) >= potionBelow || !m.inCombat() || potions(m.me.Sheet) == 0 {
		return nil
	}
	return m.once(attempt{kind: wire.Quaff}, 3*wire.Second, action{wire.Intent{Kind: wire.Quaff}, "drinking a potion", m.reaction()})
}

// heal cures whoever in the party is worst off.
func (m *medic) heal() *action {
	patient := &m.me.Actor
	for i := range m.view.Party {
		friend := &m.view.Party[i]
		if !friend.Marks.Has(wire.Dead) && m.view.Sight.Has(friend.At) && percent(friend) < min(percent(patient), healBelow-10) {
			patient = friend
		}
	}
	for _, who := range [...]*wire.Actor{patient, &m.me.Actor} {
		if percent(who) >= healBelow {
			continue
		}
		c := m.arsenal.best(func(a *wire.Ability) int {
			if who.ID != m.me.ID && (a.Aim == "self" || m.at.Range(who.At) > a.Range) {
				return 0
			}
			if m.squanders(a) {
				return 0
			}
			return cure(a)
		})
		if c != nil {
			return m.arsenal.use(c, who, "healing")
		}
	}
	return nil
}

// rest waits for health and the other vitals to come back.
func (m *medic) rest() *action {
	lowest := percent(&m.me.Actor)
	for _, v := range m.me.Vitals {
		if !v.Builds {
			lowest = min(lowest, 100*v.Value/max(1, v.Max)+25) // these matter less
		}
	}
	switch rested := m.clock - m.restFrom; {
	case lowest >= restUntil || m.now < m.me.HurtAt+wire.Second && m.me.HurtAt > 0: // this is no place for it
		m.restFrom = 0
	case lowest < restBelow && (m.restFrom == 0 || rested > 3*longestRest):
		m.restFrom = m.clock
	}
	if m.restFrom != 0 && m.clock < m.restFrom+longestRest {
		return cmp.Or(m.refiller.seek(), wait("resting"))
	}
	return nil
}
