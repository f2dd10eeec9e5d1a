package social

import (
	"context"

	"example.com/undercroft/game/wire"
)

// Mail lists what waits for the character.
func (p *Presence) Mail(ctx context.Context) (wire.Mailbox, error) {
	letters, err := p.store.Letters(ctx, p.self.ID)
	var box wire.Mailbox
	if err != nil {
		return box, err
	}
	for _, l := range letters {
		what := p.words().Textf("{%d gold}", l.Gold)
		if l.Item.Kind != "" {
			what = p.service.cfg.Pack().NameOf(l.Item)
		}
		box.Letters = append(box.Letters, wire.Letter{ID: l.Item.ID, What: what, Note: l.Note})
	}
	err = p.listParcels(ctx, &box)
	return box, err
}

// Collect takes a letter or a parcel, or with zero all that fit, and lists what is left.
func (p *Presence) Collect(ctx context.Context, id wire.ItemID) (wire.Mailbox, error) {
	if err := p.conn.CollectMail(ctx, id); err != nil {
		return wire.Mailbox{}, err
	}
	return p.Mail(ctx)
}

func (p *Presence) mentionMail(ctx context.Context) {
	switch n, err := p.store.CountLetters(ctx, p.self.ID); {
	case err != nil:
		p.service.fault(ctx, "count a character's mail", err)
	case n == 1:
		p.send(wire.Line{Tone: wire.System, Text: p.words().Text("A letter waits for you at the {mailbox}.")})
	case n > 1:
		p.send(wire.Line{Tone: wire.System, Text: p.words().Textf("%d letters wait for you at the {mailbox}.", n)})
	}
}
