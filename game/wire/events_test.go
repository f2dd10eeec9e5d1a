package wire

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"testing"
)

func TestEveryEventKeepsItsTypeThroughJSON(t *testing.T) {
	var sent, got Events
	files, _ := filepath.Glob("*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(`(?m)^func \((\w+)\) event\(\)`).FindAllStringSubmatch(string(source), -1) {
			if eventTypes[match[1]] == nil {
				t.Fatalf("%s is missing from eventTypes", match[1])
			}
			sent = append(sent, reflect.Zero(eventTypes[match[1]]).Interface().(Event))
		}
	}
	data, err := json.Marshal(sent)
	if err == nil {
		err = json.Unmarshal(data, &got)
	}
	if err != nil || len(sent) == 0 || !reflect.DeepEqual(got, sent) {
		t.Errorf("sent %#v, got %#v, %v", sent, got, err)
	}
}
