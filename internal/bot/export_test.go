package bot

import "gloomcast/internal/fixed"

// Faces is for the tests, which are outside the package because they play through package match.
func (b *Bot) Faces(p fixed.Vec) bool { return b.faces(p) }
