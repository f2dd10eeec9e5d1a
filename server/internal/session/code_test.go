package session

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/people"
)

// interruptedContext has something happen as a time limit is set under it.
type interruptedContext struct {
	context.Context
	interrupt func()
}

func (c interruptedContext) Deadline() (time.Time, bool) {
	c.interrupt()
	return c.Context.Deadline()
}

func TestAnAccountThatIsErasedAsItsPlayerLeavesGivesNoCodeAndLogsNoError(t *testing.T) {
	erased := &wire.Farewell{Reason: "Erased."}
	for name, erase := range map[string]func(*Session) error{
		"the news comes first": func(s *Session) error {
			s.hub.followChange(people.Change{Account: s.account(), Erased: erased})
			return nil
		},
		"the row goes first": func(s *Session) error {
			_, err := s.hub.cfg.Store.People().Erase(context.Background(), s.account())
			return err
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			h, log := newTestHub(t)
			s := open(t, h, "", wire.Create{Name: "ada"}, wire.AskCode{})
			s.leaveWorld()
			synctest.Wait()
			s.updates.End(erased)
			_, err := s.Request(interruptedContext{t.Context(), func() {
				if err := erase(s); err != nil {
					t.Error(err)
				}
			}}, wire.Who{})
			if farewell, ok := errors.AsType[*wire.Farewell](err); !ok || farewell.Code != "" || strings.Contains(log.String(), "ERROR") {
				t.Errorf("%s: got %#v, and the log has\n%s", name, err, log)
			}
		})
	}
}
