package wire

// RefusalCode says to a program why a request or an intent was turned down. The
// sentence beside it may change, but a code keeps its spelling and its meaning.
type RefusalCode string

// What the game or the place does not have.
const (
	RefusedNotOffered   RefusalCode = "not_offered"
	RefusedNoSuchThing  RefusalCode = "no_such_thing"
	RefusedNoSuchPlayer RefusalCode = "no_such_player"
	RefusedInvalid      RefusalCode = "invalid"
	RefusedTooLong      RefusalCode = "too_long"
	RefusedInRun        RefusalCode = "in_run"
	RefusedAlready      RefusalCode = "already"
	RefusedNotNeeded    RefusalCode = "not_needed"
	RefusedSpent        RefusalCode = "spent"
	RefusedExpired      RefusalCode = "expired"
	RefusedNeedsConsent RefusalCode = "needs_consent"
)

// The character's state.
const (
	RefusedInFight    RefusalCode = "in_fight"
	RefusedFallen     RefusalCode = "fallen"
	RefusedStunned    RefusalCode = "stunned"
	RefusedBusy       RefusalCode = "busy"
	RefusedNotReady   RefusalCode = "not_ready"
	RefusedLowVital   RefusalCode = "low_vital"
	RefusedLowGold    RefusalCode = "low_gold"
	RefusedLowLevel   RefusalCode = "low_level"
	RefusedNotEarned  RefusalCode = "not_earned"
	RefusedNotHeld    RefusalCode = "not_held"
	RefusedEmptySlot  RefusalCode = "empty_slot"
	RefusedWorn       RefusalCode = "worn"
	RefusedUnsuitable RefusalCode = "unsuitable"
	RefusedBagFull    RefusalCode = "bag_full"
)

// Places and targets.
const (
	RefusedNotBeside    RefusalCode = "not_beside"
	RefusedNoTarget     RefusalCode = "no_target"
	RefusedOutOfRange   RefusalCode = "out_of_range"
	RefusedTooClose     RefusalCode = "too_close"
	RefusedOutOfSight   RefusalCode = "out_of_sight"
	RefusedCovered      RefusalCode = "covered"
	RefusedOutsideArena RefusalCode = "outside_arena"
	RefusedImmune       RefusalCode = "immune"
	RefusedNoRoom       RefusalCode = "no_room"
	RefusedNoWay        RefusalCode = "no_way"
	RefusedNotFound     RefusalCode = "not_found"
	RefusedBarred       RefusalCode = "barred"
	RefusedLocked       RefusalCode = "locked"
	RefusedHarmful      RefusalCode = "harmful"
)

// Other players.
const (
	RefusedOffline      RefusalCode = "offline"
	RefusedOtherBusy    RefusalCode = "other_busy"
	RefusedYourself     RefusalCode = "yourself"
	RefusedIgnoring     RefusalCode = "ignoring"
	RefusedMuted        RefusalCode = "muted"
	RefusedNotInParty   RefusalCode = "not_in_party"
	RefusedInParty      RefusalCode = "in_party"
	RefusedNotLeader    RefusalCode = "not_leader"
	RefusedNotTrading   RefusalCode = "not_trading"
	RefusedOfferChanged RefusalCode = "offer_changed"
	RefusedHidden       RefusalCode = "hidden"
)

// Accounts and the server.
const (
	RefusedNotPlaying   RefusalCode = "not_playing"
	RefusedNoAccount    RefusalCode = "no_account"
	RefusedBadName      RefusalCode = "bad_name"
	RefusedNameTaken    RefusalCode = "name_taken"
	RefusedWrongCode    RefusalCode = "wrong_code"
	RefusedPrivate      RefusalCode = "private"
	RefusedForbidden    RefusalCode = "forbidden"
	RefusedLimitReached RefusalCode = "limit_reached"
	RefusedTooFast      RefusalCode = "too_fast"
	RefusedUnavailable  RefusalCode = "unavailable"
	RefusedUnconfirmed  RefusalCode = "unconfirmed"
)

