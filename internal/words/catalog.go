package words

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"wardrobe/internal/wardrobe"
)

//go:embed en/*.toml
var embedded embed.FS

// English returns the built-in catalog: a file AREA.toml for each area.
func English() fs.FS {
	files, _ := fs.Sub(embedded, "en") // the name is valid
	return files
}

var current atomic.Pointer[catalog]

func init() {
	Use(language.English, English())
	wardrobe.ErrorText = Writer{}.Say
}

// Use replaces the catalog with the files of another language.
func Use(tag language.Tag, files fs.FS) {
	current.Store(&catalog{tag: tag, files: files})
}

// catalog reads an area's file when one of its messages is first needed, and parses
// a template when it is first used, so that a command pays only for what it says.
type catalog struct {
	tag   language.Tag
	files fs.FS
	// areas holds an *area for each file that has been read.
	areas sync.Map
}

type area struct {
	*i18n.Localizer
	// ids lets a lookup that fails, as most for a hint do, skip the library's search of other languages.
	ids map[string]bool
}

var errNoMessage = errors.New("no such message")

// hintID is where the catalog keeps a code's hint. The key is "hint" or a surface.
func hintID(code, key string) string { return code + "/" + key }

func (c *catalog) area(name string) (*area, error) {
	if loaded, ok := c.areas.Load(name); ok {
		return loaded.(*area), nil
	}
	messages, err := readArea(c.files, name)
	if err != nil {
		return nil, err
	}
	bundle := i18n.NewBundle(c.tag)
	if err := bundle.AddMessages(c.tag, messages...); err != nil {
		return nil, err
	}
	read := &area{i18n.NewLocalizer(bundle), make(map[string]bool, len(messages))}
	for _, m := range messages {
		read.ids[m.ID] = true
	}
	loaded, _ := c.areas.LoadOrStore(name, read)
	return loaded.(*area), nil
}

// readArea returns the messages and hints of one file. An entry is a text, or a table
// with "text" or plural forms, and with hints.
func readArea(files fs.FS, area string) (messages []*i18n.Message, err error) {
	data, err := fs.ReadFile(files, area+".toml")
	if err != nil {
		return nil, err
	}
	var entries map[string]any
	if err := toml.Unmarshal(data, &entries); err != nil {
		return nil, fmt.Errorf("%s.toml: %w", area, err)
	}
	for name, entry := range entries {
		m := &i18n.Message{ID: area + "." + name}
		m.Other, _ = entry.(string)
		messages = append(messages, m)
		table, _ := entry.(map[string]any)
		for key, value := range table {
			text, _ := value.(string)
			forms := map[string]*string{"text": &m.Other, "zero": &m.Zero, "one": &m.One, "two": &m.Two, "few": &m.Few, "many": &m.Many, "other": &m.Other}
			if form := forms[key]; form != nil {
				*form = text
			} else {
				messages = append(messages, &i18n.Message{ID: hintID(m.ID, key), Other: text})
			}
		}
	}
	return messages, nil
}

// render fills in a template. The value "count" picks the plural form.
func (c *catalog) render(id string, data map[string]any) (string, error) {
	name, _, _ := strings.Cut(id, ".")
	area, err := c.area(name)
	if err != nil || !area.ids[id] {
		return "", cmp.Or(err, errNoMessage)
	}
	config := &i18n.LocalizeConfig{MessageID: id, TemplateData: data, TemplateParser: parser{}}
	if count, ok := data["count"].(int); ok {
		config.PluralCount = count
	}
	text, err := area.Localize(config)
	if text != "" { // a message with one form serves for any count, though the library reports it
		return text, nil
	}
	return "", err
}

// parser is the library's own with our functions, which never change, so its results can be kept.
type parser struct{}

func (parser) Cacheable() bool { return true }

func (parser) Parse(src, left, right string) (template.ParsedTemplate, error) {
	return (&template.TextParser{Funcs: templateFuncs()}).Parse(src, left, right)
}
