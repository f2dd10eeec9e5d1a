package admin

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// maxGiver is as much of a giver's name as a history keeps.
const maxGiver = 40

// give hands a gift to a player in the campaign, and mails it to any other.
func (c *call) give() (wire.Report, error) {
	n, errCount := c.countAt(2)
	p, err := c.find(c.ctx, c.words[0])
	err = cmp.Or(errCount, err, c.known(game.Give, c.words[1], "items"))
	if err != nil {
		return wire.Report{}, err
	}
	gift := game.Edit{Kind: game.Give, Name: c.words[1], Count: n, By: clip(sanitize(c.by.name), maxGiver)}
	if p.Zone == (wire.ZoneID{}) || p.Zone.Realm != "" { // nothing goes into a delve
		return c.giveByMail(p, gift)
	}
	err = c.World.Edit(c.ctx, p.Zone, p.ID, gift)
	// A zone that refuses has given nothing, as when the player has just left it. After
	// any other error it may have.
	if _, refused := errors.AsType[*wire.Refusal](err); refused {
		return c.giveByMail(p, gift)
	}
	return done("Gave %s %d %s.", p.Name, n, gift.Name), err
}

func (c *call) giveByMail(p store.Person, gift game.Edit) (wire.Report, error) {
	pack := c.World.Pack()
	letters, cause, err := pack.GiftByMail(p.ID, gift, rand.Uint64())
	if err != nil {
		return wire.Report{}, refuse(wire.RefusedInvalid, "%v", err)
	}
	what := pack.Words().Textf("{%d gold}", gift.Count)
	if gift.Name != game.Gold {
		what = fmt.Sprintf("%s (%d)", pack.NameOf(letters[0].Item), gift.Count)
	}
	notice := pack.Words().Textf("A gift from the staff waits at the {mailbox}: %s.", what)
	err = c.Store.Goods().Give(c.ctx, store.Gift{To: p.ID, Letters: letters, Cause: cause, Notice: notice})
	if full, is := errors.AsType[store.MailboxFullError](err); is {
		err = refuse(wire.RefusedLimitReached, "Nothing was given: it would go to %s's mailbox, which has room for %d more.", p.Name, full.Room)
	}
	return done("Mailed %s %d %s, to collect at a mailbox.", p.Name, gift.Count, gift.Name), err
}
