package admin

import (
	"maps"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

func FuzzAnAdminsFileNamesOnlyKeysHoweverItIsSaved(f *testing.F) {
	key := "SHA256:" + strings.Repeat("a", 43)
	for _, seed := range []string{key + " ada", `expiry-time="20300101Z",moderator ` + key, "-----BEGIN PRIVATE KEY\nhush\n" + key, `from="x" ssh-ed25519 AAAA`} {
		f.Add(seed)
	}
	now := time.Date(2026, 12, 31, 0, 0, 0, 0, time.UTC)
	f.Fuzz(func(t *testing.T, text string) {
		members, _, stale := parseStaff(text, now)
		for key := range members {
			if !fingerprintForm.MatchString(key) {
				t.Errorf("%q is a member", key)
			}
		}
		if !stale.IsZero() && stale.Before(now) {
			t.Errorf("it is stale since %v", stale)
		}
		windows, _, _ := parseStaff("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"), now)
		if utf8.ValidString(text) && !maps.EqualFunc(members, windows, func(a, b member) bool { return a.role == b.role }) {
			t.Errorf("it has %v, and saved on Windows %v", members, windows)
		}
	})
}
