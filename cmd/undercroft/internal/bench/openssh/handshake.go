package openssh

import (
	"bufio"
	"bytes"
	"crypto/ecdh"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
)

const version = "SSH-2.0-OpenSSH_10.5 imitation"

// transport is an SSH connection. One goroutine may read while another writes.
type transport struct {
	socket  io.Writer
	reader  *bufio.Reader
	in, out direction
	sealed  []byte // reused by each write

	sessionID  []byte
	takesPings bool // the server has said so
}

// write sends each payload as a packet, all in one write to the socket.
func (t *transport) write(payloads ...[]byte) error {
	t.sealed = t.sealed[:0]
	for _, payload := range payloads {
		t.sealed = t.out.seal(t.sealed, payload)
	}
	_, err := t.socket.Write(t.sealed)
	return err
}

// ask sends a message, and returns an answer that has the number wanted.
func (t *transport) ask(question []byte, want byte) ([]byte, error) {
	if err := t.write(question); err != nil {
		return nil, err
	}
	for {
		answer, err := t.in.open(t.reader)
		switch {
		case err != nil:
			return nil, err
		case answer[0] == want:
			return bytes.Clone(answer), nil
		case answer[0] == msgExtensions:
			t.takesPings = bytes.Contains(answer, ssh.Marshal(text{"ping@openssh.com"}))
		default:
			return nil, fmt.Errorf("the server answered SSH message %d with %d, not %d", question[0], answer[0], want)
		}
	}
}

// exchangeKeys starts the encryption (RFC 4253, sections 4.2 and 7; RFC 8731).
func (t *transport) exchangeKeys() error {
	if _, err := io.WriteString(t.socket, version+"\r\n"); err != nil {
		return err
	}
	serverVersion, err := t.reader.ReadString('\n')
	if err != nil {
		return err
	}
	offer := message(msgKexInit, kexInit{
		Kex: "curve25519-sha256,ext-info-c", HostKey: ssh.KeyAlgoED25519, CipherOut: cipherName, CipherIn: cipherName,
		MACOut: ssh.HMACSHA256, MACIn: ssh.HMACSHA256, CompressOut: "none", CompressIn: "none",
	})
	serverOffer, err := t.ask(offer, msgKexInit)
	if err != nil {
		return err
	}
	private, err := ecdh.X25519().GenerateKey(rand.Reader)
	if err != nil {
		return err
	}
	share := private.PublicKey().Bytes()
	answer, err := t.ask(message(msgKexShare, text{string(share)}), msgKexReply)
	if err != nil {
		return err
	}
	var reply kexReply
	if err := ssh.Unmarshal(answer[1:], &reply); err != nil {
		return err
	}
	secret, err := sharedSecret(private, reply.Share)
	if err != nil {
		return err
	}
	transcript := ssh.Marshal(struct {
		Version, ServerVersion                          string
		Offer, ServerOffer, HostKey, Share, ServerShare []byte
	}{version, strings.TrimRight(serverVersion, "\r\n"), offer, serverOffer, reply.HostKey, share, reply.Share})
	t.sessionID = hash(transcript, secret)

	if _, err := t.ask([]byte{msgNewKeys}, msgNewKeys); err != nil {
		return err
	}
	t.out.key, t.in.key = t.deriveKey(secret, 'C'), t.deriveKey(secret, 'D')
	return nil
}

// sharedSecret returns the secret as it is hashed: as a number.
func sharedSecret(private *ecdh.PrivateKey, serverShare []byte) ([]byte, error) {
	public, err := ecdh.X25519().NewPublicKey(serverShare)
	if err != nil {
		return nil, err
	}
	secret, err := private.ECDH(public)
	return ssh.Marshal(struct{ Secret *big.Int }{new(big.Int).SetBytes(secret)}), err
}

func (t *transport) deriveKey(secret []byte, purpose byte) []byte {
	key := hash(secret, t.sessionID, []byte{purpose}, t.sessionID)
	for len(key) < keySize {
		key = append(key, hash(secret, t.sessionID, key)...)
	}
	return key
}

func hash(parts ...[]byte) []byte {
	sum := sha256.Sum256(slices.Concat(parts...))
	return sum[:]
}

// logIn proves a key (RFC 4252, section 7).
func (t *transport) logIn(user string, key ssh.Signer) error {
	if _, err := t.ask(message(msgServiceRequest, text{"ssh-userauth"}), msgServiceAccept); err != nil {
		return err
	}
	request := message(msgAuthRequest, authRequest{
		User: user, Service: "ssh-connection", Method: "publickey",
		Signed: true, Algorithm: key.PublicKey().Type(), Key: key.PublicKey().Marshal(),
	})
	signature, err := key.Sign(rand.Reader, append(ssh.Marshal(text{string(t.sessionID)}), request...))
	if err != nil {
		return err
	}
	_, err = t.ask(append(request, ssh.Marshal(text{string(ssh.Marshal(signature))})...), msgAuthSuccess)
	return err
}
