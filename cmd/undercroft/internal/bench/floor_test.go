package bench

import "testing"

func TestALateAnswerFromTheFloorIsNotCreditedToANewerKey(t *testing.T) {
	s := &stage{pilot: newTapper("")}
	for len(s.ledger.settled) == 0 {
		s.step()
	}
	s.see([]byte("...!..."), s.now, &s.ledger)
	s.expect(t, unanswered)
	s.see([]byte("!...!..."), s.now, &s.ledger)
	s.expect(t, unanswered, answered, answered)
}
