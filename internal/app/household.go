package app

import "wardrobe/internal/wardrobe"

// Household returns the app that reads and saves the household's settings.
func (a *App) Household() *App { return &App{shared: a.shared, confinedTo: a.confinedTo} }

// ConfinedTo returns the app for someone who has only a closet's own password. Through it, and
// through all that it returns, no other closet can be reached and nothing of the household's changed.
func (a *App) ConfinedTo(closet string) *App {
	return &App{shared: a.shared, closet: closet, confinedTo: closet}
}

// Confined reports whether the app reaches only one closet.
func (a *App) Confined() bool { return a.confinedTo != "" }

// CheckHousehold returns a Forbidden error if the app is confined.
func (a *App) CheckHousehold() error {
	if a.Confined() {
		return wardrobe.Forbidden.Err("closets.confined", "closet", a.confinedTo)
	}
	return nil
}

// ClosetName returns the name of the closet whose app this is, or "" for the household's.
func (a *App) ClosetName() string { return a.closet }

// unconfined gives access to every closet. Use it only for household totals.
func (a *App) unconfined() *App { return &App{shared: a.shared} }
