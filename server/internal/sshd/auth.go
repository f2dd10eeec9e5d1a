package sshd

import (
	"errors"
	"regexp"
	"strings"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// keylessUser gets in with no authentication at all, which is the only method
// that OpenSSH tries in BatchMode when it has no key. That cannot be open to
// every user: clients try it first, and so would never show their keys. No
// character can have this name.
const keylessUser = "no.key"

// noTouchRequired is OpenSSH's name for the leave to sign without a touch.
const noTouchRequired = "no-touch-required"

var errNotKeyless = errors.New("show a key, or ask to be a guest")

func authConfig(ctx ssh.Context) *gossh.ServerConfig {
	return &gossh.ServerConfig{
		MaxAuthTries: maxAuthTries,
		NoClientAuth: true,
		NoClientAuthCallback: func(login gossh.ConnMetadata) (*gossh.Permissions, error) {
			if login.User() != keylessUser {
				return nil, errNotKeyless
			}
			return &gossh.Permissions{}, nil
		},
		AuthLogCallback: func(login gossh.ConnMetadata, method string, err error) {
			c := ctx.Value(connKey{}).(*conn)
			if err != nil && method == "publickey" {
				c.keyFailed.Store(true)
			}
			if err == nil && scannersTry(login.User()) {
				c.allow(scannerStartWithin)
			}
		},
	}
}

// acceptKey also runs for keys that are offered and never proven, and so must
// record nothing. The library checks the signature afterwards.
func (s *Server) acceptKey(ctx ssh.Context, key ssh.PublicKey) bool {
	plain := plainKey(key)
	isFIDO := strings.HasPrefix(plain.Type(), "sk-")
	if !isFIDO || !s.Hub.NeedsTouch(gossh.FingerprintSHA256(plain)) {
		ctx.Permissions().Extensions = map[string]string{noTouchRequired: ""}
		return true
	}
	// The library lets a certificate waive the touch, and anyone can sign one.
	if cert, ok := key.(*gossh.Certificate); ok {
		_, waives := cert.Extensions[noTouchRequired]
		return !waives
	}
	return true
}

// acceptGuest admits those without a key, and asks them no question.
func acceptGuest(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }

// plainKey looks inside a certificate, which is renewed often while its key stays.
func plainKey(key gossh.PublicKey) gossh.PublicKey {
	if cert, ok := key.(*gossh.Certificate); ok {
		return cert.Key
	}
	return key
}

// identify says who a session's client is. Only Session.PublicKey is a key that
// the client has signed with.
func identify(sess ssh.Session, ch *channel) Identity {
	user := sess.User()
	who := Identity{User: user[:min(len(user), maxUserBytes)], Addr: ch.conn.addr}
	if sess.PublicKey() == nil {
		who.UnusableKey = ch.conn.keyFailed.Load()
		return who
	}
	who.Key = gossh.FingerprintSHA256(plainKey(sess.PublicKey()))
	who.Label = "SSH key"
	if name := clientName.FindStringSubmatch(sess.Context().ClientVersion()); name != nil {
		who.Label += " in " + name[1]
	}
	return who
}

// clientName finds "OpenSSH" in "SSH-2.0-OpenSSH_9.2p1 Debian-2".
var clientName = regexp.MustCompile(`^SSH-[0-9.]+-([A-Za-z]{1,16})`)
