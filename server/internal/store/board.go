package store

import (
	"context"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// maxObituaries is how many of the latest deaths are kept.
const maxObituaries = 100

// ranking is the part of a record that the leaderboard reads.
type ranking struct {
	deepest, kills, deaths int
	wonIn                  wire.Tick
}

func rankingOf(c *game.Character) ranking {
	return ranking{deepest: max(1, c.Deepest), kills: c.Kills, deaths: c.Deaths, wonIn: c.WonIn}
}

// banned holds for a character c whose account, or one of its keys, is banned at
// the time $2.
const banned = `(EXISTS (SELECT 1 FROM sanctions s WHERE s.penalty = 'ban' AND s.scope = 'account'
		AND s.subject = CAST(c.account AS TEXT) AND (s.ends_at IS NULL OR s.ends_at > $2))
	OR EXISTS (SELECT 1 FROM account_keys k WHERE k.account = c.account AND EXISTS (SELECT 1 FROM sanctions s
		WHERE s.penalty = 'ban' AND s.scope = 'key' AND s.subject = k.fingerprint AND (s.ends_at IS NULL OR s.ends_at > $2))))`

// selectLeaders has the order of the index characters_by_rank.
const selectLeaders = `SELECT name, level, deepest, kills, deaths, won_in FROM characters c WHERE NOT ` + banned + `
	ORDER BY won_in = 0, won_in, deepest DESC, level DESC, kills DESC, deaths, id LIMIT $1`

// Leaders lists the n best characters: winners by time, then the rest by depth,
// level and kills. Those of the banned are left out.
func (s *Store) Leaders(ctx context.Context, n int) ([]wire.Leader, error) {
	rows, err := s.readers.QueryContext(ctx, selectLeaders, n, time.Now().UnixMilli())
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, l *wire.Leader) error {
		return row.Scan(&l.Name, &l.Level, &l.Deepest, &l.Kills, &l.Deaths, &l.WonIn)
	})
}

const selectObituaries = `SELECT name, level, branch, depth, killer, died_at FROM obituaries o
	WHERE (SELECT count(*) FROM characters c WHERE lower(c.name) = lower(o.name) AND ` + banned + `) = 0
	ORDER BY id DESC LIMIT $1`

// Obituaries lists the n latest deaths, the newest first. Those of the banned are
// left out.
func (s *Store) Obituaries(ctx context.Context, n int) ([]wire.Obituary, error) {
	rows, err := s.readers.QueryContext(ctx, selectObituaries, n, time.Now().UnixMilli())
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, o *wire.Obituary) error {
		return row.Scan(&o.Name, &o.Level, &o.Branch, &o.Depth, &o.Killer, (*unixMillis)(&o.When))
	})
}

func (t *tx) insertObituaries(o wire.Obituary) error {
	id, err := t.next("obituaries")
	if err == nil {
		_, err = t.exec(`INSERT INTO obituaries (id, name, level, branch, depth, killer, died_at) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			id, o.Name, o.Level, o.Branch, o.Depth, o.Killer, t.now)
	}
	if err == nil {
		_, err = t.exec(`DELETE FROM obituaries WHERE id <= $1`, id-maxObituaries)
	}
	return err
}

func (t *tx) renameObituaries(was Person, name string) error {
	_, err := t.exec(`UPDATE obituaries SET name = $2 WHERE name = $1`, was.Name, name)
	return err
}

func (t *tx) deleteObituaries(who Person) error {
	_, err := t.exec(`DELETE FROM obituaries WHERE name = $1`, who.Name)
	return err
}

// rankAll fills in the ranking of characters saved before there was a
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
			r := rankingOf(&c)
			_, err = tx.exec(`UPDATE characters SET deepest = $2, kills = $3, deaths = $4, won_in = $5 WHERE id = $1`,
				all[i].id, max(r.deepest, c.Depth), r.kills, r.deaths, r.wonIn)
		}
		return err
	})
}
