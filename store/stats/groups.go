package stats

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store/internal/sets"
	"github.com/numbers/numbers/store/lookup"
)

// A fact is something about how a game turns out.
type fact int

const (
	away fact = iota
	steps
	solutions
	difficulty // or 0
	method     // as its place among [puzzle.WayNames]
	trick      // likewise
	facts      // how many there are
)

// none stands for a fact that a game lacks, such as the steps of an unsolvable one.
const none = puzzle.NoAnswer

// A group is games on one selection that are alike in how far off they are, and in their method and
// trick if those are asked for. They are among the 64 targets of one word. The steps, solutions and
// difficulties of solvable games differ within a group, and so are not among its facts: see [pass.parts].
type group struct {
	games uint64
	word  int32
	facts [facts]int32
}

func (g *group) solvable() bool { return g.facts[away] == 0 }

// places yields that of each game in the group.
func (g *group) places(yield func(int) bool) {
	for games := g.games; games != 0 && yield(64*int(g.word)+bits.TrailingZeros64(games)); {
		games &= games - 1
	}
}

// A selection is some tiles, and the games on them that the filter takes.
type selection struct {
	index  int // among those that the filter takes
	tiles  []int
	weight int
	sheet  *lookup.Sheet

	groups    []group
	taken     Tally // not weighted
	firstMiss int   // among all the targets, or 0

	solved []uint64 // the solvable games that the filter takes
	// A solvable game has a chance if its target is from the one to the other.
	lowestChance, highestChance int

	digits [len(record.Row{}.Steps)]uint64 // kept to be used again
	parted []group                         // kept to be used again
}

func (s *selection) tally() Tally { return s.taken.times(s.weight) }

// fill works out the games on s.tiles. It filters after each stage, since the later cost more.
func (p *pass) fill(ctx context.Context, s *selection) error {
	if s.sheet == nil {
		s.sheet = p.sheetForFacts()
	}
	if err := s.sheet.Turn(ctx, s.tiles); err != nil {
		return err
	}
	s.weight = 1
	if p.weighted {
		s.weight = p.dealsOf(s)
	}
	p.sift(s)
	if err := p.siftByPeak(ctx, s); err != nil {
		return err
	}
	if err := p.siftByGrade(ctx, s); err != nil {
		return err
	}
	for word, games := range s.solved {
		if games != 0 {
			s.add(games, word)
		}
	}
	if err := p.siftEach(ctx, s); err != nil {
		return err
	}
	s.tallyGroups()
	return nil
}

// dealsOf is for a pass whose weights have been found to fit.
func (p *pass) dealsOf(s *selection) int {
	deals, _ := p.supply.Deals(s.tiles).Int64()
	return int(deals)
}

func (s *selection) tallyGroups() {
	var taken Tally
	for i := range s.groups {
		games := bits.OnesCount64(s.groups[i].games)
		taken.Games += games
		if s.groups[i].solvable() {
			taken.Solvable += games
		}
	}
	s.taken = taken
}

// add appends a group for the caller to fill in. That is quicker than to fill one and then copy it.
func (s *selection) add(games uint64, word int) *group {
	s.groups = append(s.groups, group{})
	g := &s.groups[len(s.groups)-1]
	g.games, g.word = games, int32(word)
	return g
}

func (p *pass) sheetForFacts() *lookup.Sheet {
	sheet := p.newSheet()
	if p.grades || p.eases != nil {
		sheet.Grades = []record.Grade{}
	}
	if p.asked[difficulty] || p.Difficulty != nil {
		sheet.Difficulty = new(record.Measure)
	}
	if p.asked[solutions] || p.Solutions != nil {
		sheet.Solutions = new(record.Measure)
	}
	sheet.OnlyChances = sheet.Solutions == nil && !p.NeedsEffort() && (p.chance || !p.grades)
	return sheet
}

// sift groups the unsolvable games that the filter takes, and notes the solvable ones that it may take.
func (p *pass) sift(s *selection) {
	row := &s.sheet.Row
	s.groups, s.solved, s.firstMiss = s.groups[:0], s.solved[:0], 0
	takesSolvable, takesUnsolvable := p.TakesSolvable(), p.TakesUnsolvable()
	for word, targets := range p.targets {
		made := sets.Word(row.Made, p.origin+64*word-row.Low)
		solved, missed := targets&made, targets&^made
		if !takesSolvable {
			solved = 0
		} else if p.Steps != nil {
			solved &= sets.In(p.digitsOf(s, steps, word), p.spans[steps])
		}
		s.solved = append(s.solved, solved)
		if missed != 0 && s.firstMiss == 0 {
			s.firstMiss = p.origin + 64*word + bits.TrailingZeros64(missed)
		}
		if missed != 0 && takesUnsolvable {
			p.groupMisses(s, word, missed)
		}
	}
}

