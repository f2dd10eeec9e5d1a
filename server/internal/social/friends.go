package social

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// Befriend changes a friendship, and lists them all. Nobody learns from it that they are ignored.
func (p *Presence) Befriend(ctx context.Context, r wire.Befriend) (wire.FriendList, error) {
	if r.Name != "" {
		if err := p.changeFriendship(ctx, r); err != nil {
			return wire.FriendList{}, err
		}
	}
	friends, err := p.friends(ctx)
	var list wire.FriendList
	for _, f := range friends {
		list.Friends = append(list.Friends, f.Friend)
	}
	return list, err
}

func (p *Presence) changeFriendship(ctx context.Context, r wire.Befriend) error {
	if err := p.spend(ordering); err != nil {
		return err
	}
	other, err := p.findOther(ctx, r.Name)
	switch {
	case err != nil:
		return err
	case r.Stop:
		err = p.store.Friends().End(ctx, p.self.ID, other.ID)
	case other.Account == p.self.Account:
		return refuse(wire.RefusedYourself, "%s is one of your own characters.", other.Name)
	case p.ignores(other.Name):
		return refuse(wire.RefusedIgnoring, "You are ignoring %s. /unignore them first.", other.Name)
	default:
		err = p.askFriend(ctx, other.ID)
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return refuse(wire.RefusedNoSuchThing, "%s is not your friend, and neither of you has asked.", other.Name)
	case errors.Is(err, store.ErrFriendsFull):
		return refuse(wire.RefusedLimitReached, "You have %d friends and open questions, which is the most.", store.MaxFriends)
	case errors.Is(err, store.ErrTooManyAskers):
		return refuse(wire.RefusedLimitReached, "Too many are waiting for %s's answer.", other.Name)
	case errors.Is(err, store.ErrAskedLately):
		return refuse(wire.RefusedTooFast, "You can ask %s again a day after the last time ended. They can ask you.", other.Name)
	}
	return err
}

func (p *Presence) askFriend(ctx context.Context, id wire.CharacterID) error {
	if err := p.spend(inviting); err != nil {
		return err
	}
	return p.store.Friends().Ask(ctx, p.self.ID, id)
}

// friends lists the friendships, but for those with people whom the player ignores.
func (p *Presence) friends(ctx context.Context) ([]store.Friend, error) {
	all, err := p.store.Friends().Of(ctx, p.self.ID)
	return slices.DeleteFunc(all, func(f store.Friend) bool { return p.ignores(f.Name) }), err
}

// GreetFriends tells the player which friends are online, and if aloud, tells those that the player has come.
func (p *Presence) GreetFriends(ctx context.Context, aloud bool) {
	friends, err := p.friends(ctx)
	p.service.fault(ctx, "read a character's friends", err)
	online := slices.DeleteFunc(friends, func(f store.Friend) bool { return !f.Online })
	if len(online) == 0 {
		return
	}
	aloud = aloud && p.spend(arriving) == nil
	var names []string
	for _, f := range online {
		names = append(names, f.Name)
		if aloud {
			chat := news("Your friend %s is here.", p.self.Name)
			chat.To = f.Name
			notes(p.bus, f.ID).Publish(note{Chat: chat, By: p.self.Name})
		}
	}
	p.send(*news("Friends online: %s.", strings.Join(names, ", ")))
}
