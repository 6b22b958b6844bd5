// Package lexicon reads people's words: names of garments, colors, fabrics,
// occasions, dates and prices. It turns them into the types of package wardrobe.
package lexicon
