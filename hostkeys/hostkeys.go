// Package hostkeys creates, loads and checks the key by which SSH clients know
// a server. The key is Ed25519, in OpenSSH's own format, so ssh-keygen can read
// it and can make one.
//
// A key file is never replaced or repaired: a new key would make every
// returning player's client warn of an attack, and only the operator can decide
// that this is worth it.
package hostkeys

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/crypto/ssh"
)

// Key is a host key.
type Key struct{ ssh.Signer }

// Fingerprint returns the text that a client shows when it first meets the
// key: "SHA256:" and a digest.
func (k Key) Fingerprint() string { return ssh.FingerprintSHA256(k.PublicKey()) }

// Ensure loads the key at path, making it first if there is none. The directory
// must exist. A new file has mode 0600 and appears whole or not at all, and
// processes that race to make it all get the same key.
func Ensure(path string) (Key, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := create(path); err != nil {
			return Key{}, fmt.Errorf("cannot make a host key: %w", err)
		}
	}
	return Load(path)
}

// Load reads the key at path, and checks that it is an Ed25519 private key
// without a passphrase, which only its owner can read.
func Load(path string) (Key, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Key{}, fmt.Errorf("cannot read the host key: %w", err)
	}
	if !info.Mode().IsRegular() {
		return Key{}, fmt.Errorf("host key %s is not a file; move it away to have a new key made", path)
	}
	// Windows has access lists instead, and reports a made-up mode.
	if mode := info.Mode().Perm(); mode&0o077 != 0 && runtime.GOOS != "windows" {
		return Key{}, fmt.Errorf("host key %s is open to other users (mode %04o); close it with chmod 600", path, mode)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return Key{}, fmt.Errorf("cannot read the host key: %w", err)
	}
	return Parse(text, path)
}

// Parse is Load for a key that is kept elsewhere than in a file. Its errors
// call the key by the given name.
func Parse(text []byte, name string) (Key, error) {
	signer, err := ssh.ParsePrivateKey(text)
	if _, locked := errors.AsType[*ssh.PassphraseMissingError](err); locked {
		return Key{}, fmt.Errorf("host key %s has a passphrase; remove that with ssh-keygen -p", name)
	}
	if err != nil {
		return Key{}, fmt.Errorf("host key %s is not a private key (%w); restore it from a backup, or move it away to have a new key made", name, err)
	}
	if kind := signer.PublicKey().Type(); kind != ssh.KeyAlgoED25519 {
		return Key{}, fmt.Errorf("host key %s is %s, not Ed25519; move it away to have a new key made", name, kind)
	}
	return Key{signer}, nil
}

// create writes a new key to a draft beside path, then gives it its name.
func create(path string) error {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	block, err := ssh.MarshalPrivateKey(private, "")
	if err != nil {
		return err
	}

	dir := filepath.Dir(path)
	draft, err := os.CreateTemp(dir, ".hostkey-*") // mode 0600 from its first moment
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(pem.Encode(draft, block), draft.Sync(), draft.Close()); err != nil {
		return err
	}

	// Unlike a rename, a link loses to a key that got there first. The rename
	// is for file systems that have no links.
	if err := os.Link(draft.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		if err := os.Rename(draft.Name(), path); err != nil {
			return err
		}
	}
	if d, err := os.Open(dir); err == nil {
		_ = d.Sync() // makes the name outlast a power cut, where the system can
		d.Close()
	}
	return nil
}
