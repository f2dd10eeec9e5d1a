package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"strconv"
	"sync/atomic"
	"time"
)

const (
	postWithin = 10 * time.Second
	// longestWait bounds what a receiver may ask for.
	longestWait = time.Hour
	maxAnswer   = 4 << 10 // bytes
)

// receiver is the far end.
type receiver struct {
	url    string
	client *http.Client
}

func newReceiver(url string) receiver {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.DisableKeepAlives = true // posts are rare, and one sent as an idle connection closes would be lost
	return receiver{url, &http.Client{
		Transport: transport, Timeout: postWithin,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// failure is why a post did not go through, in words of our own: the errors of package
// http, and the receiver's answer, may quote the URL.
type failure struct {
	problem  string
	unposted bool          // it is worth another try, which will not post it twice
	wait     time.Duration // that the receiver has asked for, or zero
}

// post returns nil if the receiver has taken the payload.
func (r receiver) post(ctx context.Context, p payload) *failure {
	body, _ := json.Marshal(p) // strings cannot fail
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, r.url, bytes.NewReader(body))
	if err != nil {
		return &failure{problem: "its URL is malformed"}
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Undercroft")
	response, err := r.client.Do(request)
	switch {
	case err != nil && connected.Load():
		return &failure{problem: "the receiver did not answer"}
	case err != nil:
		return &failure{problem: whyUnreachable(err), unposted: true}
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, maxAnswer) // the status says all
	return judge(response)
}

func whyUnreachable(err error) string {
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return "the receiver's host name was not found"
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return "the receiver's certificate is not trusted"
	}
	return "the receiver could not be reached"
}

func judge(response *http.Response) *failure {
	status := response.StatusCode
	if status/100 == 2 {
		return nil
	}
	f := &failure{problem: fmt.Sprintf("the receiver answered %d %s", status, http.StatusText(status))}
	f.unposted = status == http.StatusTooManyRequests || status/100 == 5
	if !f.unposted {
		f.problem += "; check --webhook"
	}
	// Both give seconds, and Discord's may have a fraction.
	if seconds, err := strconv.ParseFloat(response.Header.Get("Retry-After"), 64); err == nil && seconds > 0 {
		f.wait = time.Duration(min(seconds, longestWait.Seconds()) * float64(time.Second))
	}
	return f
}
