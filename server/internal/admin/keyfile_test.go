package admin

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/pem"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"

	"example.com/undercroft/game/wire"
)

func TestTheAdminsFileTakesKeysAsPeoplePasteThem(t *testing.T) {
	private := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	public, _ := ssh.NewPublicKey(private.Public())
	key, fingerprint := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(public))), ssh.FingerprintSHA256(public)
	block, _ := ssh.MarshalPrivateKey(private, "")
	secret := string(pem.EncodeToMemory(block))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(key + "\r\n")

	certified := func(cert ssh.Certificate) string {
		cert.Key, cert.CertType = public, cmp.Or(cert.CertType, ssh.UserCert)
		authority, _ := ssh.NewSignerFromKey(private)
		if err := cert.SignCert(rand.Reader, authority); err != nil {
			t.Fatal(err)
		}
		return string(ssh.MarshalAuthorizedKey(&cert))
	}
	const forever = ssh.CertTimeInfinity
	elsewhere := ssh.Permissions{CriticalOptions: map[string]string{"source-address": "10.0.0.1"}}

	for name, c := range map[string]struct {
		text    string
		role    wire.Role
		problem string
	}{
		"as Windows saves it":    {"\ufeff# us\r\n\r\n  " + key + " ada@desk \r\n", wire.Admin, ""},
		"from PowerShell":        {utf16, wire.Admin, ""},
		"from cmd's echo":        {`"` + key + ` ada" `, wire.Admin, ""},
		"from a web page":        {strings.Replace(key, " ", "\u00a0", 1) + "\u200b", wire.Admin, ""},
		"with harmless options":  {"restrict,no-X11-forwarding " + key, wire.Admin, ""},
		"a moderator":            {"Moderator " + key, wire.Moderator, ""},
		"a role":                 {`role="moderator" ` + key, wire.Moderator, ""},
		"a fingerprint":          {"moderator " + fingerprint + " ada", wire.Moderator, ""},
		"a role after the key":   {key + " ada # moderator", wire.Moderator, "before the key"},
		"both roles":             {"moderator " + key + "\n" + key, wire.Moderator, "both"},
		"two on a line":          {key + " ada" + key, wire.Admin, "two keys"},
		"commented out":          {"# " + key, wire.NoRole, ""},
		"a misspelt role":        {"moderater " + key, wire.NoRole, `"moderater"`},
		"a limit not applied":    {`from="10.0.0.1" ` + key, wire.NoRole, `"from"`},
		"an authority":           {"cert-authority " + key, wire.NoRole, "cert-authority"},
		"not yet expired":        {`moderator,Expiry-Time="299901020304Z" ` + key, wire.Moderator, ""},
		"expired":                {`expiry-time="20200101120000" ` + key, wire.NoRole, "expired"},
		"the earlier expiry":     {`expiry-time="20200101",expiry-time="29990101" ` + key, wire.NoRole, "expired"},
		"expired in the year 1":  {`expiry-time="00010101Z" ` + key, wire.NoRole, "expired"},
		"an expired fingerprint": {`moderator,expiry-time="20200101" ` + fingerprint, wire.NoRole, "expired"},
		"a date with dashes":     {`expiry-time="2999-01-01" ` + key, wire.NoRole, "YYYYMMDD"},
		"options with a space":   {`moderator expiry-time="29990101" ` + key, wire.NoRole, "commas"},
		"an expiry too late":     {key + ` expiry-time="20200101"`, wire.NoRole, "before the key"},
		"a certificate":          {certified(ssh.Certificate{ValidBefore: forever}), wire.Admin, ""},
		"a renewed certificate":  {certified(ssh.Certificate{ValidBefore: forever}) + certified(ssh.Certificate{ValidBefore: 9}), wire.Admin, "expired"},
		"an expired line for it": {`expiry-time="20200101" ` + certified(ssh.Certificate{ValidBefore: forever}), wire.NoRole, "expired"},
		"never valid":            {certified(ssh.Certificate{}), wire.NoRole, "no time"},
		"a host's certificate":   {certified(ssh.Certificate{ValidBefore: forever, CertType: ssh.HostCert}), wire.NoRole, "host's"},
		"a critical option":      {certified(ssh.Certificate{ValidBefore: forever, Permissions: elsewhere}), wire.NoRole, "source-address"},
		"cut short":              {key[:40], wire.NoRole, ".pub file"},
		"a private key":          {secret, wire.NoRole, "private key"},
		"after half a secret":    {secret[:120] + "\n" + key, wire.Admin, "private key"},
		"PuTTY's private key":    {"PuTTY-User-Key-File-3: ssh-ed25519\nPublic-Lines: 1\n" + key[12:] + "\nPrivate-MAC: 00\n", wire.NoRole, "PuTTYgen"},
		"PuTTY's public key":     {"---- BEGIN SSH2 PUBLIC KEY ----\n" + key[12:] + "\n---- END SSH2 PUBLIC KEY ----\n", wire.NoRole, "ssh-keygen -i"},
	} {
		members, flaws, _ := parseStaff(c.text, time.Now())
		if got := members[fingerprint].role; got != c.role {
			t.Errorf("%s: got the role %v, want %v", name, got, c.role)
		}
		if len(flaws) != min(len(c.problem), 1) || c.problem != "" && !strings.Contains(flaws[0].problem, c.problem) {
			t.Errorf("%s: got %+v, want %q", name, flaws, c.problem)
		}
	}
}
