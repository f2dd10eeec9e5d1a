package session

import (
	"context"
	"math/rand/v2"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
)

func (s *Session) greet() wire.Greeting {
	cfg := s.hub.cfg
	greeting := wire.Greeting{
		Title: cfg.Pack.Title(), Tagline: cfg.Pack.Tagline(),
		Online: cfg.World.Online(), HasKey: s.identity.Key != "",
		Suggested: s.identity.User,
	}
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	if refusal := s.hub.vet(s.identity.User); refusal != nil {
		greeting.Suggested, greeting.Note = refusal.Suggestion, refusal.Reason
	}
	return greeting
}

func (s *Session) create(ctx context.Context, name string) error {
	if s.character != nil {
		return &wire.Refusal{Reason: "You are already playing."}
	}
	if err := s.hub.claim(name); err != nil {
		return err
	}
	character := game.NewCharacter(wire.CharacterID(rand.Int64()), name)
	if err := s.hub.cfg.World.Enter(ctx, s.link, character); err != nil {
		s.hub.release(name)
		return err
	}
	s.character = &character
	s.count(s.hub.cfg.World.Online())
	return nil
}

// vet refuses a name that is flawed or taken. The caller holds h.mu.
func (h *Hub) vet(name string) *wire.Refusal {
	reason := account.Flaw(name)
	if reason == "" && h.names[account.Skeleton(name)] {
		reason = "That name, or one that looks just like it, is taken."
	}
	if reason == "" {
		return nil
	}
	refusal := &wire.Refusal{Reason: reason}
	for refusal.Suggestion = range account.Candidates(name, rand.IntN) {
		if !h.names[account.Skeleton(refusal.Suggestion)] {
			break
		}
	}
	return refusal
}

func (h *Hub) claim(name string) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if refusal := h.vet(name); refusal != nil {
		return refusal
	}
	h.names[account.Skeleton(name)] = true
	return nil
}

func (h *Hub) release(name string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.names, account.Skeleton(name))
}
