package delve

import (
	"cmp"
	"errors"
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// ErrNoDelves is the error of a pack that has no [delve].
var ErrNoDelves = errors.New("the pack has no delves")

// Terms are what a run is begun on.
type Terms struct {
	ID     wire.RunID
	Seed   uint64
	Code   string // the seed as it is typed
	Chosen bool   // by a player
	Daily  string // the day, for a daily run
	Rank   int    // zero for the first
	Omen   string // one more than the rank has, if any
}

// Recruit is who would join a run, and how. The last three are ids, and empty for
// the first calling, the usual kit and no title.
type Recruit struct {
	ID                        wire.CharacterID
	Name, Calling, Kit, Title string
}

// New returns a run with no members.
func New(pack *content.Pack, t Terms) (record.Run, error) {
	if pack.Delve == nil {
		return record.Run{}, pack.Words.Refusal(wire.RefusedNotOffered, "This game has no {delves}.")
	}
	rank, ranks := cmp.Or(t.Rank, 1), len(pack.Delve.Ranks)+1
	if rank < 1 || rank > ranks {
		return record.Run{}, pack.Words.Refusal(wire.RefusedInvalid, "Ranks run from 1 to %d.", ranks)
	}
	run := record.Run{
		Version: record.RunVersion, ID: t.ID, Seed: t.Seed, Code: t.Code, Chosen: t.Chosen, Daily: t.Daily, Rank: rank,
		Omens: append([]string(nil), pack.Delve.Ranks[:rank-1]...), Boons: pack.Delve.StartBoons,
		Depth: 1, Route: []record.RunLeg{drawLeg(pack, nil, 1, dice.New(t.Seed, "first floor"))},
	}
	if t.Omen != "" && !slices.Contains(run.Omens, t.Omen) {
		run.Omens = append(run.Omens, t.Omen)
	}
	return run, nil
}

// callings lists those in which one may enter, the one that characters start with first.
func callings(pack *content.Pack) (list []*content.Calling) {
	for _, id := range pack.Delve.Callings {
		list = append(list, pack.Callings.Get(id))
	}
	if list != nil {
		return list
	}
	others := slices.DeleteFunc(slices.Clone(pack.Callings.List), func(c *content.Calling) bool { return c == pack.Start })
	return append([]*content.Calling{pack.Start}, others...)
}

func nameCalling(pack *content.Pack, c *content.Calling) wire.Named {
	return wire.Named{ID: c.ID, Name: c.Name, About: c.Explain(c.About, pack.Table.Compute(1, nil, nil), pack.Abilities.Get)}
}

// DailyTerms draws the calling and the omen of the day with some seed.
func DailyTerms(pack *content.Pack, seed uint64) (calling, omen wire.Named) {
	if pack.Delve == nil {
		return calling, omen
	}
	d, list := dice.New(seed, "daily terms"), callings(pack)
	calling = nameCalling(pack, list[d.Below(len(list))])
	if omens := pack.Delve.DailyOmens; len(omens) > 0 {
		omen = pack.Modifiers.Get(omens[d.Below(len(omens))]).Named()
	}
	return calling, omen
}

// Choices is what an account that has earned some feats can choose from.
func Choices(pack *content.Pack, earned []string) wire.Delves {
	if pack.Delve == nil {
		return wire.Delves{}
	}
	choices := wire.Delves{About: pack.Delve.About, Ranks: []wire.Named{{}}}
	for _, calling := range callings(pack) {
		if calling.ID != "" {
			choices.Callings = append(choices.Callings, nameCalling(pack, calling))
		}
	}
	for _, id := range pack.Delve.Ranks {
		choices.Ranks = append(choices.Ranks, pack.Modifiers.Get(id).Named())
	}
	for _, f := range pack.Feats.List {
		choices.Feats = append(choices.Feats, wire.Feat{Named: wire.Named{ID: f.ID, Name: f.Name, About: f.About}, Earned: slices.Contains(earned, f.ID)})
	}
	describe := func(u *content.Unlock) wire.Unlock {
		unlock := wire.Unlock{Named: wire.Named{ID: u.ID, Name: u.Name, About: u.About}, Open: true}
		if f := pack.Feats.Get(u.Feat); f != nil {
			unlock.Feat, unlock.Open = f.Name, slices.Contains(earned, f.ID)
		}
		return unlock
	}
	for _, kit := range pack.Kits.List {
		choices.Kits = append(choices.Kits, describe(&kit.Unlock))
	}
	for _, title := range pack.Titles.List {
		choices.Titles = append(choices.Titles, describe(title))
	}
	return choices
}

// NewDelver returns the record with which a recruit first joins a run. Whether they
// have earned their kit and title is for the caller to know.
func NewDelver(pack *content.Pack, run *record.Run, r Recruit) (record.Character, error) {
	if pack.Delve == nil {
		return record.Character{}, pack.Words.Refusal(wire.RefusedNotOffered, "This game has no {delves}.")
	}
	open, kit := callings(pack), kitFor(pack, r.Kit)
	calling := slices.IndexFunc(open, func(c *content.Calling) bool { return r.Calling == "" || r.Calling == c.ID })
	switch {
	case calling < 0:
		return record.Character{}, pack.Words.Refusal(wire.RefusedNoSuchThing, "No {delve} can be entered in that {calling}.")
	case kit == nil:
		return record.Character{}, pack.Words.Refusal(wire.RefusedNoSuchThing, "There is no such kit.")
	case r.Title != "" && pack.Titles.Get(r.Title) == nil:
		return record.Character{}, pack.Words.Refusal(wire.RefusedNoSuchThing, "There is no such title.")
	}
	c := record.New(r.ID, r.Name)
	c.Calling, c.Kit, c.Title, c.Gold = open[calling].Key, kit.ID, r.Title, kit.Gold
	for i, id := range kit.Items {
		item, slot := record.Item{ID: wire.ItemID(int64(r.ID)<<8 + int64(i) + 1), Kind: id}, pack.Items.Get(id).Slot
		if !slices.ContainsFunc(c.Items, func(other record.Item) bool { return other.Worn == slot }) {
			item.Worn = slot
		}
		c.Items = append(c.Items, item)
	}
	return arriving(pack, run, c), nil
}

// kitFor is the kit with an id, or nil. With no id it is the usual one.
func kitFor(pack *content.Pack, id string) *content.Kit {
	if id != "" {
		return pack.Kits.Get(id)
	}
	for _, kit := range pack.Kits.List {
		if kit.Feat == "" {
			return kit
		}
	}
	return &content.Kit{Items: pack.Goods.Start}
}
