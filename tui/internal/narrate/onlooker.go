package narrate

import "example.com/undercroft/game/wire"

// tellOnlooker tells what happens to another player whom the page shows, in the words
// that they would have heard. A new state is a jump, and what led up to it is not told.
func (n *Narrator) tellOnlooker() {
	source := n.host.Page().Onlooker
	if source == nil || source() == nil || source().View == nil {
		n.onlooker = nil
		return
	}
	if s := source(); n.onlooker == nil || n.onlooker.state != s {
		n.onlooker = &Narrator{out: n.out, state: s, logAdded: s.Log.Added, logLines: s.Log.Lines}
		n.onlooker.scene.view = new(wire.View) // so that it does not greet them as the player
	}
	n.onlooker.tellArrival()
	n.onlooker.tellLog(&n.onlooker.state.Log)
	n.onlooker.tellScene()
}

// askOnlooker answers the keys that ask about that player, and reports whether this was one.
func (n *Narrator) askOnlooker(key string) bool {
	switch {
	case n.onlooker == nil:
		return false
	case key == "x":
		n.onlooker.tellSight("")
	case key == "c":
		n.onlooker.tellStatus("")
	default:
		return false
	}
	return true
}
