package pages

import "wardrobe/internal/app"

// Routes returns the pattern of every page of a closet.
func Routes(a *app.App) []string { return newSite(a).routes }
