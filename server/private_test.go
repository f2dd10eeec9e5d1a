package server

import (
	"strings"
	"testing"

	"example.com/undercroft/server/internal/store"
)

func TestARestoreSaysWhomItLetsIntoAPrivateServer(t *testing.T) {
	private := func(passes ...store.Pass) store.Access {
		return store.Access{Entry: store.EntryPolicy{Private: true}, Passes: passes}
	}
	ada, key := store.Pass{ID: 1, Name: "Ada"}, store.Pass{ID: 2, Key: "SHA256:desk"}
	for want, worlds := range map[string][2]store.Access{
		"The server is no longer private":                                     {private(ada), {}},
		"The server is private again":                                         {{}, private()},
		"Ada is on the private server's list again. SHA256:desk is no longer": {private(key), private(ada)},
	} {
		if got := strings.Join(guestListChanges(worlds[0], worlds[1]), " "); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := guestListChanges(store.Access{}, store.Access{Passes: []store.Pass{ada}}); got != nil {
		t.Errorf("an open server: got %q", got)
	}
}
