package levelgen

// The floor plans of the crags.
const (
	gorge floorPlan = `
	|   ####D#####
	|  ##^..p..e.##
	| ##..e.....t.##
	| D...........a#
	| ##WWW:WWWWWWb#
	|>%WWWW:WWWWWWW%
	| %WWWW:WWW.U.W%
	| #bWWW:::::..W#
	| #a...:....e.##
	| ##t.......^.D
	|  ##.x....####
	|   ###A####`

	scarp floorPlan = `
	|   ###D###H#
	| ###66p666e##
	| #^66e666666##
	| #566666t666L#
	| #44##_,,,,,,#
	| #33333e21...D
	| ##t33332....#
	|> #..........##
	|  D..e...U...^#
	|  ##^.......###
	|   ###.x.t###
	|     ##A###`

	cavern floorPlan = `
	|     ##%D###
	|   ###33p33###
	|  ##t333e333t##
	| ##.123333321.##
	| D......I.....x#
	|>#x.e..www..e..%
	| ##..Iwwwww.I..D
	|  %..wwwUww...##
	|  #t..wwwo..T##
	|  ###..x...###
	|    ####A###`

	drift floorPlan = `
	|  ###D####
	| ##t.p.e.##
	| D........#
	| #=aaaa=###
	|>#bbebbb%#
	|>=bTbb*bb#
	| #bbbbbebD
	| #=aaaa=##
	| #x....t#
	| D..*...D
	| ###A####`

	shaft floorPlan = `
	|  ##=#D#=##
	| ##66e6p66##
	| #t6666*666#
	| #66#...#L6#
	| D66=.U...##
	| #55#...e.t#
	| #444321...D
	| ##=##...T.#
	|   #x..*..##
	|   ###A####`

	tarn floorPlan = `
	|    ##%%%###
	|  ###wwwww.###
	| ##^.wwwww.e.##
	| D....www..22t#
	|>#.e..ww..12p2D
	| ##.U.....12e2#
	|  #t...o...22##
	|  ###x....^###
	|    ###A####`

	bivouac floorPlan = `
	|   ##D###
	| ###...^##
	| #^......#
	| D...t.1.D
	| #.p...1U#
	| ##T...###
	|  ###A##`
)

// The floor plans of the city.
const (
	street floorPlan = `
	|   ==#D#==
	|   =..p.e=
	| ###t.:..%##
	| D....:...T#
	|>#33..:....%
	|>#e3t.:..T.%
	| #321.:...##
	| ###..:.e.D
	|   %..:.t.#
	|   %x.:..##
	|   ###A###`

	canal floorPlan = `
	| ##=##D##=###
	| #t..ep....T#
	| D..........D
	| #a..:::..t.#
	| %bW_111_WWW%
	|>%WWW111WWWW%
	| %WW_111_WWb%
	| #.t.:::...a#
	| D.......e..D
	| #T.e......x#
	| ##=##A##=###`

	rooftops floorPlan = `
	| ###=##D##=###
	| #5U566p66555#
	| #55566666e5T#
	| #444455555L.#
	|>#3T3.a.33...#
	| #222.b.2T2..D
	| D111.a.111e.#
	| #..e.....t..#
	| #x..T......##
	| ####=#A#=###`

	square floorPlan = `
	|     v
	| ###%%#H#%%###
	| #t44e4p444et#
	| #4__44444__4#
	| #L...333....#
	| D.T..222..T.D
	| =....111....=
	|>%.e.........%
	| #..t.www.t..#
	| D....wUw..e.D
	| %.T..www....%
	| ##x.......T##
	|  ###=#A#=###`

	court floorPlan = `
	| ##=#D#=##
	| #44e4p44#
	| #L..._33#
	| =.t...22=
	|>#...U.11#
	| D.e.....D
	| #T....t.#
	| ##%#A#%##`
)

// The floor plans that are built for one part of a level.
const (
	// A level opens in a forecourt, facing a gate between towers.
	forecourt floorPlan = `
	|  ##=#=##
	| ##^...x##
	| #...p...#
	|>=.......=
	| #T..:..U#
	| #t..:..t#
	| ##.111.##
	|  HH%A%HH`

	// The prize in a chasm is on an island, and its bridge lies under water until a switch is thrown.
	chasm floorPlan = `
	|  ###%%%###
	| ##WWWWWWW##
	| #WW.....WW#
	| =WW.tpt.WW=
	| #WW..e..WW#
	| #WWWWBWWWW#
	| #bWWWBWWWb#
	| #a...:...a#
	| D..e.o.e..D
	| #t.......t#
	| ##=##A##=##`

	// A wave runs only over floor at its maker's level, so in these two another level is never far off.
	tourney floorPlan = `
	|  ###%#%#D#%#%###
	| ##4t42222p224t4##
	| #44442t2U2t24444#
	| %444321111123444%
	| #44...........44#
	| D44.=...e...=.44D
	| #44....*.*....44#
	| %43..121.121..34%
	| #t2..121o121..2t#
	| %.1...........1.%
	| #...=..*.*..=...#
	| #121.........121#
	| %2221.t:::t.1222%
	| ##t....:::....t##
	|  ###%###A###%###`

	belfry floorPlan = `
	|  HH#%#%#HDH#%#%#HH
	| HH22t11..p..11t22HH
	| H222211.....112222H
	| #22U2...=.=...2U22#
	| %1111....e....1111%
	| #.......111.......#
	| D..=..1122211..=..D
	| %.121.122o221.121.%
	| #.121.1122211.121.#
	| #..=....111....=..#
	| %1111.t.....t.1111%
	| #22221.......12222#
	| H22U21..:::..12U22H
	| HH22t1..:::..1t22HH
	|  HH#%#%##A##%#%#HH`
)
