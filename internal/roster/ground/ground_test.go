package ground_test

import (
	"testing"

	"s7tui/internal/enginetest"
	"s7tui/internal/field"
)

func TestWrittenPlacesAreKept(t *testing.T) {
	b := enginetest.New(t, "system7", enginetest.Units("101 Blue men=600 at=20x40.5 edge=west", "201 Red men=600 at=60x20 facing=-45", "202 Red men=600")+
		enginetest.Generals("1 Blue at=10x40")+enginetest.Terrain("hill area=40x30,80x50 level=2", "wall line=0x20,40x20")+
		enginetest.Objectives("name=Bridge at=60x40"), "field=screen")
	s := b.State
	if got, want := *s.Unit(101).Pose, (field.Pose{At: field.At(20, 40.5), Facing: 90}); got != want {
		t.Errorf("101 is at %v, want %v", got, want)
	}
	if got, want := *s.Unit(201).Pose, (field.Pose{At: field.At(60, 20), Facing: 315}); got != want {
		t.Errorf("201 is at %v, want %v", got, want)
	}
	// Alone, it takes the middle of the east edge, 20 cm in.
	if got, want := *s.Unit(202).Pose, (field.Pose{At: field.At(100, 40), Facing: 270}); got != want {
		t.Errorf("202 is at %v, want %v", got, want)
	}
	if post := s.Generals[0].Post; !post.Placed || post.At != field.At(10, 40) || s.Field.Sites[0].At != field.At(60, 40) {
		t.Errorf("the general is at %v and the bridge at %v", post, s.Field.Sites[0].At)
	}
	if wall := s.Field.Terrain[1]; s.Field.Level(field.At(79, 31)) != 2 || wall.Cover != "wall" || wall.Obstacle != "wall" || wall.Height != 0 {
		t.Errorf("the hill or the wall is wrong: %+v", wall)
	}
}
