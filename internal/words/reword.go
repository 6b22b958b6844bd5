package words

import (
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// RewordReport writes each text of a report anew from the codes beside it, and gives its
// garments their present names. A text with no codes stays as it is.
func (w Writer) RewordReport(r *wardrobe.Report) {
	if r.Forecast != nil {
		w.rewordList(&r.Forecast.Notes, r.Forecast.NoteCodes)
	}
	if r.Constraints != nil {
		w.rewordParagraph(&r.Constraints.Reason, r.ReasonCodes)
	}
	for i := range r.Outfits {
		w.RewordOutfit(&r.Outfits[i])
	}
	if r.Alternative != nil {
		w.RewordOutfit(r.Alternative)
	}
	w.RewordFindings(r.Findings)
	for i := range r.Dropped {
		w.rewordDropped(&r.Dropped[i])
	}
	for i := range r.Stages {
		w.reword(&r.Stages[i].Note, r.Stages[i].NoteCode)
	}
	for i := range r.Calls {
		w.reword(&r.Calls[i].Error, r.Calls[i].ErrorCode)
	}
	w.rewordList(&r.Advice, r.AdviceCodes)
}

func (w Writer) rewordDropped(d *wardrobe.Dropped) {
	d.Finding.Message = w.Say(d.Finding.Fact())
	if w.Garment == nil && len(d.Names) > 0 {
		return
	}
	d.Names = nil
	for _, id := range d.GarmentIDs {
		g := wardrobe.Garment{ID: id, Name: id}
		w.rename(&g)
		d.Names = append(d.Names, g.Name)
	}
}

// RewordPlan is RewordReport for a plan.
func (w Writer) RewordPlan(p *wardrobe.Plan) {
	for i := range p.Days {
		day := &p.Days[i]
		w.rewordList(&day.Forecast.Notes, day.Forecast.NoteCodes)
		w.rewordParagraph(&day.Constraints.Reason, day.ReasonCodes)
		w.RewordOutfit(&day.Outfit)
		if day.SecondOutfit != nil {
			w.RewordOutfit(day.SecondOutfit)
		}
		w.rewordList(&day.Advice, day.AdviceCodes)
	}
	for i := range p.Garments {
		w.rename(&p.Garments[i])
	}
	names := lexicon.DisplayNames(p.Garments)
	for i := range p.Checklist {
		p.Checklist[i].Name = names[p.Checklist[i].GarmentID]
	}
	w.rewordList(&p.Advice, p.AdviceCodes)
}

// RewordOutfit is RewordReport for one outfit.
func (w Writer) RewordOutfit(o *wardrobe.Outfit) {
	for i := range o.Items {
		w.rename(&o.Items[i].Garment)
	}
	for i := range o.Bring {
		w.rename(&o.Bring[i])
	}
	w.rewordParagraph(&o.Rationale, o.RationaleCodes)
	w.RewordFindings(o.Warnings)
}

// RewordFindings is RewordReport for findings.
func (w Writer) RewordFindings(findings []wardrobe.Finding) {
	for i := range findings {
		findings[i].Message = w.Say(findings[i].Fact())
	}
}

// AddNotes adds notes to a forecast, as codes and as text.
func (w Writer) AddNotes(f *wardrobe.Forecast, notes ...wardrobe.Message) {
	f.NoteCodes = slices.Concat(wardrobe.Messages(f.NoteCodes, f.Notes), notes)
	f.Notes = w.SayAll(f.NoteCodes)
}

// Paragraph writes sentences one after another.
func (w Writer) Paragraph(sentences []wardrobe.Message) string {
	return strings.Join(w.SayAll(sentences), " ")
}

func (w Writer) reword(text *string, code wardrobe.Message) {
	if !code.IsZero() {
		*text = w.Say(code)
	}
}

func (w Writer) rewordList(texts *wardrobe.List[string], codes []wardrobe.Message) {
	if len(codes) > 0 {
		*texts = w.SayAll(codes)
	}
}

func (w Writer) rewordParagraph(text *string, codes []wardrobe.Message) {
	if len(codes) > 0 {
		*text = w.Paragraph(codes)
	}
}

func (w Writer) rename(g *wardrobe.Garment) {
	if w.Garment == nil {
		return
	}
	if now := w.Garment(g.ID); now != nil {
		g.Name = now.Name
	}
}
