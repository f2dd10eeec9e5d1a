package gate

import (
	"context"
	"errors"
	"net"
	"strconv"
	"strings"
	"time"
)

// tcp has the kernel give up on a vanished peer after 45 s, which covers the
// stages of a login at which a door cannot yet send keep-alives of its own.
var tcp = net.ListenConfig{KeepAliveConfig: net.KeepAliveConfig{
	Enable: true, Idle: 15 * time.Second, Interval: 10 * time.Second, Count: 3,
}}

// Listen listens on address, given as HOST:PORT. All the listeners that it
// returns have the same port. The host "localhost" gets both 127.0.0.1 and ::1
// where the machine has both, since a client may resolve it to either.
//
// An error gives the reason alone, for the caller to say which door it was.
func Listen(ctx context.Context, address string) ([]net.Listener, error) {
	host, portText, err := net.SplitHostPort(address)
	if err != nil {
		return nil, errors.New("it is not of the form HOST:PORT")
	}
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil {
		return nil, errors.New("the port is not a number from 0 to 65535")
	}
	hosts := []string{host}
	if strings.EqualFold(host, "localhost") {
		hosts = loopbacks(ctx)
	}
	for attempt := 1; ; attempt++ {
		listeners, err := listenOnAll(ctx, hosts, int(port))
		// The port that the system picks for one host may be taken on the other.
		if err == nil || port != 0 || attempt == 8 {
			return listeners, err
		}
	}
}

// loopbacks returns the loopback addresses of this machine.
func loopbacks(ctx context.Context) []string {
	probe, err := tcp.Listen(ctx, "tcp", "[::1]:0")
	if err != nil {
		return []string{"127.0.0.1"}
	}
	probe.Close()
	return []string{"127.0.0.1", "::1"}
}

func listenOnAll(ctx context.Context, hosts []string, port int) ([]net.Listener, error) {
	var listeners []net.Listener
	for _, host := range hosts {
		l, err := tcp.Listen(ctx, "tcp", net.JoinHostPort(host, strconv.Itoa(port)))
		if err != nil {
			for _, opened := range listeners {
				opened.Close()
			}
			if op, ok := errors.AsType[*net.OpError](err); ok {
				err = op.Err
			}
			return nil, err
		}
		listeners = append(listeners, l)
		port = Port(l)
	}
	return listeners, nil
}

// Port returns the port of a listener made by Listen.
func Port(l net.Listener) int { return l.Addr().(*net.TCPAddr).Port }
