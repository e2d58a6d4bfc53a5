package effect

// together writes the sounds of what happens between players. Good news rises and bad news falls.
func (b *Book) together() {
	b.write(FriendDown, Recipe{Name: "friend-down", Peak: 0.5}, horns(0.7, 0.35, a3), horns(0.7, 0.7, eFlat3).at(0.25), thump(0.8, 0.3, 52))
	b.write(Frag, Recipe{Name: "frag", Peak: 0.5}, thump(1, 0.18, 70), clack(0.5, 2200), chimes(0.7, 0.35, 0.07, d5, a5).at(0.04))

	const helpTime = 2 // seconds
	straps, strain := rustle(0.7, 0.3).repeat(3, 0.55), tone(0.35, helpTime, d4, a4).flutter(6, 0.5).swell(0.85)
	b.write(Helping, Recipe{Name: "helping", Peak: 0.3}, straps, strain)
	breath := rush(0.6, 0.4, 500, 2400).swell(0.6)
	b.write(GetUp, Recipe{Name: "get-up", Peak: 0.45, Vary: 0.01}, breath, chimes(0.8, 0.5, 0.07, d4, a4, d5).at(0.15))

	b.write(Join, Recipe{Name: "join", Peak: 0.35}, chimes(1, 0.45, 0.13, a4, e5))
	b.write(Leave, Recipe{Name: "leave", Peak: 0.3}, chimes(1, 0.45, 0.13, e5, a4))

	b.write(Mark, Recipe{Name: "mark", Peak: 0.35}, tone(1, 0.3, e6), tone(0.35, 0.3, e6).at(0.16), clack(0.3, 3000))
	b.write(MarkFoe, Recipe{Name: "mark-foe", Peak: 0.4}, beep(1, 0.07, d6).steady().repeat(3, 0.1))
}
