package store

import (
	"context"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// maxObituaries is how many of the latest deaths are kept.
const maxObituaries = 100

// standing is the part of a record that the leaderboard reads.
type standing struct {
	deepest, kills, deaths int
	wonIn                  wire.Tick
}

func standingOf(c *game.Character) standing {
	return standing{deepest: max(1, c.Deepest), kills: c.Kills, deaths: c.Deaths, wonIn: c.WonIn}
}

// Leaders lists the n best characters: winners by time, then the rest by depth,
// level and kills. It reads every character's row.
func (s *Store) Leaders(ctx context.Context, n int) ([]wire.Leader, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT name, level, deepest, kills, deaths, won_in FROM characters
		ORDER BY won_in = 0, won_in, deepest DESC, level DESC, kills DESC, deaths, id LIMIT $1`, n)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, l *wire.Leader) error {
		return row.Scan(&l.Name, &l.Level, &l.Deepest, &l.Kills, &l.Deaths, &l.WonIn)
	})
}

// Obituaries lists the n latest deaths, the newest first.
func (s *Store) Obituaries(ctx context.Context, n int) ([]wire.Obituary, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT name, level, depth, killer, died_at FROM obituaries ORDER BY id DESC LIMIT $1`, n)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, o *wire.Obituary) error {
		return row.Scan(&o.Name, &o.Level, &o.Depth, &o.Killer, (*moment)(&o.When))
	})
}

func (t *tx) mourn(o wire.Obituary) error {
	id, err := t.next("obituaries")
	if err == nil {
		_, err = t.exec(`INSERT INTO obituaries (id, name, level, depth, killer, died_at) VALUES ($1, $2, $3, $4, $5, $6)`,
			id, o.Name, o.Level, o.Depth, o.Killer, t.now)
	}
	if err == nil {
		_, err = t.exec(`DELETE FROM obituaries WHERE id <= $1`, id-maxObituaries)
	}
	return err
}

// rankAll fills in the standing of characters saved before there was a
// leaderboard. A migration cannot, as databases share no way to read JSON.
func (s *Store) rankAll(ctx context.Context) error {
	type unranked struct {
		id     wire.CharacterID
		record []byte
	}
	return s.writer.do(ctx, func(tx *tx) error {
		rows, err := tx.query(`SELECT id, record FROM characters WHERE deepest = 0`)
		if err != nil {
			return err
		}
		all, err := collect(rows, func(row scanner, u *unranked) error { return row.Scan(&u.id, &u.record) })
		for i := 0; err == nil && i < len(all); i++ {
			c, _ := decode(all[i].record) // one that cannot be read is refused at login, and ranks last
			r := standingOf(&c)
			_, err = tx.exec(`UPDATE characters SET deepest = $2, kills = $3, deaths = $4, won_in = $5 WHERE id = $1`,
				all[i].id, max(r.deepest, c.Depth), r.kills, r.deaths, r.wonIn)
		}
		return err
	})
}
