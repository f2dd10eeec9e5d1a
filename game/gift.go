package game

import (
	"errors"
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/players"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

const giftNote = "A gift from the staff."

// GiftByMail is what an Edit of the kind Give would hand over, as letters for a
// character whom no zone can hand it to. Luck is as in a ZoneSpec.
func (p *Pack) GiftByMail(to wire.CharacterID, gift Edit, luck uint64) ([]Letter, Cause, error) {
	if err := p.checkMailable(gift); err != nil {
		return nil, Cause{}, err
	}
	if gift.Name == Gold {
		purse := Letter{To: to, Item: Item{ID: goods.NthID(luck, 1)}, Gold: gift.Count, Note: giftNote}
		return []Letter{purse}, record.ByStaff(gift.By), nil
	}
	letters, worth := make([]Letter, gift.Count), p.defs.Goods.Worth(p.defs.PlainItem(gift.Name).Price)
	for i := range letters {
		letters[i] = Letter{To: to, Item: Item{ID: goods.NthID(luck, i+1), Kind: gift.Name}, Gold: worth, Note: giftNote}
	}
	return letters, record.ByStaff(gift.By), nil
}

func (p *Pack) checkMailable(gift Edit) error {
	if err := players.CheckGift(p.defs, gift.Name, gift.Count); err != nil {
		return err
	}
	if gift.Name != Gold && p.defs.Items.Get(gift.Name).Quest {
		return fmt.Errorf("%q only counts for a quest, and cannot be mailed", gift.Name)
	}
	if !slices.ContainsFunc(p.defs.Fixtures.List, func(f *content.Fixture) bool { return f.Mailbox }) {
		return errors.New("the pack has no mailbox to collect it from")
	}
	return nil
}
