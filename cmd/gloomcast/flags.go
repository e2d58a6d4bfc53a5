package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// addOutputFlag adds the -o flag of a command that cannot do without it.
func addOutputFlag(cmd *cobra.Command, path *string, usage string) {
	cmd.Flags().StringVarP(path, "output", "o", "", usage)
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
}

// A sizeFlag is a width and a height, written WxH, each between least and most.
type sizeFlag struct{ w, h, least, most int }

func (s *sizeFlag) Type() string   { return "WxH" }
func (s *sizeFlag) String() string { return fmt.Sprintf("%dx%d", s.w, s.h) }

func (s *sizeFlag) Set(text string) error {
	across, down, _ := strings.Cut(strings.ToLower(text), "x")
	w, errW := strconv.Atoi(across)
	h, errH := strconv.Atoi(down)
	switch {
	case errW != nil || errH != nil:
		return fmt.Errorf("want a width and a height, such as %s", s)
	case min(w, h) < s.least || max(w, h) > s.most:
		return fmt.Errorf("each side must be from %d to %d", s.least, s.most)
	}
	s.w, s.h = w, h
	return nil
}

// A pointsFlag collects every use of a flag whose value is a few numbers between commas.
type pointsFlag struct {
	form   string // names the numbers, such as "X,Y"
	points [][]float64
}

func (p *pointsFlag) Type() string   { return p.form }
func (p *pointsFlag) String() string { return "" }

func (p *pointsFlag) Set(text string) error {
	if strings.Count(text, ",") != strings.Count(p.form, ",") {
		return errors.New("want " + p.form)
	}
	var point []float64
	for field := range strings.SplitSeq(text, ",") {
		n, err := strconv.ParseFloat(strings.TrimSpace(field), 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			return fmt.Errorf("want %s, but %q is not a number", p.form, field)
		}
		point = append(point, n)
	}
	p.points = append(p.points, point)
	return nil
}
