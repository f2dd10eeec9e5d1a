package openssh

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/crypto/chacha20"
	"golang.org/x/crypto/poly1305" //nolint:staticcheck // the protocol uses it bare, not as the standard AEAD
)

const (
	cipherName = "chacha20-poly1305@openssh.com" // OpenSSH's first choice
	keySize    = 2 * chacha20.KeySize

	lengthSize, blockSize, minPadding = 4, 8, 4
	maxPacket                         = 256 << 10
)

// direction frames the packets that go one way (RFC 4253, section 6), and
// encrypts them once it has a key.
type direction struct {
	key      []byte // of the contents, and then of the length
	sequence uint32
	buffer   []byte // for the packet last read
}

// streams returns the next packet's ciphers and its key of authentication.
func (d *direction) streams() (length, contents chacha20.Cipher, macKey [32]byte) {
	var nonce [chacha20.NonceSize]byte
	binary.BigEndian.PutUint32(nonce[8:], d.sequence)
	first, _ := chacha20.NewUnauthenticatedCipher(d.key[:chacha20.KeySize], nonce[:]) // the sizes are constant
	second, _ := chacha20.NewUnauthenticatedCipher(d.key[chacha20.KeySize:], nonce[:])
	first.XORKeyStream(macKey[:], macKey[:])
	first.SetCounter(1)
	return *second, *first, macKey
}

// seal appends a payload to out, as a packet.
func (d *direction) seal(out, payload []byte) []byte {
	defer func() { d.sequence++ }()
	aligned := 1 + len(payload) + minPadding
	if d.key == nil {
		aligned += lengthSize
	}
	padding := minPadding + (blockSize-aligned%blockSize)%blockSize

	start := len(out)
	out = binary.BigEndian.AppendUint32(out, uint32(1+len(payload)+padding))
	out = append(out, byte(padding))
	out = append(out, payload...)
	out = append(out, make([]byte, padding)...)
	if d.key == nil {
		return out
	}
	packet := out[start:]
	length, contents, macKey := d.streams()
	length.XORKeyStream(packet[:lengthSize], packet[:lengthSize])
	contents.XORKeyStream(packet[lengthSize:], packet[lengthSize:])
	var tag [poly1305.TagSize]byte
	poly1305.Sum(&tag, packet, &macKey)
	return append(out, tag[:]...)
}

// open reads a packet. Its payload is never empty, and lasts until the next call.
func (d *direction) open(r io.Reader) ([]byte, error) {
	defer func() { d.sequence++ }()
	d.buffer = d.buffer[:0]
	head, err := d.fill(r, lengthSize)
	if err != nil {
		return nil, err
	}
	if d.key == nil {
		body, err := d.fill(r, binary.BigEndian.Uint32(head))
		if err != nil {
			return nil, err
		}
		return unpad(body)
	}

	length, contents, macKey := d.streams()
	var plain [lengthSize]byte
	length.XORKeyStream(plain[:], head)
	size := binary.BigEndian.Uint32(plain[:])
	if _, err := d.fill(r, size); err != nil {
		return nil, err
	}
	tag, err := d.fill(r, poly1305.TagSize)
	if err != nil {
		return nil, err
	}
	packet := d.buffer[:lengthSize+size]
	if !poly1305.Verify((*[poly1305.TagSize]byte)(tag), packet, &macKey) {
		return nil, errors.New("a packet is damaged")
	}
	contents.XORKeyStream(packet[lengthSize:], packet[lengthSize:])
	return unpad(packet[lengthSize:])
}

// fill reads n more bytes into the buffer, and returns them.
func (d *direction) fill(r io.Reader, n uint32) ([]byte, error) {
	if n > maxPacket {
		return nil, fmt.Errorf("a packet claims to have %d bytes", n)
	}
	start := len(d.buffer)
	d.buffer = slices.Grow(d.buffer, int(n))[:start+int(n)]
	_, err := io.ReadFull(r, d.buffer[start:])
	return d.buffer[start:], err
}

func unpad(body []byte) ([]byte, error) {
	if len(body) == 0 || int(body[0]) >= len(body)-1 {
		return nil, errors.New("a packet is empty")
	}
	return body[1 : len(body)-int(body[0])], nil
}
