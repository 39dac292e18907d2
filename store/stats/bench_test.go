package stats_test

import (
	"testing"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store/stats"
)

func BenchmarkPools(b *testing.B) {
	question := stats.Question{Pools: true, Rankings: []stats.Ranking{{Limit: 1}}}
	question.Variant.LargeTiles, question.Large = between(41, 60), game.Of(4)
	for b.Loop() {
		count(b, live, question)
	}
}

func BenchmarkCount(b *testing.B) {
	for b.Loop() {
		count(b, stored, stats.Question{Tables: summary})
	}
}

func BenchmarkFindByPeak(b *testing.B) {
	for b.Loop() {
		find(b, stored, stats.Query{Order: "peak", Limit: 10})
	}
}
