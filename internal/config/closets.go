package config

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"
	"strings"
)

// closetFile is what is saved for one closet.
type closetFile struct {
	layer
	PasswordHash string `json:"password_hash,omitempty"`
}

// Of returns the source that saves a closet's own settings, or the household's for "".
func (src Source) Of(closet string) Source {
	src.own = closet
	return src
}

// Of returns the settings in force in a closet. It is for the household's Settings.
func (s *Settings) Of(closet string) *Settings { return cmp.Or(s.closets[closet], s) }

// Value returns a setting as it is shown, or the zero Value if there is none of that name.
func (s *Settings) Value(name string) Value {
	if i := slices.IndexFunc(s.Values, func(v Value) bool { return v.Name == name }); i >= 0 {
		return s.Values[i]
	}
	return Value{}
}

// HasOwn reports whether any of the named settings is the closet's own.
func (s *Settings) HasOwn(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return s.Value(name).From == FromCloset })
}

// PersonalNames lists the settings that can be a closet's own.
func PersonalNames() (names []string) {
	for _, d := range declared() {
		if d.personal {
			names = append(names, d.name)
		}
	}
	return names
}

// overrides reports whether a closet's own settings take the place of the household's for d. With an
// address of its own, a closet uses none of the household's addresses, nor its token.
func (l layer) overrides(d setting) bool {
	if d.personal && d.secret {
		return l.hasAddress()
	}
	return d.personal && l.text(d.name) != ""
}

func (l layer) hasAddress() bool { return l.Values["ntfy_url"]+l.Values["webhook_url"] != "" }

// ClosetID returns what a closet is known by outside its folder. It stays the same when the closet
// is renamed, and a later closet of the same name has another. At first it is the name.
func (s *Settings) ClosetID(name string) string { return cmp.Or(s.ids[name], name) }

// ClosetName returns the name that goes with an id, or "" if that closet was deleted.
func (s *Settings) ClosetName(id string) string {
	for _, name := range append(slices.Sorted(maps.Keys(s.ids)), id) {
		if s.ClosetID(name) == id {
			return name
		}
	}
	return ""
}

// RenamedTo returns the present name of the closet that was last renamed from a name, or "".
func (s *Settings) RenamedTo(former string) string { return s.ClosetName(s.formerNames[former]) }

// SavePasswordHash saves the hash of a closet's password, or removes it if hash is empty.
func (src Source) SavePasswordHash(closet, hash string) error {
	return src.update(func(saved *savedFile) {
		own := saved.Closets[closet]
		own.PasswordHash = hash
		saved.Closets[closet] = own
	})
}

// RenameCloset moves all that is saved for a closet to its new name.
func (src Source) RenameCloset(from, to string) error {
	return src.update(func(saved *savedFile) {
		saved.Closets[to], saved.IDs[to] = saved.Closets[from], cmp.Or(saved.IDs[from], from)
		usual := strings.EqualFold(cmp.Or(saved.Values["closet"], "default"), from)
		saved.forget(from)
		saved.FormerNames[from] = saved.IDs[to]
		if usual {
			saved.Values["closet"] = to
		}
	})
}

// ForgetCloset removes all that is saved for a closet.
func (src Source) ForgetCloset(name string) error {
	return src.update(func(saved *savedFile) { saved.forget(name) })
}

func (f *savedFile) forget(name string) {
	delete(f.Closets, name)
	delete(f.FormerNames, name)
	f.IDs[name] = "~" + rand.Text() // no closet's name has a tilde
	if strings.EqualFold(f.Values["closet"], name) {
		delete(f.Values, "closet")
	}
}
