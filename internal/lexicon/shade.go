package lexicon

import "wardrobe/internal/wardrobe"

var paleWords, darkWords = wordList("pale"), wordList("dark")

// OppositeShades reports whether the name of one garment says that it is pale, and the other's that it is dark.
func OppositeShades(a, b *wardrobe.Garment) bool {
	first, second := Stems(a.Name), Stems(b.Name)
	paleAndDark := func(pale, dark []string) bool { return paleWords().find(pale) != nil && darkWords().find(dark) != nil }
	return paleAndDark(first, second) != paleAndDark(second, first)
}
