package world

import "example.com/undercroft/game"

// culprits has the panics of the pack's extensions in one zone.
type culprits []*game.Fault

func (c culprits) count(extension string) (panics int) {
	for _, fault := range c {
		if fault.Extension == extension {
			panics++
		}
	}
	return panics
}

// off lists the extensions that the zone must do without. To move its players, as for a
// panic of the game's own, would not help: the next copy of the floor has the same code.
func (c culprits) off() (extensions []string) {
	for i, fault := range c {
		if c[:i+1].count(fault.Extension) == maxFaults {
			extensions = append(extensions, fault.Extension)
		}
	}
	return extensions
}

func (h *host) blame(fault *game.Fault) {
	log := h.world.cfg.Log.With("zone", h.id, "extension", fault.Extension)
	log.Error("an extension has panicked, and its zone restarts", "cause", fault.Cause, "stack", fault.Stack)
	h.culprits = append(h.culprits, fault)
	if h.culprits.count(fault.Extension) == maxFaults {
		log.Error("an extension keeps panicking, and does nothing in this zone until that is loaded again")
	}
}

func (h *host) logMapFault() {
	if fault := h.zone.MapFault(); fault != nil {
		h.world.cfg.Log.Error("an extension could not make a map, so the zone has plain rooms",
			"zone", h.id, "extension", fault.Extension, "cause", fault.Cause, "stack", fault.Stack)
	}
}
