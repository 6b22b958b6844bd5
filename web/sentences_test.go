package web_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	// prose matches a capitalized word, or a word beside a space.
	prose = regexp.MustCompile(`^[A-Z][a-z]+($|[^A-Za-z-])|[a-z]{2}[,.:]? | [a-z]{2}`)
	// protocol matches routes, header values and SVG paths.
	protocol = regexp.MustCompile(`^(GET|POST) |^(private|public), |; (charset|filename)=|^Bearer|-src '|^base-uri |^[Mm][-\d. ]`)
	// unshownCall matches calls whose text no page shows: headers, logs, internal errors and a library's text.
	unshownCall = regexp.MustCompile(`^(slog\.|errors\.New$|fmt\.(Errorf|Sscanf)$|regexp\.)|[hH]eader(\(\))?\.(Get|Set|Values)$`)
	// reference matches what holds the OpenAPI document's descriptions.
	reference = regexp.MustCompile(`^(route|parameter|object|jsonschema\.Schema|storedPlanRoutes|planWeather|property\.Description)$`)
)

// proseIn returns the string literals of a file that are text for people.
func proseIn(file *ast.File) (found []*ast.BasicLit) {
	inAPI := file.Name.Name == "api"
	ast.Inspect(file, func(node ast.Node) bool {
		var name ast.Expr
		switch node := node.(type) {
		case *ast.Field, *ast.ImportSpec:
			return false
		case *ast.CallExpr:
			if name = node.Fun; unshownCall.MatchString(types.ExprString(name)) {
				return false
			}
		case *ast.CompositeLit:
			name = node.Type
		case *ast.ValueSpec:
			name = node.Names[0]
		case *ast.AssignStmt:
			name = node.Lhs[0]
		case *ast.BasicLit:
			if text, _ := strconv.Unquote(node.Value); prose.MatchString(text) && !protocol.MatchString(text) {
				found = append(found, node)
			}
		}
		return !inAPI || name == nil || !reference.MatchString(types.ExprString(name))
	})
	return found
}

func TestGoCodeHasNoTextForPeople(t *testing.T) {
	files, checked := token.NewFileSet(), 0
	err := filepath.WalkDir(".", func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && strings.HasSuffix(path, "test"):
			return fs.SkipDir
		case filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") || strings.HasSuffix(path, "_templ.go"):
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		checked++
		for _, literal := range proseIn(file) {
			t.Errorf("%s: %s belongs in internal/words/en or in a template", files.Position(literal.Pos()), literal.Value)
		}
		return nil
	})
	if err != nil || checked < 50 {
		t.Fatalf("checked %d files: %v", checked, err)
	}
}

func TestScriptsHaveNoTextForPeople(t *testing.T) {
	scripts, _ := filepath.Glob("pages/scripts/*.js")
	if len(scripts) == 0 {
		t.Fatal("found no scripts")
	}
	for _, path := range scripts {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range regexp.MustCompile("[\"`]([A-Z][a-z]+[ \"`.].*|\\$\\{\\w+\\} [a-z].*)").FindAllString(string(source), -1) {
			if !strings.HasPrefix(text, `"Escape"`) {
				t.Errorf("%s: %s belongs in a data attribute of the template", path, text)
			}
		}
	}
}

func TestTheCheckForTextFindsIt(t *testing.T) {
	const source = `package pages
func f() {
	v.done("/garments", "Saved.")
	v.show("Closet", page)
	text := name + " is lent"
	text = fmt.Sprintf("%d left", n)
	options = []option{{"no-photo", "Without a photo"}}
	s.handle("GET /garments", show)
	v.w.Header().Set("Accept", "text/plain")
	slog.Warn("wrong password")
	v.done("/", words.Text("flash.saved"))
}`
	file, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, literal := range proseIn(file) {
		got = append(got, literal.Value)
	}
	if want := []string{`"Saved."`, `"Closet"`, `" is lent"`, `"%d left"`, `"Without a photo"`}; !slices.Equal(got, want) {
		t.Errorf("found %s, want %s", got, want)
	}
}
