package wire

import "time"

// Role is what a client may do beyond playing. It belongs to a proven SSH key.
// Each role may do all that a lower one may.
type Role uint8

// The roles.
const (
	NoRole Role = iota
	Moderator
	Admin
)

// String is the role's name in lower case.
func (r Role) String() string { return [...]string{"player", "moderator", "admin"}[min(r, Admin)] }

// WhoAmI asks how the server sees this link. Anyone may, and Credentials answers.
type WhoAmI struct{}

// Credentials is how the server sees a link.
type Credentials struct {
	Name string // of the character being played, if any
	Key  string // the fingerprint of the proven key; empty for a guest
	Role Role
}

// ListCommands asks for the admin commands, and is answered by a Manual. Like
// every request below it needs a role, which the server checks each time. The
// Refusal may run to several lines: it says which key was seen.
type ListCommands struct{}

// Manual lists every admin command, including those beyond the client's Role.
type Manual struct {
	Role     Role
	Commands []Usage
}

// Usage describes one admin command.
type Usage struct {
	Name        string
	Args        string // such as "NAME [REASON] [--for TIME]"
	About       string // one line
	Role        Role   // the least that may run it
	Destructive bool
}

// Command runs an admin command, and is answered by a Report or a Confirmation.
//
// Args is the command's name and then its words. Free text such as a REASON may
// be one word or many, and every word after "--" is taken as it is. ZONE is
// depth.copy, TIME is such as 90s, 30m, 12h or 7d. A star marks what is
// destructive, and a plus what a moderator may run too. After the colon come the
// command's figures, or its tables with their columns.
//
//	status +                          figures players zones characters connections goroutines memory step
//	                                  key_to_frame save_lag traffic uptime maintenance shutdown_in pack nodes
//	                                  log_lines_lost private reports
//	players [SEARCH] [--all] +        players: name level depth zone online account address flags
//	inspect NAME +                    figures; characters: name level depth online branch seen; keys: key used;
//	                                  goods: item gold where id
//	history NAME|ID [--limit N] +     history: time name change item gold how with zone id; of an item, figures too
//	watch NAME +                      as map, once; see Observe
//	teleport NAME DEPTH|ZONE|NAME [--at X,Y]
//	give NAME ITEM|gold [COUNT]
//	kick NAME [REASON] *+
//	mute NAME [REASON] [--for TIME] *+
//	unmute NAME|#ID +
//	ban NAME|KEY|RANGE [REASON] [--for TIME] *+    (a RANGE takes an admin)
//	unban NAME|KEY|RANGE|#ID +
//	bans +, mutes +                   bans or mutes: id kind target reason by since until
//	zones +                           zones: zone players entities step unsaved node
//	map ZONE +                        map: row; entities: id kind name x y health
//	events ZONE [TOPIC...] [--for TIME]    events: tick topic verb entity name x y other detail amount
//	entity ZONE ID                    components: entity component value
//	spawn ZONE|NAME CREATURE [COUNT] [--at X,Y]
//	restart ZONE *
//	replay ZONE                       figure path
//	coverage                          figures ran never; effects: kind runs targets
//	announce TEXT [--at WHEN] [--zone NAME] [--in TIME] [--every TIME] +
//	announcements [cancel] [ID] +     announcements: id due every by text
//	reports [--all] +                 reports: id filed about by reason state lines
//	reports ID +                      figures; lines: time channel from accused text; others: id filed by state reason
//	reports close ID [TEXT] +         (as do mute and ban, with --close-reports)
//	motd [TEXT] [--clear] +           figure motd
//	rules [add|set|remove] [N] [TEXT] +    rules: number text (a change takes an admin)
//	private [on|off] [TEXT] [--keep-players] *    figures private advice kept_players
//	invite [TEXT] [--uses N] [--for TIME]    figures code id uses until
//	uninvite ID|CODE [--guests] *
//	invites                           invitations: id state note used uses until by
//	allow NAME|KEY [TEXT]
//	disallow NAME|KEY|#ID *
//	allowed [SEARCH]                  allowed: id name note invitation since by key
//	maintenance on|off [REASON] *     (on sends away all who have no role)
//	shutdown TIME|now|cancel [REASON] *
//	reload *                          a bad pack is a Refusal with a line for each problem
//	audit [SEARCH] [--limit N]        audit: time by role command outcome key
//	whoami, help [COMMAND] +
type Command struct {
	Args []string
	// Ask makes a destructive command change nothing, and answer with a
	// Confirmation if it would have been carried out. Others run as usual.
	Ask bool
}

// Confirmation is a question for the admin. To say yes, send the Command again without Ask.
type Confirmation struct{ Question string }

// Report is the result of a Command. All its text is safe to show as it is.
type Report struct {
	Text    string   // what was done, in a sentence; empty for a mere question
	Undo    []string // the Args of a Command that takes it back, if one does
	Figures []Figure
	Tables  []Table
	// Document is JSON that is the whole result, to be printed as it is.
	Document string `json:",omitzero"`
}

// Figure is a named value.
type Figure struct {
	Name string
	Cell
}

// Table is rows of cells, one for each column.
type Table struct {
	Name    string
	Columns []string
	Rows    [][]Cell
	// Empty is what to say if there are no rows, where "No" and the name will not do.
	Empty string `json:",omitzero"`
}

// Cell is one typed value.
type Cell struct {
	Unit   Unit
	Text   string  // one line for people, such as "1.2 ms"; always set
	Number float64 // in the Unit
}

// Unit says what a Cell's Number measures.
type Unit uint8

// The units.
const (
	Words          Unit = iota // the cell is only its Text
	Blank                      // there is no value
	Count                      // a whole number
	Truth                      // 1 or 0
	Seconds                    // a length of time
	Moment                     // seconds since 1970
	Bytes                      // an amount of memory
	BytesPerSecond             // traffic
)

// AskTrends asks for the dashboard's recent past, and is answered by Trends. It
// is cheap enough to ask every second.
type AskTrends struct{}

// Trends is the recent past of the figures players, zones, step, key_to_frame,
// traffic, memory and save_lag, in that order.
type Trends struct {
	Every  time.Duration // between samples
	Series []Series
}

// Series is a figure as it now is, and its samples, oldest first.
type Series struct {
	Figure
	Samples []float64
}

// Observe starts a live feed in place of any other, or with no field set stops
// it. Done answers. Views follow in Update.Watched: a player's own, who is not
// told, or a zone's survey, which shows everything and has no Self and no Sight.
// A WatchEnded says that the player has left, the zone has been unloaded or the
// role has been revoked. It needs no character in the world.
type Observe struct {
	Player string
	Zone   ZoneID
	// Topics are those of the Zone whose events follow as ZoneEvents, which
	// takes an admin. A slow client loses the oldest.
	Topics []Topic
}

func (WhoAmI) request()       {}
func (ListCommands) request() {}
func (Command) request()      {}
func (AskTrends) request()    {}
func (Observe) request()      {}

func (Credentials) reply()  {}
func (Manual) reply()       {}
func (Confirmation) reply() {}
func (Report) reply()       {}
func (Trends) reply()       {}
