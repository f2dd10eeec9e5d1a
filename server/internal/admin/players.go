package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/stream"
)

// maxOffline is how many characters who are not online one list shows.
const maxOffline = 500

func (cfg Config) find(ctx context.Context, name string) (store.Person, error) {
	p, err := cfg.Store.FindCharacter(ctx, sanitize(name))
	if !errors.Is(err, store.ErrNotFound) {
		return p, err
	}
	switch former, err := account.FormerBearer(ctx, cfg.Store, name); {
	case err != nil:
		return p, refuse(wire.RefusedNoSuchPlayer, `Nobody is called %q. "players --all SEARCH" finds a name.`, clip(name, 40))
	case former.ID == 0:
		return p, refuse(wire.RefusedNoSuchPlayer, "%s has been deleted. A mute or a ban of that name still reaches its account.", name)
	default:
		return p, refuse(wire.RefusedNoSuchPlayer, "%s is now called %s.", name, former.Name)
	}
}

// playerSnapshot is a playerReply with its view decoded.
type playerSnapshot struct {
	Origin origin
	View   *wire.View // lent by the poller
}

// snapshot asks the node that a character is being played from.
func (cfg Config) snapshot(ctx context.Context, id wire.CharacterID, poller *stream.Poller) (playerSnapshot, error) {
	reply, err := playerSnapshots(cfg.Bus, id).Call(ctx, poller.Cursor())
	if err != nil {
		return playerSnapshot{}, err
	}
	view, err := poller.Apply(reply.View)
	return playerSnapshot{reply.Origin, view}, err
}

// connected finds someone who is playing.
func (cfg Config) connected(ctx context.Context, name string) (store.Person, playerSnapshot, error) {
	p, err := cfg.find(ctx, name)
	if err != nil {
		return p, playerSnapshot{}, err
	}
	g, err := cfg.snapshot(ctx, p.ID, stream.NewPoller())
	if errors.Is(err, bus.ErrNobody) || err == nil && g.View == nil {
		err = refuse(wire.RefusedOffline, "%s is not online.", p.Name)
	}
	return p, g, err
}

// rank is the highest role among an account's keys.
func (c *call) rank(account store.AccountID) (role wire.Role, err error) {
	keys, err := c.Store.Keys().Of(c.ctx, account)
	staff := c.Staff.current()
	for _, k := range keys {
		role = max(role, staff[k.Fingerprint].role)
	}
	return role, err
}

// checkOutranks keeps moderators from using their powers on the staff.
func (c *call) checkOutranks(p store.Person) error {
	role, err := c.rank(p.Account)
	if role != wire.NoRole && c.by.role != wire.Admin {
		return refuse(wire.RefusedForbidden, "Only an admin may do that to %s, who has the role of %v.", p.Name, role)
	}
	return err
}

// address is shown to admins only.
func (c *call) address(from origin) wire.Cell {
	if c.by.role != wire.Admin || !from.Addr.IsValid() {
		return blankCell
	}
	return textCell(from.Addr.String())
}

// lagCell is a link's round trip, unless that rounds to less than a step.
func lagCell(from origin) wire.Cell {
	if from.RoundTrip == 0 {
		return blankCell
	}
	cell := secondsCell(from.RoundTrip.Duration())
	cell.Text = fmt.Sprint(from.RoundTrip.Duration().Milliseconds(), " ms")
	return cell
}

// sanctionLabels lists the bans and mutes of each account that has any.
func (c *call) sanctionLabels() (map[store.AccountID][]string, error) {
	bans, err := c.Store.Sanctions().All(c.ctx, store.Ban)
	mutes, errMutes := c.Store.Sanctions().All(c.ctx, store.Mute)
	marks := map[store.AccountID][]string{}
	for _, s := range append(bans, mutes...) {
		account := recipientsOf(s).Account
		marks[account] = append(marks[account], participle(s.Penalty))
	}
	return marks, cmp.Or(err, errMutes)
}

// sanctionsCell says whether one account is banned or muted.
func (c *call) sanctionsCell(account store.AccountID) (wire.Cell, error) {
	var labels []string
	for _, penalty := range []store.Penalty{store.Ban, store.Mute} {
		all, err := c.Store.Sanctions().On(c.ctx, penalty, accountSubject(account), "")
		if err != nil {
			return blankCell, err
		}
		if slices.ContainsFunc(all, func(s store.Sanction) bool { return s.Scope == store.OfAccount }) {
			labels = append(labels, participle(penalty))
		}
	}
	return optionalCell(strings.Join(labels, ",")), nil
}

