package episode

import (
	"errors"
	"slices"

	"gloomcast/internal/level"
	"gloomcast/internal/prove"
)

// read returns a level and where it is written, or else its errors.
func (e *Episode) read(p part) (*level.Level, level.Source, level.Problems) {
	l, source, err := level.ReadWith(e.content, p.path, p.text)
	problems, _ := errors.AsType[level.Problems](err)
	return l, source.Within(p.file, p.above), e.place(p, problems.Within(p.file, p.above))
}

// place puts the problems that have no line, as those of a share code have not, where the episode names their level.
func (e *Episode) place(p part, problems level.Problems) level.Problems {
	for i, problem := range problems {
		if problem.Line == 0 {
			problem.Message = p.path + ": " + problem.Message
			if problem.OnMap {
				problem.Message += " (at " + level.Source{}.Name(problem.Cell) + ")"
			}
			problems[i] = e.errorAt(p, "%s", problem.Message)
			problems[i].Warning = problem.Warning
		}
	}
	return problems
}

func (e *Episode) errorAt(p part, format string, args ...any) level.Problem {
	return level.Source{File: e.file}.ErrorAt(p.named, format, args...)
}

// readAll returns every level and where it is written, or else the errors of those that cannot be read.
func (e *Episode) readAll() (levels []*level.Level, sources []level.Source, problems level.Problems) {
	cells := 0
	for _, p := range e.parts {
		l, source, faults := e.read(p)
		if problems = append(problems, faults...); l == nil {
			continue
		}
		if cells += len(l.Cells); cells > MaxCells {
			problems = append(problems, e.errorAt(p, "with this level the episode is over the limit of %d cells; split it in two", MaxCells))
			break
		}
		levels, sources = append(levels, l), append(sources, source)
	}
	if len(problems) > 0 {
		return nil, nil, problems
	}
	return levels, sources, nil
}

// Check returns what the proof finds in each level in turn, and reports a secret level that no exit leads to.
func (e *Episode) Check() level.Problems {
	levels, sources, problems := e.readAll()
	for i, l := range levels {
		p := e.parts[i]
		problems = append(problems, e.prove(p, l, sources[i])...)
		if p.from != 0 && !HasSecretExit(levels[p.from-1]) {
			problems = append(problems, e.errorAt(p, "this secret level cannot be reached, because %q has no secret exit", e.parts[p.from-1].path))
		}
	}
	return slices.Concat(e.warnings, problems)
}

// ProveLevel is [Episode.Level], and also returns what the proof finds in that level.
func (e *Episode) ProveLevel(number int32) (*level.Level, level.Problems, error) {
	if _, _, err := e.File(number); err != nil {
		return nil, nil, err
	}
	p := e.parts[number-1]
	l, source, faults := e.read(p)
	if l == nil {
		return nil, nil, faults
	}
	return l, e.prove(p, l, source), nil
}

func (e *Episode) prove(p part, l *level.Level, source level.Source) level.Problems {
	return e.place(p, append(source.Warnings(), prove.Check(l, source)...).Digest())
}

// HasSecretExit reports whether a level can lead to a secret one.
func HasSecretExit(l *level.Level) bool {
	return slices.ContainsFunc(l.Cells, func(c level.Cell) bool { return c.SecretExit })
}
