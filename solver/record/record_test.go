package record_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/judge"
	"github.com/numbers/numbers/solver/internal/slot"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/solver/record"
)

// This is the worked example of docs/format.md. It must never change.
func TestSlotsByteByByte(t *testing.T) {
	t.Parallel()
	tiles := record.Selection{1, 3, 3, 6, 7, 8}
	var r record.Record
	r.Adopt(250, uint32(slot.OfMoves([]slot.Move{
		slot.NewMove(1, 5, game.Multiply), // 8×3, leaving 1 24 3 6 7
		slot.NewMove(0, 1, game.Add),      // 24+1, leaving 25 3 6 7
		slot.NewMove(1, 3, game.Add),      // 7+3, leaving 25 10 6
		slot.NewMove(0, 1, game.Multiply), // 25×10
	})))
	r.Complete(tiles)
	want := []byte{
		0x2a, 0x00, 0x00, // 249: the answer is at +1
		0x2e, 0x00, 0x25, // 250
		0x28, 0x00, 0x00, // 251: the answer is at -1
	}
	if got := r[3*(249-91):][:len(want)]; !bytes.Equal(got, want) {
		t.Errorf("got % x, want % x", got, want)
	}
	if none, tile := slot.Get(r[:], 260-91), slot.OfTile(5); none != 0x01 || tile != 0x0d {
		t.Errorf("none is %#x, and the last tile %#x", none, tile)
	}
	a := game.Answer{Game: game.New(tilesOf(tiles), 251)}
	err := r.Answer(&a, tiles, game.Usual())
	if err != nil || fmt.Sprint(a.Steps) != "[8×3=24 24+1=25 7+3=10 25×10=250]" {
		t.Errorf("got %v, %v", a, err)
	}
}

// Whatever the bytes, a record gives a legal answer or an error.
func FuzzRecordAnswer(f *testing.F) {
	f.Add(uint32(0x25002e), uint32(0), 250, 9, 0)
	f.Add(uint32(0x28), uint32(0x25002e), 251, 9, 0)
	f.Add(uint32(0x3f), uint32(0x0d), 999, 9, 0)
	f.Add(uint32(0x0f), uint32(0xffffff), 100, 1000, 2)
	f.Fuzz(func(t *testing.T, own, others uint32, target, within, maxSteps int) {
		tiles, rules := record.Selection{1, 3, 3, 6, 7, 8}, game.Rules{Within: within, MaxSteps: maxSteps}
		a := game.Answer{Game: game.New(tilesOf(tiles), target)}
		if _, ok := record.Covers(a.Game, rules); !ok || rules.Validate(a.Game) != nil {
			return
		}
		var r record.Record
		for value := record.MinValue; value <= record.MaxValue; value++ {
			r.Adopt(value, others)
		}
		r.Adopt(target, own)
		r.Peak(tiles, target) // which must not panic
		if r.Answer(&a, tiles, rules) != nil || !a.Found {
			return
		}
		if err := judge.Replay(rules, a); err != nil || rules.Score(a.Away()) == 0 {
			t.Fatalf("%v: %v", a, err)
		}
		away, _ := a.Away().Int64()
		want := record.Outcome{Found: true, Away: int(away), Steps: len(a.Steps)}
		if got := r.Outcome(target); rules == game.Usual() && got != want {
			t.Fatalf("%v has the outcome %+v", a, got)
		}
		if _, sure := record.Pack(tiles, &a); !sure {
			t.Fatalf("%v does not pack again", a)
		}
	})
}

// Whatever is spoiled in an answer, Pack is never sure of one that the judge refuses.
func TestPackIsSureOnlyOfLegalAnswers(t *testing.T) {
	t.Parallel()
	random, tiles := rand.New(rand.NewPCG(8, 8)), []int{2, 2, 3, 6, 25, 100}
	selection, _ := record.SelectionOf(tiles)
	var r record.Record
	solver.SolveSelection(selection, &r)
	refused := 0
	for range 20_000 {
		a := game.Answer{Game: game.New(tiles, 100+random.IntN(900))}
		if err := r.Answer(&a, selection, game.Usual()); err != nil || len(a.Steps) == 0 {
			continue
		}
		step, n := &a.Steps[random.IntN(len(a.Steps))], game.Int(int64(random.IntN(7)))
		[]func(){
			func() { step.Left = n },
			func() { step.Right = n },
			func() { step.Result = n },
			func() { step.Left, step.Right = step.Right, step.Left },
			func() { step.Op = game.Op(random.IntN(7)) },
			func() { a.Value = step.Result },
			func() { a.Steps = append(a.Steps, *step) },
			func() { a.Steps = nil },
		}[random.IntN(8)]()
		if err := puzzle.Replay(game.Usual(), a); err != nil {
			refused++
			if _, sure := record.Pack(selection, &a); sure {
				t.Fatalf("%v: %v", a, err)
			}
		}
	}
	if refused < 10_000 {
		t.Errorf("only %d were refused", refused)
	}
}
