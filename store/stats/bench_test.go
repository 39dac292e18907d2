package stats_test

import (
	"testing"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store/stats"
)

func BenchmarkPools(b *testing.B) {
	source := stats.Source{Variant: game.Variant{LargeTiles: game.Between(41, 60)}}
	for b.Loop() {
		if _, err := source.Pools(b.Context(), stats.Filter{Only: stats.Ranges{Large: game.Of(4)}}, false, stats.Ranking{Limit: 1}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSummarize(b *testing.B) {
	for b.Loop() {
		if _, err := stats.Summarize(b.Context(), file, stats.Filter{}, false); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkFindByPeak(b *testing.B) {
	for b.Loop() {
		if err := stats.Find(b.Context(), file, stats.Query{Order: stats.Peak, Limit: 10}, func(game.Answer) error { return nil }); err != nil {
			b.Fatal(err)
		}
	}
}
