// Package wardrobe is the vocabulary that every other package speaks: garments
// and their types, forecasts, constraints, outfits, findings and reports. It
// knows nothing of SQL, HTTP or any model vendor. It holds no text for people:
// package lexicon reads their words, and package words writes a [Message] for them.
//
// Figures are metric. One that is not known is a nil pointer, never zero.
package wardrobe
