package browsertest

import "strings"

// smallTargets lists what can be tapped and is under 44 px wide or high. A checkbox is as
// large as its label. As in WCAG's rule on target size, a link within a sentence is exempt.
const smallTargets = `(() => {
	const least = 43.5;
	const inSentence = link => link.matches("a") && getComputedStyle(link).display === "inline" &&
		[...link.parentNode.childNodes].some(node => node.nodeType === Node.TEXT_NODE && /\p{L}/u.test(node.data));
	const large = element => element.offsetWidth >= least && element.offsetHeight >= least;
	return [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
		.filter(target => target instanceof HTMLElement && target.checkVisibility({visibilityProperty: true}) && !target.matches(".skip"))
		.filter(target => !inSentence(target) && ![target, ...target.labels ?? []].some(large))
		.map(target => target.offsetWidth + "×" + target.offsetHeight + " " + target.outerHTML.slice(0, 120));
})()`

// checkTargets applies to a screen that is narrow enough to be a phone's.
func (b *Browser) checkTargets(name string) {
	b.t.Helper()
	const widestPhone, mostListed = 640, 6
	if b.screen.Width > widestPhone {
		return
	}
	if small := Eval[[]string](b, smallTargets); len(small) > 0 {
		b.t.Errorf("%s has %d touch targets under 44 px:\n%s", name, len(small), strings.Join(small[:min(len(small), mostListed)], "\n"))
	}
}
