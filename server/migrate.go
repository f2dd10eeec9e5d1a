package server

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"example.com/undercroft/hostkeys"
	"example.com/undercroft/server/internal/store"
)

// Migrate copies the world in dataDir, with its host key, into the PostgreSQL
// database at url, and returns the number of characters. The world arrives whole
// or not at all, and dataDir stays as it was. It is refused while a server runs
// on dataDir, and if the database has a world already.
func Migrate(ctx context.Context, dataDir, url string) (characters int, err error) {
	if err := (Config{Data: dataDir}).check(); err != nil {
		return 0, err
	}
	if !present(filepath.Join(dataDir, store.File)) {
		return 0, fmt.Errorf("there is no world in %s; name the server's directory with --data", dataDir)
	}
	path := filepath.Join(dataDir, hostKeyFile)
	key, err := os.ReadFile(path)
	if err == nil {
		_, err = hostkeys.Load(path)
	}
	if err != nil {
		return 0, fmt.Errorf("cannot copy the host key %s: %w; put it back, or start the server once to make a new one", path, withoutPath(err))
	}
	return store.CopyToPostgres(ctx, dataDir, url, map[string]string{hostKeySetting: string(key)})
}