func (c *call) players() (wire.Report, error) {
	search, offline := strings.ToLower(c.text(0)), 0
	if _, all := c.flags["all"]; all {
		offline = maxOffline
	}
	residents, err := c.Store.SearchCharacters(c.ctx, search, offline)
	marks, errMarks := c.sanctionLabels()
	nodes, _ := c.gather(c.ctx, statusRequest{Origins: true}) // or they lack an address
	origins := map[wire.CharacterID]origin{}
	for _, n := range nodes {
		for _, o := range n.Origins {
			origins[o.Character] = o
		}
	}
	staff, t := c.Staff.current(), newTable("players", "name level depth zone online account address flags lag")
	for _, r := range residents {
		from, flags := origins[r.ID], slices.Clone(marks[r.Account])
		if role := staff[from.Key].role; role != wire.NoRole {
			flags = append(flags, role.String())
		}
		address, flagged := c.address(from), optionalCell(strings.Join(flags, ","))
		if strings.Contains(strings.ToLower(r.Name), search) || strings.HasPrefix(address.Text, search) || slices.Contains(flags, search) {
			t.add(textCell(r.Name), countCell(r.Level), countCell(r.Depth), zoneCell(r.Zone), boolCell(r.Zone != wire.ZoneID{}), countCell(r.Account), address, flagged, lagCell(from))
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
	keys, errKeys := c.Store.Keys().Of(c.ctx, p.Account)
	role, errRole := c.rank(p.Account)
	flags, errFlags := c.sanctionsCell(p.Account)
	g, _ := c.snapshot(c.ctx, p.ID, stream.NewPoller()) // nobody answers for one who is offline

	figures := []wire.Figure{
		figure("name", textCell(p.Name)), figure("account", countCell(p.Account)), figure("role", textCell(role.String())),
		figure("flags", flags), figure("online", boolCell(p.Zone != wire.ZoneID{})),
		figure("zone", zoneCell(p.Zone)), figure("address", c.address(g.Origin)), figure("key", optionalCell(g.Origin.Key)),
		figure("lag", lagCell(g.Origin)),
	}
	characters, keyring := newTable("characters", "name level depth online branch seen"), newTable("keys", "key used")
	for _, o := range owned {
		characters.add(textCell(o.Name), countCell(o.Level), countCell(o.Depth), boolCell(o.Online), optionalCell(o.Branch), timeCell(o.Played))
		if o.ID == p.ID {
			figures = append(figures, figure("level", countCell(o.Level)), figure("depth", countCell(o.Depth)),
				figure("branch", optionalCell(o.Branch)), figure("seen", timeCell(o.Played)))
		}
	}
	for _, k := range keys {
		keyring.add(textCell(k.Fingerprint), timeCell(k.Used))
	}
	if g.View != nil {
		self := g.View.Self
		figures = append(figures, figure("entity", countCell(self.ID)), figure("x", countCell(self.At.X)), figure("y", countCell(self.At.Y)),
			figure("health", countCell(self.Health)), figure("max_health", countCell(self.MaxHealth)))
	}
	goods, errGoods := c.belongings(p.ID)
	record, errRecord := c.campaignRecord(p)
	figures = append(figures, figure("gold", countCell(record.Gold)), figure("items", countCell(len(record.Items))),
		figure("kills", countCell(record.Kills)), figure("deaths", countCell(record.Deaths)), figure("played", secondsCell(record.Played.Duration())))
	report := wire.Report{Figures: figures, Tables: []wire.Table{characters.Table, keyring.Table, goods.Table}}
	return report, cmp.Or(errOwned, errKeys, errRole, errFlags, errGoods, errRecord)
}

// campaignRecord is a character as it stands in a zone of the campaign, or else as it was saved.
func (c *call) campaignRecord(p store.Person) (game.Character, error) {
	if p.Zone != (wire.ZoneID{}) && p.Zone.Realm == "" {
		if live, err := c.World.Character(c.ctx, p.Zone, p.ID); err == nil { // or they are on the stairs
			return live, nil
		}
	}
	return c.Store.Goods().Saved(c.ctx, p.ID)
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
	at, errAt := c.atFlag()
	p, g, err := c.connected(c.ctx, c.words[0])
	err = cmp.Or(errAt, err)
	if err != nil {
		return wire.Report{}, err
	}
	to, isZone := wire.ParseZoneID(c.words[1])
	where := "zone " + to.String()
	if !isZone {
		host, there, err := c.connected(c.ctx, c.words[1])
		if err != nil {
			return wire.Report{}, err
		}
		to, at, where = there.View.Zone, cmp.Or(at, new(there.View.Self.At)), host.Name
	} else if to.Copy == 0 {
		where = to.Floor().Label(c.World.Pack().Words())
	}
	from := g.View.Self.At
	err = c.World.Edit(c.ctx, g.View.Zone, p.ID, game.Edit{Kind: game.Teleport, Zone: to, At: at})
	return undoable(done("Sent %s to %s.", p.Name, where), "teleport", p.Name, g.View.Zone.String(), "--at", fmt.Sprintf("%d,%d", from.X, from.Y)), err
}
