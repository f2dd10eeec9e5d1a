package gate

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"sync"
	"time"

	"github.com/pires/go-proxyproto"
	"golang.org/x/time/rate"

	"example.com/undercroft/server/internal/runclock"
)

const (
	// A proxy speaks at once. A trusted address that is still silent after
	// headerBegins speaks for itself, and is waiting to be greeted.
	headerBegins = 2 * time.Second
	headerEnds   = 5 * time.Second
	maxAwaited   = 1024 // headers at once; any more connections are closed
	maxV1Header  = 107  // bytes, by the protocol
)

var (
	errUntrustedProxy = errors.New("it sent a PROXY header; if it is your proxy, add it to --trusted-proxies")
	errLate           = errors.New("its PROXY header came late, or came twice")
	errBacklog        = errors.New("too many PROXY headers are awaited")
)

// Listener returns a listener that understands the PROXY protocol, in both
// versions. A connection from one of the proxies may begin with a header, and its
// RemoteAddr is then the client's. Anyone else's header fails the first Read.
// Headers are read on the side, so a slow one holds up nobody.
func (p Proxies) Listener(l net.Listener, log *slog.Logger) net.Listener {
	ctx, cancel := context.WithCancel(context.Background())
	pl := &proxyListener{
		Listener: l,
		proxies:  p,
		log:      log,
		refusals: rate.Sometimes{First: 10, Interval: 10 * time.Second},
		awaited:  make(chan struct{}, maxAwaited),
		arrivals: make(chan acceptResult),
		closed:   ctx.Done(),
		cancel:   cancel,
	}
	pl.work.Go(func() { pl.run(ctx) })
	return pl
}

type proxyListener struct {
	net.Listener
	proxies  Proxies
	log      *slog.Logger
	refusals rate.Sometimes

	awaited  chan struct{}     // a slot for each header being read
	arrivals chan acceptResult // unbuffered, so a failing listener keeps its caller's pace
	closed   <-chan struct{}
	cancel   context.CancelFunc
	work     sync.WaitGroup
}

// acceptResult is one result of Accept.
type acceptResult struct {
	conn net.Conn
	err  error
}

func (pl *proxyListener) Accept() (net.Conn, error) {
	select {
	case a := <-pl.arrivals:
		return a.conn, a.err
	case <-pl.closed:
		return nil, net.ErrClosed
	}
}

// Close also closes the connections that have not been accepted yet.
func (pl *proxyListener) Close() error {
	pl.cancel()
	defer pl.work.Wait()
	return pl.Listener.Close()
}

func (pl *proxyListener) run(ctx context.Context) {
	for ctx.Err() == nil {
		socket, err := pl.Listener.Accept()
		switch {
		case err != nil:
			pl.deliver(acceptResult{err: err})
		case !pl.proxies.Trust(PeerOf(socket)):
			pl.deliver(acceptResult{conn: &proxyConn{Conn: socket, from: pl, client: socket.RemoteAddr(), headerErr: errUntrustedProxy}})
		default:
			select {
			case pl.awaited <- struct{}{}:
				pl.work.Go(func() { pl.await(ctx, socket) })
			default:
				pl.refuse(socket, errBacklog)
			}
		}
	}
}

// await delivers a proxy's connection once it is known whose it is.
func (pl *proxyListener) await(ctx context.Context, socket net.Conn) {
	defer func() { <-pl.awaited }()
	stop := context.AfterFunc(ctx, func() { socket.Close() })
	client, ahead, err := readHeader(socket)
	if !stop() {
		return
	}
	if err != nil {
		pl.refuse(socket, err)
		return
	}
	pl.deliver(acceptResult{conn: &proxyConn{Conn: socket, from: pl, client: client, ahead: ahead, headerErr: errLate}})
}

func (pl *proxyListener) deliver(a acceptResult) {
	select {
	case pl.arrivals <- a:
	case <-pl.closed:
		if a.conn != nil {
			a.conn.Close()
		}
	}
}

