package weapon

import "gloomcast/internal/art/model"

var plasma = design{
	build: buildPlasma,
	rest:  stance{right: 18.8, up: -10.4, ahead: 44, yaw: 9, pitch: 3, roll: 4},
	poses: []pose{
		{stance: stance{ahead: -1, pitch: 0.4}, action: 1, flash: true},
		{stance: stance{ahead: -2, pitch: 1}, action: 0.5},
		{stance: stance{ahead: -1, roll: 2}, action: 0.6, spent: 0.45},
		{stance: stance{ahead: -2.5, pitch: 1, roll: 4}, action: 1.3, spent: 1},
	},
	fire: []beat{
		{until: 0.3, frame: 1},             // the flash
		{until: 0.7, frame: 2, x: 6, y: 5}, // the coils cool
		{until: 1, x: 4, y: 3},
	},
	second: []beat{
		{until: 0.1, frame: 2, x: -4, y: 3}, // it trembles as the nova swells
		{until: 0.2, frame: 3, x: 5, y: -3},
		{until: 0.29, frame: 3, x: -6, y: 4},
		{until: 0.38, frame: 4, x: 8, y: -5},
		{until: 0.46, frame: 4, x: -10, y: 7},
		{until: 0.52, frame: 1},
		{until: 0.8, frame: 2, x: 50, y: 60},
		{until: 1, x: 4, y: 3},
	},
	middle: 21,
	shown:  stance{right: 1, up: 0, ahead: 12, yaw: 38, pitch: 11, roll: 12},
}

const plasmaGreen = 0x40ff60

var (
	enamel  = &model.Material{Color: 0x6c7878, Gloss: 0.65, Metal: 0.35, Pattern: worn}
	copper  = &model.Material{Color: 0xc87040, Gloss: 0.7, Metal: 0.7}
	hazard  = &model.Material{Color: 0xe0b020, Gloss: 0.4, Pattern: model.Stripes(v(1, 1, 0), 1.8, 0.5, 0x202020)}
	coil    = &model.Material{Color: 0x087828, Core: 0x70f878, Glow: true}
	hotCoil = &model.Material{Color: 0x60ff70, Core: 0xffffff, Glow: true}
)

func buildPlasma(r rig, p pose) {
	f, glow := r.Frame, coil
	if p.flash {
		glow = hotCoil
	}
	plasmaHousing(f)
	plasmaPanel(f, glow)
	pressureGauge(f.At(3, 3.3, 0).Roll(-30), glow, p.action)
	accelerator(f, glow, p.action)
	emitter(f, glow)
	f.Curve(v(14, -3, -3), v(19, -9, -6), v(26, -5, -1.5), 0.6, 0.6, redPaint) // a cable
	block(f, 17, 42, -6.6, -3.6, 1.9, 1.2, rubber)                             // the fore-end
	r.cradle(f.At(33, -5.6, 0), 1.9)
	r.grip(1, -4.4, black)
	if nova := v(55, 0, 0); p.spent > 0 {
		f.Ball(nova, 5*p.spent, hotCoil)
		f.Star(nova, 15*p.spent, plasmaGreen, 1.6, 9, 50*p.spent)
	}
	if muzzle := v(54, 0, 0); p.flash {
		f.Star(muzzle, 17, plasmaGreen, 3, 6, 10)
		f.Halo(muzzle, 7, 0xffffff, 2)
	}
}

func plasmaHousing(f model.Frame) {
	block(f, -2, 17, -4.4, 2.8, 3, 1.5, enamel)
	block(f, -14, -1, -4, 0, 1.7, 1.2, rubber)     // the stock
	block(f, -2.3, -0.6, -3.8, 2.2, 2.5, 1, black) // the back plate
	block(f, 6, 15, 2.4, 3.4, 1.6, 0.3, rail)
}

// plasmaPanel is a window on the cells, and a warning stripe, between two straps round the housing.
func plasmaPanel(f model.Frame, glow *model.Material) {
	const side = 2.95
	inlay(f, 1, 12, -1.3, 1.2, side, hollow)
	for i := range 5 {
		cell := 1.7 + 2*float64(i)
		inlay(f, cell, cell+1.4, -0.8, 0.7, 3.03, glow)
	}
	inlay(f, 1, 15, -3, -2, side, hazard)
	for _, band := range [2]float64{-0.2, 13.4} {
		block(f, band, band+0.9, -4.55, 2.95, 3.15, 0.45, blued)
	}
	screw(f, 15.3, 0, 3, brass)
}

// pressureGauge faces the player. Its needle rises with the heat.
func pressureGauge(f model.Frame, glow *model.Material, heat float64) {
	const face = -0.7
	tube(f, -0.6, 1.6, 0, 1.6, brass)
	tube(f, face, 0, 0, 1.3, hollow)
	scale, needle := f.At(face, 0, 0).Roll(90), f.At(-0.8, 0, 0).Pitch(70*heat-40)
	scale.Ring(model.Vec{}, 0.95, 0.1, glow)
	needle.Limb(model.Vec{}, v(0, 1, 0), 0.16, 0.07, redDot)
}

// accelerator is a core in a row of coils, which light the weapon.
func accelerator(f model.Frame, glow *model.Material, heat float64) {
	tube(f, 16.5, 19, 0, 3.9, blued) // the collar
	tube(f, 19, 46, 0, 2.1, black)
	for i := range 5 {
		winding := f.At(21.5+4.8*float64(i), 0, 0)
		winding.Roll(90).Ring(model.Vec{}, 2.9, 0.62, glow)
		tube(winding, 1.5, 2.4, 0, 2.9, copper)
	}
	f.Light(v(22, 4, -5), 13, plasmaGreen, 0.35+0.5*heat)
	f.Light(v(36, 0, -6), 13, plasmaGreen, 0.35+0.5*heat)
	f.Halo(v(30, 0, 0), 7.5, plasmaGreen, 0.2+0.5*heat)
}

// emitter is three prongs round a glowing bead, on bars that cage the coils.
func emitter(f model.Frame, glow *model.Material) {
	tube(f, 44, 47, 0, 3.5, blued)
	for i := range 3 {
		prong := f.Pitch(120*float64(i) + 20)
		block(prong, 18, 46, 3.5, 4.2, 0.5, 0.25, blued)
		prong.Plate(0.55, 0.4, enamel, xy{43, 3}, xy{43, 4.9}, xy{48, 4.7}, xy{56, 2}, xy{48, 2.6})
	}
	f.Ball(v(49, 0, 0), 1.7, glow)
}
