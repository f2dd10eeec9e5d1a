package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

// maxOffline is how many characters who are not online one list shows.
const maxOffline = 500

func (cfg Config) find(ctx context.Context, name string) (store.Person, error) {
	p, err := cfg.Store.FindCharacter(ctx, inert(name))
	if errors.Is(err, store.ErrNotFound) {
		err = refuse(`Nobody is called %q. "players --all SEARCH" finds a name.`, clip(name, 40))
	}
	return p, err
}

// connected finds someone who is playing.
func (cfg Config) connected(ctx context.Context, name string) (store.Person, glimpse, error) {
	p, err := cfg.find(ctx, name)
	if err != nil {
		return p, glimpse{}, err
	}
	g, err := glimpses(cfg.Bus, p.ID).Call(ctx, wire.Done{})
	if errors.Is(err, bus.ErrNobody) || err == nil && g.View == nil {
		err = refuse("%s is not online.", p.Name)
	}
	return p, g, err
}

// rank is the highest role among an account's keys.
func (c *call) rank(account store.AccountID) (role wire.Role, err error) {
	keys, err := c.Store.Keys(c.ctx, account)
	staff := c.Staff.current()
	for _, k := range keys {
		role = max(role, staff[k.Fingerprint].role)
	}
	return role, err
}

// outrank keeps moderators from using their powers on the staff.
func (c *call) outrank(p store.Person) error {
	role, err := c.rank(p.Account)
	if role != wire.NoRole && c.by.role != wire.Admin {
		return refuse("Only an admin may do that to %s, who has the role of %v.", p.Name, role)
	}
	return err
}

// address is shown to admins only.
func (c *call) address(from origin) wire.Cell {
	if c.by.role != wire.Admin || !from.Addr.IsValid() {
		return blank
	}
	return words(from.Addr.String())
}

// marks lists the bans and mutes of each account that has any.
func (c *call) marks() (map[store.AccountID][]string, error) {
	bans, err := c.Store.Sanctions(c.ctx, store.Ban)
	mutes, errMutes := c.Store.Sanctions(c.ctx, store.Mute)
	marks := map[store.AccountID][]string{}
	for _, s := range append(bans, mutes...) {
		account := audienceOf(s).Account
		marks[account] = append(marks[account], participle(s.Penalty))
	}
	return marks, cmp.Or(err, errMutes)
}

func (c *call) players() (wire.Report, error) {
	search, offline := strings.ToLower(c.text(0)), 0
	if _, all := c.flags["all"]; all {
		offline = maxOffline
	}
	residents, err := c.Store.SearchCharacters(c.ctx, search, offline)
	marks, errMarks := c.marks()
	nodes, _ := c.gather(c.ctx, survey{Origins: true}) // or they lack an address
	origins := map[wire.CharacterID]origin{}
	for _, n := range nodes {
		for _, o := range n.Origins {
			origins[o.Character] = o
		}
	}
	staff, t := c.Staff.current(), newTable("players", "name level depth zone online account address flags")
	for _, r := range residents {
		from, flags := origins[r.ID], slices.Clone(marks[r.Account])
		if role := staff[from.Key].role; role != wire.NoRole {
			flags = append(flags, role.String())
		}
		address, flagged := c.address(from), optional(strings.Join(flags, ","))
		if strings.Contains(strings.ToLower(r.Name), search) || strings.HasPrefix(address.Text, search) || slices.Contains(flags, search) {
			t.add(words(r.Name), count(r.Level), count(r.Depth), zoneCell(r.Zone), truth(r.Zone != wire.ZoneID{}), count(r.Account), address, flagged)
		}
	}
	return t.report(), cmp.Or(err, errMarks)
}

