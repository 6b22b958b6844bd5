package lexicon_test

// The tests compare the text of errors, which is in the catalog.
import _ "wardrobe/internal/words"
