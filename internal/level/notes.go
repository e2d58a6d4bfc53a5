package level

import (
	"cmp"
	"strings"
)

// Notes are what a level's file holds for its maker, and play has no use for. They are kept so that a level which is
// read, edited and written still has them. A share code leaves them out.
type Notes struct {
	Comment string // the comment lines that begin the file, each with its #
	Remarks []Remark
	Regions []Region
}

// A Remark is the comment lines above, beside or inside one part of a file.
type Remark struct {
	// Subject is the name of one of the level's fields, the meaning of a legend entry, or a table's name and cell.
	Subject string
	Text    string
}

func subjectAt(table string, p Point) string { return table + " " + p.toml() }

func (l *Level) settleNotes() {
	l.Comment = leadingComment(l.Comment)
	for i := range l.Remarks {
		l.Remarks[i].Text = leadingComment(l.Remarks[i].Text)
	}
	l.Remarks = orNil(l.Remarks)
	l.settleRegions()
}

// concerns says what the comments in a table are about.
func (t *table) concerns(subject string) { t.r.subjects[t.path.String()] = subject }

// keepRemarks gives the level one remark for each subject that has comments, in the order of the file.
func (r *reader) keepRemarks() {
	var subjects []string
	lines := map[string][]string{}
	for _, remark := range r.outline.remarks {
		subject := cmp.Or(r.subjects[remark.Subject], remark.Subject)
		if lines[subject] == nil {
			subjects = append(subjects, subject)
		}
		lines[subject] = append(lines[subject], remark.Text)
	}
	for _, subject := range subjects {
		r.level.Remarks = append(r.level.Remarks, Remark{subject, strings.Join(lines[subject], "\n")})
	}
}

// remark writes the remark on a subject, if there is one that has not been written.
func (w *writer) remark(subject string) {
	if text := w.remarks[subject]; text != "" {
		w.line("%s", text)
		delete(w.remarks, subject)
	}
}

// writeOtherRemarks ends the file with the remarks whose subjects it does not spell out, so that none is lost.
func (w *writer) writeOtherRemarks() {
	for _, remark := range w.l.Remarks {
		if w.remarks[remark.Subject] != "" {
			w.line("")
			w.remark(remark.Subject)
		}
	}
}
