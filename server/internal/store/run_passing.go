package store

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// maxPassed is how many entries' holders hear that one run has passed them: the best of those.
const maxPassed = 10

// selectPassed has the members of the entries of board $1 that a score of $3 takes holder $2 past,
// but for those who play for the account of character $4.
const selectPassed = `SELECT m.member FROM run_members m JOIN characters c ON c.id = m.member
	WHERE c.account <> (SELECT account FROM characters WHERE id = $4) AND m.run IN (
		SELECT e.run FROM board_entries e WHERE e.board = $1 AND e.holder <> $2 AND e.score < $3
		AND e.score >= coalesce((SELECT score FROM board_entries WHERE board = $1 AND holder = $2), 0)
		ORDER BY e.score DESC LIMIT $5)`

// enterAndTell is enter, with a notice for those whom the entry passes. It names the first of the members.
func (t *tx) enterAndTell(board Board, holder string, score int64, run wire.RunID, members []wire.CharacterID) error {
	rows, err := t.query(selectPassed, board.key(), holder, score, members[0], maxPassed)
	if err != nil {
		return err
	}
	passed, err := collect(rows, func(row scanner, id *wire.CharacterID) error { return row.Scan(id) })
	if err != nil {
		return err
	}
	who, where := "{name}", "the board of all time"
	if board.Party {
		who = "{name}'s party"
	}
	if board.Kind == wire.DayBoard {
		where = "the daily's board for " + board.Day
	}
	for _, id := range passed {
		if slices.Contains(members, id) {
			continue
		}
		if err := t.addNotice(Notice{To: id, About: members[0], Minor: true, Text: who + " passed you on " + where + "."}); err != nil {
			return err
		}
	}
	return t.enter(board, holder, score, run)
}
