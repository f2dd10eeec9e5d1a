package wire

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// Events is a list of events that keeps their types through JSON, so that it
// can pass between the nodes of a cluster. That form is no promise: nodes of
// one cluster speak one protocol.
type Events []Event

// eventTypes has every type of Event, by name.
var eventTypes = func(events ...Event) map[string]reflect.Type {
	types := map[string]reflect.Type{}
	for _, event := range events {
		types[reflect.TypeOf(event).Name()] = reflect.TypeOf(event)
	}
	return types
}(Line{}, Census{}, Visit{}, Ending{}, ZoneEvent{}, Chat{}, Party{}, Invitation{}, WatchEnded{}, CombatEvent{}, RunEnded{}, Grave{}, PackProblems{})

// MarshalJSON writes each event as an object whose one key is its type.
func (es Events) MarshalJSON() ([]byte, error) {
	named := make([]map[string]Event, len(es))
	for i, event := range es {
		named[i] = map[string]Event{reflect.TypeOf(event).Name(): event}
	}
	return json.Marshal(named)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (es *Events) UnmarshalJSON(data []byte) error {
	var named []map[string]json.RawMessage
	if err := json.Unmarshal(data, &named); err != nil {
		return err
	}
	*es = nil
	for _, one := range named {
		for name, fields := range one {
			if eventTypes[name] == nil {
				return fmt.Errorf("there is no event called %q", name)
			}
			event := reflect.New(eventTypes[name])
			if err := json.Unmarshal(fields, event.Interface()); err != nil {
				return err
			}
			*es = append(*es, event.Elem().Interface().(Event))
		}
	}
	return nil
}
