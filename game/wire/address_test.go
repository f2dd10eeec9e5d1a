package wire

import "testing"

func TestAnAddressReadsBackAsItWasSpelled(t *testing.T) {
	for address, zone := range map[string]ZoneID{
		"4.2":             {Depth: 4, Copy: 2},
		"crypt-4.2":       {Branch: "crypt", Depth: 4, Copy: 2},
		"4.2@trial":       {Realm: "trial", Depth: 4, Copy: 2},
		"9_a-4.2@trial_1": {Realm: "trial_1", Branch: "9_a", Depth: 4, Copy: 2},
	} {
		if got, ok := ParseZoneID(address); !ok || got != zone || zone.String() != address {
			t.Errorf("%q reads as %#v, and %#v is spelled %q", address, got, zone, zone.String())
		}
	}
	if got, _ := ParseZoneID("Crypt-4"); got != (ZoneID{Branch: "crypt", Depth: 4}) {
		t.Errorf("a floor alone reads as %#v", got)
	}
	for _, bad := range []string{"", "ada", "4.", "-4.2", "4.2.1", "4.2@", "4.2@a.b", "4.2@*", "4.2\n", "99999999999999999999"} {
		if got, ok := ParseZoneID(bad); ok {
			t.Errorf("%q reads as %#v", bad, got)
		}
	}
}
