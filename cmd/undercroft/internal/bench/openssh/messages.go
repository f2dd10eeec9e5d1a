package openssh

import "golang.org/x/crypto/ssh"

// The numbers of the messages (RFC 4250, section 4.1.2; RFC 8308; and for the
// last two, OpenSSH's PROTOCOL file).
const (
	msgDisconnect     = 1
	msgServiceRequest = 5
	msgServiceAccept  = 6
	msgExtensions     = 7
	msgKexInit        = 20
	msgNewKeys        = 21
	msgKexShare       = 30
	msgKexReply       = 31
	msgAuthRequest    = 50
	msgAuthSuccess    = 52
	msgGlobalRequest  = 80
	msgRequestFailure = 82
	msgChannelOpen    = 90
	msgChannelOpened  = 91
	msgWindowAdjust   = 93
	msgChannelData    = 94
	msgChannelClose   = 97
	msgChannelRequest = 98
	msgChannelFailure = 100
	msgPing           = 192
	msgPong           = 193
)

// The messages' fields after their numbers, for ssh.Marshal and ssh.Unmarshal.
type (
	text struct{ Text string }

	kexInit struct {
		Cookie                             [16]byte
		Kex, HostKey                       string
		CipherOut, CipherIn, MACOut, MACIn string
		CompressOut, CompressIn            string
		LanguageOut, LanguageIn            string
		GuessFollows                       bool
		Reserved                           uint32
	}
	kexReply struct{ HostKey, Share, Signature []byte }

	authRequest struct {
		User, Service, Method string
		Signed                bool
		Algorithm             string
		Key                   []byte
	}
	globalRequest struct {
		Name      string
		WantReply bool
		Rest      []byte `ssh:"rest"`
	}

	channelOpen struct {
		Kind                       string
		Channel, Window, MaxPacket uint32
	}
	channelOpened struct{ Ours, Theirs, Window, MaxPacket uint32 }
	channelOnly   struct{ Channel uint32 }
	windowAdjust  struct{ Channel, Bytes uint32 }
	channelData   struct {
		Channel uint32
		Data    []byte
	}
	channelRequest struct {
		Channel   uint32
		Name      string
		WantReply bool
		Rest      []byte `ssh:"rest"`
	}
	variable   struct{ Name, Value string }
	ptyRequest struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
)

func message[Fields any](number byte, fields Fields) []byte {
	return append([]byte{number}, ssh.Marshal(fields)...)
}