// RefusalCodes has every code, with what it means.
func RefusalCodes() map[RefusalCode]string {
	return map[RefusalCode]string{
		RefusedNotOffered:   "this game, server or place has no such feature",
		RefusedNoSuchThing:  "what was named does not exist, or is not on offer",
		RefusedNoSuchPlayer: "nobody has that name",
		RefusedInvalid:      "a value, or the way in which it was asked, is wrong",
		RefusedTooLong:      "a text or a recording is too long",
		RefusedInRun:        "it cannot be done in a run, or while one is under way",
		RefusedAlready:      "it is so already",
		RefusedNotNeeded:    "it would do no good, so nothing was spent",
		RefusedSpent:        "it has been used, and has no more to give",
		RefusedExpired:      "the invitation or the question is no longer open",
		RefusedNeedsConsent: "it must be confirmed, by asking again as the sentence says",

		RefusedInFight:    "it cannot be done in a fight",
		RefusedFallen:     "the character has fallen",
		RefusedStunned:    "the character is stunned",
		RefusedBusy:       "the character is doing something else",
		RefusedNotReady:   "the ability has yet to cool down",
		RefusedLowVital:   "the ability costs more of a vital than there is",
		RefusedLowGold:    "it costs more gold than there is",
		RefusedLowLevel:   "the character's level is too low",
		RefusedNotEarned:  "it has yet to be learned or opened",
		RefusedNotHeld:    "the character does not have that",
		RefusedEmptySlot:  "the slot holds nothing",
		RefusedWorn:       "the item must be taken off first",
		RefusedUnsuitable: "that thing cannot be used in that way",
		RefusedBagFull:    "a bag has no room for it",

		RefusedNotBeside:    "what it needs is not within reach",
		RefusedNoTarget:     "there is nobody to do it to",
		RefusedOutOfRange:   "the target is too far away",
		RefusedTooClose:     "the target is too near",
		RefusedOutOfSight:   "the target is not in sight",
		RefusedCovered:      "cover is in the way",
		RefusedOutsideArena: "it must be done from inside the arena",
		RefusedImmune:       "the target cannot be hurt just now",
		RefusedNoRoom:       "there is no free tile for it",
		RefusedNoWay:        "no way leads there",
		RefusedNotFound:     "the character has yet to find that place",
		RefusedBarred:       "a creature or the terrain is in the way",
		RefusedLocked:       "it takes a key",
		RefusedHarmful:      "the next step would hurt, and must be asked for afresh",

		RefusedOffline:      "that player is not in the world",
		RefusedOtherBusy:    "that player cannot do it just now",
		RefusedYourself:     "that is one of your own characters",
		RefusedIgnoring:     "you are ignoring that player",
		RefusedMuted:        "you are muted",
		RefusedNotInParty:   "you are in no party, or that player is not in yours",
		RefusedInParty:      "someone is in a party, and must not be",
		RefusedNotLeader:    "only the party's leader may",
		RefusedNotTrading:   "you are not trading",
		RefusedOfferChanged: "an offer has changed since the revision that you confirmed",
		RefusedHidden:       "it is not shown to you",

		RefusedNotPlaying:   "it needs a character that is in the world",
		RefusedNoAccount:    "it needs an account, or a second one to merge",
		RefusedBadName:      "that name can never be used",
		RefusedNameTaken:    "that name, or one like it, is taken or held",
		RefusedWrongCode:    "that code or invitation opens nothing",
		RefusedPrivate:      "the server is private, and has not let you in",
		RefusedForbidden:    "you may not do that",
		RefusedLimitReached: "there are as many as there may be",
		RefusedTooFast:      "it was asked for too often, and will work later",
		RefusedUnavailable:  "the server cannot do it just now",
		RefusedUnconfirmed:  "the server could not tell whether it was done",
	}
}