func (pl *proxyListener) refuse(socket net.Conn, reason error) {
	pl.refusals.Do(func() { pl.log.Warn("connection refused", "addr", PeerOf(socket), "reason", reason) })
	socket.Close()
}

// PeerOf is the address at the other end of a TCP connection.
func PeerOf(socket net.Conn) netip.Addr {
	tcp, _ := socket.RemoteAddr().(*net.TCPAddr)
	return tcp.AddrPort().Addr().Unmap()
}

// readHeader returns whom a proxy speaks for, which may be itself, and the bytes
// that were read beyond its header.
func readHeader(socket net.Conn) (client net.Addr, ahead []byte, err error) {
	client = socket.RemoteAddr()
	opened, in := runclock.Now(), bufio.NewReaderSize(socket, 256)
	defer func() { _ = socket.SetReadDeadline(time.Time{}) }()

	_ = socket.SetReadDeadline(time.Now().Add(headerBegins))
	_, err = in.Peek(1)
	if err != nil { // silence or a hang-up, which is how a health check looks
		return client, nil, nil //nolint:nilerr // the next Read meets any lasting error
	}
	_ = socket.SetReadDeadline(time.Now().Add(headerEnds - runclock.Since(opened)))
	if beginsHeader(in) {
		header, err := parseHeader(in)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return nil, nil, errLate
		} else if err != nil {
			return nil, nil, err
		}
		if source, _, ok := header.TCPAddrs(); ok && header.Command.IsProxy() {
			client = source
		}
	}
	ahead = make([]byte, in.Buffered())
	_, err = io.ReadFull(in, ahead)
	return client, ahead, err
}

// parseHeader first gathers a line of version 1, which the library takes only
// in one piece. Version 2 begins with a line's end.
func parseHeader(in *bufio.Reader) (*proxyproto.Header, error) {
	for n := 1; n <= maxV1Header; n++ {
		start, err := in.Peek(n)
		if err != nil {
			return nil, err
		}
		if bytes.HasSuffix(start, []byte("\n")) {
			break
		}
	}
	return proxyproto.Read(in)
}

// beginsHeader looks no further than it must to tell a header from a client's own
// first words, such as "POST". What breaks off before then is a broken header.
func beginsHeader(in *bufio.Reader) bool {
	for n := 1; ; n++ {
		start, err := in.Peek(n)
		if err != nil {
			return true
		}
		if is, known := isHeader(start); known {
			return is
		}
	}
}

// isHeader judges the first bytes of a connection, if there are enough of them.
func isHeader(start []byte) (is, known bool) {
	for _, signature := range [][]byte{proxyproto.SIGV1, proxyproto.SIGV2} {
		if bytes.HasPrefix(start, signature) {
			return true, true
		}
		if bytes.HasPrefix(signature, start) {
			return false, false
		}
	}
	return false, true
}

// proxyConn is a connection whose time for a header is over. One that came now
// would be skipped by the SSH library, and a proxy that is set up wrongly would
// seem to work, with all its players at one address.
type proxyConn struct {
	net.Conn
	from      *proxyListener
	client    net.Addr
	ahead     []byte // read from Conn already
	start     []byte // what has been read, while it may yet be a header
	headerErr error  // to a header; nil once it is known that there is none
}

func (c *proxyConn) RemoteAddr() net.Addr { return c.client }

func (c *proxyConn) Read(p []byte) (n int, err error) {
	if len(c.ahead) > 0 {
		n = copy(p, c.ahead)
		c.ahead = c.ahead[n:]
	} else {
		n, err = c.Conn.Read(p)
	}
	if c.headerErr == nil {
		return n, err
	}
	c.start = append(c.start, p[:min(n, len(proxyproto.SIGV2))]...)
	switch is, known := isHeader(c.start); {
	case is:
		c.from.refuse(c.Conn, c.headerErr)
		return 0, c.headerErr
	case known:
		c.start, c.headerErr = nil, nil
	}
	return n, err
}
