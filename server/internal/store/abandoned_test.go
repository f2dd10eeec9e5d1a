package store

import (
	"fmt"
	"time"

	"example.com/undercroft/game"
)

func abandonedAreForgotten(f fixture) {
	lease := f.claim(hall)
	for name, progress := range map[string]func(*game.Character){
		"levelled": func(c *game.Character) { c.Level = 2 },
		"deep":     func(c *game.Character) { c.Deepest = 2 },
		"hunter":   func(c *game.Character) { c.Kills = 10 },
		"winner":   func(c *game.Character) { c.WonIn = 1 },
		"talker":   func(c *game.Character) { c.Played = minPlayed },
	} {
		save := f.join(name, hall)
		progress(&save.Character)
		f.ok(f.commit(lease, save))
	}
	f.restart() // so that none is online
	veteran, err := f.s.FindCharacter(f.ctx, "levelled")
	f.ok(err)
	f.create(veteran.Account, "mule")
	f.join("online", hall)
	banned := f.create(0, "banned")
	f.ok(f.s.Sanctions().Add(f.ctx, &Sanction{Penalty: Ban, Scope: OfAccount, Subject: fmt.Sprint(banned.Account)}))
	characters, accounts := f.count("characters"), f.count("accounts")

	guest := f.create(0, "guest")
	f.create(guest.Account, "second")
	f.ok(f.s.Codes().Add(f.ctx, guest.Account, "hash"))
	f.ok(f.s.Parties().Invite(f.ctx, guest.ID, veteran.ID))
	_, err = f.s.Parties().Accept(f.ctx, veteran.ID, guest.ID)
	f.ok(err)

	for _, sweep := range []struct {
		since time.Duration
		want  int
	}{{-time.Hour, 0}, {time.Hour, 2}} {
		gone, err := f.s.ForgetAbandoned(f.ctx, time.Now().Add(sweep.since))
		f.ok(err)
		equal(f, "forgotten", gone, sweep.want)
	}
	equal(f, "characters, accounts, codes and parties",
		[]int{f.count("characters"), f.count("accounts"), f.count("account_codes"), f.count("parties")}, []int{characters, accounts, 0, 0})
	f.create(0, "guest")
}
