// Package openssh imitates a player's OpenSSH, version 9.5 or later, which hides
// the timing of keys among pings. It speaks SSH itself because the client in
// x/crypto can neither send a ping nor take a pong.
//
// It is only a load for the benchmark's own servers, on loopback. It does not
// check the host's key, exchange keys a second time, or heed the server's window,
// which hours of typing would not fill.
package openssh

import (
	"bufio"
	"errors"
	"io"
	"math/rand/v2"
	"sync/atomic"

	"golang.org/x/crypto/ssh"
)

// The flow control of a session with a terminal.
const (
	window      = 1 << 20
	maxData     = 16 << 10
	adjustAfter = 3 * maxData
)

// Config describes a login and its terminal.
type Config struct {
	User          string
	Key           ssh.Signer // Ed25519
	Term, Lang    string
	Columns, Rows uint32
}

// Shell is a session with a terminal.
type Shell struct {
	transport transport
	obscurer  obscurer
	channel   uint32 // the server's number for it
	consumed  uint32 // of the window
	pongs     atomic.Int64
}

// Open logs in and starts a shell. Closing the socket ends it.
func Open(socket io.ReadWriter, c Config) (*Shell, error) {
	s := &Shell{transport: transport{socket: socket, reader: bufio.NewReader(socket)}}
	t := &s.transport
	if err := t.exchangeKeys(); err != nil {
		return nil, err
	}
	if err := t.logIn(c.User, c.Key); err != nil {
		return nil, err
	}
	answer, err := t.ask(message(msgChannelOpen, channelOpen{Kind: "session", Window: window, MaxPacket: maxData}), msgChannelOpened)
	if err != nil {
		return nil, err
	}
	var opened channelOpened
	if err := ssh.Unmarshal(answer[1:], &opened); err != nil {
		return nil, err
	}
	s.channel = opened.Theirs
	s.obscurer = obscurer{write: t.write, chaff: t.takesPings, dice: rand.New(rand.NewPCG(rand.Uint64(), 0))}

	request := func(name string, fields []byte) []byte {
		return message(msgChannelRequest, channelRequest{Channel: s.channel, Name: name, Rest: fields})
	}
	return s, t.write(
		request("pty-req", ssh.Marshal(ptyRequest{Term: c.Term, Columns: c.Columns, Rows: c.Rows, Modes: "\x00"})),
		request("env", ssh.Marshal(variable{"LANG", c.Lang})),
		request("shell", nil),
	)
}

// Write types keys.
func (s *Shell) Write(keys []byte) (int, error) {
	if err := s.obscurer.sendKey(message(msgChannelData, channelData{s.channel, keys})); err != nil {
		return 0, err
	}
	return len(keys), nil
}

// Pongs counts the pings that the server has answered.
func (s *Shell) Pongs() int64 { return s.pongs.Load() }

// Run copies the session's output to screen. It returns io.EOF when the server
// ends the session.
func (s *Shell) Run(screen io.Writer) error {
	for {
		payload, err := s.transport.in.open(s.transport.reader)
		if err != nil {
			return err
		}
		if err := s.handle(payload[0], payload[1:], screen); err != nil {
			return err
		}
	}
}

// handle refuses every request, as OpenSSH does a keep-alive.
func (s *Shell) handle(number byte, fields []byte, screen io.Writer) error {
	switch number {
	case msgPong:
		s.pongs.Add(1)
	case msgChannelData:
		return s.show(fields, screen)
	case msgGlobalRequest:
		var request globalRequest
		if err := ssh.Unmarshal(fields, &request); err != nil || !request.WantReply {
			return err
		}
		return s.obscurer.send([]byte{msgRequestFailure})
	case msgChannelRequest:
		var request channelRequest
		if err := ssh.Unmarshal(fields, &request); err != nil || !request.WantReply {
			return err
		}
		return s.obscurer.send(message(msgChannelFailure, channelOnly{s.channel}))
	case msgKexInit:
		return errors.New("the server asked for new keys")
	case msgChannelClose, msgDisconnect:
		return io.EOF
	}
	return nil
}

func (s *Shell) show(fields []byte, screen io.Writer) error {
	var output channelData
	if err := ssh.Unmarshal(fields, &output); err != nil {
		return err
	}
	if _, err := screen.Write(output.Data); err != nil {
		return err
	}
	s.consumed += uint32(len(output.Data))
	if s.consumed <= adjustAfter {
		return nil
	}
	adjust := message(msgWindowAdjust, windowAdjust{s.channel, s.consumed})
	s.consumed = 0
	return s.obscurer.send(adjust)
}
