package content

// goal is something that a player may come to have or do, such as owning an item.
type goal struct {
	kind  goalKind
	id    string // of a definition, or a token; empty for any
	count int    // of a level or a number of uses
}

type goalKind uint8

const (
	goalStart      goalKind = iota // which every character has reached
	goalFloor                      // arrive on a floor
	goalLevel                      // reach a level
	goalExperience                 // earn some
	goalGold                       // come by some
	goalHarm                       // have a way to hurt a creature
	goalMeet                       // stand beside a fixture
	goalKill                       // be credited with a creature's death
	goalCollect                    // pick up an item that was dropped as loot
	goalOwn                        // have an item
	goalRestock                    // get an item again and again
	goalUse                        // wear or consume an item, count times
	goalCast                       // cast an ability under its own name
	goalInvoke                     // bring an ability's effects about, in any way
	goalCredit                     // be given a token
	goalDodge                      // leave a hostile telegraph
	goalBegin                      // have a quest start by itself
	goalFinish                     // be paid for a quest
	goalHear                       // be offered the choices of a dialogue
	goalChoose                     // make the one of them numbered count
	goalFlag                       // have a flag set
	goalStarted                    // bring about an effect that starts a quest
	goalTake                       // have a quest under way
	goalComplete                   // meet its objectives
	goalDecide                     // bring about an effect that finishes it
	goalOutcome                    // have it end in one way, named as in "quest.outcome"
)

// route is one way to a goal.
type route struct {
	to      goal
	missing int    // how many more of its needs must be met
	via     string // what it goes through, for a message; may be empty
}

// reachability works out which goals can be reached, in time proportional to the
// routes that it is given, and whatever their order.
type reachability struct {
	reached map[goal]bool
	routes  map[goal][]*route // by where they lead
	waiting map[goal][]*route // by each need that is not yet met
}

func newReachability() *reachability {
	return &reachability{reached: map[goal]bool{{}: true}, routes: map[goal][]*route{}, waiting: map[goal][]*route{}}
}

// add says that a goal is reached once all of some needs are.
func (r *reachability) add(to goal, via string, needs ...goal) {
	r.addAny(to, via, len(needs), needs)
}

// addAny says that a goal is reached once enough of some needs are. A need that
// is listed twice counts twice.
func (r *reachability) addAny(to goal, via string, enough int, needs []goal) {
	way := &route{to: to, missing: enough, via: via}
	r.routes[to] = append(r.routes[to], way)
	for _, need := range needs {
		if r.reached[need] {
			way.missing--
		} else {
			r.waiting[need] = append(r.waiting[need], way)
		}
	}
	if way.missing <= 0 {
		r.reach(to)
	}
}

func (r *reachability) reach(g goal) {
	if r.reached[g] {
		return
	}
	r.reached[g] = true
	for _, way := range r.waiting[g] {
		way.missing--
		if way.missing == 0 {
			r.reach(way.to)
		}
	}
}
