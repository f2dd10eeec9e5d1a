package store

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// A floor on which nobody has died borrows a grave from this far above it, or below.
const (
	borrowAbove = 1
	borrowBelow = 2
)

// GraveVisitor is a character who comes to a floor, and may find graves there.
type GraveVisitor struct {
	ID    wire.CharacterID
	Floor wire.FloorAddress
	Run   *game.Run // nil in the campaign
	Most  int       // that the floor has room for
	Now   time.Time
}

// showableGrave is a grave that a visitor may be shown.
type showableGrave struct {
	game.Grave
	account AccountID
}

// Find lists the graves that a visitor finds. None is of a player whom they ignore, or who is banned.
func (s Graves) Find(ctx context.Context, v GraveVisitor) ([]game.Grave, error) {
	account, err := scanAccount(s.readers.QueryRowContext(ctx, `SELECT account FROM characters WHERE id = $1`, v.ID))
	if err != nil {
		return nil, err
	}
	if v.Run == nil {
		return s.findInCampaign(ctx, v, account)
	}
	near, err := s.near(ctx, v, account)
	if err != nil {
		return nil, err
	}
	if !v.Run.Untrodden() {
		return gravesWithIDs(near, v.Run.GravesAt(v.Run.Depth)), nil
	}
	for _, met := range v.Run.Graves {
		near = slices.DeleteFunc(near, func(c showableGrave) bool { return c.ID == met.ID })
	}
	// The run's seed decides, so that a simulation repeats. Nobody chooses that of a run with ghosts.
	rand.New(rand.NewPCG(v.Run.Seed, uint64(v.Run.Depth))).Shuffle(len(near), func(i, j int) { near[i], near[j] = near[j], near[i] })
	return chooseGraves(near, v), nil
}

// shownTo holds for a character c whom account $1 may be shown at the time $2.
const shownTo = `c.account NOT IN (` + ignoredAccounts + `$1) AND NOT ` + banned

// near lists the graves of about a visitor's depth, the newest first. Those of a daily run
// that can still be played would give away what is found in it.
func (s Graves) near(ctx context.Context, v GraveVisitor, account AccountID) ([]showableGrave, error) {
	var run wire.RunID
	if v.Run != nil {
		run = v.Run.ID
	}
	openDay := v.Now.Add(-DailyOvertime).UTC().Format(time.DateOnly)
	rows, err := s.readers.QueryContext(ctx, `SELECT `+graveColumns+`, c.account,
			c.account = $1 OR c.account IN (SELECT o.account FROM run_members m JOIN characters o ON o.id = m.member WHERE m.run = $3),
			EXISTS (SELECT 1 FROM ghost_fights f WHERE f.grave = g.id AND f.account = $1 AND f.run <> $3)
		FROM graves g JOIN characters c ON c.id = g.owner
		WHERE g.depth BETWEEN $4 AND $5 AND g.day < $6 AND `+shownTo,
		account, v.Now.UnixMilli(), run, v.Floor.Depth-borrowAbove, v.Floor.Depth+borrowBelow, openDay)
	if err != nil {
		return nil, err
	}
	near, err := collect(rows, func(row scanner, c *showableGrave) error {
		return scanGrave(row, &c.Grave, &c.account, &c.Own, &c.Fought)
	})
	slices.SortFunc(near, func(a, b showableGrave) int { return cmp.Compare(b.ID, a.ID) })
	return near, err
}

// findInCampaign has the latest of others who died on the floor or, if none has, a delver.
func (s Graves) findInCampaign(ctx context.Context, v GraveVisitor, account AccountID) ([]game.Grave, error) {
	found, err := s.obituariesOn(ctx, v, account)
	if err == nil && len(found) == 0 {
		found, err = s.near(ctx, v, account)
		found, v.Most = slices.DeleteFunc(found, func(c showableGrave) bool { return c.Own }), 1
	}
	return chooseGraves(found, v), err
}

func (s Graves) obituariesOn(ctx context.Context, v GraveVisitor, account AccountID) ([]showableGrave, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT o.id, c.name, o.level, o.depth, o.killer, o.died_at, c.account
		FROM obituaries o JOIN characters c ON lower(c.name) = lower(o.name)
		WHERE o.branch = $3 AND o.depth = $4 AND c.account <> $1 AND `+shownTo+` ORDER BY o.id DESC`,
		account, v.Now.UnixMilli(), v.Floor.Branch, v.Floor.Depth)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, c *showableGrave) error {
		err := row.Scan(&c.ID, &c.Name, &c.Level, &c.Depth, &c.Killer, (*unixMillis)(&c.When), &c.account)
		c.When = c.When.UTC()
		return err
	})
}

// chooseGraves takes a floor's graves from among some, and at most one of each account. It puts
// those whose ghosts can be woken first and one's own last, and otherwise keeps their order.
// Only the first may be borrowed from another depth.
func chooseGraves(from []showableGrave, v GraveVisitor) (graves []game.Grave) {
	rank := func(c showableGrave) int {
		switch {
		case c.Own:
			return 2
		case c.Fought:
			return 1
		}
		return 0
	}
	distance := func(c showableGrave) int { return max(c.Depth-v.Floor.Depth, v.Floor.Depth-c.Depth) }
	slices.SortStableFunc(from, func(a, b showableGrave) int { return cmp.Or(rank(a)-rank(b), distance(a)-distance(b)) })
	var accounts []AccountID
	for _, c := range from {
		borrowable := len(graves) == 0 && !c.Own
		if len(graves) < v.Most && !slices.Contains(accounts, c.account) && (distance(c) == 0 || borrowable) {
			graves, accounts = append(graves, c.Grave), append(accounts, c.account)
		}
	}
	return graves
}

// gravesWithIDs is the graves with some ids.
func gravesWithIDs(from []showableGrave, ids []int64) (graves []game.Grave) {
	for _, id := range ids {
		if i := slices.IndexFunc(from, func(c showableGrave) bool { return c.ID == id }); i >= 0 {
			graves = append(graves, from[i].Grave)
		}
	}
	return graves
}
