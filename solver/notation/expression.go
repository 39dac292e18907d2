package notation

import (
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
)

// AppendExpression appends a found answer as one expression in ASCII, such as
// "(8*3+1)*(7+3)". Read as written, from left to right, each step is legal.
//
// With keepsSteps it has the brackets that a+(b-c) can do without, so that it takes
// the answer's own steps. Under a limit on results, only that is sure to be legal.
func AppendExpression(dst []byte, a game.Answer, keepsSteps bool) []byte {
	if len(a.Steps) == 0 {
		return a.AppendAlone(dst)
	}
	var room [game.MaxTiles][2]int
	return stepTree{&a, tree.AppendMakers(room[:0], a), keepsSteps}.appendStep(dst, len(a.Steps)-1)
}

type stepTree struct {
	*game.Answer
	makers     [][2]int
	keepsSteps bool
}

func (t stepTree) appendStep(dst []byte, i int) []byte {
	step, from := &t.Steps[i], t.makers[i]
	row := step.Op.Row()
	switch row.Place {
	case game.Prefix:
		dst = append(dst, row.ASCII...)
		if from[0] < 0 && step.Numerals == nil {
			return append(step.Left.Append(append(dst, '(')), ')')
		}
		return append(t.appendOperand(append(dst, '('), step, 0, from[0], 0), ')')
	case game.Postfix:
		return append(t.appendOperand(dst, step, 0, from[0], row.Precedence+1), row.ASCII...)
	}
	if t.keepsSteps && step.Op.Commutes() && from[0] < 0 && t.AsTile>>(2*i)&1 == 0 && step.Left.Equal(step.Right) {
		from[0], from[1] = from[1], from[0] // 1+1+2, and not 2+(1+1)
	}
	// Brackets go after + and ×, where a+(b-c) and a×(b÷c) stay legal without them, but after no other.
	leftNeeds, rightNeeds := row.Precedence, row.Precedence
	if row.FromRight {
		leftNeeds++
	}
	if t.keepsSteps || !step.Op.Commutes() {
		rightNeeds++
	}
	dst = append(t.appendOperand(dst, step, 0, from[0], leftNeeds), row.ASCII...)
	return t.appendOperand(dst, step, 1, from[1], rightNeeds)
}

func (t stepTree) appendOperand(dst []byte, step *game.Step, side, maker, needs int) []byte {
	switch {
	case maker < 0:
		return step.AppendOperand(dst, side)
	case t.Steps[maker].Op.Row().Precedence < needs:
		return append(t.appendStep(append(dst, '('), maker), ')')
	}
	return t.appendStep(dst, maker)
}
