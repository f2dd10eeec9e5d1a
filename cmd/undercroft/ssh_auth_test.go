package main

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// certificateLine is a line of the admins file with a certificate for a key.
func certificateLine(t *testing.T, label string, from, until time.Time) string {
	t.Helper()
	cert := &ssh.Certificate{
		Key: rig.Key(label).PublicKey(), CertType: ssh.UserCert, ValidPrincipals: []string{label},
		ValidAfter: uint64(from.Unix()), ValidBefore: uint64(until.Unix()),
	}
	check(t, cert.SignCert(rand.Reader, rig.Key("authority")))
	return string(ssh.MarshalAuthorizedKey(cert))
}

func TestARoleLastsOnlyWhileItsLineIsValid(t *testing.T) {
	s := startAdminServer(t)
	now := time.Now()
	past, soon, future := now.Add(-time.Hour), now.Add(3*time.Second), now.Add(time.Hour)
	s.write(s.admins, certificateLine(t, "valid", past, future)+
		certificateLine(t, "expired", past.Add(-time.Hour), past)+
		certificateLine(t, "early", future, future.Add(time.Hour))+
		`expiry-time="20200101" `+keyLine("lapsed")+
		certificateLine(t, "ending", past, soon)+
		certificateLine(t, "starting", soon, future))

	s.expect(keyOf("valid"), "players", 0)
	for _, label := range []string{"expired", "early", "lapsed"} {
		s.expect(keyOf(label), "players", 1, "Only admins")
	}
	s.WaitLog(`line=2 problem="skipped: it expired`)
	s.WaitLog("not yet valid")

	s.WaitLog(`line=5 problem="skipped: it expired`)
	s.expect(keyOf("ending"), "players", 1, "Only admins")
	s.expect(keyOf("starting"), "players", 0)
}

// untouchedKey signs as a FIDO key does that was made with no-touch-required.
type untouchedKey struct{ private ed25519.PrivateKey }

const fidoApplication = "ssh:"

func (k untouchedKey) PublicKey() ssh.PublicKey {
	return offeredKey{ssh.KeyAlgoSKED25519, ssh.Marshal(struct {
		Key         []byte
		Application string
	}{k.private.Public().(ed25519.PublicKey), fidoApplication})}
}

func (k untouchedKey) Sign(_ io.Reader, data []byte) (*ssh.Signature, error) {
	application, message := sha256.Sum256([]byte(fidoApplication)), sha256.Sum256(data)
	flagsAndCounter := []byte{0, 0, 0, 0, 1}
	signed := ed25519.Sign(k.private, slices.Concat(application[:], flagsAndCounter, message[:]))
	return &ssh.Signature{Format: ssh.KeyAlgoSKED25519, Blob: signed, Rest: flagsAndCounter}, nil
}

// offeredKey is a public key of any kind, as a client sends it.
type offeredKey struct {
	kind string
	body []byte
}

func (k offeredKey) Type() string { return k.kind }

func (k offeredKey) Marshal() []byte {
	return append(ssh.Marshal(struct{ Kind string }{k.kind}), k.body...)
}

func (offeredKey) Verify([]byte, *ssh.Signature) error { return ssh.ErrNoAuth }

// unknownKey is of a kind that the server's library lacks.
type unknownKey struct{ ssh.Signer }

func (unknownKey) PublicKey() ssh.PublicKey { return offeredKey{"ssh-ed448", make([]byte, 61)} }

func TestAFIDOKeyNeedsATouchOnlyForARole(t *testing.T) {
	s := startAdminServer(t)
	fido := untouchedKey{ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))}
	s.Join("ada", rig.Keys(fido)).Quit()
	playsAs(s.Connect("ada", rig.Keys(fido)), "ada")

	line := string(ssh.MarshalAuthorizedKey(fido.PublicKey()))
	s.write(s.admins, line)
	if _, err := s.Dial("ada", rig.Keys(fido)); err == nil {
		t.Error("an admin's key got in untouched, which its line does not allow")
	}
	s.write(s.admins, "no-touch-required "+line)
	s.expect(rig.Keys(fido), "players", 0, "ada")
}

func TestAKeyThatCannotBeCheckedIsExplained(t *testing.T) {
	t.Parallel()
	const why = "cannot check your kind of SSH key"
	server := startArena(t)
	server.Connect("ada", rig.Keys(unknownKey{})).WaitFor(why)
	if got := server.Exec("ada", "who", rig.Keys(unknownKey{})); got.Status != 0 || !strings.Contains(got.Stderr, why) {
		t.Errorf("who gave %+v", got)
	}
	server.Connect("ada", rig.Keys(unknownKey{}, rig.Key("ada"))).WaitFor("Your SSH key is new here")
}

func TestOpenSSHInBatchModeGetsInWithNoKey(t *testing.T) {
	t.Parallel()
	got := rig.Run(t, startArena(t).OpenSSH("-o", "BatchMode=yes", "no.key@localhost", "who", "--json"))
	if got.Status != 0 || got.Stdout != "[]\n" {
		t.Errorf("got %+v", got)
	}
}
