package screen

import "encoding/json"

// Download has the page save a file, by the member "download" of the next frame.
func (p *JSON) Download(name, text string) {
	file, _ := json.Marshal(map[string]string{"name": name, "text": text}) // strings cannot fail
	p.aside += `"download":` + string(file) + ","
}
