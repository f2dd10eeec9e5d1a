package world

import (
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

const secondsInDay = int64(24 * time.Hour / time.Second)

// syncDate tells the zone when the day has changed. A run has no quests, and needs none.
func (h *host) syncDate() {
	if today := h.world.today(); today != h.day && h.run.Run == nil {
		h.day = today
		h.apply(game.Input{Kind: game.Date, Day: today})
	}
}

// dayOf is the UTC day of a moment.
func dayOf(t time.Time) wire.Day { return wire.Day(t.Unix() / secondsInDay) }
