package content

import (
	"errors"
	"fmt"
	"regexp"
	"unicode/utf8"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
)

// rules lists the checks that no single field's tags can express.
func rules() []func(*checker) {
	return []func(*checker){
		themesAreFloors,
		floorsListTheirContents,
		dialoguesAreTriggers,
		questsCanBranch,
		gameHasUsableID,
		pictureFits,
		wordsFit,
		healthExists,
		statsHaveUsableIDs,
		statsHaveAnOrder,
		effectsMakeSense,
		vitalsCanBeFilled,
		keywordsHaveGlyphs,
		attackAimsAtEnemy,
		callingsAreWhole,
		boonsHoldTogether,
		aimsMakeSense,
		deliveriesMakeSense,
		areasHaveTiles,
		reviveRevives,
		proxiesEnd,
		telegraphsCanBeEscaped,
		creaturesHaveGlyphs,
		fightersHaveHealth,
		creaturesCanSettle,
		encountersHoldTogether,
		bossesStandAlone,
		sidesAgree,
		bossesCanBeFought,
		tollsHaveDuels,
		fixturesHaveGlyphs,
		slotsAreDistinct,
		itemsHaveGlyphs,
		itemsAreOneThing,
		affixesDoSomething,
		dropsSuitTheirItems,
		swapsCanBeCast,
		questItemsOnlyDrop,
		questsHaveAnOrder,
		questsReachOnePlace,
		questsCanBeDone,
		branchesHaveUsableNames,
		depthsRunWithoutGaps,
		exitsLeadAway,
		branchesHaveEntrances,
		terrainHoldsTogether,
		terrainActsAsItSays,
		terrainSettles,
		drawingsCanBeRead,
		overlaysMakeSense,
		flagsCanBeNamed,
		marksCanBeNamed,
		triggersCanFire,
		dialoguesHoldTogether,
		questsAskOfRecords,
		chainsEnd,
		powersRest,
		noteWhatOpens,
		noteWhatTalkOpens,
		giftsRunOut,
		choicesRunOut,
		roomsCanBePlayed,
		delvesCanBeWon,
		delvesSuitTheirContents,
		featsCanBeJudged,
		companionsCanBeMade,
		epitaphsCanBeChosen,
		ghostIsNoBoss,
	}
}

// validGameID is wider than validID, because no formula names a game.
var validGameID = regexp.MustCompile(`^[a-z0-9][a-z0-9_.-]{0,63}$`)

func gameHasUsableID(c *checker) {
	if id := c.pack.Game.ID; id != "" && !validGameID.MatchString(id) {
		c.problem("game.id", "this is not a valid id", "use up to 64 lower-case letters and digits, with _ - or . between them")
	}
}

func pictureFits(c *checker) {
	const widest = 60
	for i, row := range c.pack.Game.Picture {
		if width := utf8.RuneCountInString(row); width > widest {
			c.problem(fmt.Sprintf("game.picture.%d", i), fmt.Sprintf("this has too many characters (%d)", width), fmt.Sprintf("keep it to %d", widest))
		}
	}
}

func healthExists(c *checker) {
	if c.pack.Vitals.Get(stats.Health) == nil && !c.mayBeLost(stats.Health) {
		c.problem("vital", "there is no vital called health", "add [vital.health]; its name can be whatever players should see")
	}
}

func statsHaveUsableIDs(c *checker) {
	for _, stat := range c.pack.Stats.List {
		if !validID.MatchString(stat.ID) {
			continue
		}
		_, err := stats.Compile(stat.ID, stats.Vocabulary{Names: []string{stat.ID}})
		if stat.ID[0] <= '9' {
			c.problem("stat."+stat.ID, "a formula would take this id for a number", "start it with a letter")
		} else if err != nil || stat.ID == stats.Level || stat.ID == "amount" || stat.ID == "gap" {
			c.problem("stat."+stat.ID, fmt.Sprintf("%q already has a meaning in formulas", stat.ID), "give the stat another id")
		}
	}
}

// statsHaveAnOrder also fills in the pack's Table.
func statsHaveAnOrder(c *checker) {
	for !c.decoder.report.full() {
		table, err := stats.NewTable(c.pack.Stats.List)
		cycle, found := errors.AsType[*stats.CycleError](err)
		if !found {
			c.pack.Table = table
			return
		}
		c.problem("stat."+cycle.IDs[0]+".formula", cycle.Error(), "give one of them a base instead")
		c.pack.Stats.Get(cycle.IDs[0]).Formula = nil // to find the next circle
		c.decoder.flawed["stat."+cycle.IDs[0]+".formula"] = true
	}
}

func attackAimsAtEnemy(c *checker) {
	attack := c.pack.Abilities.Get(c.pack.Player.Attack)
	if attack != nil && attack.Aim != spell.AtEnemy && c.sound("ability."+attack.ID, "aim") {
		c.problem("player.attack", fmt.Sprintf("%q is aimed at %q", attack.ID, attack.Aim), `name an ability with aim = "enemy"`)
	}
}

func floorsCanBeBuilt(c *checker) {
	tiles := 0
	for _, floor := range c.pack.layouts() {
		tiles += max(0, floor.Width) * max(0, floor.Height)
		if tiles > maxTiles {
			c.problem(floor.path(), fmt.Sprintf("with this one, the floors have more than %d tiles in all", maxTiles), "make them smaller or fewer")
			return
		}
	}
	for _, floor := range c.pack.Floors.List {
		// Only a floor that holds its depth is tried, which bounds the work.
		if c.pack.FloorAt(floor.Address()) == floor && !c.decoder.report.full() {
			c.tryFloor(floor)
		}
	}
	themesCanBeBuilt(c)
}
