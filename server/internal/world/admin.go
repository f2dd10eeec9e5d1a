package world

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/stream"
)

// adminRequest is an admin's question or command to a zone. One field is set, and Who
// where that needs it.
type adminRequest struct {
	Who       wire.CharacterID
	Survey    *stream.Cursor
	Inspect   wire.EntityID
	Character bool
	Edit      *game.Edit
	Dismiss   *wire.Farewell
	Restart   bool
	Replay    bool
}

// adminReply answers an adminRequest.
type adminReply struct {
	View       stream.Change
	Components []game.Component
	Character  game.Character
	Path       string
}

func adminRequests(b bus.Bus, zone wire.ZoneID) bus.Service[adminRequest, adminReply] {
	return bus.NewService[adminRequest, adminReply](b, fmt.Sprintf("zone.%v.inquire", zone))
}

// callAdmin reaches a zone wherever it runs. What the admin should be told is a
// *wire.Refusal.
func (w *World) callAdmin(ctx context.Context, zone wire.ZoneID, req adminRequest) (adminReply, error) {
	reply, err := adminRequests(w.cfg.Bus, zone).Call(ctx, req)
	if errors.Is(err, bus.ErrNobody) || errors.Is(err, errStopped) {
		err = &wire.Refusal{Code: wire.RefusedNoSuchThing, Reason: fmt.Sprintf("Zone %v is not loaded.", zone)}
	}
	return reply, err
}

// Survey is a view of everything in a zone.
func (w *World) Survey(ctx context.Context, zone wire.ZoneID) (*wire.View, error) {
	return w.Surveys(zone)(ctx)
}

// Surveys returns a Survey to call again and again, which fetches only what has changed.
// Each view is lent until the next call.
func (w *World) Surveys(zone wire.ZoneID) func(context.Context) (*wire.View, error) {
	poller := stream.NewPoller()
	return func(ctx context.Context) (*wire.View, error) {
		reply, err := w.callAdmin(ctx, zone, adminRequest{Survey: new(poller.Cursor())})
		if err != nil {
			return nil, err
		}
		return poller.Apply(reply.View)
	}
}

// Inspect lists the components of an entity in a zone.
func (w *World) Inspect(ctx context.Context, zone wire.ZoneID, entity wire.EntityID) ([]game.Component, error) {
	reply, err := w.callAdmin(ctx, zone, adminRequest{Inspect: entity})
	return reply.Components, err
}

// Character is a character as it stands this moment in a zone.
func (w *World) Character(ctx context.Context, zone wire.ZoneID, who wire.CharacterID) (game.Character, error) {
	reply, err := w.callAdmin(ctx, zone, adminRequest{Who: who, Character: true})
	return reply.Character, err
}

// Edit changes a zone. Who is the character that the edit concerns, if any.
func (w *World) Edit(ctx context.Context, zone wire.ZoneID, who wire.CharacterID, edit game.Edit) error {
	_, err := w.callAdmin(ctx, zone, adminRequest{Who: who, Edit: &edit})
	return err
}

// Dismiss takes a character out of a zone at once, and out of its run for good. Whoever plays
// it gets the farewell. The store has the character's last save a moment later.
func (w *World) Dismiss(ctx context.Context, zone wire.ZoneID, who wire.CharacterID, farewell *wire.Farewell) error {
	_, err := w.callAdmin(ctx, zone, adminRequest{Who: who, Dismiss: farewell})
	return err
}

// Restart makes a zone afresh. Its players stay as they are; its creatures and
// what lay on the ground do not.
func (w *World) Restart(ctx context.Context, zone wire.ZoneID) error {
	_, err := w.callAdmin(ctx, zone, adminRequest{Restart: true})
	if errors.Is(err, errCulprit) { // which has restarted it too
		return nil
	}
	return err
}

// SaveReplay writes a zone's journal to a file, on the machine that runs the
// zone, and returns its path.
func (w *World) SaveReplay(ctx context.Context, zone wire.ZoneID) (string, error) {
	reply, err := w.callAdmin(ctx, zone, adminRequest{Replay: true})
	return reply.Path, err
}

func (h *host) serveAdminRequest(ctx context.Context, req adminRequest) (reply adminReply, refusal error) {
	var replay []byte
	err := h.do(ctx, func() {
		refusal = errStopped
		if h.zone == nil {
			return
		}
		replay, refusal = h.runAdminRequest(req, &reply)
		if refusal != nil {
			refusal = &wire.Refusal{Code: wire.RefusedInvalid, Reason: refusal.Error()}
		}
	})
	err = cmp.Or(err, refusal)
	if err == nil && req.Replay {
		reply.Path, err = h.world.writeReplay(h.id, replay)
	}
	return reply, err
}

func (h *host) runAdminRequest(req adminRequest, reply *adminReply) (replay []byte, err error) {
	switch {
	case req.Survey != nil:
		view := h.zone.Survey()
		view.Incarnation = h.players.incarnation
		reply.View = h.surveys.Answer(*req.Survey, view)
	case req.Character:
		var here bool
		reply.Character, here = h.zone.Character(req.Who)
		if !here {
			err = errors.New("that player is not in this zone")
		}
	case req.Edit != nil:
		out := h.applyInput(game.Input{Kind: game.Change, Who: req.Who, Edit: req.Edit})
		err = out.Refusal
		h.handleOutput(out)
	case req.Dismiss != nil:
		if p := h.players.byCharacter[req.Who]; p != nil && p.conn != 0 { // or it would follow the character back in
			p.to.Send(delivery{Note: ending{Farewell: req.Dismiss}})
			p.replaced = p.conn
			h.players.bind(p, 0)
		}
		h.apply(game.Input{Kind: game.Change, Who: req.Who, Edit: &game.Edit{Kind: game.Dismiss}})
	case req.Restart:
		h.saveAndRestart(h.world.words().Text("An admin has restarted this {floor}."))
	case req.Replay:
		return h.encodeReplay("saved on request")
	default:
		reply.Components, err = h.zone.Inspect(req.Inspect)
	}
	return nil, err
}

// saveAndRestart restarts a zone that is in good order, and gives its extensions another chance.
func (h *host) saveAndRestart(news string) {
	if h.zone != nil {
		h.closeZone()
		h.saveFrom(h.zone)
		h.culprits = nil
		h.restart(wire.Line{Tone: wire.System, Text: news})
	}
}

// Pack is the pack that the world is running.
func (w *World) Pack() *game.Pack { return w.pack.Load() }

func (w *World) words() *wire.Vocabulary { return w.Pack().Words() }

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
	if w.cfg.Cluster != nil {
		w.cfg.Cluster.Renew(ctx) // or a node that starts next, with this pack, would be refused
	}
	var failures []error
	for _, h := range w.loaded() { // all of them, since one that is left under the old pack admits nobody
		err := h.do(ctx, func() {
			h.saveAndRestart(pack.Words().Text("The world has been changed, and this {floor} starts afresh."))
		})
		if err != nil && !errors.Is(err, errStopped) && !errors.Is(err, errCulprit) {
			failures = append(failures, fmt.Errorf("zone %v: %w", h.id, err))
		}
	}
	return errors.Join(failures...)
}
