package social

import (
	"context"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/hook"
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
		p.saidInPublic(chat)
		return nil
	case wire.ToParty:
		return p.sayToParty(ctx, chat)
	case wire.Everyone:
		return p.shout(chat)
	case wire.Whisper:
		return p.whisper(ctx, say.To, chat)
	}
	return refuse(wire.RefusedInvalid, "You can speak to those nearby, to your party, to everyone, or in a whisper.")
}

func (p *Presence) sayToParty(ctx context.Context, chat wire.Chat) error {
	party, err := p.store.Parties().Of(ctx, p.self.ID)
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
		return refuse(wire.RefusedTooFast, "Too many are talking to everyone just now. Please try again in a moment.")
	}
	err := p.spend(shouting)
	if err == nil {
		everyone(p.bus).Publish(chat)
		p.saidInPublic(chat)
	}
	return err
}

// saidInPublic tells the program's subscribers, if it has any.
func (p *Presence) saidInPublic(chat wire.Chat) {
	if publish := p.service.cfg.Events; publish != nil {
		publish(hook.Said{Player: p.Player(), Channel: chat.Channel, Text: chat.Text})
	}
}

func (p *Presence) whisper(ctx context.Context, name string, chat wire.Chat) error {
	to, err := p.findOnline(ctx, name)
	if err != nil {
		return err
	}
	if p.ignores(to.Name) {
		return refuse(wire.RefusedIgnoring, "You are ignoring %s, so you would not hear an answer.", to.Name)
	}
	chat.To = to.Name
	p.send(chat)
	notes(p.bus, to.ID).Publish(note{Chat: &chat})
	return nil
}
