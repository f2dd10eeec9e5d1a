package store

import "example.com/undercroft/game/wire"

// A zone's address is four columns, in zones and in the rows of the characters that
// it holds. A statement about one zone takes them first, from zoneArgs.
const (
	isZone   = `realm = $1 AND branch = $2 AND depth = $3 AND number = $4`
	onFloor  = `zone_realm = $1 AND zone_branch = $2 AND zone_depth = $3`
	inZone   = onFloor + ` AND zone_number = $4`
	intoZone = `zone_realm = $1, zone_branch = $2, zone_depth = nullif(CAST($3 AS BIGINT), 0), zone_number = nullif(CAST($4 AS BIGINT), 0)`
	noZone   = `zone_realm = '', zone_branch = '', zone_depth = NULL, zone_number = NULL`

	// zoneHolds joins zones with characters.
	zoneHolds = `zones.realm = zone_realm AND zones.branch = zone_branch AND zones.depth = zone_depth AND zones.number = zone_number`
	// holderColumns is for zoneFields. It gives the zero address if no zone holds the character.
	holderColumns = `zone_realm, zone_branch, coalesce(zone_depth, 0), coalesce(zone_number, 0)`
)

// zoneArgs is the arguments of a statement: a zone's address, and from $5 the rest.
func zoneArgs(zone wire.ZoneID, rest ...any) []any {
	return append([]any{zone.Realm, zone.Branch, zone.Depth, zone.Copy}, rest...)
}

// zoneFields is where to scan a row that begins with holderColumns.
func zoneFields(zone *wire.ZoneID, rest ...any) []any {
	return append([]any{&zone.Realm, &zone.Branch, &zone.Depth, &zone.Copy}, rest...)
}
