package store

import "time"

const oneDay = 24 * time.Hour

// keeping says what becomes of the rows of one table. Export, renaming, deletion and the
// sweep do nothing but go through these, and a test fails for a table that has none.
type keeping struct {
	table string

	// export selects what the table has of account $1, with no secret and nothing private of
	// anyone else's. A column whose name ends in _at is a time, and in _json is JSON.
	export string
	// withheld says instead why an export has nothing of it.
	withheld string

	// onRename follows a character's new name, in a table that stores names.
	onRename func(t *tx, was Person, name string) error
	// onDelete runs before a character's row goes, where ON DELETE does not do it all.
	// An account is erased by deleting its characters, and then its own row.
	onDelete func(*tx, Person) error
	// outlasts hands what erasing account $1 must not shed to $2, the empty one in its place.
	outlasts []string
	// holds selects a row while account $1 must be kept, though it has no character.
	holds string
	// prose is the columns in which an admin's erasing looks for a person's names and keys.
	prose []prose

	// expire removes the rows that are too old. Where it is nil, limit says what bounds them.
	expire expiry
	limit  string
}

const (
	notPersonal = "it is about no person"
	withOwner   = "it goes with its owner"
)

// A line of a report goes by one number as prose. No report has a thousand.
const (
	lineID     = `report * 1000 + ordinal`
	linesAfter = `WHERE report >= CAST($1 AS BIGINT) / 1000 AND ` + lineID + ` > $1 ORDER BY report, ordinal LIMIT $2`
	thatLine   = `WHERE report = CAST($1 AS BIGINT) / 1000 AND ordinal = CAST($1 AS BIGINT) % 1000`
)

