package wire

import "testing"

func TestAChartCopiesOnlyTheChunksThatChange(t *testing.T) {
	water := &Terrain{ID: "water", Sign: Floor}
	learn := func(c *Chart, p Point, terrain *Terrain) *Chart {
		return c.WithTerrain([]Point{p}, func(Point) *Terrain { return terrain })
	}
	wet := learn(NewChart(8, 8), Point{1, 1}, water)
	wider := learn(wet, Point{2, 1}, Floor.Terrain())
	if wider.Kinds[0] != wet.Kinds[0] || wider.SharesChunk(wet, 0) || wet.At(Point{2, 1}) != Unknown {
		t.Error("a standard tile must copy the signs, and only those")
	}
	dried := learn(wider, Point{1, 1}, Floor.Terrain())
	if dried.Chunks[0] != wider.Chunks[0] || dried.SharesChunk(wider, 0) {
		t.Error("other terrain under the same sign must copy the kinds, and only those")
	}
	if !dried.TerrainAt(Point{1, 1}).Standard() || *wider.TerrainAt(Point{1, 1}) != *water {
		t.Error("each chart must keep its own terrain")
	}
}
