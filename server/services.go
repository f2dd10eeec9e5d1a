package server

import (
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/admin"
	"example.com/undercroft/server/internal/people"
	"example.com/undercroft/server/internal/realm"
	"example.com/undercroft/server/internal/recording"
	"example.com/undercroft/server/internal/session"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/sshd"
	"example.com/undercroft/server/internal/world"
)

// services holds what stands between the doors and the world: the players' sessions,
// and the services that they share.
type services struct {
	hub        *session.Hub
	commons    *social.Service
	recordings *recording.Service
	people     *people.Service
	office     *admin.Service
	staff      *admin.Staff
	runs       *realm.Service
	unshare    []func() // stop sharing limits with the other nodes
}

// openServices gives admins stop, with which to shut the server down.
func (s *server) openServices(stop func(cause error)) *services {
	cfg, log := s.cfg, s.cfg.Log
	db, messages, zones := s.back.store, s.back.bus, s.back.world
	svc := &services{staff: admin.NewStaff(cfg.Admins, log)}
	runs := realm.New(realm.Config{Store: db, Pack: zones.Pack, PublicURL: strings.TrimRight(cfg.PublicURL, "/")})
	svc.runs = runs
	svc.commons = social.New(social.Config{
		Pack: zones.Pack, Store: db, Bus: messages, News: world.News(messages), Spoilers: runs.Spoilers, Log: log,
		Commands: cfg.ChatCommands, Events: s.back.events,
	})
	svc.recordings = recording.New(recording.Config{Store: db, Budget: cfg.Recordings, MaySee: runs.MaySee, Log: log})
	accounts := account.NewRegistry(db, cfg.MaxPerAddress > 0)
	newCharacters := cfg.characterQuota()
	svc.unshare = []func(){accounts.ShareLimits(messages), newCharacters.Share(messages, "characters")}
	svc.people = people.New(people.Config{Store: db, Accounts: accounts, World: zones, Social: svc.commons, Recordings: svc.recordings, Bus: messages, Log: log})
	svc.office = admin.New(admin.Config{
		Staff: svc.staff, Store: db, World: zones, Bus: messages, Meter: s.counts, Log: log, LoadPack: cfg.LoadPack, Stop: stop,
		Accounts: accounts, People: svc.people, Node: s.back.name, Nodes: s.back.nodes, Commands: cfg.AdminCommands,
	})
	svc.hub = session.NewHub(session.Config{
		World: zones, Store: db, Accounts: accounts, People: svc.people, Social: svc.commons, Admin: svc.office, Runs: runs,
		Recordings: svc.recordings, Meter: s.counts, Log: log, CharacterQuota: newCharacters, MaxIdle: cfg.MaxIdle, Events: s.back.events,
	})
	return svc
}

func (svc *services) close() {
	svc.office.Close()
	svc.people.Close()
	svc.commons.Close()
	for _, stop := range svc.unshare {
		stop()
	}
}

// Staff, NeedsTouch and Open present the services in the SSH door's own terms.
func (svc *services) Staff(key string) bool { return svc.staff.Has(key) }

func (svc *services) NeedsTouch(key string) bool { return svc.staff.NeedsTouch(key) }

func (svc *services) Words() *wire.Vocabulary { return svc.hub.Words() }

func (svc *services) Open(who sshd.Identity) sshd.Link { return svc.hub.Open(session.Identity(who)) }
