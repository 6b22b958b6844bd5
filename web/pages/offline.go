package pages

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const (
	// workerAddress needs no password, so that a browser that is signed out still gets a new release.
	workerAddress = "/static/worker.js"
	offlinePath   = "/offline"
	// copiedDays is how many days, from today, open without a connection.
	copiedDays = 2 * daysInWeek
	// daysLaterField holds how many midnights passed on the phone between a page's making and a tap on it.
	daysLaterField = "days_later"
)

func (s *site) registerOffline() {
	s.mux.HandleFunc("GET "+workerAddress, s.serveWorker)
	s.handle("GET "+offlinePath, func(v *visit) error { return v.show(words.Text("page.offline"), offlinePage()) })
	s.handle("GET "+offlinePath+"/list", sendCopyList)
}

// serveWorker writes the release into the service worker. A browser replaces a worker whose text has changed.
func (s *site) serveWorker(w http.ResponseWriter, _ *http.Request) {
	worker, stamp := joined("worker/*.js"), s.app.Stamp()
	release := wardrobe.Digest(stamp.Version, stamp.Commit, worker.version, assets()["app.js"].version, assets()["app.css"].version)
	w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	w.Header().Set("Service-Worker-Allowed", "/")
	_, _ = w.Write(bytes.Replace(worker.content, []byte("RELEASE"), []byte(release), 1)) // fails only if the client has disconnected
}

// copying reports whether the service worker asks for the page, to keep it. Nobody is looking at it yet.
func (v *visit) copying() bool { return v.r.Header.Get("Wardrobe-Copy") != "" }

// waited reports whether the request is a change that was made with no connection. Nobody sees the answer.
func (v *visit) waited() bool { return v.r.Header.Get("Wardrobe-Waited") != "" }

// logWaitedWear leaves a refusal of an earlier change as the next page's message.
func logWaitedWear(v *visit, f *form) error {
	if _, _, err := v.closet.Wear(v.ctx, parseOutfit(f), wardrobe.Date(dateOfTap(f))); err != nil {
		return err
	}
	if _, err := v.r.Cookie(flashCookie); err != nil {
		v.setFlash(flash{Message: words.Text("flash.waited_logged")})
	}
	v.w.WriteHeader(http.StatusNoContent)
	return nil
}

// dateOfTap returns the date for a wear that waited. A form for its page's own day is for the day of the tap.
func dateOfTap(f *form) string {
	later, _ := strconv.Atoi(f.Get(daysLaterField)) // without it, the tap was on the page's day
	date, err := lexicon.ParseDate(f.Get("date"))
	if err != nil || f.Get(shownOnField) != string(date) {
		return f.Get("date")
	}
	return string(date.AddDays(max(later, 0)))
}

// canKeepCopies reports whether a browser allows a service worker at the address being visited.
func (v *visit) canKeepCopies() bool {
	host := strings.ToLower((&url.URL{Host: v.r.Host}).Hostname())
	ip, _ := netip.ParseAddr(host) // a name is no loopback address
	return v.overTLS() || ip.IsLoopback() || strings.HasSuffix("."+host, ".localhost")
}

// copyList tells the service worker what to keep of a closet.
type copyList struct {
	// Files has a version for each address. The worker fetches one again if that differs, or is empty.
	Files map[string]string `json:"files"`
	// Days has the page that stands in for Today on each day from today, or "" for Today's own copy.
	Days []string `json:"days"`
	// Closets has the addresses of those that the visitor may open. The worker deletes the copies of any other.
	Closets []string `json:"closets"`

	v *visit
	// garments is the version of the garments and their pictures.
	garments string
}

