package api

import (
	"time"

	"example.com/undercroft/game/wire"
)

// recordingCost is how many requests a part of a recording counts as. It is hundreds of views.
const recordingCost = 10

func recordingRequest(f *fields) wire.Request {
	at := time.Duration(ifGiven(f, "at", f.number)) * time.Millisecond
	return wire.AskRecording{Run: f.runID("run"), Name: ifGiven(f, "name", f.name), At: wire.Tick(at / wire.TickLength)}
}

type recording struct {
	header
	Run    string          `json:"run" about:"its id"`
	Name   string          `json:"name" about:"whose it is"`
	Names  []string        `json:"names" about:"all that you may see"`
	Length millis          `json:"length" about:"of the whole"`
	Floors []recordedFloor `json:"floors" about:"where each begins"`
	Start  millis          `json:"start" about:"of this part"`
	End    millis          `json:"end" about:"of this part, and the at of the next"`
}

type recordedFloor struct {
	At    millis `json:"at" about:"when it begins"`
	Depth int    `json:"depth" about:"its number"`
	Name  string `json:"name" about:"as shown"`
}

func recordingOf(h header, r wire.Recording) recording {
	floors := each(r.Floors, func(f wire.RecordedFloor) recordedFloor { return recordedFloor{ms(f.At), f.Depth, f.Name} })
	return recording{h, string(r.Run), r.Name, texts(r.Names), ms(r.Length), floors, ms(r.Start), ms(r.End)}
}

type recordedFrame struct {
	header
	At millis `json:"at" about:"from the start of the recording"`
}

// framesOf returns the messages that come ahead of a recording's answer. They
// start with a fresh map, so that a part needs no other.
func framesOf(r wire.Recording) (list []message) {
	recorded := feed{prefix: "recorded_"}
	for _, frame := range r.Frames {
		list = append(list, recordedFrame{recorded.header("frame"), ms(frame.At)})
		if frame.View != nil {
			list = append(list, recorded.messages(frame.View)...)
		}
		for _, event := range frame.Events {
			switch m := eventOf(event).(type) {
			case logLine:
				m.header = recorded.header(m.Type)
				list = append(list, m)
			case combat:
				m.header = recorded.header(m.Type)
				list = append(list, m)
			}
		}
	}
	return list
}
