package session

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"example.com/undercroft/game/wire"
)

// Requests past these limits are refused, since most cost a query.
const (
	requestsPerSecond = 20
	requestBurst      = 100
)

var (
	errUnknown     = &wire.Refusal{Code: wire.RefusedInvalid, Reason: "The server does not know that request."}
	errRateLimited = &wire.Refusal{Code: wire.RefusedTooFast, Reason: "You are asking too fast. Wait a moment."}
)

// withinRateLimit reports whether a request is within the limits. Leaving always is.
func (s *Session) withinRateLimit(request wire.Request) bool {
	switch request.(type) {
	case wire.Leave, wire.CodeShown:
		return true
	}
	return s.requests.Allow() || s.staff()
}

// Request answers a client's question. The error is a *wire.Refusal, or a
// *wire.Farewell if the link has ended. A panic ends this link and no other.
func (s *Session) Request(ctx context.Context, request wire.Request) (reply wire.Reply, err error) {
	s.idle.touch()
	if !s.withinRateLimit(request) {
		return nil, errRateLimited
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			s.hub.logFailure(fmt.Sprintf("%T", request), fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
			farewell := &wire.Farewell{Reason: "Something went wrong on our side. Please connect again.", Code: string(s.code)}
			s.updates.End(farewell)
			reply, err = nil, farewell
		}
	}()

	if farewell := s.updates.ended(); farewell != nil && request != (wire.CodeShown{}) {
		return nil, s.withCode(ctx, farewell)
	}
	reply, err = s.answerIfLetIn(ctx, request)
	if err == nil {
		return reply, nil
	}
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok {
		return nil, refusal
	}
	if farewell, ok := errors.AsType[*wire.Farewell](err); ok {
		s.updates.End(farewell)
		return nil, s.withCode(ctx, farewell)
	}
	if !errors.Is(err, context.Canceled) { // which only means that the client has gone
		s.hub.logFailure(fmt.Sprintf("%T", request), err)
	}
	return nil, &wire.Refusal{Code: wire.RefusedUnavailable, Reason: "The server cannot do that just now. Please try again in a moment."}
}

func (s *Session) answer(ctx context.Context, request wire.Request) (wire.Reply, error) {
	switch r := request.(type) {
	case wire.Hello:
		return s.greet(ctx)
	case wire.Create:
		return wire.Done{}, s.create(ctx, r.Name)
	case wire.Play:
		return wire.Done{}, s.play(ctx, r.Name)
	case wire.Leave:
		return s.leave(ctx), nil
	case wire.Redeem:
		return s.redeem(ctx, r.Code)
	case wire.Merge:
		return s.merge(ctx)
	case wire.AskCode:
		return s.issueCode(ctx)
	case wire.CodeShown:
		return wire.Done{}, s.codeShown(ctx)
	case wire.ListKeys:
		return s.keys(ctx)
	case wire.Revoke:
		return wire.Done{}, s.revoke(ctx, r.Fingerprint)
	case wire.Rename, wire.DeleteCharacter, wire.DeleteAccount, wire.AskExport:
		return s.servePersonal(ctx, request)
	case wire.AskSettings:
		return s.settings(ctx)
	case wire.SetDisplay:
		return wire.Done{}, s.setDisplay(ctx, r.Display)
	case wire.Who:
		return s.who(ctx)
	case wire.Top:
		return s.hub.cfg.Social.Top(ctx)
	case wire.AskRules:
		return s.hub.cfg.Store.Bulletins().Rules(ctx)
	case wire.FileReport, wire.UseCommand, wire.SendParcel, wire.AskTrade, wire.AskDuel:
		return s.serveSocial(ctx, request)
	case wire.Say, wire.Ignore, wire.Befriend, wire.PartyOrder, wire.ListMail, wire.Collect, wire.Watchable:
		return s.serveSocial(ctx, request)
	case wire.StartRun, wire.LeaveRun, wire.AskDelves, wire.AskRun, wire.AskRuns, wire.AskBoard:
		return s.serveRuns(ctx, request)
	case wire.Engrave:
		return s.engrave(ctx, r)
	case wire.Watch:
		return wire.Done{}, s.watch(ctx, r)
	case wire.AskRecording:
		return s.readRecording(ctx, r)
	case wire.WhoAmI, wire.ListCommands, wire.Command, wire.AskTrends, wire.Observe:
		return s.serveAdmin(ctx, request)
	}
	return nil, errUnknown
}