// keptTables has a row for each table. docs/security.md says the same to operators.
func keptTables() []keeping {
	return []keeping{
		{table: "settings", withheld: notPersonal, limit: "a fixed few"},
		{table: "counters", withheld: notPersonal, limit: "a fixed few"},
		{table: "zones", withheld: notPersonal, limit: "those that are loaded"},
		{table: "nodes", withheld: notPersonal, limit: "those that run, and forgetAfter more"},
		{
			table:  "accounts",
			export: `SELECT id, created_at, watchable, colours, ascii_only, no_mouse, no_motion, bell, open_rank FROM accounts WHERE id = $1`,
			expire: expireEmptyAccounts,
		},
		{
			table:  "account_keys",
			export: `SELECT fingerprint, label, added_at, used_at FROM account_keys WHERE account = $1 ORDER BY added_at`,
			limit:  "50 of an account",
		},
		{
			table:  "account_codes",
			export: `SELECT created_at, used_at, expires_at FROM account_codes WHERE account = $1 ORDER BY created_at`,
			expire: olderThan(0, `DELETE FROM account_codes WHERE hash IN (SELECT hash FROM account_codes WHERE expires_at < $1 LIMIT $2)`),
		},
		{
			table:  "revoked_keys",
			export: `SELECT fingerprint, revoked_at FROM revoked_keys WHERE account = $1 ORDER BY revoked_at`,
			limit:  "keptRevoked of an account",
		},
		{
			table: "former_keys", withheld: "only an erased account has any",
			limit: withOwner,
		},
		{
			table:  "characters",
			export: `SELECT id, name, played_at, renamed_at, record AS record_json FROM characters WHERE account = $1 ORDER BY id`,
			expire: expireAbandoned,
		},
		{
			table:    "former_names",
			export:   `SELECT name, given_up_at FROM former_names WHERE account = $1 AND name <> '' ORDER BY given_up_at`,
			outlasts: []string{`UPDATE former_names SET account = $2, name = '' WHERE account = $1`},
			expire: olderThan(NameHeldFor, `DELETE FROM former_names WHERE digest IN
				(SELECT digest FROM former_names WHERE given_up_at < $1 LIMIT $2)`),
		},
		{
			table: "items",
			export: `SELECT c.name AS holder, CAST(i.id AS TEXT) AS id, i.kind, i.level, i.affixes, i.worn, i.mailed, i.gold, i.note
				FROM characters c JOIN items i ON i.holder = c.id WHERE c.account = $1 ORDER BY c.id, i.mailed, i.ordinal`,
			limit: "a bag, and MaxLetters",
		},
		{
			table: "movements",
			export: `SELECT c.name AS holder, m.moved_at, m.zone, m.change, CAST(m.item AS TEXT) AS item,
				m.kind, m.level, m.affixes, m.gold, m.how, m.what,
				(SELECT name FROM characters WHERE id = m.other) AS other
				FROM characters c JOIN movements m ON m.holder = c.id WHERE c.account = $1 ORDER BY c.id, m.ordinal`,
			expire: olderThan(MovementsKept, `DELETE FROM movements WHERE (holder, ordinal) IN
				(SELECT holder, ordinal FROM movements WHERE moved_at < $1 LIMIT $2)`),
		},
		{
			table: "parcels",
			export: `SELECT c.name AS holder, coalesce(o.name, '') AS other, p.returned, p.kind, p.level, p.affixes, p.gold, p.note, p.sent_at
				FROM characters c JOIN parcels p ON p.holder = c.id LEFT JOIN characters o ON o.id = p.other WHERE c.account = $1
				UNION ALL SELECT h.name, c.name, p.returned, p.kind, p.level, p.affixes, p.gold, p.note, p.sent_at
				FROM characters c JOIN parcels p ON p.other = c.id JOIN characters h ON h.id = p.holder
				WHERE c.account = $1 AND h.account <> $1 AND p.returned = FALSE`,
			onDelete: func(t *tx, p Person) error { return t.releaseParcels(p.ID) },
			expire:   returnOverdueParcels,
		},
		{
			table: "obituaries",
			export: `SELECT name, level, branch, depth, killer, died_at FROM obituaries
				WHERE name IN (SELECT name FROM characters WHERE account = $1) ORDER BY id`,
			onRename: (*tx).renameObituaries, onDelete: (*tx).deleteObituaries,
			limit: "maxObituaries",
		},
		{table: "parties", withheld: "party_members has it", limit: "it goes with its last but one member"},
		{
			table: "party_members",
			export: `SELECT c.name AS member, m.party, p.loot_rule FROM characters c
				JOIN party_members m ON m.member = c.id JOIN parties p ON p.id = m.party WHERE c.account = $1 ORDER BY c.id`,
			onDelete: (*tx).dropFromParty,
			limit:    withOwner,
		},
		{
			table: "invitations", withheld: "each lasts two minutes",
			expire: olderThan(0, `DELETE FROM invitations WHERE (invitee, inviter) IN
				(SELECT invitee, inviter FROM invitations WHERE expires_at < $1 LIMIT $2)`),
		},
		{
			table:    "ignores",
			export:   `SELECT c.name FROM ignores i JOIN characters c ON c.id = i.ignored WHERE i.account = $1 ORDER BY c.id`,
			onDelete: (*tx).prolongIgnores,
			limit:    "MaxIgnored of an account",
		},
		{
			table:    "lasting_ignores",
			export:   `SELECT since_at FROM lasting_ignores WHERE account = $1 ORDER BY since_at`,
			outlasts: []string{`UPDATE lasting_ignores SET ignored = $2 WHERE ignored = $1`},
			expire: olderThan(ignoreOutlastsBy, `DELETE FROM lasting_ignores WHERE (account, ignored) IN
				(SELECT account, ignored FROM lasting_ignores WHERE since_at < $1 LIMIT $2)`),
		},
		{
			table: "notices",
			export: `SELECT c.name AS recipient, replace(n.body, '{name}', coalesce(h.name, '')) AS body, n.made_at FROM characters c
				JOIN notices n ON n.recipient = c.id LEFT JOIN characters h ON h.id = n.about WHERE c.account = $1 ORDER BY n.id`,
			expire: olderThan(noticeLasts, `DELETE FROM notices WHERE id IN (SELECT id FROM notices WHERE made_at < $1 LIMIT $2)`),
		},
		{
			table: "friendships",
			// Only those that were agreed: whether a question was turned down is the other's affair.
			export: `SELECT c.name, o.name AS friend, f.changed_at FROM characters c JOIN friendships f ON f.asker = c.id
				JOIN characters o ON o.id = f.asked WHERE c.account = $1 AND f.state = 'agreed'
				UNION ALL SELECT c.name, o.name, f.changed_at FROM characters c JOIN friendships f ON f.asked = c.id
				JOIN characters o ON o.id = f.asker WHERE c.account = $1 AND f.state = 'agreed'`,
			expire: olderThan(askingLasts, `DELETE FROM friendships WHERE (asker, asked) IN
				(SELECT asker, asked FROM friendships WHERE state <> 'agreed' AND changed_at < $1 LIMIT $2)`),
		},
		{
			table: "sanctions",
			export: `SELECT s.penalty, s.scope, s.reason, s.imposed_at, s.ends_at FROM accounts a
				JOIN sanctions s ON s.scope = 'account' AND s.subject = CAST(a.id AS TEXT) WHERE a.id = $1
				UNION ALL SELECT s.penalty, s.scope, s.reason, s.imposed_at, s.ends_at FROM account_keys k
				CROSS JOIN sanctions s WHERE s.scope = 'key' AND s.subject = k.fingerprint AND k.account = $1`,
			onRename: (*tx).renameSanctions,
			outlasts: []string{`UPDATE sanctions SET subject = CAST(CAST($2 AS BIGINT) AS TEXT), target = '` + Nameless + `'
				WHERE scope = 'account' AND subject = CAST(CAST($1 AS BIGINT) AS TEXT)`},
			prose: []prose{
				{`SELECT id, reason FROM sanctions WHERE id > $1 ORDER BY id LIMIT $2`, `UPDATE sanctions SET reason = $2 WHERE id = $1`},
				{`SELECT id, target FROM sanctions WHERE id > $1 AND scope = 'account' ORDER BY id LIMIT $2`, `UPDATE sanctions SET target = $2 WHERE id = $1`},
			},
			holds:  `SELECT 1 FROM sanctions WHERE scope = 'account' AND subject = CAST(CAST($1 AS BIGINT) AS TEXT)`,
			expire: olderThan(0, `DELETE FROM sanctions WHERE id IN (SELECT id FROM sanctions WHERE ends_at < $1 LIMIT $2)`),
		},
		{
			table:  "reports", // only those that it filed: the rest would give their reporters away
			export: `SELECT filed_at, reason, closed_at FROM reports WHERE reporter_account = $1 ORDER BY filed_at`,
			outlasts: []string{
				`UPDATE reports SET accused_account = $2 WHERE accused_account = $1 AND closed_at IS NULL`,
				`UPDATE reports SET reporter_account = $2 WHERE reporter_account = $1 AND closed_at IS NULL`,
			},
			prose: []prose{
				{`SELECT id, reason FROM reports WHERE id > $1 ORDER BY id LIMIT $2`, `UPDATE reports SET reason = $2 WHERE id = $1`},
				{`SELECT id, outcome FROM reports WHERE id > $1 ORDER BY id LIMIT $2`, `UPDATE reports SET outcome = $2 WHERE id = $1`},
			},
			holds:  `SELECT 1 FROM reports WHERE accused_account = $1 AND closed_at IS NULL`,
			expire: olderThan(reportLasts, `DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE filed_at < $1 LIMIT $2)`),
		},
		{
			// This comes after reports, since it follows those that have been handed over.
			table: "report_lines", withheld: "they would tell who had reported whom",
			outlasts: []string{`UPDATE report_lines SET account = $2 WHERE account = $1
				AND EXISTS (SELECT 1 FROM reports r WHERE r.id = report AND $2 IN (r.accused_account, r.reporter_account))`},
			prose: []prose{
				{`SELECT ` + lineID + `, speaker FROM report_lines ` + linesAfter, `UPDATE report_lines SET speaker = $2 ` + thatLine},
				{`SELECT ` + lineID + `, body FROM report_lines ` + linesAfter, `UPDATE report_lines SET body = $2 ` + thatLine},
			},
			limit: "it goes with its report",
		},
		{
			table: "passes",
			export: `SELECT fingerprint, made_at FROM passes WHERE account = $1
				UNION ALL SELECT p.fingerprint, p.made_at FROM account_keys k JOIN passes p ON p.fingerprint = k.fingerprint WHERE k.account = $1`,
			prose: []prose{{`SELECT id, note FROM passes WHERE id > $1 ORDER BY id LIMIT $2`, `UPDATE passes SET note = $2 WHERE id = $1`}},
			limit: "MaxPasses",
		},
		{
			table: "entry_codes", withheld: notPersonal,
			prose:  []prose{{`SELECT id, note FROM entry_codes WHERE id > $1 ORDER BY id LIMIT $2`, `UPDATE entry_codes SET note = $2 WHERE id = $1`}},
			expire: olderThan(entryCodeKeptFor, `DELETE FROM entry_codes WHERE id IN (SELECT id FROM entry_codes WHERE ends_at < $1 LIMIT $2)`),
		},
		{
			table: "announcements", withheld: notPersonal,
			prose: []prose{{`SELECT id, body FROM announcements WHERE id > $1 ORDER BY id LIMIT $2`, `UPDATE announcements SET body = $2 WHERE id = $1`}},
			limit: "MaxAnnouncements",
		},
		{
			table: "news", withheld: "it only points to other rows",
			expire: olderThan(newsLasts, `DELETE FROM news WHERE (kind, subject) IN (SELECT kind, subject FROM news WHERE happened_at < $1 LIMIT $2)`),
		},
		{
			table: "audit", withheld: "it is the staff's record of their own deeds",
			prose: []prose{
				{`SELECT id, command FROM audit WHERE id > $1 ORDER BY id LIMIT $2`, `UPDATE audit SET command = $2 WHERE id = $1`},
				{`SELECT id, outcome FROM audit WHERE id > $1 ORDER BY id LIMIT $2`, `UPDATE audit SET outcome = $2 WHERE id = $1`},
			},
			limit: "maxAuditEntries",
		},
		{
			// This comes before runs, which may delete a run that the character was alone in.
			table: "recordings",
			export: `SELECT r.run, c.name AS member, r.ticks, r.bytes, r.written_at FROM characters c
				JOIN recordings r ON r.member = c.id WHERE c.account = $1 ORDER BY r.written_at`,
			onDelete: func(t *tx, p Person) error { return t.deleteRecordingsOf(p.ID) },
			limit:    "the budget",
		},
		{table: "recording_chunks", withheld: "recordings lists them, and each can be had as an asciicast", limit: withOwner},
		{table: "recording_edits", withheld: "each lasts minutes", limit: "each goes once it is made"},
		{
			table: "runs",
			// The seed of a daily run is a secret until its day is over.
			export: `SELECT r.id, c.name AS member, r.started_at, r.ended_at,
				CASE r.day WHEN '' THEN r.summary ELSE replace(r.summary, '"Seed":"' || r.seed || '"', '"Seed":""') END AS summary_json
				FROM characters c JOIN run_members m ON m.member = c.id JOIN runs r ON r.id = m.run WHERE c.account = $1 ORDER BY r.started_at`,
			onRename: (*tx).renameInRuns, onDelete: (*tx).dropFromRuns,
			expire: expireRuns,
		},
		{table: "run_members", withheld: "runs has it", limit: "it goes with its run"},
		{table: "run_states", withheld: "it has the seeds of floors to come", limit: "the realm service closes those that are left"},
		{
			table:    "daily_tries",
			export:   `SELECT day, run, streak FROM daily_tries WHERE account = $1 ORDER BY day`,
			outlasts: []string{`UPDATE daily_tries SET account = $2 WHERE account = $1 AND day = (SELECT max(day) FROM daily_tries WHERE account = $1)`},
			limit:    "it goes with its run",
		},
		{
			table: "graves",
			export: `SELECT c.name, g.run, g.depth, g.level, g.killer, g.opening, g.closing, g.died_at, g.remains AS remains_json
				FROM characters c JOIN graves g ON g.owner = c.id WHERE c.account = $1 ORDER BY g.id`,
			expire: olderThan(gravesKeptFor, `DELETE FROM graves WHERE id IN (SELECT id FROM graves WHERE died_at < $1 LIMIT $2)`),
		},
		{table: "ghost_fights", export: `SELECT grave, run FROM ghost_fights WHERE account = $1 ORDER BY grave`, limit: "it goes with its grave"},
		{table: "feats", export: `SELECT feat FROM feats WHERE account = $1 ORDER BY feat`, limit: "those of the pack"},
		{
			table: "board_entries",
			export: `SELECT DISTINCT e.board, e.run, e.set_at FROM characters c JOIN run_members m ON m.member = c.id
				JOIN board_entries e ON e.run = m.run WHERE c.account = $1 ORDER BY e.set_at`,
			limit: "it goes with its run",
		},
	}
}
