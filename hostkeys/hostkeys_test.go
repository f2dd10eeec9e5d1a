package hostkeys_test

import (
	"bytes"
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/pem"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"example.com/undercroft/hostkeys"
)

func TestRacingStartsShareOnePrivateKey(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "key")
	prints := make([]string, 8)
	var wg sync.WaitGroup
	for i := range prints {
		wg.Go(func() {
			key, err := hostkeys.Ensure(path)
			if err != nil {
				t.Error(err)
				return
			}
			prints[i] = key.Fingerprint()
		})
	}
	wg.Wait()

	kept, err := hostkeys.Ensure(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, got := range prints {
		if got != kept.Fingerprint() || !strings.HasPrefix(got, "SHA256:") {
			t.Errorf("one start got %q, but the file holds %q", got, kept.Fingerprint())
		}
	}
	files, _ := os.ReadDir(dir)
	if len(files) != 1 {
		t.Fatalf("the directory holds %v, want the key alone", files)
	}
	if info, _ := files[0].Info(); info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("mode is %v, want 0600", info.Mode())
	}
}

func TestABadKeyIsNamedAndLeftAlone(t *testing.T) {
	ed := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	ec, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	public, _ := ssh.NewPublicKey(ed.Public())
	locked, _ := ssh.MarshalPrivateKeyWithPassphrase(ed, "", []byte("secret"))
	encode := func(key crypto.PrivateKey) []byte {
		block, _ := ssh.MarshalPrivateKey(key, "")
		return pem.EncodeToMemory(block)
	}

	for name, c := range map[string]struct {
		text []byte
		mode os.FileMode
		want string
	}{
		"empty":      {nil, 0o600, "not a private key"},
		"cut short":  {encode(ed)[:100], 0o600, "not a private key"},
		"public":     {ssh.MarshalAuthorizedKey(public), 0o600, "not a private key"},
		"passphrase": {pem.EncodeToMemory(locked), 0o600, "ssh-keygen -p"},
		"other kind": {encode(ec), 0o600, "not Ed25519"},
		"readable":   {encode(ed), 0o644, "chmod 600"},
	} {
		t.Run(name, func(t *testing.T) {
			if c.mode != 0o600 && runtime.GOOS == "windows" {
				t.Skip("Windows has no modes")
			}
			path := filepath.Join(t.TempDir(), "key")
			if err := os.WriteFile(path, c.text, c.mode); err != nil {
				t.Fatal(err)
			}
			if err := os.Chmod(path, c.mode); err != nil { // whatever the umask
				t.Fatal(err)
			}
			_, err := hostkeys.Ensure(path)
			if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), path) {
				t.Errorf("got %v, want the path and %q", err, c.want)
			}
			if after, _ := os.ReadFile(path); !bytes.Equal(after, c.text) {
				t.Error("the file was changed")
			}
		})
	}
}
