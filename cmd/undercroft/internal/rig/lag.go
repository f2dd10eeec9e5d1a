package rig

import (
	"net"
	"os/exec"
	"slices"
	"time"
)

// Lag has a client connect through a proxy that adds a round trip.
func Lag(roundTrip time.Duration) Option { return func(o *options) { o.lag = roundTrip } }

// SlowOpenSSH is OpenSSH over a link with that round trip.
func (s *Server) SlowOpenSSH(roundTrip time.Duration, args ...string) *exec.Cmd {
	s.t.Helper()
	_, port, err := net.SplitHostPort(s.slowAddr(roundTrip))
	must(s.t, err)
	return s.openSSH(port, args)
}

// slowAddr is where one client can reach the server with a round trip added.
func (s *Server) slowAddr(roundTrip time.Duration) string {
	if roundTrip == 0 {
		return s.Addr()
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { listener.Close() })
	target := s.Addr()
	go func() {
		client, err := listener.Accept()
		if err != nil {
			return
		}
		server, err := net.Dial("tcp", target)
		if err != nil {
			client.Close()
			return
		}
		go copyLate(client, server, roundTrip/2)
		copyLate(server, client, roundTrip/2)
	}()
	return listener.Addr().String()
}

// copyLate passes on each read after a delay, and closes dst after the last.
func copyLate(dst, src net.Conn, delay time.Duration) {
	type packet struct {
		data []byte
		due  time.Time
	}
	inFlight := make(chan packet, 1024)
	go func() {
		defer close(inFlight)
		for buffer := make([]byte, 32<<10); ; {
			n, err := src.Read(buffer)
			if err != nil {
				return
			}
			inFlight <- packet{slices.Clone(buffer[:n]), time.Now().Add(delay)}
		}
	}()
	defer dst.Close()
	for p := range inFlight {
		time.Sleep(time.Until(p.due))
		_, _ = dst.Write(p.data) // a broken link ends the reader too
	}
}