// groupMisses parts the missed targets of a word by how far off they are. Those that are d away
// are what is made, shifted by d each way, less those that are nearer.
func (p *pass) groupMisses(s *selection, word int, missed uint64) {
	add := func(games uint64, distance int32) {
		if games != 0 && p.TakesAway(int(distance)) {
			g := s.add(games, word)
			g.facts[away], g.facts[steps] = distance, none
		}
	}
	made, place := s.sheet.Row.Made, p.origin+64*word-s.sheet.Row.Low
	furthest := min(p.within, 64*len(made))
	for d := 1; p.asked[away] && missed != 0 && d <= furthest; d++ {
		near := sets.Word(made, place-d) | sets.Word(made, place+d)
		add(missed&near, int32(d))
		missed &^= near
		// Far from anything made, 64 distances are ruled out at once.
		for near == 0 && d+64 <= furthest && sets.Word(made, place-d-64)|sets.Word(made, place+d+64) == 0 {
			d += 64
		}
	}
	add(missed, none)
}

func (p *pass) siftByPeak(ctx context.Context, s *selection) error {
	if p.Peak == nil {
		return nil
	}
	for place := range sets.Places(s.solved) {
		peak, err := s.sheet.Peak(ctx, p.origin+place)
		if err != nil {
			return err
		}
		if !p.Peak.Has(int(peak)) {
			s.solved[place/64] &^= 1 << (place % 64)
		}
	}
	return nil
}

func (p *pass) siftByGrade(ctx context.Context, s *selection) (err error) {
	if sheet := s.sheet; sheet.Grades == nil && sheet.Difficulty == nil && sheet.Solutions == nil {
		return nil
	}
	s.lowestChance, s.highestChance, err = s.sheet.Grade(ctx, s.solved)
	if err != nil {
		return err
	}
	for _, f := range [...]fact{solutions, difficulty} {
		for word := 0; word < len(s.solved) && p.spans[f] != nil; word++ {
			s.solved[word] &= sets.In(p.digitsOf(s, f, word), p.spans[f])
		}
	}
	if p.eases == nil {
		return nil
	}
	for place := range sets.Places(s.solved) {
		if !p.eases[s.sheet.Grades[place].Ease()] || p.Chance != nil && !s.hasChance(p.origin+place) {
			s.solved[place/64] &^= 1 << (place % 64)
		}
	}
	return nil
}

func (s *selection) hasChance(target int) bool {
	return s.lowestChance <= target && target <= s.highestChance
}

// siftEach gives each game a group of its own, if it must be asked what no set holds: the steps
// of its near miss, or its easiest way. Those may take a search, so this comes last.
func (p *pass) siftEach(ctx context.Context, s *selection) error {
	if !p.needsWays() && (p.Steps == nil || !p.Wants(false)) {
		return nil
	}
	parted := s.parted[:0]
	for _, g := range s.groups {
		for place := range g.places {
			one := group{games: 1 << (place % 64), word: g.word, facts: g.facts}
			taken, err := p.takesOne(ctx, s, p.origin+place, &one)
			if err != nil {
				return err
			}
			if taken {
				parted = append(parted, one)
			}
		}
	}
	s.groups, s.parted = parted, s.groups
	return nil
}

// takesOne also fills in the game's method and trick.
func (p *pass) takesOne(ctx context.Context, s *selection, target int, one *group) (bool, error) {
	if !one.solvable() && p.Steps != nil {
		best, err := s.sheet.Best(ctx, target)
		if taken := p.TakesAnswer(best); err != nil || !taken || !p.needsWays() {
			return taken, err
		}
	}
	g, rules := game.New(s.tiles, target), p.Variant.Rules
	if one.solvable() && len(g.Tiles) <= puzzle.MaxStudied && !p.MightTakeWay(g, rules) {
		return false, nil
	}
	opts := solver.Options{Rules: rules, Workers: 1, Memory: p.Search.Memory, Timeout: p.Search.Timeout}
	way, err := puzzle.WayOf(ctx, g, opts)
	one.facts[method] = int32(slices.Index(puzzle.WayNames(), way.Method))
	one.facts[trick] = int32(slices.Index(puzzle.WayNames(), way.Trick)) // or none
	return p.TakesWay(way), err
}

// digitsOf returns those of a fact of solvable games, for the targets of a word. They last until the next.
func (p *pass) digitsOf(s *selection, f fact, word int) []uint64 {
	target := p.origin + 64*word
	switch f {
	case solutions:
		return s.sheet.Solutions.Digits(target)
	case difficulty:
		return s.sheet.Difficulty.Digits(target)
	}
	for i, set := range &s.sheet.Row.Steps {
		s.digits[i] = sets.Word(set, target-s.sheet.Row.Low)
	}
	return s.digits[:]
}

// parts yields some of a group's games, parted by their value of a key. Only steps, solutions and
// difficulty make more than one part.
func (p *pass) parts(s *selection, g *group, games uint64, key *definition) iter.Seq2[uint64, int] {
	return func(yield func(uint64, int) bool) {
		var digits []uint64
		base := 0
		if key.inSets && g.solvable() {
			digits = p.digitsOf(s, key.fact, int(g.word))
		} else if key.isFact {
			base = int(g.facts[key.fact])
		}
		for games != 0 {
			alike, number := alikeIn(digits, games)
			if !yield(alike, base+number) {
				return
			}
			games &^= alike
		}
	}
}

// alikeIn reads the first game's number down the digits, and returns the games that agree with it at each.
func alikeIn(digits []uint64, games uint64) (alike uint64, number int) {
	first, alike := bits.TrailingZeros64(games)&63, games
	for i, digit := range digits {
		one := digit >> first & 1
		alike &^= digit ^ -one
		number |= int(one) << (i & 31)
	}
	return alike, number
}
