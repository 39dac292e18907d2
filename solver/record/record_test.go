package record_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/numbers/numbers/solver/game"
)

// This is the worked example of docs/format.md. It must never change.
func TestSlotsByteByByte(t *testing.T) {
	tiles := game.Selection{1, 3, 3, 6, 7, 8}
	var record game.Record
	record.Set(250, game.MovesSlot([]game.Move{
		game.NewMove(1, 5, game.Multiply), // 8×3, leaving 1 24 3 6 7
		game.NewMove(0, 1, game.Add),      // 24+1, leaving 25 3 6 7
		game.NewMove(1, 3, game.Add),      // 7+3, leaving 25 10 6
		game.NewMove(0, 1, game.Multiply), // 25×10
	}))
	record.Complete(tiles)
	want := []byte{
		0x2a, 0x00, 0x00, // 249: the answer is at +1
		0x2e, 0x00, 0x25, // 250
		0x28, 0x00, 0x00, // 251: the answer is at -1
	}
	if got := record[3*(249-91):][:len(want)]; !bytes.Equal(got, want) {
		t.Errorf("got % x, want % x", got, want)
	}
	if none, tile := record.Slot(260), game.TileSlot(5); none != 0x01 || tile != 0x0d {
		t.Errorf("none is %#x, and the last tile %#x", none, tile)
	}
	a := game.Answer{Game: tiles.Game(251)}
	if err := record.Answer(&a, tiles, game.Usual()); err != nil || fmt.Sprint(a.Steps) != "[8×3=24 24+1=25 7+3=10 25×10=250]" {
		t.Errorf("got %v, %v", a, err)
	}
}

// Whatever the bytes, a record gives a legal answer or an error.
func FuzzRecordAnswer(f *testing.F) {
	f.Add(uint32(0x25002e), uint32(0), 250, 9, 0)
	f.Add(uint32(0x28), uint32(0x25002e), 251, 9, 0)
	f.Add(uint32(0x3f), uint32(0x0d), 999, 9, 0)
	f.Add(uint32(0x0f), uint32(0xffffff), 100, 1000, 2)
	f.Fuzz(func(t *testing.T, slot, others uint32, target, within, maxSteps int) {
		tiles, rules := game.Selection{1, 3, 3, 6, 7, 8}, game.Rules{Within: within, MaxSteps: maxSteps}
		a := game.Answer{Game: tiles.Game(target)}
		if _, ok := rules.Recordable(a.Game); !ok || rules.Validate(a.Game) != nil {
			return
		}
		var record game.Record
		for value := game.MinValue; value <= game.MaxValue; value++ {
			record.Set(value, game.Slot(others))
		}
		record.Set(target, game.Slot(slot))
		record.Peaks(tiles, new([game.Targets]int64)) // which must not panic
		away, steps, found := record.Outcome(target)
		if record.Answer(&a, tiles, rules) != nil || !a.Found {
			return
		}
		if err := rules.Replay(a); err != nil || rules.Score(a.Away()) == 0 {
			t.Fatalf("%v: %v", a, err)
		}
		if rules == game.Usual() && (!found || steps != len(a.Steps) || !a.Away().Equal(game.Int(int64(away)))) {
			t.Fatalf("%v has the outcome %d away in %d", a, away, steps)
		}
		again, ok := game.SlotOf(a)
		if value, _, legal := again.Replay(tiles); !ok || !legal || !game.Int(value).Equal(a.Value) {
			t.Fatalf("%v does not pack again", a)
		}
	})
}
