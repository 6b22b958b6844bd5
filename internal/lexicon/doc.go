// Package lexicon reads people's words: names of garments, colors, fabrics,
// occasions, dates and prices. It turns them into the types of package wardrobe.
//
// Words and Stem are the only tokenizer and stemmer. The words themselves are in the
// tables words.toml, corrections.csv and the folder occasions, and in the type table.
// FactsOf gives other packages what a garment's words mean, so that they need no word lists.
package lexicon
