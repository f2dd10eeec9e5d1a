package world

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

// inquiry is an admin's question to a zone, or order. One field is set, and Who
// where that needs it.
type inquiry struct {
	Who       wire.CharacterID
	Survey    bool
	Inspect   wire.EntityID
	Character bool
	Edit      *game.Edit
	Restart   bool
	Replay    bool
}

// finding answers an inquiry.
type finding struct {
	View       *wire.View
	Components []game.Component
	Character  game.Character
	Path       string
}

func inquiries(b bus.Bus, zone wire.ZoneID) bus.Service[inquiry, finding] {
	return bus.NewService[inquiry, finding](b, fmt.Sprintf("zone.%v.inquire", zone))
}

// inquire reaches a zone wherever it runs. What the admin should be told is a
// *wire.Refusal.
func (w *World) inquire(ctx context.Context, zone wire.ZoneID, q inquiry) (finding, error) {
	found, err := inquiries(w.cfg.Bus, zone).Call(ctx, q)
	if errors.Is(err, bus.ErrNobody) || errors.Is(err, errStopped) {
		err = &wire.Refusal{Reason: fmt.Sprintf("Zone %v is not loaded.", zone)}
	}
	return found, err
}

// Survey is a view of everything in a zone.
func (w *World) Survey(ctx context.Context, zone wire.ZoneID) (*wire.View, error) {
	found, err := w.inquire(ctx, zone, inquiry{Survey: true})
	return found.View, err
}

// Inspect lists the components of an entity in a zone.
func (w *World) Inspect(ctx context.Context, zone wire.ZoneID, entity wire.EntityID) ([]game.Component, error) {
	found, err := w.inquire(ctx, zone, inquiry{Inspect: entity})
	return found.Components, err
}

// Character is a character as it stands this moment in a zone.
func (w *World) Character(ctx context.Context, zone wire.ZoneID, who wire.CharacterID) (game.Character, error) {
	found, err := w.inquire(ctx, zone, inquiry{Who: who, Character: true})
	return found.Character, err
}

// Edit changes a zone. Who is the character that the edit concerns, if any.
func (w *World) Edit(ctx context.Context, zone wire.ZoneID, who wire.CharacterID, edit game.Edit) error {
	_, err := w.inquire(ctx, zone, inquiry{Who: who, Edit: &edit})
	return err
}

// Restart makes a zone afresh. Its players stay as they are; its creatures and
// what lay on the ground do not.
func (w *World) Restart(ctx context.Context, zone wire.ZoneID) error {
	_, err := w.inquire(ctx, zone, inquiry{Restart: true})
	return err
}

// SaveReplay writes a zone's journal to a file, on the machine that runs the
// zone, and returns its path.
func (w *World) SaveReplay(ctx context.Context, zone wire.ZoneID) (string, error) {
	found, err := w.inquire(ctx, zone, inquiry{Replay: true})
	return found.Path, err
}

func (h *host) answer(ctx context.Context, q inquiry) (found finding, refusal error) {
	var replay []byte
	err := h.do(ctx, func() {
		if refusal = errStopped; h.zone == nil {
			return
		}
		if replay, refusal = h.look(q, &found); refusal != nil {
			refusal = &wire.Refusal{Reason: refusal.Error()}
		}
	})
	if err = cmp.Or(err, refusal); err == nil && q.Replay {
		found.Path, err = h.world.writeReplay(h.id, replay)
	}
	return found, err
}

func (h *host) look(q inquiry, found *finding) (replay []byte, err error) {
	switch {
	case q.Survey:
		found.View = h.zone.Survey()
		found.View.Incarnation = h.seats.incarnation
	case q.Character:
		var here bool
		if found.Character, here = h.zone.Character(q.Who); !here {
			err = errors.New("that player is not in this zone")
		}
	case q.Edit != nil:
		out := h.feed(game.Input{Kind: game.Change, Who: q.Who, Edit: q.Edit})
		err = out.Refusal
		h.carryOut(out)
	case q.Restart:
		h.renew("An admin has restarted this floor.")
	case q.Replay:
		return h.record("saved on request")
	default:
		found.Components, err = h.zone.Inspect(q.Inspect)
	}
	return nil, err
}

// renew restarts a zone that is in good order.
func (h *host) renew(news string) {
	if h.zone != nil {
		h.closeZone()
		h.saveFrom(h.zone)
		h.restart(wire.Line{Tone: wire.System, Text: news})
	}
}

// Pack is the pack that the world is running.
func (w *World) Pack() *game.Pack { return w.pack.Load() }

// logWarnings tells the operator of what cannot work in a pack that comes into use.
func (w *World) logWarnings(pack *game.Pack) {
	for _, warning := range pack.Warnings() {
		w.cfg.Log.Warn("part of the pack cannot work", "warning", warning)
	}
}

// Reload changes the pack, and restarts this server's zones under it. Nobody is
// disconnected; those on a floor that is gone go to the entrance.
func (w *World) Reload(ctx context.Context, pack *game.Pack) error {
	w.loading.Lock() // so that no zone is half loaded under the old one
	w.pack.Store(pack)
	w.loading.Unlock()
	w.logWarnings(pack)
	for _, h := range w.loaded() {
		err := h.do(ctx, func() { h.renew("The world has been changed, and this floor starts afresh.") })
		if err != nil && !errors.Is(err, errStopped) {
			return fmt.Errorf("zone %v: %w", h.id, err)
		}
	}
	return nil
}
