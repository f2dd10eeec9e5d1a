package meter

import (
	"io"
	"net"
	"testing"
	"testing/synctest"
	"time"
)

func TestSampleCoversOnlyItsOwnSecondAndHistoryIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := New()
		go m.Run(t.Context(), func() (int, int) { return 3, 2 })
		time.Sleep(SampleEvery / 2)
		m.Stepped(time.Millisecond)
		m.Stepped(3 * time.Millisecond)
		time.Sleep(2 * SampleEvery)
		if h := m.History(); len(h) != 2 || h[0].Step != 2*time.Millisecond || h[1].Step != 0 || h[1].Players != 3 {
			t.Errorf("got %+v", h)
		}
		time.Sleep(time.Hour)
		if n := len(m.History()); n != samplesKept {
			t.Errorf("%d samples were kept", n)
		}
	})
}

func TestBucketsIncludeTheirBoundAndAllBelow(t *testing.T) {
	m := New()
	for _, lag := range []time.Duration{0, bounds[1], time.Hour} {
		m.Saved(lag)
	}
	h := m.Totals().SaveLag
	if h.Count != 3 || h.Buckets[0].Count != 1 || h.Buckets[1].Count != 2 || h.Buckets[len(bounds)-1].Count != 2 {
		t.Errorf("got %+v", h)
	}
}

type oneConn struct {
	net.Listener
	conn net.Conn
}

func (o oneConn) Accept() (net.Conn, error) { return o.conn, nil }

func TestTrafficAndConnectionsAreCounted(t *testing.T) {
	m := New()
	near, far := net.Pipe()
	go func() { _, _ = io.Copy(far, far) }()
	c, _ := m.Listeners([]net.Listener{oneConn{conn: near}})[0].Accept()
	_, _ = io.WriteString(c, "hello")
	_, _ = c.Read(make([]byte, 3))
	if got := m.Totals(); got.Sent != 5 || got.Received != 3 || got.Connections != 1 {
		t.Errorf("got %+v", got)
	}
	c.Close()
	c.Close()
	if got := m.Totals(); got.Connections != 0 || got.Accepted != 1 {
		t.Errorf("after closing twice: %+v", got)
	}
}
