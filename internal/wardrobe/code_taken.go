package wardrobe

// CodeTaken is the dress code that an occasion was given.
type CodeTaken struct {
	Name string `json:"name"`
	// Understood is false if the words were not, and the code is only a guess.
	Understood bool `json:"understood"`
}

// Taken returns the occasion's dress code as a report gives it.
func (o Occasion) Taken() CodeTaken { return CodeTaken{o.DressCode().Name, o.Understood} }

// DayPart is a further occasion of a day, with the owner's adjustment of its dress code.
type DayPart struct {
	Occasion   Occasion
	Adjustment Adjustment
}

// DressCodeNames returns the names of DressCodes.
func DressCodeNames() (names []string) {
	for _, code := range DressCodes() {
		names = append(names, code.Name)
	}
	return names
}

// BroadDressCodeNames leaves out the finer codes, for a list that must be short.
func BroadDressCodeNames() (names []string) {
	for _, code := range DressCodes() {
		if code.Of == "" {
			names = append(names, code.Name)
		}
	}
	return names
}

// ToBring says what to take along and put on later. It is zero if there is nothing.
func (o Outfit) ToBring() Message {
	if len(o.Bring) == 0 {
		return Message{}
	}
	return Msg("occasion.bring", "parts", []string(o.BringFor), "garments", []Garment(o.Bring))
}
