package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// The limits of graves. An account has few at a depth, so that it cannot crowd out the rest.
const (
	gravesKeptFor    = 30 * oneDay
	gravesPerDepth   = 50
	gravesPerAccount = 3
)

// Graves is the part of the store that keeps graves.
type Graves struct {
	readers *sql.DB
	writer  *writer
}

// Graves returns the part of the store that keeps graves.
func (s *Store) Graves() Graves { return Graves{s.readers, s.writer} }

// addGrave writes the grave, if any, that a member leaves of a run.
func (t *tx) addGrave(run *wire.RunSummary, owner wire.CharacterID, grave *game.Grave) error {
	if grave == nil {
		return nil
	}
	remains, err := json.Marshal(grave.Remains)
	if err != nil {
		return err
	}
	account, err := scanAccount(t.row(`SELECT account FROM characters WHERE id = $1`, owner))
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	var id int64
	if err == nil {
		id, err = t.next("graves")
	}
	if err == nil {
		_, err = t.exec(`INSERT INTO graves (id, owner, run, day, depth, level, killer, died_at, remains) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
			id, owner, run.ID, run.Daily, grave.Depth, grave.Level, grave.Killer, t.now, string(remains))
	}
	if err == nil {
		_, err = t.exec(`DELETE FROM graves WHERE id = (SELECT g.id FROM characters c JOIN graves g ON g.owner = c.id
			WHERE c.account = $1 AND g.depth = $2 ORDER BY g.id DESC LIMIT 1 OFFSET $3)`, account, grave.Depth, gravesPerAccount)
	}
	if err == nil {
		_, err = t.exec(`DELETE FROM graves WHERE id = (SELECT id FROM graves WHERE depth = $1 ORDER BY id DESC LIMIT 1 OFFSET $2)`,
			grave.Depth, gravesPerDepth)
	}
	return err
}

// graveColumns is for scanGrave, from the graves g of the characters c.
const graveColumns = `g.id, c.name, g.level, g.depth, g.killer, g.died_at, g.opening, g.closing, g.remains`

func scanGrave(row scanner, g *game.Grave, rest ...any) error {
	g.Remains = new(game.Character)
	err := row.Scan(append([]any{
		&g.ID, &g.Name, &g.Level, &g.Depth, &g.Killer, (*unixMillis)(&g.When), &g.Opening, &g.Closing, jsonColumn[game.Character]{g.Remains},
	}, rest...)...)
	g.When = g.When.UTC()
	return err
}

// Of lists the graves that are still kept of those who died in a run.
func (s Graves) Of(ctx context.Context, run wire.RunID) ([]game.Grave, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT `+graveColumns+` FROM graves g JOIN characters c ON c.id = g.owner WHERE g.run = $1`, run)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, g *game.Grave) error { return scanGrave(row, g) })
}

// Own is the grave that a character left in a run, or ErrNotFound.
func (s Graves) Own(ctx context.Context, run wire.RunID, owner wire.CharacterID) (grave game.Grave, err error) {
	row := s.readers.QueryRowContext(ctx, `SELECT `+graveColumns+` FROM graves g JOIN characters c ON c.id = g.owner
		WHERE g.run = $1 AND g.owner = $2`, run, owner)
	err = scanGrave(row, &grave)
	return grave, mapNoRows(err)
}

// Engrave changes the phrases of a grave's epitaph.
func (s Graves) Engrave(ctx context.Context, grave int64, opening, closing string) error {
	return s.writer.exec(ctx, `UPDATE graves SET opening = $2, closing = $3 WHERE id = $1`, grave, opening, closing)
}

// noteGhostFights tells the owners of the graves on a run's floor how the fights with their
// ghosts ended. Each is told once for an account, however often this is saved or fought again.
func (t *tx) noteGhostFights(run *game.Run, depth int) error {
	for _, grave := range run.Graves {
		if grave.Depth != depth || grave.Fight == "" {
			continue
		}
		var owner wire.CharacterID
		err := t.row(`INSERT INTO ghost_fights (grave, account, run) SELECT g.id, c.account, $3 FROM graves g, characters c WHERE g.id = $1 AND c.id = $2
			ON CONFLICT DO NOTHING RETURNING (SELECT owner FROM graves WHERE id = $1)`, grave.ID, grave.Waker, run.ID).Scan(&owner)
		if errors.Is(err, sql.ErrNoRows) {
			continue
		}
		if err == nil {
			err = t.addNotice(Notice{To: owner, About: grave.Waker, Minor: true, Text: t.words().Textf(ghostNews[string(grave.Fight)], depth)})
		}
		if err != nil {
			return fmt.Errorf("noting the fight with the ghost of grave %d: %w", grave.ID, err)
		}
	}
	return nil
}

var ghostNews = map[string]string{
	string(game.GhostBeaten): "{name} woke your {ghost} on {floor} %d of {a delve}, and laid it to rest.",
	string(game.GhostWon):    "{name} woke your {ghost} on {floor} %d of {a delve}, and fell in the fight.",
	string(game.GhostLeft):   "{name} woke your {ghost} on {floor} %d of {a delve}, and left it standing.",
}