func sendCopyList(v *visit) error {
	list := copyList{v: v, Files: map[string]string{link(v.ctx, "/"): ""}}
	for _, name := range []string{"app.css", "app.js", "icon.svg"} {
		list.Files[assetLink(name)] = assets()[name].version
	}
	for _, name := range append(v.closetNames(), v.closet.Name()) {
		list.Closets = append(list.Closets, closetLink(name, ""))
	}
	list.add(offlinePath)
	for _, add := range []func() error{list.addGarments, list.addOutfits, list.addDays, list.addTrips} {
		if err := add(); err != nil {
			return err
		}
	}
	v.w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(v.w).Encode(list)
}

// add lists a page, with the facts that it shows.
func (l *copyList) add(path string, facts ...any) {
	l.Files[link(l.v.ctx, path)] = wardrobe.Digest(l.v.units(), facts)
}

// addPaged lists each page of a list of n things.
func (l *copyList) addPaged(path string, n, pageSize int, facts ...any) {
	l.add(path, facts...)
	for page := 2; (page-1)*pageSize < n; page++ {
		l.add(path+"?page="+strconv.Itoa(page), facts...)
	}
}

func (l *copyList) addGarments() error {
	garments, err := l.v.closet.Garments(l.v.ctx, wardrobe.Confirmed)
	if err != nil {
		return err
	}
	pictures, err := l.v.closet.Photos().Pictures(l.v.ctx)
	if err != nil {
		return err
	}
	versions := make([]string, len(garments))
	for i, g := range garments {
		picture := pictures.Of(g.Photo)
		if picture.Photo != "" {
			l.Files[link(l.v.ctx, "/photos/"+picture.Key()+"/thumbnail")] = picture.Key()
		}
		versions[i] = wardrobe.Digest(g, picture.Key())
		l.add("/garments/"+g.ID, versions[i])
	}
	l.garments = wardrobe.Digest(versions)
	l.addPaged("/garments", len(garments), closetPageSize, l.garments)
	for _, category := range wardrobe.Categories() {
		l.add("/garments?category="+string(category), l.garments)
	}
	return nil
}

func (l *copyList) addOutfits() error {
	saved, err := l.v.closet.Favorites(l.v.ctx)
	today := l.v.app.Today()
	l.addPaged(favoritesPath, len(saved), savedPageSize, l.garments, today, saved)
	for _, f := range saved {
		l.add(favoritePath(f.ID), l.garments, today, f)
	}
	return err
}

func (l *copyList) addDays() error {
	today := l.v.app.Today()
	days, err := l.v.closet.Days(l.v.ctx, today, copiedDays)
	for i, day := range days {
		l.add(dayPath(day.Date), l.garments, today, day)
		if l.Days = append(l.Days, ""); i > 0 && day.Outfit != nil {
			l.Days[i] = link(l.v.ctx, dayPath(day.Date))
		}
	}
	version := wardrobe.Digest(l.garments, days)
	l.add(calendarPath, version)
	for week := range slices.Chunk(days, daysInWeek) {
		l.add(weekPath(week[0].Date), version)
	}
	return err
}

// addTrips lists the trips that are not over.
func (l *copyList) addTrips() error {
	trips, err := l.v.closet.Plans(l.v.ctx, wardrobe.Trip)
	var versions []string
	for _, summary := range trips {
		if summary.Last < l.v.app.Today() {
			continue
		}
		trip, err := l.v.closet.Plan(l.v.ctx, wardrobe.Trip, summary.ID)
		if err != nil {
			return err
		}
		versions = append(versions, wardrobe.Digest(l.garments, trip))
		l.add("/pack/"+trip.ID, versions[len(versions)-1])
	}
	l.add("/pack", versions)
	return err
}

// copiedFields are those that a garment's copy shows, where they have a value.
func copiedFields() []wardrobe.Field {
	return []wardrobe.Field{
		wardrobe.FieldType, wardrobe.FieldColors, wardrobe.FieldPattern, wardrobe.FieldMaterial, wardrobe.FieldBrand, wardrobe.FieldSize,
		wardrobe.FieldWarmth, wardrobe.FieldFormality, wardrobe.FieldTags, wardrobe.FieldCare, wardrobe.FieldLocation, wardrobe.FieldPrice,
	}
}
