// Package report writes results for people: on the terminal, as Markdown, as a
// calendar and as the daily message.
package report
