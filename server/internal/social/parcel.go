package social

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"
	"unicode/utf8"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// SendParcel mails a parcel, and lists the sender's own mail. Nobody learns from it that they are ignored.
func (p *Presence) SendParcel(ctx context.Context, r wire.SendParcel) (wire.Mailbox, error) {
	note := sanitize(r.Note, wire.MaxNote+len(" x")) // so that an excess shows, even after a space
	if utf8.RuneCountInString(note) > wire.MaxNote {
		return wire.Mailbox{}, refuse(wire.RefusedTooLong, "A note holds %d characters at most.", wire.MaxNote)
	}
	to, err := p.findAddressee(ctx, r.To)
	if err != nil {
		return wire.Mailbox{}, err
	}
	if err := p.spend(posting); err != nil {
		return wire.Mailbox{}, err
	}
	if err := p.conn.SendParcel(ctx, game.Parcel{To: to.ID, Item: game.Item{ID: r.Item}, Gold: r.Gold}, note); err != nil {
		return wire.Mailbox{}, err
	}
	p.send(wire.Line{Tone: wire.Good, Text: "Your parcel is on its way to " + to.Name + "."})
	box, err := p.Mail(ctx)
	p.service.fault(ctx, "list a character's mail", err) // a refusal would have them send it again
	return box, nil
}

// findAddressee looks up a character to whom the player may send one more parcel.
func (p *Presence) findAddressee(ctx context.Context, name string) (store.Person, error) {
	to, err := p.findOther(ctx, name)
	if err != nil {
		return to, err
	}
	if p.ignores(to.Name) {
		return to, refuse(wire.RefusedIgnoring, "You are ignoring %s.", to.Name)
	}
	err = p.store.Parcels().CheckRoom(ctx, p.self.ID, to.ID)
	switch {
	case errors.Is(err, store.ErrParcelsOut):
		return to, refuse(wire.RefusedLimitReached, "%d of your parcels are uncollected, which is the most. Those that have come back count too.", store.MaxParcelsOut)
	case errors.Is(err, store.ErrParcelsFromOne):
		return to, refuse(wire.RefusedLimitReached, "%d parcels from you wait for %s, which is the most.", store.MaxParcelsFromOne, to.Name)
	case errors.Is(err, store.ErrParcelsWaiting):
		return to, p.words().Refusal(wire.RefusedLimitReached, "%d parcels wait for %s, which is all that {a mailbox} holds.", store.MaxParcelsWaiting, to.Name)
	}
	return to, err
}

// listParcels adds to a mailbox the parcels that wait in it, and those that its owner has sent.
func (p *Presence) listParcels(ctx context.Context, box *wire.Mailbox) error {
	waiting, err := p.store.Parcels().For(ctx, p.self.ID)
	if err != nil {
		return err
	}
	for _, parcel := range waiting {
		box.Parcels = append(box.Parcels, p.describeParcel(parcel, parcel.FromName))
		p.rememberNote(parcel)
	}
	sent, err := p.store.Parcels().From(ctx, p.self.ID)
	for _, parcel := range sent {
		box.Sent = append(box.Sent, p.describeParcel(parcel, parcel.ToName))
	}
	return err
}

// rememberNote puts a note that the player is shown among the lines that a report of theirs would have.
func (p *Presence) rememberNote(parcel store.Parcel) {
	if parcel.Returned || parcel.Note == "" {
		return
	}
	line := wire.Chat{Channel: wire.Whisper, From: parcel.FromName, To: p.self.Name, Text: "(in a parcel) " + parcel.Note}
	if !slices.ContainsFunc(p.service.transcripts.of(p.self.ID), func(heard heardLine) bool { return heard.Chat == line }) {
		p.service.transcripts.record(p.self.ID, []wire.Event{line})
	}
}

// mentionParcels reminds the player at each login, since a parcel does not wait for ever.
func (p *Presence) mentionParcels(ctx context.Context) {
	switch waiting, err := p.store.Parcels().For(ctx, p.self.ID); {
	case err != nil:
		p.service.fault(ctx, "list a character's parcels", err)
	case len(waiting) == 1:
		p.send(wire.Line{Tone: wire.System, Text: "You have 1 parcel to collect."})
	case len(waiting) > 1:
		p.send(wire.Line{Tone: wire.System, Text: fmt.Sprintf("You have %d parcels to collect.", len(waiting))})
	}
}

func (p *Presence) describeParcel(parcel store.Parcel, other string) wire.Parcel {
	d := wire.Parcel{ID: parcel.ID, What: p.service.cfg.Pack().ContentsOf(parcel.Parcel), Note: parcel.Note, Other: other, Returned: parcel.Returned}
	if !parcel.Due.IsZero() {
		const skew = time.Minute // between this clock and the database's
		d.Days = max(1, int(math.Ceil((time.Until(parcel.Due)-skew).Hours()/24)))
	}
	return d
}
