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
		return a.Value.Append(dst)
	}
	var room [game.MaxTiles][2]int
	return stepTree{a.Steps, tree.AppendMakers(room[:0], a), keepsSteps}.appendStep(dst, len(a.Steps)-1)
}

type stepTree struct {
	steps      []game.Step
	makers     [][2]int
	keepsSteps bool
}

func (t stepTree) appendStep(dst []byte, i int) []byte {
	step, from := t.steps[i], t.makers[i]
	commutes := step.Op == game.Add || step.Op == game.Multiply
	if t.keepsSteps && commutes && from[0] < 0 && step.Left.Equal(step.Right) {
		from[0], from[1] = from[1], from[0] // 1+1+2, and not 2+(1+1)
	}
	// Brackets go after + and ×, where a+(b-c) and a×(b÷c) stay legal without
	// them, but not after - and ÷.
	rightNeeds := precedence(step.Op)
	if t.keepsSteps || step.Op == game.Subtract || step.Op == game.Divide {
		rightNeeds++
	}
	dst = t.appendOperand(dst, step.Left, from[0], precedence(step.Op))
	dst = append(dst, "+-*/"[step.Op])
	return t.appendOperand(dst, step.Right, from[1], rightNeeds)
}

func (t stepTree) appendOperand(dst []byte, n game.Number, maker, needs int) []byte {
	switch {
	case maker < 0 && (n.Sign() < 0 || !n.IsWhole()):
		return append(n.Append(append(dst, '(')), ')')
	case maker < 0:
		return n.Append(dst)
	case precedence(t.steps[maker].Op) < needs:
		return append(t.appendStep(append(dst, '('), maker), ')')
	}
	return t.appendStep(dst, maker)
}

func precedence(op game.Op) int {
	if op == game.Multiply || op == game.Divide {
		return 2
	}
	return 1
}