func (c *call) inspect() (wire.Report, error) {
	p, err := c.find(c.ctx, c.words[0])
	if err != nil {
		return wire.Report{}, err
	}
	owned, errOwned := c.Store.Characters(c.ctx, p.Account)
	keys, errKeys := c.Store.Keys(c.ctx, p.Account)
	role, errRole := c.rank(p.Account)
	marks, errMarks := c.marks()
	g, _ := glimpses(c.Bus, p.ID).Call(c.ctx, wire.Done{}) // nobody answers for one who is offline

	figures := []wire.Figure{
		figure("name", words(p.Name)), figure("account", count(p.Account)), figure("role", words(role.String())),
		figure("flags", optional(strings.Join(marks[p.Account], ","))), figure("online", truth(p.Zone != wire.ZoneID{})),
		figure("zone", zoneCell(p.Zone)), figure("address", c.address(g.Origin)), figure("key", optional(g.Origin.Key)),
	}
	characters, keyring := newTable("characters", "name level depth online"), newTable("keys", "key used")
	for _, o := range owned {
		if characters.add(words(o.Name), count(o.Level), count(o.Depth), truth(o.Online)); o.ID == p.ID {
			figures = append(figures, figure("level", count(o.Level)), figure("depth", count(o.Depth)), figure("seen", moment(o.Played)))
		}
	}
	for _, k := range keys {
		keyring.add(words(k.Fingerprint), moment(k.Used))
	}
	if g.View != nil {
		self := g.View.Self
		figures = append(figures, figure("entity", count(self.ID)), figure("x", count(self.At.X)), figure("y", count(self.At.Y)),
			figure("health", count(self.Health)), figure("max_health", count(self.MaxHealth)))
		if live, err := c.World.Character(c.ctx, g.View.Zone, p.ID); err == nil { // or they are on the stairs
			figures = append(figures, figure("gold", count(live.Gold)), figure("items", count(len(live.Items))),
				figure("kills", count(live.Kills)), figure("deaths", count(live.Deaths)), figure("played", seconds(live.Played.Duration())))
		}
	}
	return wire.Report{Figures: figures, Tables: []wire.Table{characters.Table, keyring.Table}}, cmp.Or(errOwned, errKeys, errRole, errMarks)
}

func (c *call) watch() (wire.Report, error) {
	p, g, err := c.connected(c.ctx, c.words[0])
	if err != nil {
		return wire.Report{}, err
	}
	report := draw(g.View, append([]wire.Actor{g.View.Self.Actor}, g.View.Actors...))
	report.Text = done("%s is at (%d,%d) in zone %v.", p.Name, g.View.Self.At.X, g.View.Self.At.Y, g.View.Zone).Text
	return report, nil
}

func (c *call) teleport() (wire.Report, error) {
	at, errAt := c.place()
	p, g, err := c.connected(c.ctx, c.words[0])
	if err = cmp.Or(errAt, err); err != nil {
		return wire.Report{}, err
	}
	to, isZone := asZone(c.words[1])
	where := "zone " + to.String()
	if !isZone {
		host, there, err := c.connected(c.ctx, c.words[1])
		if err != nil {
			return wire.Report{}, err
		}
		to, at, where = there.View.Zone, cmp.Or(at, new(there.View.Self.At)), host.Name
	} else if to.Copy == 0 {
		where = fmt.Sprint("depth ", to.Depth)
	}
	from := g.View.Self.At
	err = c.World.Edit(c.ctx, g.View.Zone, p.ID, game.Edit{Kind: game.Teleport, Zone: to, At: at})
	return undoable(done("Sent %s to %s.", p.Name, where), "teleport", p.Name, g.View.Zone.String(), "--at", fmt.Sprintf("%d,%d", from.X, from.Y)), err
}

func (c *call) give() (wire.Report, error) {
	n, errCount := c.countAt(2)
	p, g, err := c.connected(c.ctx, c.words[0])
	if err = cmp.Or(errCount, err, c.known(game.Give, c.words[1], "items")); err == nil {
		err = c.World.Edit(c.ctx, g.View.Zone, p.ID, game.Edit{Kind: game.Give, Name: c.words[1], Count: n})
	}
	return done("Gave %s %d %s.", p.Name, n, c.words[1]), err
}

func (c *call) kick() (wire.Report, error) {
	p, _, err := c.connected(c.ctx, c.words[0])
	if err == nil {
		err = cmp.Or(c.outrank(p), c.confirm("Disconnect %s?", p.Name))
	}
	if err != nil {
		return wire.Report{}, err
	}
	decrees(c.Bus).Publish(decree{To: audience{Character: p.ID}, Farewell: &wire.Farewell{Reason: because("You have been kicked from the server.", c.text(1))}})
	if !c.leaves(p.Name) {
		return done("Kicked %s. The body will go in a moment, as after a lost link.", p.Name), nil
	}
	return done("Kicked %s.", p.Name), nil
}

// leaves waits a little for a character to be out of the world, so that the
// next list agrees with the report. One who is in a fight takes longer.
func (c *call) leaves(name string) bool {
	const within, every = 500 * time.Millisecond, 10 * time.Millisecond
	for end := time.Now().Add(within); c.ctx.Err() == nil && time.Now().Before(end); time.Sleep(every) {
		if p, err := c.Store.FindCharacter(c.ctx, name); err == nil && p.Zone == (wire.ZoneID{}) {
			return true
		}
	}
	return false
}
