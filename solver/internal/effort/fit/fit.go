package main

import (
	"math"
	"math/bits"

	"github.com/numbers/numbers/solver/internal/effort"
)

// The parameters are the weights, in doublings, and then the base of the
// log-odds and its slopes.
const (
	traits = len(effort.Weights{})
	base   = traits
	slopes = traits + 1
	size   = slopes + len(effort.Model{}.Slopes)
)

type parameters [size]float64

// An example is a round with each solution as a list of its traits.
type example struct {
	*round
	own       []uint8 // the game's
	solutions [][]uint8
}

func listOf(sets ...effort.Traits) (list []uint8) {
	for _, set := range sets {
		for ; set != 0; set &= set - 1 {
			list = append(list, uint8(bits.TrailingZeros32(uint32(set))))
		}
	}
	return list
}

func examplesOf(rounds []round, w *effort.Weights) []example {
	examples := make([]example, len(rounds))
	for i := range rounds {
		r := &rounds[i]
		examples[i] = example{round: r, own: listOf(effort.GameTraits(r.tiles, r.target))}
		for _, solution := range r.solutions {
			examples[i].solutions = append(examples[i].solutions, listOf(w.Work(solution).Traits...))
		}
	}
	return examples
}

// fit finds the model under which the rounds are most likely. A product's easiest
// grouping depends on the weights, so it fits, regroups, and fits again.
func fit(rounds []round) effort.Model {
	p := start()
	for range 3 {
		model := p.model()
		p.improve(examplesOf(rounds, &model.Weights))
	}
	return p.model()
}

// start returns a plain guess, in which only the operators matter.
func start() parameters {
	return parameters{
		effort.Adding: 2, effort.Subtracting: 2, effort.Multiplying: 4, effort.Dividing: 6,
		base: 1, slopes: 0.5, slopes + 1: 0.5, slopes + 2: 0.5,
	}
}

func (p *parameters) model() (m effort.Model) {
	for i := range m.Weights {
		m.Weights[i] = int32(math.Round(p[i] * effort.Unit))
	}
	const evenEase, easePerUnit = 2048, 128
	m.Base = evenEase + int32(math.Round(p[base]*easePerUnit))
	for i := range m.Slopes {
		m.Slopes[i] = int32(math.Round(p[slopes+i] * easePerUnit))
	}
	return m
}

const (
	// choiceWeight is how much it counts which solution a contestant gave, beside
	// whether one did.
	choiceWeight = 0.3
	// shrinkage draws the weights of rare traits towards 0.
	shrinkage = 0.1
)

// improve raises the likelihood by Newton's method, with the spread of the rounds'
// gradients for its curvature (Berndt, Hall, Hall and Hausman, 1974).
func (p *parameters) improve(examples []example) {
	const turns, stride = 12, 0.4
	var shares []float64
	for range turns {
		var (
			gradient  parameters
			curvature [size]parameters
		)
		for i := range examples {
			var own parameters
			shares = p.addGradient(&own, &examples[i], shares[:0])
			for a, x := range &own {
				for b := 0; x != 0 && b < size; b++ {
					curvature[a][b] += x * own[b]
				}
				gradient[a] += x
			}
		}
		for i := range size {
			// The rest keeps a step short where the rounds say little.
			curvature[i][i] += shrinkage + 1
			gradient[i] -= shrinkage * p[i] * count(i < traits)
		}
		rows := make([][]float64, size)
		for i := range rows {
			rows[i] = curvature[i][:]
		}
		for i, step := range solve(rows, gradient[:]) {
			p[i] += stride * step
		}
	}
}

// solve returns x such that m×x = v, by elimination. m is positive definite. Both are used up.
func solve(m [][]float64, v []float64) []float64 {
	size := len(v)
	for pivot := range size {
		for row := range size {
			if times := m[row][pivot] / m[pivot][pivot]; row != pivot {
				for column := range size {
					m[row][column] -= times * m[pivot][column]
				}
				v[row] -= times * v[pivot]
			}
		}
	}
	for i := range v {
		v[i] /= m[i][i]
	}
	return v
}

func (p *parameters) effortOf(list []uint8) (effort float64) {
	for _, trait := range list {
		effort += p[trait]
	}
	return effort
}

// addGradient adds that of one round's log-likelihood. It returns shares, for reuse.
func (p *parameters) addGradient(gradient *parameters, e *example, shares []float64) []float64 {
	prominence := 0.0
	for _, solution := range e.solutions {
		shares = append(shares, math.Exp(-math.Ln2*p.effortOf(solution)))
		prominence += shares[len(shares)-1]
	}
	doublings := math.Log2(prominence) - p.effortOf(e.own)
	stretches, logOdds, slope := effort.Stretches(doublings, 1), p[base], slopes+1
	for i, stretch := range stretches {
		logOdds += p[slopes+i] * stretch
		if i != 1 && stretch != 0 {
			slope = slopes + i
		}
	}
	surprise := -1 / (1 + math.Exp(-logOdds))
	if e.solved {
		surprise++
	}
	gradient[base] += surprise
	for i, stretch := range stretches {
		gradient[slopes+i] += surprise * stretch
	}
	add := func(list []uint8, amount float64) {
		for _, trait := range list {
			gradient[trait] += amount
		}
	}
	byShare := -surprise * p[slope]
	add(e.own, byShare)
	if e.chosen >= 0 {
		byShare += choiceWeight * math.Ln2
		add(e.solutions[e.chosen], -choiceWeight*math.Ln2)
	}
	for i, solution := range e.solutions {
		add(solution, byShare*shares[i]/prominence)
	}
	return shares
}
