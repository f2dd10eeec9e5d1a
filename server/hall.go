package server

import (
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/admin"
	"example.com/undercroft/server/internal/session"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/sshd"
	"example.com/undercroft/server/internal/world"
)

// hall is what stands between the doors and the world: the players' sessions,
// and the services that they share.
type hall struct {
	hub     *session.Hub
	commons *social.Commons
	office  *admin.Office
	staff   *admin.Staff
}

// openHall gives admins stop, with which to shut the server down.
func (s *server) openHall(stop func(cause error)) *hall {
	cfg, log := s.cfg, s.cfg.Log
	db, messages, zones := s.back.store, s.back.bus, s.back.world
	h := &hall{staff: admin.NewStaff(cfg.Admins, log)}
	h.commons = social.New(social.Config{Pack: zones.Pack, Store: db, Bus: messages, News: world.News(messages), Log: log})
	h.office = admin.New(admin.Config{
		Staff: h.staff, Store: db, World: zones, Bus: messages, Meter: s.counts, Log: log, LoadPack: cfg.LoadPack, Stop: stop,
		Node: s.back.name, Nodes: s.back.nodes,
	})
	h.hub = session.NewHub(session.Config{
		World: zones, Store: db, Accounts: account.NewRegistry(db, cfg.MaxPerAddress > 0), Commons: h.commons, Office: h.office,
		Meter: s.counts, Log: log, Newcomers: cfg.newcomers(), MaxIdle: cfg.MaxIdle,
	})
	return h
}

func (h *hall) close() {
	h.office.Close()
	h.commons.Close()
}

// Staff, NeedsTouch and Open present the hall in the SSH door's own terms.
func (h *hall) Staff(key string) bool { return h.staff.Has(key) }

func (h *hall) NeedsTouch(key string) bool { return h.staff.NeedsTouch(key) }

func (h *hall) Open(who sshd.Identity) sshd.Link { return h.hub.Open(session.Identity(who)) }
