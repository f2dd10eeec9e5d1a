package bench

import "testing"

func TestALateAnswerFromTheFloorIsNotCreditedToANewerKey(t *testing.T) {
	s := &walkerFixture{driver: newFloorDriver("")}
	for len(s.keyLog.resolved) == 0 {
		s.step()
	}
	s.handleOutput([]byte("...!..."), s.now, &s.keyLog)
	s.expect(t, unanswered)
	s.handleOutput([]byte("!...!..."), s.now, &s.keyLog)
	s.expect(t, unanswered, answered, answered)
}
