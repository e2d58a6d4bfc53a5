package content

var markers = []*Thing{Spawn}

// Spawn marks a place where players come into a deathmatch. In any other game it is only a plate in the floor.
var Spawn = &Thing{Name: "spawn", Title: "Deathmatch start", Code: 116, Class: Prop}
