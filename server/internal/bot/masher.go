package bot

import "example.com/undercroft/game/wire"

// masher fights with no thought: it walks up to the nearest creature and presses
// its keys in turn.
type masher struct {
	*senses
	foes     *foes
	footwork *footwork
	arsenal  *arsenal
	next     int // slot
}

func (m *masher) fight() *action { return m.foes.fight(m.foes.nearness, m.attack) }

func (m *masher) attack(foe *wire.Actor) *action {
	doing := "fighting " + foe.Name
	if m.at.Range(foe.At) > 1 {
		if m.held() {
			return wait(doing)
		}
		return m.footwork.move(closeTo(foe.At, 1), doing)
	}
	if a := m.foes.swing(foe, doing); a != nil {
		return a
	}
	for range wire.Slots {
		slot := m.next
		m.next = (m.next + 1) % wire.Slots
		if m.arsenal.usable(slot) {
			key := &choice{Ability: &m.me.Sheet.Slots[slot], key: wire.Intent{Kind: wire.Cast, Slot: slot}}
			return m.arsenal.use(key, foe, doing)
		}
	}
	return wait(doing)
}
