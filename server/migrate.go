package server

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"example.com/undercroft/hostkeys"
	"example.com/undercroft/server/internal/store"
)

// Migrate copies the world in dataDir, with its host key, into the PostgreSQL
// database at url, and returns the number of characters. The world arrives whole
// or not at all. The SQLite file stays as it was, but dataDir remembers that the
// world has moved, and refuses that file from then on. Migrate is refused while a
// server runs on dataDir, and if the database has a world already.
func Migrate(ctx context.Context, dataDir, url string) (characters int, err error) {
	if err := (Config{Data: dataDir}).check(); err != nil {
		return 0, err
	}
	source, former, err := findWorld(ctx, dataDir, "")
	if moved, ok := errors.AsType[*movedError](err); ok {
		return 0, fmt.Errorf("%s has a world already, which is that of %s; copy it on from there with pg_dump; "+
			"to copy the old SQLite file instead, first run %s", moved.postgres, dataDir, forgetCommand(dataDir))
	}
	if err != nil {
		return 0, err
	}
	if !source.world.HasTables {
		return 0, noWorld(dataDir)
	}
	path := filepath.Join(dataDir, hostKeyFile)
	key, err := os.ReadFile(path)
	if err == nil {
		_, err = hostkeys.Load(path)
	}
	if err != nil {
		return 0, fmt.Errorf("cannot copy the host key %s: %w; put it back, or start the server once to make a new one", path, withoutPath(err))
	}
	_, target, err := store.PeekPostgres(ctx, url)
	if err != nil {
		return 0, err
	}
	if err := prepareData(dataDir); err != nil { // or the move could not be noted
		return 0, err
	}
	id := former.worldID(source.world)
	characters, err = store.CopyToPostgres(ctx, dataDir, url, map[string]string{store.HostKeySetting: string(key), store.WorldIDSetting: id})
	if err != nil {
		return 0, err
	}
	if err := (marker{ID: id, Seed: source.world.Seed, Postgres: target}).write(dataDir); err != nil {
		return 0, fmt.Errorf("the world was copied, but %w; mend that, run %s, and serve only with --db", err, forgetCommand(dataDir))
	}
	return characters, nil
}
