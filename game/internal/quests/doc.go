// Package quests has the systems of a character's progress: quests, the deeds
// that they count, experience and levels.
//
// It changes those parts of a player's record, and nothing else. It hears of deeds
// and kills as events, and pays through the interfaces that it declares.
package quests
