package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"wardrobe/catalog/recognize"
	"wardrobe/internal/wardrobe"
)

// A verdict is whether one answer was right, and whether it was given as sure.
type verdict struct{ right, sure bool }

// A score counts the verdicts about one field.
type score struct{ total, right, sure, sureAndRight int }

type scores map[string]*score

// rows are the names of the scores, in the order of printing.
var rows = []string{"Category", "Type", "Exact type", "Main color", "Pattern", "All three", "Material", "Sleeves"}

// add judges a result by each of the labels that its photo has.
func (s scores) add(r recognize.Result, labels map[string]string) {
	verdicts := map[string]verdict{}
	judge := func(name, label string, sure bool, matches func(string) bool) {
		if label != "" {
			verdicts[name] = verdict{slices.ContainsFunc(strings.Split(label, "|"), matches), sure}
		}
	}
	is := func(answer string) func(string) bool { return func(label string) bool { return label == answer } }
	judge("Category", labels["categories"], r.CategorySure, is(string(r.Category)))
	judge("Type", labels["type"], r.TypeSure, func(label string) bool { return recognize.DressAlike(label, r.Type) })
	judge("Exact type", labels["type"], r.TypeSure, is(r.Type))
	judge("Main color", cmp.Or(labels["color"], labels["colors"]), r.ColorSure, is(r.Colors[0]))
	judge("Pattern", labels["pattern"], r.PatternSure, is(cmp.Or(r.Pattern, "solid")))
	judge("Material", labels["material"], r.MaterialSure, is(cmp.Or(r.Material, "other")))
	judge("Sleeves", labels["sleeves"], r.Sleeves != "", is(string(r.Sleeves)))
	if labels["type"] != "" && labels["color"] != "" && labels["pattern"] != "" {
		kind, color, pattern := verdicts["Type"], verdicts["Main color"], verdicts["Pattern"]
		verdicts["All three"] = verdict{kind.right && color.right && pattern.right, kind.sure && color.sure && pattern.sure}
	}
	for name, v := range verdicts {
		s[name] = cmp.Or(s[name], new(score))
		s[name].add(v)
	}
}

func (s *score) add(v verdict) {
	s.total++
	if v.right {
		s.right++
	}
	if v.sure {
		s.sure++
	}
	if v.right && v.sure {
		s.sureAndRight++
	}
}

func (s scores) print(w io.Writer) {
	fmt.Fprintln(w, "\tPhotos\tShare\t95% interval")
	for _, name := range rows {
		if score := s[name]; score != nil {
			printShare(w, name+" right", score.right, score.total)
			printShare(w, name+" sure", score.sure, score.total)
			printShare(w, name+" right, where sure", score.sureAndRight, score.sure)
		}
	}
}

func printShare(w io.Writer, name string, part, whole int) {
	if whole == 0 {
		fmt.Fprintf(w, "%s\tnone\t-\t-\n", name)
		return
	}
	low, high := wardrobe.Wilson(part, whole)
	fmt.Fprintf(w, "%s\t%d of %d\t%.1f%%\t%.1f–%.1f%%\n", name, part, whole, 100*float64(part)/float64(whole), 100*low, 100*high)
}
