package announcer

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // so that a zone's name means the same on a machine that has no list of them

	"example.com/undercroft/game/wire"
)

// whenForm has a date, which may be left out, a time of day, and an offset, which may too.
var whenForm = regexp.MustCompile(`^(?:(\d{4}-\d\d-\d\d)[T ])?(\d\d?:\d\d)(:\d\d)?(Z|[+-]\d\d:\d\d)?$`)

// ParseWhen reads a date and a time, or a time of day, which means the next such. It is in
// UTC unless it ends in an offset, or zone names another. The error is a *wire.Refusal.
func ParseWhen(text, zone string, now time.Time) (time.Time, error) {
	malformed := misuse("%.40q is not a time, such as 18:00 or 2030-01-31T18:00.", text)
	parts := whenForm.FindStringSubmatch(strings.ToUpper(text))
	if parts == nil {
		return time.Time{}, malformed
	}
	date, clock, offset := parts[1], parts[2]+cmp.Or(parts[3], ":00"), parts[4]
	place, err := placeOf(zone, offset)
	if err != nil {
		return time.Time{}, err
	}
	on := func(date string) (time.Time, error) {
		return time.ParseInLocation(time.DateTime, date+" "+clock, place)
	}
	today := now.In(place)
	when, err := on(cmp.Or(date, today.Format(time.DateOnly)))
	if err == nil && date == "" && !when.After(now) {
		when, err = on(today.AddDate(0, 0, 1).Format(time.DateOnly))
	}
	if err != nil {
		return time.Time{}, malformed
	}
	return when, nil
}

// placeOf takes no abbreviation, since CST or IST is several zones.
func placeOf(zone, offset string) (*time.Location, error) {
	switch {
	case zone != "" && offset != "":
		return nil, misuse("Give an offset or --zone, and not both.")
	case offset != "":
		t, err := time.Parse("Z07:00", offset)
		if err != nil {
			return nil, misuse("%s is not an offset from UTC, such as +02:00.", offset)
		}
		_, seconds := t.Zone()
		return time.FixedZone(offset, seconds), nil
	case zone == "" || strings.EqualFold(zone, "UTC"):
		return time.UTC, nil
	}
	place, err := time.LoadLocation(zone)
	if err != nil || !strings.Contains(zone, "/") {
		return nil, misuse("%.40q is not the name of a time zone, such as Europe/Berlin or America/New_York.", zone)
	}
	return place, nil
}

func misuse(format string, args ...any) error {
	return &wire.Refusal{Code: wire.RefusedInvalid, Reason: fmt.Sprintf(format, args...), Misuse: true}
}
