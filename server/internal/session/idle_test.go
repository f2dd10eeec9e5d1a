package session

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
)

// untilEnd returns the farewell, and when it and the last warning came.
func untilEnd(t *testing.T, s *Session) (farewell *wire.Farewell, warned, ended time.Duration) {
	t.Helper()
	for start := time.Now(); ; {
		update, err := s.Next(t.Context())
		if farewell, ok := errors.AsType[*wire.Farewell](err); ok {
			return farewell, warned, time.Since(start)
		}
		for _, event := range update.Events {
			if line, ok := event.(wire.Line); ok && strings.Contains(line.Text, "Are you there?") {
				warned = time.Since(start)
			}
		}
	}
}

func TestAnIdlePlayerIsWarnedAndThenSentHomeWithACode(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, _ := newTestHub(t)
		h.cfg.MaxIdle = 12 * time.Minute
		s := open(t, h, "", wire.Create{Name: "ada"})
		time.AfterFunc(8*time.Minute, func() { s.Send(wire.Intent{Kind: wire.NextTarget}) })
		if farewell, warned, ended := untilEnd(t, s); warned != 15*time.Minute || ended != 20*time.Minute || farewell.Code == "" || farewell.Passing {
			t.Errorf("last warned at %v, and ended at %v with %+v", warned, ended, farewell)
		}
	})
}

func TestAFirstScreenClosesSoonUnlessSomeoneTypesOrIsStaff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, _ := newTestHub(t)
		console, scanner, typist := open(t, h, adminKey), open(t, h, ""), open(t, h, "")
		time.AfterFunc(time.Minute, func() { _, _ = io.ReadAll(typist.Keyboard(strings.NewReader("a"))) })
		_, _, first := untilEnd(t, scanner)
		_, _, then := untilEnd(t, typist)
		<-time.After(time.Hour)
		if first != titleIdle || then != time.Minute || console.updates.ended() != nil {
			t.Errorf("the scanner went after %v, the typist %v later, and the console with %v", first, then, console.updates.ended())
		}
	})
}

func TestAChallengeEndsOnlyAStrangerWhoGivesNoSign(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, _ := newTestHub(t)
		open(t, h, "ada's", wire.Create{Name: "ada"})
		scanner, typist, page, known := open(t, h, "new"), open(t, h, ""), open(t, h, ""), open(t, h, "ada's")
		for _, s := range []*Session{scanner, typist, page, known} {
			s.Challenge()
			if _, err := s.Request(t.Context(), wire.Hello{}); err != nil {
				t.Fatal(err)
			}
		}
		page.CancelChallenge()
		time.AfterFunc(10*time.Second, func() { _, _ = io.ReadAll(typist.Keyboard(strings.NewReader("a"))) })
		farewell, warned, ended := untilEnd(t, scanner)
		if warned != 4*time.Second || ended != 12*time.Second || !strings.Contains(farewell.Reason, "connect again") || farewell.Passing {
			t.Errorf("the scanner was warned at %v, and ended at %v with %+v", warned, ended, farewell)
		}
		<-time.After(100 * time.Second)
		for who, s := range map[string]*Session{"typist": typist, "page": page, "known key": known} {
			if farewell := s.updates.ended(); farewell != nil {
				t.Errorf("the %s was told %q", who, farewell.Reason)
			}
		}
	})
}

func TestAFloodOfRequestsIsRefusedButMayStillLeave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, _ := newTestHub(t)
		s := open(t, h, "")
		for range requestBurst {
			if _, err := s.Request(t.Context(), wire.Who{}); err != nil {
				t.Fatal(err)
			}
		}
		refused(t, s, wire.Hello{}, "too fast")
		if _, err := s.Request(t.Context(), wire.Leave{}); err != nil {
			t.Error(err)
		}
	})
}

func TestTheHubClearsAwayAnAbandonedCharacter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, _ := newTestHub(t)
		if _, err := h.cfg.Accounts.Create(t.Context(), 0, "", "ada"); err != nil {
			t.Fatal(err)
		}
		<-time.After(30*24*time.Hour - sweepEvery - time.Minute)
		go func() { _ = h.Run(t.Context()) }()
		<-time.After(sweepEvery + time.Second)
		refused(t, open(t, h, ""), wire.Create{Name: "ada"}, "taken")
		<-time.After(sweepEvery)
		open(t, h, "", wire.Create{Name: "ada"})
	})
}
