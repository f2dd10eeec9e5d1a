package main

import (
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"golang.org/x/crypto/ssh"

	"example.com/undercroft/cmd/undercroft/internal/rig"
	"example.com/undercroft/server/testdata/pgtest"
)

func TestMigrateCopiesAStoppedWorldAndItsHostKeyOnce(t *testing.T) {
	t.Parallel()
	url, server := pgtest.Start(t).NewDatabase(t), rig.Start(t)
	server.Join("ada")
	migrate := func(data string, status int, want string) {
		t.Helper()
		got := rig.Run(t, rig.Command(t, "migrate", "--db", url, "--data", data))
		if got.Status != status || !strings.Contains(got.Stdout+got.Stderr, want) {
			t.Fatalf("got %+v, want status %d and %q", got, status, want)
		}
	}
	migrate(t.TempDir(), exitFailed, "there is no world")
	migrate(server.Data, exitFailed, "another Undercroft server")
	server.Stop(syscall.SIGKILL) // so that the world is still in the database's log
	migrate(server.Data, 0, "Characters: 1.")
	migrate(server.Data, exitFailed, "has a world already")

	db, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close(t.Context())
	var name, text string
	if err := db.QueryRow(t.Context(), `SELECT c.name, value FROM characters c, settings s WHERE s.name = 'host key'`).Scan(&name, &text); err != nil {
		t.Fatal(err)
	}
	key, err := ssh.ParsePrivateKey([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if got := ssh.FingerprintSHA256(key.PublicKey()); got != server.Fingerprint || !strings.EqualFold(name, "ada") {
		t.Errorf("got %s and host key %s, want ada and %s", name, got, server.Fingerprint)
	}
}
