package scene

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

func TestEveryThemeHasDaylightUnderEverySky(t *testing.T) {
	for theme := range content.NumThemes {
		for _, sky := range content.All[level.Sky]() {
			if m := moodOf(&level.Level{Theme: theme, Look: level.Look{Sky: sky}}); m.outdoors == 0 || m.indoors == 0 {
				t.Errorf("%v under the %v sky has no light: %+v", theme, sky, m)
			}
		}
	}
}

func TestASkyBringsItsWeatherUnlessTheLevelHasItsOwn(t *testing.T) {
	for own, want := range map[level.Weather]level.Weather{level.ThemeWeather: level.Snow, level.Fair: level.Fair, level.Rain: level.Rain} {
		if got := moodOf(&level.Level{Theme: content.Crags, Look: level.Look{Weather: own}}).weather; got != want {
			t.Errorf("the crags with weather %v have %v, want %v", own, got, want)
		}
	}
}
