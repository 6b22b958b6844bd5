package words

import (
	"go/ast"
	goparser "go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	codePattern   = regexp.MustCompile(`^([a-z_]+)\.([a-z0-9_]+)$`)
	quotedCode    = regexp.MustCompile(`"([a-z_]+\.[a-z0-9_]+)"`)
	action        = regexp.MustCompile(`\{\{.*?\}\}`)
	argument      = regexp.MustCompile(`(?:^|[\s({$])\.([a-z][a-z0-9_]*)`)
	fileExtension = regexp.MustCompile(`\.(json|jsonl|csv|txt|md|html|css|js|db|zip|xlsx|ics|png|jpg|svg|bin|toml|xml|lock|go|templ)$`)
)

// englishTemplates returns, by code, the texts of each message and of its hints.
func englishTemplates(t *testing.T) (templates map[string][]string, areas []string) {
	templates = map[string][]string{}
	names, _ := fs.Glob(English(), "*.toml")
	for _, name := range names {
		area := strings.TrimSuffix(name, ".toml")
		messages, err := readArea(English(), area)
		if err != nil {
			t.Fatal(err)
		}
		areas = append(areas, area)
		for _, m := range messages {
			code, hint, _ := strings.Cut(m.ID, "/")
			if m.Other == "" || !slices.Contains([]string{"", "hint", "cli", "page", "api"}, hint) {
				t.Errorf("%s has no text, or is not a key that an entry may have", m.ID)
			}
			templates[code] = append(templates[code], m.One, m.Other)
		}
	}
	return templates, areas
}

// A use is a code in the source. One that ends in "_" is the start of several.
type use struct {
	code, where string
	// args has the names passed with it, or is nil if they cannot be seen there.
	args []string
}

func usesInSource(t *testing.T) (uses []use) {
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() && slices.Contains([]string{"node_modules", "testdata", ".git"}, d.Name()) {
			return fs.SkipDir
		}
		if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		file, err := goparser.ParseFile(files, path, nil, goparser.SkipObjectResolution)
		args := map[ast.Node][]string{}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 0 {
				args[call.Args[0]] = argumentNames(call)
			}
			if code := stringLiteral(node); codePattern.MatchString(code) && !fileExtension.MatchString(code) {
				uses = append(uses, use{code, files.Position(node.Pos()).String(), args[node]})
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return uses
}

// argumentNames returns the names in a call of Msg, Err, Text or the like, or nil for any other call.
func argumentNames(call *ast.CallExpr) []string {
	name, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
	}
	if name == nil || !slices.Contains([]string{"Msg", "Err", "Text", "Columns", "print", "tell"}, name.Name) || call.Ellipsis.IsValid() {
		return nil
	}
	names := []string{"surface"}
	for i := 1; i < len(call.Args); i += 2 {
		names = append(names, stringLiteral(call.Args[i]))
	}
	return names
}

func stringLiteral(node ast.Node) (text string) {
	if literal, ok := node.(*ast.BasicLit); ok {
		text, _ = strconv.Unquote(literal.Value)
	}
	return text
}

// storedRationales are written by no code, and must stay readable.
const storedRationales = `built_around start_with easy_to_move dressy_enough polished smart_enough safe_bet easy_choice just_right
	rest_plain one_pattern accent coat_over jacket legs_covered for_cold`

func TestEveryCodeHasAMessageAndEveryMessageIsUsed(t *testing.T) {
	templates, areas := englishTemplates(t)
	uses := usesInSource(t)
	for code, texts := range templates {
		for _, match := range quotedCode.FindAllStringSubmatch(strings.Join(action.FindAllString(strings.Join(texts, " "), -1), " "), -1) {
			uses = append(uses, use{code: match[1], where: code, args: []string{"surface", "count"}})
		}
	}
	used := map[string]bool{}
	for name := range strings.FieldsSeq(storedRationales) {
		uses = append(uses, use{code: "rationale." + name, where: "a stored run"})
	}
	for _, u := range uses {
		area, _, _ := strings.Cut(u.code, ".")
		found := !slices.Contains(areas, area) && u.args == nil
		for code := range templates {
			if code == u.code || strings.HasSuffix(u.code, "_") && strings.HasPrefix(code, u.code) {
				used[code], found = true, true
			}
		}
		if !found {
			t.Errorf("%s: there is no message %s", u.where, u.code)
		}
		for _, name := range argumentsOf(templates[u.code]) {
			if u.args != nil && !slices.Contains(u.args, name) {
				t.Errorf("%s: %s needs the argument %s", u.where, u.code, name)
			}
		}
	}
	for code := range templates {
		if !used[code] {
			t.Errorf("nothing uses the message %s", code)
		}
	}
}

func argumentsOf(texts []string) (names []string) {
	for _, match := range argument.FindAllStringSubmatch(strings.Join(action.FindAllString(strings.Join(texts, " "), -1), " "), -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryTemplateParses(t *testing.T) {
	templates, _ := englishTemplates(t)
	for code, texts := range templates {
		for _, text := range texts {
			if _, err := (parser{}).Parse(text, "", ""); err != nil {
				t.Errorf("%s: %v", code, err)
			}
		}
	}
}
