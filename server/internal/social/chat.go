package social

import (
	"context"

	"example.com/undercroft/game/wire"
)

// Say speaks on a channel. Nobody learns from it that they are ignored.
func (p *Presence) Say(ctx context.Context, say wire.Say) error {
	if err := p.spend(talking); err != nil {
		return err
	}
	text, err := cleanLine(say.Text, "There is nothing to say in that.")
	if err != nil {
		return err
	}
	chat := wire.Chat{Channel: say.Channel, From: p.self.Name, Text: text}
	switch say.Channel {
	case wire.Nearby:
		p.conn.Say(chat)
		return nil
	case wire.ToParty:
		return p.sayToParty(ctx, chat)
	case wire.Everyone:
		return p.shout(chat)
	case wire.Whisper:
		return p.whisper(ctx, say.To, chat)
	}
	return refuse("You can speak to those nearby, to your party, to everyone, or in a whisper.")
}

func (p *Presence) sayToParty(ctx context.Context, chat wire.Chat) error {
	party, err := p.store.Party(ctx, p.self.ID)
	if err != nil {
		return err
	}
	if len(party.Members) == 0 {
		return errNoParty
	}
	p.notify(party.Members, note{Chat: &chat})
	return nil
}

func (p *Presence) shout(chat wire.Chat) error {
	if p.service.broadcaster.busy() {
		return refuse("Too many are talking to everyone just now. Please try again in a moment.")
	}
	err := p.spend(shouting)
	if err == nil {
		everyone(p.bus).Publish(chat)
	}
	return err
}

func (p *Presence) whisper(ctx context.Context, name string, chat wire.Chat) error {
	to, err := p.findOnline(ctx, name)
	if err != nil {
		return err
	}
	if p.ignores(to.Name) {
		return refuse("You are ignoring %s, so you would not hear an answer.", to.Name)
	}
	chat.To = to.Name
	p.send(chat)
	notes(p.bus, to.ID).Publish(note{Chat: &chat})
	return nil
}
