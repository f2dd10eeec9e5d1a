package bot

import "example.com/undercroft/game/wire"

// hirer gets a bot the companion that it wants, and lets that raise it.
type hirer struct {
	*senses
	atlas  *atlas
	walker *walker

	calling string // the id of the companion's; empty if it wants none
}

// hire does so where a run begins, or at the floor's shrine once the bot can pay.
func (h *hirer) hire() *action {
	const doing = "hiring a companion"
	terms, hiring := h.me.Sheet.Hiring, attempt{kind: wire.Hire}
	if h.calling == "" || terms == nil || terms.Locked || terms.Price > h.me.Sheet.Gold || h.me.Companion.Name != "" || h.inCombat() || !h.due(hiring) {
		return nil
	}
	switch shrine := h.atlas.here.shrine(); {
	case h.view.Run != nil:
	case shrine == nil:
		return nil
	case h.at.Range(shrine.At) > 1:
		return h.walker.walk(trip{doing: doing, to: beside(shrine.At)})
	}
	return h.once(hiring, callAgain, action{wire.Intent{Kind: wire.Hire, Name: h.calling, Agreed: true}, doing, reading})
}

// awaitRescue lies dead while the companion is on its way.
func (h *hirer) awaitRescue() *action {
	if h.me.Companion.State != wire.CompanionRaises {
		return nil
	}
	return wait("waiting to be raised, killed by " + h.me.Death.Killer)
}
