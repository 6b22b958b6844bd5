package sheet

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"wardrobe/internal/wardrobe"
)

var (
	// nestedYAML finds what YAML has and a list with headings has not: a key within another, a list in brackets, or quoted items.
	nestedYAML = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)^ +\pL[\pL\d _&-]* ?:( |$)|^\pL[\pL _]*: *[\[{]([^\](]*\]|.*\})$|^ *- +(\{.*\}|'.*'|".*")$`)
	})
	yamlStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\s|#.*\n)*(---\n|- +[\w"]+:\s|[\w"]+ ?:\n)`) })
)

// parseYAML returns no documents and no error for text that is not meant as YAML.
func parseYAML(text string) (documents []node, err error) {
	text = strings.ReplaceAll(text, "\u00a0", " ") // as pasted from a web page
	start := text[:min(len(text), beginningBytes)]
	if !nestedYAML().MatchString(start) {
		return nil, nil
	}
	meant, room := yamlStart().MatchString(start), maxYAMLValues
	if countAny(text, "\n,[{") > room/2 {
		if meant {
			return nil, wardrobe.TooLarge.Err("sheet.too_many_yaml_values")
		}
		return nil, nil
	}
	for file := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		switch err := file.Decode(&document); {
		case errors.Is(err, io.EOF):
			return documents, nil
		case err != nil && meant && count(strings.Split(start, "\n"), isAttribute) > 1:
			return nil, wardrobe.Unreadable.Err("sheet.bad_yaml", "cause", strings.TrimPrefix(err.Error(), "yaml: "))
		case err != nil:
			return nil, nil //nolint:nilerr // it is a list that only looks like YAML
		}
		if n := yamlNode(document.Content[0], &room, 0); room < 0 {
			return nil, wardrobe.TooLarge.Err("sheet.too_many_yaml_values")
		} else if n.shape != scalar {
			documents = append(documents, n)
		}
	}
}

// yamlNode counts values off room, since aliases can multiply them.
func yamlNode(y *yaml.Node, room *int, depth int) node {
	n := node{line: y.Line}
	if *room--; *room < 0 || depth > maxDepth {
		return n
	}
	switch y.Kind {
	case yaml.AliasNode:
		return yamlNode(y.Alias, room, depth+1)
	case yaml.SequenceNode:
		n.shape = sequence
		for _, item := range y.Content {
			n.add("", yamlNode(item, room, depth+1))
		}
	case yaml.MappingNode:
		n.shape = object
		for i := 0; i+1 < len(y.Content); i += 2 {
			n.add(y.Content[i].Value, yamlNode(y.Content[i+1], room, depth+1))
		}
	default:
		if y.ShortTag() != "!!null" {
			n.text = y.Value
		}
	}
	return n
}
