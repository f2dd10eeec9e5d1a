package main

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/pires/go-proxyproto"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// balanced returns a client whose connections begin as a TCP balancer's would.
func balanced(version byte, client string) *http.Client {
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		socket, err := new(net.Dialer).DialContext(ctx, network, address)
		if err != nil {
			return nil, err
		}
		source := &net.TCPAddr{IP: net.ParseIP(client), Port: 4242}
		_, err = proxyproto.HeaderProxyFromAddrs(version, source, socket.RemoteAddr()).WriteTo(socket)
		return socket, err
	}
	return &http.Client{Transport: &http.Transport{DialContext: dial}}
}

func TestTheWebPortReadsThePROXYProtocol(t *testing.T) {
	server := openArena(t, arena, "--trusted-proxies", "127.0.0.1")
	adminServer{Server: server, t: t}.do("ban 192.0.2.0/24 Flooding")
	ctx, _ := aMinute(t)
	for _, version := range []byte{1, 2} {
		// The client's own header is no way round the ban.
		ws, _, err := websocket.Dial(ctx, server.URL("/api/v1/play"), &websocket.DialOptions{
			HTTPClient: balanced(version, "192.0.2.1"), HTTPHeader: http.Header{"X-Forwarded-For": {"198.51.100.1"}},
		})
		check(t, err)
		check(t, ws.Write(ctx, websocket.MessageText, []byte(creating("robin"))))
		if _, answer, err := ws.Read(ctx); !strings.Contains(string(answer), "Flooding") {
			t.Errorf("by version %d, a banned address got %s and %v", version, answer, err)
		}
		_ = ws.CloseNow()
	}
	for _, client := range []*http.Client{balanced(1, "198.51.100.1"), new(http.Client)} {
		wantMethodRefused(t, client, server)
	}
}

func TestAStrangersPROXYHeaderIsRefusedOnTheWebPort(t *testing.T) {
	t.Parallel()
	server := rig.StartWeb(t)
	wantMethodRefused(t, new(http.Client), server)
	if answer, err := balanced(1, "192.0.2.1").Get(server.URL("/")); err == nil {
		answer.Body.Close()
		t.Errorf("it got %s", answer.Status)
	}
	server.WaitLog("add it to --trusted-proxies")
}

// wantMethodRefused checks that a POST, which begins like a header, reaches the routes.
func wantMethodRefused(t *testing.T, client *http.Client, server *rig.Server) {
	t.Helper()
	answer, err := client.Post(server.URL("/"), "text/plain", nil)
	check(t, err)
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusMethodNotAllowed {
		page, _ := io.ReadAll(answer.Body)
		t.Errorf("a POST got %s: %s", answer.Status, page)
	}
}
