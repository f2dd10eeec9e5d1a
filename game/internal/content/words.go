package content

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"github.com/clipperhouse/displaywidth"
	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/internal/phrase"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Nouns is what a pack calls the engine's things. Each key is the ID of a wire.Word.
type Nouns struct {
	Depth     *ShortNoun `toml:"depth" doc:"A floor's number on the main way."`
	Gold      *ShortNoun `toml:"gold" doc:"Money."`
	Floor     *Noun      `toml:"floor" doc:"One map."`
	Stairs    *Noun      `toml:"stairs" doc:"One way to another floor. Give a singular."`
	Dungeon   *Noun      `toml:"dungeon" doc:"The whole place."`
	Daylight  *Noun      `toml:"daylight" doc:"Where one goes on leaving the game."`
	Shrine    *Noun      `toml:"shrine" doc:"Any fixture at which the dead wake."`
	Merchant  *Noun      `toml:"merchant" doc:"Any fixture that sells."`
	Smith     *Noun      `toml:"smith" doc:"Any fixture that rerolls affixes."`
	Mailbox   *Noun      `toml:"mailbox" doc:"Any fixture that holds mail."`
	Bag       *Noun      `toml:"bag" doc:"What a character carries things in."`
	Potion    *Noun      `toml:"potion" doc:"Any item that the potion key uses."`
	Quest     *Noun      `toml:"quest" doc:"Something to do, for a reward."`
	Calling   *Noun      `toml:"calling" doc:"A way to play."`
	Boon      *Noun      `toml:"boon" doc:"A lasting choice that a character earns."`
	Companion *Noun      `toml:"companion" doc:"A fighter for hire."`
	Delve     *Noun      `toml:"delve" doc:"A run with one life."`
	Omen      *Noun      `toml:"omen" doc:"A rule of one run."`
	Hunter    *Noun      `toml:"hunter" doc:"What comes for those who linger in a run."`
	Grave     *Noun      `toml:"grave" doc:"Where a player died."`
	Ghost     *Noun      `toml:"ghost" doc:"What rises from a grave."`
	Epitaph   *Noun      `toml:"epitaph" doc:"What a grave says."`
}

// Noun is one of a pack's Nouns.
type Noun struct {
	One     string  `toml:"one" check:"required,max=12" doc:"The singular, as within a sentence."`
	Many    string  `toml:"many" check:"max=12" doc:"The plural. It is made by the rules of English unless given."`
	Article Article `toml:"article" doc:"What goes before one. It is chosen by the first letter unless given."`
}

// ShortNoun is a Noun that also stands beside numbers.
type ShortNoun struct {
	Noun
	Short string `toml:"short" check:"max=2" doc:"What stands beside a number. Unless given, it is the first letter of depth, and $ for gold."`
}

// Article is what goes before one of a thing.
type Article string

const noArticle Article = "none"

// Words lists the articles.
func (Article) Words() []string { return []string{"a", "an", string(noArticle)} }

// The columns that the screens keep for a word, and for its short form.
const maxWordWidth, maxShortWidth = 12, 2

// wordsFit also fills in the pack's Words.
func wordsFit(c *checker) {
	var renamed []wire.Word
	vocabulary := reflect.ValueOf(c.pack.Nouns)
	for _, f := range fieldsOf(vocabulary.Type()) {
		var given ShortNoun
		switch noun := vocabulary.FieldByIndex(f.index); {
		case noun.IsNil():
			continue
		case noun.Type() == reflect.TypeFor[*Noun]():
			given.Noun = *noun.Interface().(*Noun)
		default:
			given = *noun.Interface().(*ShortNoun)
		}
		if path := "words." + f.key; c.whole(path) {
			word := given.word(f.key)
			c.checkWord(path, word)
			renamed = append(renamed, word)
		}
	}
	if renamed != nil {
		c.pack.Words = &wire.Vocabulary{Renamed: renamed}
		c.pack.Combat.Words = c.pack.Words
		c.pack.nameStandardTerrain()
	}
}

// nameStandardTerrain words the kinds that the pack has not named itself.
func (p *Pack) nameStandardTerrain() {
	usual := terrain.Standard()
	for tile, name := range map[terrain.Tile]string{
		terrain.Floor:      "bare {floor}",
		terrain.StairsUp:   "{stairs up|{a stairs} up}",
		terrain.StairsDown: "{stairs down|{a stairs} down}",
		terrain.SideStairs: "{side stairs|a side {stairs}}",
	} {
		if kind := p.Terrains.Get(usual[tile].ID); kind != nil && kind.Name == usual[tile].Name {
			kind.Name = p.Words.Text(name)
		}
	}
}

// word works out the forms that were left unsaid.
func (n ShortNoun) word(id string) wire.Word {
	one := strings.TrimSpace(n.One)
	word := wire.Word{ID: id, One: one, Many: strings.TrimSpace(n.Many), Article: string(n.Article), Short: strings.TrimSpace(n.Short)}
	word.Many = cmp.Or(word.Many, pluralOf(one))
	switch lower := strings.ToLower(one); n.Article {
	case noArticle:
		word.Article = ""
	case "":
		word.Article = strings.TrimSpace(strings.TrimSuffix(phrase.An(lower), lower))
	}
	switch id {
	case "depth":
		word.Short = cmp.Or(word.Short, phrase.Capital(string([]rune(one)[:1])))
	case "gold":
		word.Short = cmp.Or(word.Short, "$")
	}
	return word
}

// pluralOf is by the rules of English, which leave other scripts alone.
func pluralOf(one string) string {
	letters := []rune(one)
	if !unicode.Is(unicode.Latin, letters[len(letters)-1]) {
		return one
	}
	return english.PluralWord(2, one, "")
}

func (c *checker) checkWord(path string, word wire.Word) {
	tooWide := func(key, text string, most int) bool {
		width := displaywidth.String(text)
		if width > most {
			c.problem(path+"."+key, fmt.Sprintf("%q takes %d columns", text, width), fmt.Sprintf("make %s a word that fits in %d", key, most))
		}
		return width > most
	}
	if !tooWide("one", word.One, maxWordWidth) {
		tooWide("many", word.Many, maxWordWidth)
	}
	tooWide("short", word.Short, maxShortWidth)
	if strings.ContainsFunc(word.Short, unicode.IsDigit) {
		c.problem(path+".short", fmt.Sprintf("%q would run into the number beside it", word.Short), "use letters or a sign")
	}
}
